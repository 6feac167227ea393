package io.fixdetect.history;

import io.fixdetect.model.Build;
import io.fixdetect.symptom.text.Digests;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The commits that builds have named, numbered in the order in which they were first seen, with known parents. */
public final class CommitGraph {
    public static final int UNKNOWN = -1;

    private final Map<Long, Integer> numbers = new HashMap<>();
    private final List<Long> hashes = new ArrayList<>();
    private final List<List<Integer>> parents = new ArrayList<>();
    /** Every issue asks about the commit of the same build, which is searched once. */
    private @Nullable Lineage latest;

    /** A commit with all its ancestors, and those of them whose parents are unknown. */
    private record Lineage(int commit, BitSet ancestors, BitSet roots) {}

    /** Notes the build's commit and returns its number, or {@link #UNKNOWN}. */
    public int add(Build build) {
        if (build.commit().isEmpty()) {
            return UNKNOWN;
        }
        List<Integer> named = build.parents().stream().map(this::number).toList();
        int commit = number(build.commit().get());
        if (!named.isEmpty()) {
            parents.set(commit, named);
            latest = null;
        }
        return commit;
    }

    /** The number of a commit that some build has named, or {@link #UNKNOWN}. */
    public int find(String commit) {
        return numbers.getOrDefault(hash(commit), UNKNOWN);
    }

    /** Whether known parents lead from a commit to another. */
    boolean descends(int commit, int other) {
        return commit != UNKNOWN
                && other != UNKNOWN
                && lineage(commit).ancestors.get(other);
    }

    private static long hash(String commit) {
        return ByteBuffer.wrap(Digests.of(commit)).getLong();
    }

    private int number(String commit) {
        return number(hash(commit));
    }

    private int number(long hash) {
        return numbers.computeIfAbsent(hash, unused -> {
            hashes.add(hash);
            parents.add(List.of());
            return hashes.size() - 1;
        });
    }

    /**
     * Whether a commit lacks what another brought: by ancestry as far as that is known, and else by which was seen
     * first. False where either is unknown.
     */
    boolean lacks(int commit, int other) {
        if (commit == UNKNOWN || other == UNKNOWN || commit == other) {
            return false;
        }
        Lineage own = lineage(commit);
        if (own.ancestors.get(other)) {
            return false;
        }
        // Only a commit whose parents are unknown could still lead to the other, and only if it was seen later.
        return own.roots.nextSetBit(other + 1) < 0
                || own.roots.stream().filter(root -> root > other).allMatch(ancestry(other)::get);
    }

    private Lineage lineage(int commit) {
        if (latest == null || latest.commit != commit) {
            BitSet ancestors = ancestry(commit);
            BitSet roots = new BitSet();
            ancestors.stream()
                    .filter(ancestor -> parents.get(ancestor).isEmpty())
                    .forEach(roots::set);
            latest = new Lineage(commit, ancestors, roots);
        }
        return latest;
    }

    /** Whether a commit is plainly no older than another. This is the usual case, and needs no search. */
    boolean follows(int commit, int previous) {
        if (commit == UNKNOWN || previous == UNKNOWN || commit == previous) {
            return true;
        }
        List<Integer> own = parents.get(commit);
        return own.isEmpty() ? commit > previous : own.stream().anyMatch(parent -> parent >= previous);
    }

    private BitSet ancestry(int commit) {
        BitSet reached = new BitSet();
        Deque<Integer> open = new ArrayDeque<>(List.of(commit));
        while (!open.isEmpty()) {
            int next = open.pop();
            if (!reached.get(next)) {
                reached.set(next);
                open.addAll(parents.get(next));
            }
        }
        return reached;
    }

    public void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, hashes, out::writeLong);
        for (List<Integer> own : parents) {
            Wire.writeAll(out, own, out::writeInt);
        }
    }

    public void restore(DataInput in) throws IOException {
        Wire.readAll(in, () -> number(in.readLong()));
        for (int commit = 0; commit < parents.size(); commit++) {
            parents.set(commit, Wire.readAll(in, in::readInt));
        }
    }
}
