package io.fixdetect.causal;

import java.util.Arrays;

/**
 * Whether one of two series started much later than the other, or stopped much earlier.
 *
 * <p>If both have one life, the failures of either fall at random among the runs in which any failed, and the chance
 * that it misses the first or last so many is hypergeometric. That needs no rate, and lulls that both share do not
 * mislead it. Lulls of its own are allowed for by asking for a miss far longer than any that it has come back from.
 */
public final class Lives {
    /** Fewer failures show no life, and fewer misses no end of one. */
    public static final int LEAST_FAILURES = 3;

    /** A silence between the two that is longer than both lives together makes one life this much less likely. */
    private static final double SILENCE_BETWEEN = 0.01;

    private Lives() {}

    /** The chance of so great a difference between series that have one life; 1 if there is none to speak of. */
    public static double chanceOfOne(Pair pair) {
        int[] one = pair.failuresOfOne();
        int[] other = pair.failuresOfOther();
        if (Math.min(one.length, other.length) < LEAST_FAILURES) {
            return 1;
        }
        int[] either = pair.failuresOfEither();
        int lives = one[one.length - 1] - one[0] + other[other.length - 1] - other[0];
        int between = Math.max(one[0] - other[other.length - 1], other[0] - one[one.length - 1]);
        return Math.min(chanceOfMisses(one, either), chanceOfMisses(other, either))
                * (between > lives + LEAST_FAILURES ? SILENCE_BETWEEN : 1);
    }

    private static double chanceOfMisses(int[] own, int[] either) {
        int first = Arrays.binarySearch(either, own[0]);
        int previous = first;
        int longestMiss = 0;
        int returns = 0;
        for (int failure : own) {
            int place = Arrays.binarySearch(either, failure);
            longestMiss = Math.max(longestMiss, place - previous - 1);
            returns += place - previous > 1 ? 1 : 0;
            previous = place;
        }
        int misses = Math.max(first, either.length - 1 - previous);
        if (misses < LEAST_FAILURES + 2 * longestMiss) {
            return 1;
        }
        // Each lull that it came back from was one more look at the same question.
        double chance = 1 + returns;
        for (int miss = 0; miss < misses; miss++) {
            chance *= 1 - (double) own.length / (either.length - miss);
        }
        return Math.min(1, chance);
    }
}
