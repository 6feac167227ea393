package io.fixdetect.polluters;

import io.fixdetect.polluters.heap.Change;
import java.util.ArrayList;
import java.util.List;

/** Sorts changes by where they are. */
final class Changes {
    private Changes() {}

    static List<Change> apartFrom(List<Change> places, List<Change> changes) {
        return filter(places, changes, false);
    }

    static List<Change> at(List<Change> places, List<Change> changes) {
        return filter(places, changes, true);
    }

    private static List<Change> filter(List<Change> places, List<Change> changes, boolean overlapping) {
        List<Change> kept = new ArrayList<>();
        for (Change change : changes) {
            boolean overlaps = false;
            for (Change place : places) {
                overlaps |= change.overlaps(place);
            }
            if (overlaps == overlapping) {
                kept.add(change);
            }
        }
        return kept;
    }
}
