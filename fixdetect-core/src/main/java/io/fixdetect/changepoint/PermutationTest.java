package io.fixdetect.changepoint;

import java.util.SplittableRandom;
import java.util.function.Predicate;

/** Asks how often shuffled values show as strong a change as the real ones. */
record PermutationTest(int permutations, double significance, long seed) {
    static final PermutationTest USUAL = new PermutationTest(199, 0.05, 1);

    /** How many p-values below the significance there should be at least. */
    private static final int FINEST_STEPS = 3;

    PermutationTest {
        if (!(significance > 0 && significance < 1)) {
            throw new IllegalArgumentException("the significance must be between 0 and 1, but is " + significance);
        }
        if (permutations < 1 || 1.0 / (permutations + 1.0) > significance) {
            throw new IllegalArgumentException(
                    permutations + " permutations are too few for a significance of " + significance);
        }
    }

    PermutationTest withSeed(long newSeed) {
        return new PermutationTest(permutations, significance, newSeed);
    }

    /** For each of so many tests, if all together are to err no more often than this one (Bonferroni). */
    PermutationTest sharedAmong(int tests) {
        double share = significance / tests;
        return new PermutationTest((int) Math.max(permutations, FINEST_STEPS / share), share, seed);
    }

    /** Gives up, with infinity, as soon as the result can no longer be significant. */
    double pValue(Predicate<SplittableRandom> shuffleIsAsStrong) {
        SplittableRandom random = new SplittableRandom(seed);
        int asStrong = 1;
        for (int i = 0; i < permutations; i++) {
            if (shuffleIsAsStrong.test(random) && ++asStrong / (permutations + 1.0) > significance) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return asStrong / (permutations + 1.0);
    }

    static void shuffle(double[] values, int start, int end, SplittableRandom random) {
        for (int i = end - 1; i > start; i--) {
            int other = random.nextInt(start, i + 1);
            double value = values[i];
            values[i] = values[other];
            values[other] = value;
        }
    }
}
