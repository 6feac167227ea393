package io.fixdetect.changepoint;

/** What counts as a change: a model of one segment. Implement it to use the searches with a model of your own. */
@FunctionalInterface
public interface Cost {
    /**
     * Takes a series of at least one value.
     *
     * @throws IllegalArgumentException if the model cannot hold for these values
     */
    SegmentCosts over(Series series);

    /** A change of the mean in normal noise. The cost is the squared error. */
    static Cost mean() {
        return MeanCosts::new;
    }

    /** A change of the mean, the variance or both. */
    static Cost meanAndVariance() {
        return MeanVarianceCosts::new;
    }

    /** A change of a straight line. The cost is the squared error around it. */
    static Cost trend() {
        return TrendCosts::new;
    }

    /** A change in the share of failures: zeros and ones, or counts out of their exposures. */
    static Cost binomial() {
        return BinomialCosts::new;
    }

    /** A change in the rate of events: counts, with or without exposures. */
    static Cost poisson() {
        return PoissonCosts::new;
    }

    /** A shift in noise of any shape. The cost is the squared error of the ranks, scaled to a variance of 1. */
    static Cost ranks() {
        return series -> new MeanCosts(Ranks.of(series), series::medianSegment);
    }
}
