package io.fixdetect.polluters;

import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.rank.ChangeKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sorts changes by where they are. */
final class ChangesByRoot {
    private ChangesByRoot() {}

    /** The changes that are at, above or below any of the places. */
    static List<StateDiff> at(List<StateDiff> places, List<StateDiff> changes) {
        List<StateDiff> kept = new ArrayList<>();
        for (StateDiff change : changes) {
            for (StateDiff place : places) {
                if (change.overlaps(place)) {
                    kept.add(change);
                    break;
                }
            }
        }
        return kept;
    }

    static Set<String> rootsOf(List<StateDiff> changes) {
        Set<String> roots = new HashSet<>();
        for (StateDiff change : changes) {
            roots.add(change.root());
        }
        return roots;
    }

    /** The roots under which a test has changed nothing that may harm, other than collections that it also clears. */
    static Set<String> rootsClearedBy(List<StateDiff> changes) {
        Set<String> cleared = new HashSet<>();
        Set<String> others = new HashSet<>();
        for (StateDiff change : changes) {
            if (change.kind().mayHarm()) {
                (change.reset() == StateDiff.Reset.CLEARED ? cleared : others).add(change.root());
            }
        }
        cleared.removeAll(others);
        return cleared;
    }

    /** Who made a change is known only at the time, and not from comparing a class's start with its end. */
    static StateDiff ofTheKindSeen(StateDiff change, List<StateDiff> steps) {
        for (StateDiff step : steps) {
            if (step.kind() != ChangeKind.PROJECT
                    && step.path().equals(change.path())
                    && step.after().equals(change.after())) {
                return change.as(step.kind());
            }
        }
        return change;
    }
}
