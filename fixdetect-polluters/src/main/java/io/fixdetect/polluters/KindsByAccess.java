package io.fixdetect.polluters;

import io.fixdetect.polluters.code.Requests;
import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.rank.ChangeKind;
import java.util.ArrayList;
import java.util.List;

/** Corrects the kinds that comparing two states gave, by what the project's code read and set in between. */
final class KindsByAccess {
    private static final String PROPERTY = AccessLog.ALL_PROPERTIES + "[";

    private final RootAccesses accesses;
    private final Requests requests;

    KindsByAccess(RootAccesses accesses, Requests requests) {
        this.accesses = accesses;
        this.requests = requests;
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
        } else if (change.kind() == ChangeKind.SETTING
                && root.startsWith(PROPERTY)
                && change.before().equals("absent")) {
            return kindOfNewProperty(root);
        }
        return change.kind();
    }

    /** A test that names a property is taken to have set it, since it may do that through a library or a script. */
    private ChangeKind kindOfNewProperty(String root) {
        if (!accesses.isWatched() || requests.names(root.substring(PROPERTY.length(), root.length() - 1))) {
            return ChangeKind.SETTING;
        } else if (!accesses.mayHaveSet(root)) {
            return ChangeKind.LIBRARY;
        }
        // Code that looks for a property before it sets it is filling in a default.
        return requests.setsProperties() && !accesses.readAndThenSet().contains(root)
                ? ChangeKind.SETTING
                : ChangeKind.SIDE_EFFECT;
    }
}
