package io.fixdetect.causal;

import io.fixdetect.model.Estimate;
import io.fixdetect.model.Rate;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.apache.commons.math3.special.Beta;
import org.apache.commons.math3.special.Erf;

/** What a {@link Rate} counts, and so how two are compared. Both tests are exact, given the sum of the counts. */
public enum Counting {
    /** Runs, each of which fails or not: Fisher's test. */
    RUNS,
    /** Events, of which any number fit in some exposure: the binomial test of two Poisson rates. */
    EVENTS;

    /**
     * The outcome of a one-sided test.
     *
     * @param least the smallest p-value that so many failures could have given
     */
    public record PValue(double value, double least) {
        static final PValue NO_EVIDENCE = new PValue(1, 1);
    }

    /** Tests whether the first rate is the higher. */
    public PValue rise(Rate with, Rate without) {
        long sum = with.count() + without.count();
        if (sum == 0 || with.exposure() == 0 || without.exposure() == 0) {
            return PValue.NO_EVIDENCE;
        }
        if (this == EVENTS) {
            double share = with.exposure() / (with.exposure() + without.exposure());
            double tail =
                    with.count() == 0 ? 1 : Beta.regularizedBeta(share, (double) with.count(), without.count() + 1.0);
            return new PValue(tail, Math.min(tail, Math.pow(share, (double) sum)));
        }
        int runs = (int) with.exposure();
        var chance = new HypergeometricDistribution(null, runs + (int) without.exposure(), (int) sum, runs);
        double tail = Math.min(1, chance.upperCumulativeProbability((int) with.count()));
        return new PValue(tail, Math.min(tail, chance.probability(chance.getSupportUpperBound())));
    }

    /** The first rate less the second, with Newcombe's interval from the score intervals of both. */
    public Estimate difference(Rate with, Rate without, double confidence) {
        double z = Math.sqrt(2) * Erf.erfInv(confidence);
        Estimate one = estimate(with, z);
        Estimate other = estimate(without, z);
        double difference = one.value() - other.value();
        return new Estimate(
                difference,
                difference - Math.hypot(one.value() - one.low(), other.high() - other.value()),
                difference + Math.hypot(one.high() - one.value(), other.value() - other.low()));
    }

    private Estimate estimate(Rate rate, double z) {
        double centre = rate.count() + z * z / 2;
        double spread = z * Math.sqrt(variance(rate.value(), rate.exposure()) + z * z / 4);
        double scale = rate.exposure() + (this == RUNS ? z * z : 0);
        return new Estimate(rate.value(), (centre - spread) / scale, (centre + spread) / scale);
    }

    /** Of the count in some exposure, if occurrences are independent. */
    double variance(double rate, double exposure) {
        return rate * exposure * (this == RUNS ? 1 - rate : 1);
    }

    /** The independent observations that a rate is worth, if its count varies so many times as much as theirs would. */
    public Rate deflate(Rate rate, double dispersion) {
        double exposure = rate.exposure() / dispersion;
        return new Rate(Math.round(rate.count() / dispersion), this == RUNS ? (double) Math.round(exposure) : exposure);
    }
}
