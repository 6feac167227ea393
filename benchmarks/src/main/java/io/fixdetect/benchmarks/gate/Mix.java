package io.fixdetect.benchmarks.gate;

import java.util.List;
import java.util.SplittableRandom;

/**
 * A kind of team. All but the counts and the rate are shares.
 *
 * @param flakes how many of the tests are flaky at a time
 * @param highestRate of a flake; the rates are spread evenly over the orders of magnitude from 0.3% to this
 * @param baseFailsToo how often the cause of a retry-proof flake also strikes the base, on the same machine
 * @param breaks of the pull requests, those that break a test
 * @param inFlakyTest of the breaks, those that are aimed at a flaky test
 * @param sameSymptom of those, the ones that look just like the flake
 * @param touched of the breaks, those whose change has the test's file or the class that it tests
 * @param mainBreaks of the main branch's changes, those that break it, for three builds on average
 */
record Mix(
        String name,
        int tests,
        int flakes,
        double highestRate,
        double bursty,
        double retryProof,
        double baseFailsToo,
        double breaks,
        double inFlakyTest,
        double sameSymptom,
        double touched,
        double newFlakes,
        double mainBreaks) {

    /** The gate's numbers were chosen on the first two, with seed 1. */
    static final List<Mix> NAMED = List.of(
            new Mix("usual", 300, 12, 0.15, 0.3, 0.2, 1, 0.1, 0.3, 0.3, 0.6, 0.04, 0.02),
            new Mix("very flaky", 200, 25, 0.25, 0.4, 0.15, 1, 0.08, 0.4, 0.25, 0.7, 0.05, 0.02),
            new Mix("careless", 300, 8, 0.1, 0.2, 0.3, 0.9, 0.25, 0.2, 0.4, 0.5, 0.08, 0.06),
            new Mix("large and calm", 1000, 15, 0.05, 0.3, 0.25, 1, 0.05, 0.25, 0.3, 0.75, 0.03, 0.01));

    /** Any team within wide bounds, so that each seed has mixes of its own. */
    static Mix drawn(SplittableRandom random) {
        return new Mix(
                "drawn",
                100 * random.nextInt(1, 7),
                random.nextInt(4, 21),
                random.nextDouble(0.03, 0.25),
                random.nextDouble(0.1, 0.5),
                random.nextDouble(0.1, 0.35),
                random.nextDouble(0.9, 1),
                random.nextDouble(0.04, 0.25),
                random.nextDouble(0.1, 0.5),
                random.nextDouble(0.1, 0.5),
                random.nextDouble(0.4, 0.9),
                random.nextDouble(0.02, 0.08),
                random.nextDouble(0.005, 0.06));
    }
}
