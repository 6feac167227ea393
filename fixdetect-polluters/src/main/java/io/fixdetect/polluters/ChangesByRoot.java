package io.fixdetect.polluters;

import io.fixdetect.polluters.heap.StateDiff;
import java.util.ArrayList;
import java.util.List;

/** Sorts changes by where they are. */
final class ChangesByRoot {
    private ChangesByRoot() {}

    static List<StateDiff> apartFrom(List<StateDiff> places, List<StateDiff> changes) {
        return filter(places, changes, false);
    }

    static List<StateDiff> at(List<StateDiff> places, List<StateDiff> changes) {
        return filter(places, changes, true);
    }

    /** Who set a property is known only at the time, and not from comparing a class's start with its end. */
    static StateDiff ofTheKindSeen(StateDiff change, List<StateDiff> steps) {
        for (StateDiff step : steps) {
            if (step.root().equals(change.root()) && change.root().startsWith(AccessLog.ALL_PROPERTIES)) {
                return change.as(step.kind());
            }
        }
        return change;
    }

    private static List<StateDiff> filter(List<StateDiff> places, List<StateDiff> changes, boolean overlapping) {
        List<StateDiff> kept = new ArrayList<>();
        for (StateDiff change : changes) {
            boolean overlaps = false;
            for (StateDiff place : places) {
                overlaps |= change.overlaps(place);
            }
            if (overlaps == overlapping) {
                kept.add(change);
            }
        }
        return kept;
    }
}
