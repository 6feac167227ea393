package io.fixdetect.polluters;

import io.fixdetect.polluters.code.Requests;
import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.names.RootNames;
import io.fixdetect.polluters.rank.ChangeKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Corrects the kinds that comparing two states gave, by what the project's code read and set in between. */
final class KindsByAccess {

    private final RootAccesses accesses;
    private final Requests requests;
    private final Set<String> givenProperties;

    /** Takes the names of the system properties that were there before any test ran. */
    KindsByAccess(RootAccesses accesses, Requests requests, Set<String> givenProperties) {
        this.accesses = accesses;
        this.requests = requests;
        this.givenProperties = givenProperties;
    }

    List<StateDiff> correct(List<StateDiff> changes) {
        List<StateDiff> corrected = new ArrayList<>();
        for (StateDiff change : changes) {
            corrected.add(change.as(kindOf(change)));
        }
        return corrected;
    }

    private ChangeKind kindOf(StateDiff change) {
        String root = change.root();
        if (change.kind() == ChangeKind.TEST_CODE && !accesses.hasTouched(root)) {
            // The way in which this test reached it is not watched, so its readers may have been missed too.
            return ChangeKind.PROJECT;
        } else if (change.kind() == ChangeKind.SETTING && RootNames.isAProperty(root)) {
            return kindOfProperty(change);
        }
        return change.kind();
    }

    /** A test that names a property is taken to have set it, since it may do that through a library or a script. */
    private ChangeKind kindOfProperty(StateDiff change) {
        String root = change.root();
        String name = RootNames.propertyOf(root);
        if (!accesses.isWatched() || givenProperties.contains(name) || requests.names(name)) {
            return ChangeKind.SETTING;
        } else if (!accesses.mayHaveSet(root)) {
            return ChangeKind.LIBRARY;
        }
        // Code that looks for a property before it adds it is filling in a default.
        boolean isADefault =
                change.before().equals("absent") && accesses.readAndThenSet().contains(root);
        return requests.setsProperties() && !isADefault ? ChangeKind.SETTING : ChangeKind.SIDE_EFFECT;
    }
}
