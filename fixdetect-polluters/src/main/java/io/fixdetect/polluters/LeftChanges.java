package io.fixdetect.polluters;

import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.names.RootNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What earlier tests have left changed, by which a later test is seen to clean up or to do the same. Not thread-safe. */
final class LeftChanges {
    /** For each path that a test has changed, the hash of what was there before the first did. */
    private final Map<String, Integer> untouched = new HashMap<>();

    /** The collections that were empty until a test filled them. */
    private final Set<String> filled = new HashSet<>();

    /** The static fields that still hold what a test has put there. */
    private final Map<String, StateDiff> standing = new HashMap<>();

    /** Notes a test's change, and returns false if it only puts back what was there before. */
    boolean add(StateDiff change) {
        Integer original = untouched.putIfAbsent(change.path(), change.hashBefore());
        standing.remove(change.path());
        if (change.reset() == StateDiff.Reset.EMPTIED
                || (original != null
                        && original == change.hashAfter()
                        && original != change.hashBefore()
                        && !isInWhatATestLeft(change))) {
            return false;
        }
        if (change.kind().mayHarm() && change.before().equals("size 0")) {
            filled.add(change.path());
        }
        // A property can be saved and put back in ways that are not seen as a read.
        if (change.kind().mayHarm() && change.path().equals(change.root()) && !RootNames.isAProperty(change.root())) {
            standing.put(change.root(), change);
        }
        return true;
    }

    /** To go back to an entry that another test has left cleans nothing. */
    private boolean isInWhatATestLeft(StateDiff change) {
        for (String place : filled) {
            if (change.path().startsWith(place + "[")) {
                return true;
            }
        }
        return false;
    }

    /**
     * The earlier changes that a test would have made by itself, had it run first. It has set those fields without looking
     * at them, so it cannot have meant to put them back.
     */
    List<StateDiff> repeatedBy(RootAccesses accesses, List<StateDiff> changes) {
        Set<String> roots = accesses.setFirst();
        roots.removeAll(ChangesByRoot.rootsOf(changes));
        List<StateDiff> repeated = new ArrayList<>();
        for (String root : roots) {
            StateDiff earlier = standing.get(root);
            if (earlier != null) {
                repeated.add(earlier.repeated());
            }
        }
        return repeated;
    }

    /** After a fixture has changed something, there is no telling what counts as untouched there. */
    void forgetWhatWasAt(List<StateDiff> changes) {
        for (StateDiff change : changes) {
            untouched.remove(change.path());
            filled.remove(change.path());
            standing.remove(change.path());
        }
    }
}
