package io.fixdetect.changepoint;

import java.util.Arrays;

/**
 * The strongest split of a stretch by energy distance. The right part may end early, so that a later change does not hide
 * the first.
 *
 * <p>With W the sum of the distances within a set, the scaled statistic of X and Y together of size k is 2/k (W(X and Y) -
 * (k - 1) (W(X) / (|X| - 1) + W(Y) / (|Y| - 1))). One more value updates W for every suffix in a single pass, so the time is
 * quadratic but the memory linear: there is no matrix of distances.
 */
final class EnergyScan {
    /** A split before {@code index}. */
    record Split(int index, double strength) {
        static final Split NONE = new Split(-1, Double.NEGATIVE_INFINITY);
    }

    private final int minSize;
    private final double[] reciprocals;
    private final double[] ofPrefix;
    private final double[] ofSuffix;

    EnergyScan(int length, int minSize) {
        this.minSize = minSize;
        reciprocals = new double[length + 1];
        Arrays.setAll(reciprocals, i -> i == 0 ? 0 : 1.0 / i);
        ofPrefix = new double[length + 1];
        ofSuffix = new double[length + 1];
    }

    Split strongest(double[] values, int start, int end) {
        if ((end - start) / 2 < minSize) {
            return Split.NONE;
        }
        Arrays.fill(ofSuffix, start, end, 0);
        int index = -1;
        double strength = Double.NEGATIVE_INFINITY;
        for (int last = start + 1; last < end; last++) {
            double value = values[last];
            double distances = 0;
            double least = Double.POSITIVE_INFINITY;
            int leastAt = -1;
            int at = last - 1;
            for (int stop = Math.max(start - 1, last + 1 - minSize); at > stop; at--) {
                distances += Math.abs(values[at] - value);
                ofSuffix[at] += distances;
            }
            for (int stop = start + minSize - 1; at > stop; at--) {
                distances += Math.abs(values[at] - value);
                double suffix = ofSuffix[at] + distances;
                ofSuffix[at] = suffix;
                double within = ofPrefix[at] + suffix * reciprocals[last - at];
                if (within <= least) {
                    least = within;
                    leastAt = at;
                }
            }
            for (; at >= start; at--) {
                distances += Math.abs(values[at] - value);
                ofSuffix[at] += distances;
            }
            int size = last + 1 - start;
            ofPrefix[last + 1] = ofSuffix[start] * reciprocals[size - 1];
            double candidate = 2 * (ofSuffix[start] - (size - 1) * least) / size;
            if (candidate > strength) {
                strength = candidate;
                index = leastAt;
            }
        }
        return new Split(index, strength);
    }
}
