package io.fixdetect.benchmarks.experiment;

import io.fixdetect.benchmarks.simulation.Bursts;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestRun;
import java.util.BitSet;
import java.util.Locale;
import java.util.SplittableRandom;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.random.RandomGenerator;
import org.apache.commons.math3.random.Well19937c;

/** What the studies share: their confidence, and the chance that they draw from. */
final class RandomDraws {
    static final double CONFIDENCE = 0.95;

    /** Those of the bursty population of the accuracy study. */
    static final Bursts BURSTS = new Bursts(7, 0.25, 0.9);

    private static final Attempt FAILED = Attempt.failed(Failure.UNKNOWN);

    private final SplittableRandom random;
    private final RandomGenerator counts;

    RandomDraws(long seed) {
        random = new SplittableRandom(seed);
        counts = new Well19937c(seed);
    }

    static TestRun run(String test, boolean failed) {
        return TestRun.of(test, failed ? FAILED : Attempt.PASSED);
    }

    static String whole(double number) {
        return Double.isFinite(number) ? String.format(Locale.ROOT, "%.0f", number) : "-";
    }

    boolean happens(double chance) {
        return random.nextDouble() < chance;
    }

    /** From the first up to but not including the second. */
    int between(int from, int to) {
        return random.nextInt(from, to);
    }

    double logUniform(double from, double to) {
        return from * Math.pow(to / from, random.nextDouble());
    }

    double flakyRate() {
        return logUniform(0.02, 0.6);
    }

    /** With a mean of 1. */
    double exponential() {
        return random.nextExponential();
    }

    int poisson(double mean) {
        return mean <= 0 ? 0 : new PoissonDistribution(counts, mean, 1e-12, 10_000_000).sample();
    }

    BitSet hot(int builds) {
        return BURSTS.hotBuilds(builds, random);
    }

    BitSet failures(double rate, int builds, boolean bursty) {
        BitSet hot = bursty ? hot(builds) : new BitSet();
        BitSet failed = new BitSet();
        for (int build = 0; build < builds; build++) {
            failed.set(build, happens(bursty ? BURSTS.chance(rate, hot.get(build)) : rate));
        }
        return failed;
    }
}
