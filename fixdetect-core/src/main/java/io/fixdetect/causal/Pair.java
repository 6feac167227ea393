package io.fixdetect.causal;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Two series of failures over the runs in which both had their chance. */
public final class Pair {
    private final int[] one;
    private final int[] other;
    private final int[] either;
    private final int runs;

    /** Takes the indexes of the runs in which each failed, ascending. */
    public Pair(int[] one, int[] other, int runs) {
        this.one = checked(one, runs);
        this.other = checked(other, runs);
        this.runs = runs;
        either = IntStream.concat(Arrays.stream(one), Arrays.stream(other))
                .sorted()
                .distinct()
                .toArray();
    }

    private static int[] checked(int[] failures, int runs) {
        for (int i = 0; i < failures.length; i++) {
            if (failures[i] <= (i == 0 ? -1 : failures[i - 1]) || failures[i] >= runs) {
                throw new IllegalArgumentException("failures must ascend within " + runs + " runs: " + failures[i]);
            }
        }
        return failures.clone();
    }

    /** In how many runs both failed. */
    public int both() {
        return one.length + other.length - either.length;
    }

    /** In how many runs at least one failed. */
    public int either() {
        return either.length;
    }

    int runs() {
        return runs;
    }

    int[] failuresOfOne() {
        return one;
    }

    int[] failuresOfOther() {
        return other;
    }

    int[] failuresOfEither() {
        return either;
    }
}
