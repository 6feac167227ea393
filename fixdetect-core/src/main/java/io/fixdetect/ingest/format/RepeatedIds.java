package io.fixdetect.ingest.format;

import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds the ids that several runs have. Nearly all ids come once, and a hash set of them all would cost nearly as
 * much as parsing the report. So a table of bits first rules out each id whose length and end no other one shares.
 */
final class RepeatedIds {
    /** With so many bits for each run, about one id in thirty shares its bit by chance. */
    private static final int BITS_FOR_A_RUN = 32;

    /** Ids start alike, with their package and class. Those that also end alike are only compared in full. */
    private static final int HASHED_CHARS = 16;

    private static final int MOST_INDEX_BITS = 28;

    /** Knuth's multiplier, which spreads the close hash codes of numbered names. */
    private static final int SPREAD = 0x9E3779B9;

    private int[] hashes = new int[16];
    private int size;

    static Set<TestId> in(List<TestRun> runs) {
        RepeatedIds all = new RepeatedIds();
        runs.forEach(run -> all.add(run.test()));
        return all.among(runs);
    }

    void add(TestId id) {
        if (size == hashes.length) {
            hashes = Arrays.copyOf(hashes, 2 * size);
        }
        hashes[size++] = hashOfEnd(id.value());
    }

    /** Takes the runs whose ids were added. */
    Set<TestId> among(List<TestRun> runs) {
        long wanted = BITS_FOR_A_RUN * (size + 1L);
        int indexBits = Math.min(MOST_INDEX_BITS, Long.SIZE - Long.numberOfLeadingZeros(wanted));
        BitSet taken = new BitSet(1 << indexBits);
        BitSet shared = new BitSet(1 << indexBits);
        for (int i = 0; i < size; i++) {
            int bit = hashes[i] >>> (Integer.SIZE - indexBits);
            (taken.get(bit) ? shared : taken).set(bit);
        }
        Set<TestId> seen = new HashSet<>();
        Set<TestId> repeated = new HashSet<>();
        for (int i = 0; i < size; i++) {
            if (shared.get(hashes[i] >>> (Integer.SIZE - indexBits))
                    && !seen.add(runs.get(i).test())) {
                repeated.add(runs.get(i).test());
            }
        }
        return repeated;
    }

    private static int hashOfEnd(String id) {
        int hash = id.length();
        for (int i = Math.max(0, id.length() - HASHED_CHARS); i < id.length(); i++) {
            hash = 31 * hash + id.charAt(i);
        }
        return hash * SPREAD;
    }
}
