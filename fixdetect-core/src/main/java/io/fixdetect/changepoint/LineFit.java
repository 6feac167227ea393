package io.fixdetect.changepoint;

import java.util.Optional;

/** Two or more flat or sloped lines, fitted to a series at one price. */
final class LineFit {
    /** A jump is a step if the slopes on both sides would take more values than this to cover it. */
    private static final double JUMP_IN_SLOPES = 3;

    private final CalmSeries calm;
    private final TrendCosts costs;
    private final double unit;
    private final Segmentation lines;
    private final Residuals residuals;

    private LineFit(CalmSeries calm, TrendCosts costs, double unit, int[] indexes) {
        this.calm = calm;
        this.costs = costs;
        this.unit = unit;
        lines = Segmentation.at(indexes, calm.series().length(), costs::fit);
        residuals = Residuals.of(calm.series(), lines.segments());
    }

    /** Empty if no change pays. The prices of a change and of a slope are multiples of the unit, which is a variance. */
    static Optional<LineFit> of(CalmSeries calm, CutSearch search, double change, double slope, double unit) {
        int length = calm.series().length();
        if (length / 2 < calm.minSize()) {
            return Optional.empty();
        }
        TrendCosts costs = calm.costs().withSlopePrice(slope * unit);
        int[] found = search.search(costs, length, change * unit, calm.minSize());
        int[] kept = new WeakCuts(costs, calm.noise(), length).removed(found, change, calm.minSize());
        return kept.length == 0 ? Optional.empty() : Optional.of(new LineFit(calm, costs, unit, kept));
    }

    int changes() {
        return lines.changes().size();
    }

    long slopes() {
        return lines.segments().stream().filter(line -> line.slope() != 0).count();
    }

    Residuals residuals() {
        return residuals;
    }

    /** In the unit of the values, with the range of each change. */
    Segmentation segmentation() {
        // Turns are priced by the variation of the whole series, but placed as well as the noise allows.
        double noise = Math.min(unit, residuals.longRunVariance());
        return calm.restored(Splits.withRanges(lines, costs, calm.minSize(), noise));
    }

    /** As against a curve that is followed by many short lines, which meet without a jump. */
    boolean isMostlySteps() {
        int steps = 0;
        for (int i = 0; i < changes(); i++) {
            Segment old = lines.segments().get(i);
            Segment next = lines.segments().get(i + 1);
            double slopes = Math.abs(old.slope()) + Math.abs(next.slope());
            steps += Math.abs(lines.changes().get(i).size()) > JUMP_IN_SLOPES * slopes ? 1 : 0;
        }
        return 3 * steps >= 2 * changes();
    }
}
