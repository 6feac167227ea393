package io.fixdetect.changepoint;

import java.util.List;

/** Flat or sloped lines fitted to a series at one price, and what their residuals say of the noise. */
final class LineFit {
    /** Up to here the search is exact. It is quadratic, since functional pruning takes no slopes. */
    private static final int LONGEST_EXACT = 2000;

    /** A jump is a step if the slopes on both sides would take more values than this to cover it. */
    private static final double JUMP_IN_SLOPES = 3;

    private static final double MOST_CORRELATION = 0.99;

    private final TrendCosts costs;
    private final Segmentation lines;
    private final double unit;
    private final int minSize;
    private final double variance;
    private final double correlation;

    /** The prices of a change and of a slope, in units of noise. */
    record Prices(double change, double slope, int minSize) {}

    LineFit(TrendCosts unpriced, LocalNoise noise, Prices prices, double unit) {
        Series series = unpriced.series();
        this.costs = unpriced.withSlopePrice(prices.slope() * unit);
        this.unit = unit;
        this.minSize = prices.minSize();
        int length = series.length();
        CutSearch search = length <= LONGEST_EXACT ? Pelt::search : SeededBinary::search;
        int[] indexes = length / 2 < minSize
                ? new int[0]
                : noise.checking(search, prices.change()).search(costs, length, prices.change() * unit, minSize);
        lines = Segmentation.at(indexes, length, costs::fit);

        double squares = 0;
        double products = 0;
        double previous = 0;
        for (Segment line : lines.segments()) {
            for (int i = line.start(); i < line.end(); i++) {
                double residual = series.value(i) - line.at(i);
                squares += residual * residual;
                products += residual * previous;
                previous = residual;
            }
        }
        variance = squares / Math.max(1, length - 2 * indexes.length - 1);
        correlation = squares == 0 ? 0 : Math.max(0, products / squares);
    }

    private List<Segment> segments() {
        return lines.segments();
    }

    int changes() {
        return lines.changes().size();
    }

    boolean hasSlopes() {
        return segments().stream().anyMatch(line -> line.slope() != 0);
    }

    /** With the range of each change. */
    Segmentation segmentation() {
        return Splits.withRanges(lines, costs, minSize, unit);
    }

    /** As against a curve that is followed by many short lines, which meet without a jump. */
    boolean isMostlySteps() {
        int steps = 0;
        for (int i = 0; i < changes(); i++) {
            Segment old = segments().get(i);
            Segment next = segments().get(i + 1);
            double slopes = Math.abs(old.slope()) + Math.abs(next.slope());
            steps += Math.abs(lines.changes().get(i).size()) > JUMP_IN_SLOPES * slopes ? 1 : 0;
        }
        return 3 * steps >= 2 * changes();
    }

    double variance() {
        return variance;
    }

    /** How many residuals in a row are worth one independent value. Fitting hides some of that, which is added back. */
    double memory() {
        int length = segments().get(changes()).end();
        double unbiased = Math.min(
                MOST_CORRELATION,
                correlation + (1 + 3 * correlation) * segments().size() / length);
        return (1 + unbiased) / (1 - unbiased);
    }
}
