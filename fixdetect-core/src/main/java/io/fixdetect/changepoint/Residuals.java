package io.fixdetect.changepoint;

import java.util.List;

/**
 * What fitted lines leave of a series.
 *
 * @param correlation of each residual with the one before; at least 0
 * @param memory how many residuals in a row are worth one independent value
 */
record Residuals(double variance, double correlation, double memory) {
    private static final double MOST_CORRELATION = 0.99;

    static Residuals of(Series series, List<Segment> lines) {
        double squares = 0;
        double products = 0;
        double previous = 0;
        for (Segment line : lines) {
            for (int i = line.start(); i < line.end(); i++) {
                double residual = series.value(i) - line.at(i);
                squares += residual * residual;
                products += residual * previous;
                previous = residual;
            }
        }
        int length = series.length();
        double correlation = squares == 0 ? 0 : Math.max(0, products / squares);
        // Each fitted line hides some of the correlation, which is added back.
        double unbiased = Math.min(MOST_CORRELATION, correlation + (1 + 3 * correlation) * lines.size() / length);
        return new Residuals(
                squares / Math.max(1, length - 2 * lines.size() + 1), correlation, (1 + unbiased) / (1 - unbiased));
    }

    /** The variance of independent noise whose means over long stretches would scatter as much. */
    double longRunVariance() {
        return variance * memory;
    }

    /** The part of the variance that the residual before does not foretell. */
    double unpredictableVariance() {
        return variance * (1 - correlation * correlation);
    }
}
