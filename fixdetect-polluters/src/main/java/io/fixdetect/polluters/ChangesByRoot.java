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
