package io.fixdetect.history;

import io.fixdetect.model.Build;
import io.fixdetect.state.IntColumn;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntPredicate;
import org.roaringbitmap.RoaringBitmap;

/** The commits that builds have named, numbered in the order in which they were first seen, with known parents. */
public final class CommitGraph {

    public static final int UNKNOWN = -1;

    private static final class Totals {
        private int commits;

        /** The highest commit that is a parent of a lower one. Above it, no search needs to go below what it seeks. */
        private int lastOutOfOrder = UNKNOWN;
    }

    private final Totals totals;
    private final StateTable<Integer> numbers;

    private final IntColumn firstParents;
    private final IntColumn parentCounts;
    private final StateTable<int[]> parentsOfMerges;

    public CommitGraph(JobState state) {
        totals = state.value("commits", Totals.class, Totals::new);
        numbers = state.table("commit", Integer.class);
        firstParents = new IntColumn(state, "firstParents");
        parentCounts = new IntColumn(state, "parentCounts");
        parentsOfMerges = state.table("mergeParents", int[].class);
    }

    /** Notes the build's commit and returns its number, or {@link #UNKNOWN}. */
    public int add(Build build) {
        if (build.commit().isEmpty()) {
            return UNKNOWN;
        }
        int[] parents = build.parents().stream().mapToInt(this::number).toArray();
        int commit = number(build.commit().get());
        if (parents.length > 0) {
            firstParents.set(commit, parents[0]);
            parentCounts.set(commit, parents.length);
        }
        if (parents.length > 1) {
            parentsOfMerges.put(commit, parents);
        }
        for (int parent : parents) {
            totals.lastOutOfOrder = Math.max(totals.lastOutOfOrder, parent > commit ? parent : UNKNOWN);
        }
        return commit;
    }

    /** The number of a commit that some build has named, or {@link #UNKNOWN}. */
    public int find(String commit) {
        return numbers.find(commit).orElse(UNKNOWN);
    }

    private int number(String commit) {
        return numbers.get(commit, () -> totals.commits++);
    }

    private int[] parentsOf(int commit) {
        return switch (parentCounts.get(commit)) {
            case 0 -> new int[0];
            case 1 -> new int[] {firstParents.get(commit)};
            default -> parentsOfMerges.find(commit).orElseThrow();
        };
    }

    /**
     * Whether a commit lacks what another brought: by ancestry as far as that is known, and else by which was seen
     * first. False where either is unknown.
     */
    boolean lacks(int commit, int other) {
        if (commit == UNKNOWN || other == UNKNOWN || commit == other) {
            return false;
        }
        int lowest = other > totals.lastOutOfOrder ? other : 0;
        RoaringBitmap own = ancestors(commit, ancestor -> ancestor < lowest);
        if (own.contains(other)) {
            return false;
        }
        // Only a commit whose parents are unknown could still lead to the other, and only if it was seen later.
        int[] roots = own.stream()
                .filter(ancestor -> ancestor > other && parentCounts.get(ancestor) == 0)
                .toArray();
        return roots.length == 0
                || ancestors(other, ancestor -> ancestor < lowest).contains(RoaringBitmap.bitmapOf(roots));
    }

    /** Whether a commit is plainly no older than another. This is the usual case, and needs no search. */
    boolean follows(int commit, int previous) {
        if (commit == UNKNOWN || previous == UNKNOWN || commit == previous) {
            return true;
        }
        int[] parents = parentsOf(commit);
        return parents.length == 0 ? commit > previous : Arrays.stream(parents).anyMatch(parent -> parent >= previous);
    }

    /** The commit and its ancestors, as far back as those at which the search ends. */
    RoaringBitmap ancestors(int commit, IntPredicate endsSearch) {
        RoaringBitmap reached = new RoaringBitmap();
        Deque<Integer> open = new ArrayDeque<>(List.of(commit));
        while (!open.isEmpty()) {
            int next = open.pop();
            if (reached.checkedAdd(next) && !endsSearch.test(next)) {
                Arrays.stream(parentsOf(next)).forEach(open::push);
            }
        }
        return reached;
    }
}
