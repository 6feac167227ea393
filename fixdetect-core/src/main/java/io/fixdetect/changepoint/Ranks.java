package io.fixdetect.changepoint;

import java.util.Arrays;
import org.apache.commons.math3.stat.ranking.NaturalRanking;

/** Replaces values by their ranks, so that an outlier counts for no more than the largest of the rest. */
final class Ranks {
    private Ranks() {}

    /** Equal values share their mean rank. Without ties, the result has a variance of about 1. */
    static Series of(Series series) {
        // Adding zero makes a negative zero tie with zero.
        double[] ranks = new NaturalRanking()
                .rank(Arrays.stream(series.array()).map(value -> value + 0.0).toArray());
        double scale = Math.sqrt(3) / ranks.length;
        return Series.owning(
                Arrays.stream(ranks).map(rank -> scale * (2 * rank - 1)).toArray());
    }
}
