package io.fixdetect.changepoint;

import java.util.Arrays;

/** Finds a value by its rank in linear time, by Hoare's selection. Every method reorders the array. */
final class Quantiles {
    /** Far more than fair pivots need. After so many, sorting keeps the worst case from being quadratic. */
    private static final int MOST_PIVOTS = 64;

    private Quantiles() {}

    static double median(double[] values) {
        int middle = values.length / 2;
        double upper = atRank(values, middle);
        if (values.length % 2 == 1) {
            return upper;
        }
        double lower = values[0];
        for (int i = 1; i < middle; i++) {
            lower = Math.max(lower, values[i]);
        }
        return (lower + upper) / 2;
    }

    /** The least value has rank 0. Afterwards the value stands at its rank, with no larger one before it. */
    static double atRank(double[] values, int rank) {
        int start = 0;
        int end = values.length;
        for (int pivots = 0; pivots < MOST_PIVOTS && end - start > 1; pivots++) {
            double pivot = middleOf(values[start], values[(start + end) >>> 1], values[end - 1]);
            int below = moveForward(values, start, end, pivot);
            if (rank < below) {
                end = below;
            } else if (below > start) {
                start = below;
            } else {
                // The pivot is the least value, and may have any number of ties.
                start = moveForward(values, start, end, Math.nextUp(pivot));
                if (rank < start) {
                    return pivot;
                }
            }
        }
        Arrays.sort(values, start, end);
        return values[rank];
    }

    private static double middleOf(double a, double b, double c) {
        return Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));
    }

    /** Puts the values below the limit first. It adds sign bits, since a branch would be mispredicted half the time. */
    private static int moveForward(double[] values, int start, int end, double limit) {
        int next = start;
        for (int i = start; i < end; i++) {
            double value = values[i];
            values[i] = values[next];
            values[next] = value;
            next += (int) (Double.doubleToRawLongBits(value - limit) >>> 63);
        }
        return next;
    }
}
