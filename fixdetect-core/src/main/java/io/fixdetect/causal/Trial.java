package io.fixdetect.causal;

import io.fixdetect.model.Rate;
import io.fixdetect.model.Tally;

/** A controlled experiment: the same tests, run with a patch and without it. */
public record Trial(Tally with, Tally without) {
    /** A grid of rates from 0.1% to 99.9%. */
    private static final int STEPS = 70;

    private static final double LOG_ODDS_PER_STEP = 0.1;

    /** The rate without a guilty patch as a share of that with it, each with its probability. */
    private static final double[][] SHARES_WITHOUT = {{0.001, 0.7}, {0.1, 0.1}, {0.25, 0.1}, {0.5, 0.1}};

    /** Keeps the factor, and products of it, finite and above zero. */
    private static final double MOST_LOG_FACTOR = 100;

    /** Whether the patch raises the failure rate, by Fisher's exact test, one-sided. */
    public boolean confirms(double confidence) {
        Rate rateWith = new Rate(with.failed(), with.runs());
        return Counting.RUNS
                        .rise(rateWith, new Rate(without.failed(), without.runs()))
                        .value()
                <= 1 - confidence;
    }

    /**
     * How much likelier these results are if the patch at least doubles the rate than if it does nothing. No failure on
     * either side says little: the failure may just not show where the experiment ran.
     */
    public double bayesFactor() {
        double rises = Double.NEGATIVE_INFINITY;
        double same = Double.NEGATIVE_INFINITY;
        for (int step = -STEPS; step <= STEPS; step++) {
            double rate = 1 / (1 + Math.exp(-step * LOG_ODDS_PER_STEP));
            double own = logLikelihood(with, rate);
            same = LogMath.sum(same, own + logLikelihood(without, rate));
            for (double[] share : SHARES_WITHOUT) {
                rises = LogMath.sum(rises, Math.log(share[1]) + own + logLikelihood(without, share[0] * rate));
            }
        }
        return Math.exp(Math.max(-MOST_LOG_FACTOR, Math.min(MOST_LOG_FACTOR, rises - same)));
    }

    public Trial reversed() {
        return new Trial(without, with);
    }

    private static double logLikelihood(Tally runs, double rate) {
        return runs.failed() * Math.log(rate) + (runs.runs() - runs.failed()) * Math.log1p(-rate);
    }
}
