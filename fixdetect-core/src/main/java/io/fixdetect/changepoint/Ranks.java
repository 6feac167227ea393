package io.fixdetect.changepoint;

import java.util.Arrays;

/** Replaces values by their ranks, so that an outlier counts for no more than the largest of the rest. */
final class Ranks {
    private Ranks() {}

    /** Equal values share their mean rank. Without ties, the result has a variance of about 1. */
    static Series of(Series series) {
        double[] sorted = series.array().clone();
        Arrays.sort(sorted);
        double[] ranks = new double[sorted.length];
        double scale = Math.sqrt(3) / sorted.length;
        Arrays.setAll(
                ranks,
                i -> scale * ((double) below(sorted, series.value(i)) + below(sorted, Math.nextUp(series.value(i)))));
        return Series.owning(ranks);
    }

    private static int below(double[] sorted, double value) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
