package io.fixdetect.causal;

import io.fixdetect.model.Estimate;
import org.apache.commons.math3.special.Erf;

/**
 * Intervals for any measure. The pairs of rates that a table leaves plausible are those whose two score statistics,
 * squared and added, stay under the normal quantile's square. The interval is the range of the measure along the edge
 * of that region. Like Wilson's interval, which it becomes if one side is empty, it needs no failure or pass to have
 * been seen.
 */
record ScoreRegion(double quantile) {
    private static final int DIRECTIONS = 24;

    static ScoreRegion at(double confidence) {
        if (!(confidence > 0 && confidence < 1)) {
            throw new IllegalArgumentException("confidence must be between 0 and 1: " + confidence);
        }
        return new ScoreRegion(Math.sqrt(2) * Erf.erfInv(confidence));
    }

    Estimate estimate(Measure measure, Contingency table) {
        double value = measure.of(table);
        double low = value;
        double high = value;
        // A side without runs could fail at any rate, and one run stands in for it so that the measure can tell.
        Contingency sides = new Contingency(0, Math.max(1, table.with()), 0, Math.max(1, table.without()));
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            double angle = 2 * Math.PI * direction / DIRECTIONS;
            double edge = measure.of(sides.atRates(
                    rateAt(quantile * Math.cos(angle), table.failedWith(), table.with()),
                    rateAt(quantile * Math.sin(angle), table.failedWithout(), table.without())));
            low = Math.min(low, edge);
            high = Math.max(high, edge);
        }
        return new Estimate(value, low, high);
    }

    /** The rate from which the observed one lies so many standard errors below. */
    private static double rateAt(double errors, double failed, double runs) {
        if (runs == 0) {
            return errors > 0 ? 1 : 0;
        }
        double square = errors * errors;
        double spread = Math.sqrt(failed * (runs - failed) / runs + square / 4);
        return Math.max(0, Math.min(1, (failed + square / 2 + errors * spread) / (runs + square)));
    }
}
