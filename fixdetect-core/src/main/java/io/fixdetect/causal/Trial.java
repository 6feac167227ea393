package io.fixdetect.causal;

import io.fixdetect.model.Tally;
import org.apache.commons.math3.distribution.HypergeometricDistribution;
import org.apache.commons.math3.special.Beta;

/** A controlled experiment: the same tests, run with a patch and without it. */
public record Trial(Tally with, Tally without) {
    /** Whether the patch raises the failure rate, by Fisher's exact test, one-sided. */
    public boolean confirms(double confidence) {
        return chanceOfSuchARise() <= 1 - confidence;
    }

    private double chanceOfSuchARise() {
        int runs = with.runs() + without.runs();
        return runs == 0
                ? 1
                : new HypergeometricDistribution(null, runs, with.failed() + without.failed(), with.runs())
                        .upperCumulativeProbability(with.failed());
    }

    /** How much likelier these results are if the patch raises the rate than if it does nothing. */
    public double bayesFactor() {
        double differ = logMarginal(with.failed(), with.runs())
                + logMarginal(without.failed(), without.runs())
                - logMarginal(with.failed() + without.failed(), with.runs() + without.runs());
        // The mid-p value stands in for the posterior probability that the difference is a rise.
        double rises = (1 - chanceOfSuchARise() + new Trial(without, with).chanceOfSuchARise()) / 2;
        return 2 * rises * Math.exp(Math.min(differ, 100));
    }

    public Trial reversed() {
        return new Trial(without, with);
    }

    private static double logMarginal(int failed, int runs) {
        return Beta.logBeta(failed + 0.5, runs - failed + 0.5) - Math.log(Math.PI);
    }
}
