package io.fixdetect.selection;

import org.apache.commons.math3.distribution.BetaDistribution;

/**
 * How many of some things were caught, with Clopper and Pearson's 95% interval.
 *
 * @param caught an expectation, and so perhaps not whole, where ties are broken at random
 * @param independent how many independent trials they are worth. The failures of one build are taken to be caught or
 *     missed together, so 16 in one build are worth no more than 1
 */
public record Recall(double caught, long of, double independent) {
    private static final double TAIL = 0.025;

    /** 0 of nothing. */
    public double share() {
        return of == 0 ? 0 : Math.min(1, caught / of);
    }

    public double low() {
        return lowerBound(share());
    }

    public double high() {
        return 1 - lowerBound(1 - share());
    }

    /** The most that so many trials could show, with all of them caught. */
    public double mostProvable() {
        return lowerBound(1);
    }

    /** How many independent trials it takes to show a share, with all of them caught. */
    public static long neededFor(double share) {
        return (long) Math.ceil(Math.log(TAIL) / Math.log(share));
    }

    private double lowerBound(double share) {
        double hits = share * independent;
        return hits < 1e-6
                ? 0
                : new BetaDistribution(null, hits, independent - hits + 1).inverseCumulativeProbability(TAIL);
    }
}
