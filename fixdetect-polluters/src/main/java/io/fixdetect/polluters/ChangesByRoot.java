package io.fixdetect.polluters;

import static java.util.Objects.requireNonNull;

import io.fixdetect.polluters.heap.StateDiff;
import io.fixdetect.polluters.rank.ChangeKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts changes by where they are. */
final class ChangesByRoot {
    private ChangesByRoot() {}

    /**
     * The changes that are at, above or below any of some steps. Each gets the kind of its step, since who made a change is
     * known only at the time, and not from comparing a class's start with its end.
     */
    static List<StateDiff> at(List<StateDiff> steps, List<StateDiff> changes) {
        Map<String, List<StateDiff>> stepsByRoot = new HashMap<>();
        for (StateDiff step : steps) {
            stepsByRoot.putIfAbsent(step.root(), new ArrayList<>());
            requireNonNull(stepsByRoot.get(step.root())).add(step);
        }
        List<StateDiff> kept = new ArrayList<>();
        for (StateDiff change : changes) {
            List<StateDiff> near = stepsByRoot.getOrDefault(change.root(), List.of());
            for (StateDiff step : near) {
                if (change.overlaps(step)) {
                    kept.add(ofTheKindSeen(change, near));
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

    private static StateDiff ofTheKindSeen(StateDiff change, List<StateDiff> steps) {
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
