package io.fixdetect.benchmarks.simulation;

import java.util.BitSet;
import java.util.SplittableRandom;

/**
 * A two-state Markov chain of hot and calm builds, which gathers an issue's failures into spells.
 *
 * @param meanSpell the mean length of a hot spell, in builds
 * @param hotTime the share of builds that are hot
 * @param hotFailures the share of failures that fall in hot builds
 */
public record Bursts(double meanSpell, double hotTime, double hotFailures) {
    /** Keeps the mean rate, unless hot builds would have to fail more than always: then it keeps the shape. */
    Fault gather(Fault steady, int builds, SplittableRandom random) {
        BitSet hot = hotBuilds(builds, random);
        return new Fault(steady.start(), steady.fix(), false, build -> chance(steady.chanceAt(build), hot.get(build)));
    }

    /** Of a failure in one build, for an issue with the given mean rate. */
    public double chance(double mean, boolean hot) {
        double hotRate = Math.min(1, mean * hotFailures / hotTime);
        return hot ? hotRate : hotRate * ((1 - hotFailures) / (1 - hotTime) * hotTime / hotFailures);
    }

    public BitSet hotBuilds(int builds, SplittableRandom random) {
        double cools = 1 / meanSpell;
        double heats = cools * hotTime / (1 - hotTime);
        BitSet hot = new BitSet();
        boolean isHot = random.nextDouble() < hotTime;
        for (int build = 0; build < builds; build++) {
            hot.set(build, isHot);
            isHot ^= random.nextDouble() < (isHot ? cools : heats);
        }
        return hot;
    }
}
