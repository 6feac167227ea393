package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.Optional;

/** Finds changes in how often a series leaves its usual value, as a count of failures leaves zero. */
final class DeviationRate {
    private DeviationRate() {}

    static Segmentation from(double usual, Series series) {
        Series deviates = Series.owning(Arrays.stream(series.array())
                .map(value -> value == usual ? 0 : 1)
                .toArray());
        return Segmenter.exact(Objective.of(Cost.binomial())).segment(deviates).refitted(series::segment);
    }

    /** Empty unless most values are the same, and there is a change. */
    static Optional<Segmentation> fromMajority(Series series) {
        double usual = possibleMajority(series.array());
        long same =
                Arrays.stream(series.array()).filter(value -> value == usual).count();
        return 2 * same > series.length()
                ? Optional.of(from(usual, series))
                        .filter(found -> !found.changes().isEmpty())
                : Optional.empty();
    }

    /** Boyer and Moore's vote. */
    private static double possibleMajority(double[] values) {
        double leader = 0;
        int lead = 0;
        for (double value : values) {
            leader = lead == 0 ? value : leader;
            lead += value == leader ? 1 : -1;
        }
        return leader;
    }
}
