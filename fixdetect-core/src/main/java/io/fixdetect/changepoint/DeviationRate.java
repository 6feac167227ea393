package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.Optional;

/** Finds changes in how often a series leaves its usual value, as a count of failures leaves zero. */
final class DeviationRate {
    private final CutSearch search;

    DeviationRate(CutSearch search) {
        this.search = search;
    }

    Segmentation from(double usual, Series series) {
        double[] deviates = new double[series.length()];
        Arrays.setAll(deviates, i -> series.value(i) == usual ? 0 : 1);
        return Objective.of(Cost.binomial())
                .solve(Series.owning(deviates), search)
                .refitted(part -> series.segment(part.start(), part.end()));
    }

    /** Empty unless most values are the same, and there is a change. */
    Optional<Segmentation> fromMajority(Series series) {
        double usual = possibleMajority(series.array());
        long same = 0;
        for (double value : series.array()) {
            same += value == usual ? 1 : 0;
        }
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
