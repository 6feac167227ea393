package io.fixdetect.regroup;

import static io.fixdetect.parameters.GroupingParameters.NEIGHBOURS;
import static java.util.Comparator.comparingInt;

import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.TrackedSymptom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds the issues to merge without trying all pairs, by the sorted neighbourhood method of Hernández and Stolfo (1995):
 * issues are sorted so that similar histories are neighbours, and each is tried against the few before it.
 */
final class MergeSearch {

    /** The outline of a draft's failures when the pass began. */
    private record Shape(int first, int last, int failures, long fingerprint) {}

    private record Entry(CandidateGroup group, Shape shape) {}

    /** The second order finds those that were all there from the start, and one whose first failure came late. */
    private static final List<Comparator<Shape>> ORDERS = List.of(
            comparingInt(Shape::first).thenComparingInt(Shape::last).thenComparingInt(Shape::failures),
            comparingInt(Shape::last).thenComparingInt(Shape::failures).thenComparingInt(Shape::first));

    private final SameCause sameCause;
    private final Set<CandidateGroup> due;
    private final int build;
    private final List<Entry> entries = new ArrayList<>();

    /** The first failures of the different shapes, ascending, by their last failure. */
    private final Map<Integer, List<Integer>> startsByEnd = new HashMap<>();

    /** Only pairs with a draft that is due are tried. */
    MergeSearch(List<CandidateGroup> groups, Set<CandidateGroup> due, SameCause sameCause, int build) {
        this.sameCause = sameCause;
        this.due = due;
        this.build = build;
        Set<Shape> shapes = new HashSet<>();
        for (CandidateGroup group : groups) {
            FailureHistory history = group.history();
            if (history.failures() > 1) {
                Shape shape = new Shape(
                        history.failed().first(), history.failed().last(), history.failures(), history.fingerprint());
                entries.add(new Entry(group, shape));
                if (shapes.add(shape)) {
                    startsByEnd
                            .computeIfAbsent(shape.last, unused -> new ArrayList<>())
                            .add(shape.first);
                }
            }
        }
        startsByEnd.values().forEach(Collections::sort);
    }

    void run() {
        for (Comparator<Shape> order : ORDERS) {
            entries.removeIf(entry -> entry.group.symptoms().isEmpty());
            entries.sort(Comparator.comparing(Entry::shape, order.thenComparingLong(Shape::fingerprint))
                    .thenComparing(entry -> entry.group.head(), TrackedSymptom.OLDEST_FIRST));
            List<Entry> survivors = new ArrayList<>();
            entries.forEach(entry -> place(entry, survivors));
        }
    }

    private void place(Entry entry, List<Entry> survivors) {
        for (int i = survivors.size() - 1; i >= Math.max(0, survivors.size() - NEIGHBOURS); i--) {
            Entry other = survivors.get(i);
            if (merges(other, entry)) {
                boolean older = TrackedSymptom.OLDEST_FIRST.compare(entry.group.head(), other.group.head()) < 0;
                Entry survivor = older ? entry : other;
                survivor.group.absorb(older ? other.group : entry.group, build);
                due.add(survivor.group);
                survivors.remove(i);
                survivors.add(survivor);
                return;
            }
        }
        survivors.add(entry);
    }

    private boolean merges(Entry one, Entry other) {
        return (due.contains(one.group) || due.contains(other.group))
                && !outlivesFix(one, other)
                && !outlivesFix(other, one)
                && sameCause.merges(one.group, other.group, rivals(one.shape, other.shape));
    }

    private static boolean outlivesFix(Entry failing, Entry fixed) {
        return fixed.group.head().states().hasFixBetween(fixed.shape.last, failing.shape.last + 1);
    }

    /** The shapes, other than the pair's own, that ended with it and started no earlier. */
    private int rivals(Shape one, Shape other) {
        List<Integer> starts = startsByEnd.getOrDefault(Math.max(one.last, other.last), List.of());
        int first = Math.min(one.first, other.first);
        int earlier = -Collections.binarySearch(starts, first, (start, key) -> start < key ? -1 : 1) - 1;
        return starts.size() - earlier - (one.last == other.last && !one.equals(other) ? 2 : 1);
    }
}
