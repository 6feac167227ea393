package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The method without settings. No one penalty serves both kinds of real series. Where levels hold steady between steps, a
 * step counts if it stands out of the noise, however small beside others. Where the series curves and wanders, every point
 * stands out of the noise, and only the turns that shape the whole count.
 *
 * <p>So, after removing spikes, it fits lines at the price of the noise. If they meet in steps and beat {@link Autoregression}, they are the answer.
 * Otherwise lines are fitted at the price of the whole series' variation. Each segment is then searched for steps again,
 * against its own noise. Counts have their own likelihood, and so have the {@link DeviationRate} from one usual value.
 */
final class AutomaticSegmenter implements Segmenter {
    /** Prices, in units of noise times log n: 1 for each parameter, and 2 for a location. */
    private static final double TURN = 3;

    private static final double SLOPE = 1;

    /** Dearer, since the noise is estimated from the same fit. */
    private static final double STEP = 4;

    private static final double SLOPE_AMONG_STEPS = 2;

    /** However slowly a series wanders, it counts as so many independent values. Or a random walk would have no turns. */
    private static final double FEWEST_INDEPENDENT = 50;

    /** An autoregression mimics close steps well, so they need to beat it by only this share of their price. */
    private static final double SHARE_OVER_AUTOREGRESSION = 0.25;

    private static final double SETTLED = 1.02;
    private static final int MOST_ROUNDS = 40;

    @Override
    public Segmentation segment(Series series) {
        if (series.hasExposures()) {
            return Segmenter.exact(Objective.of(areShares(series) ? Cost.binomial() : Cost.poisson()))
                    .segment(series);
        }
        double[] values = series.array();
        if (Arrays.stream(values).distinct().limit(3).count() < 3) {
            return values.length == 0
                    ? Segmentation.at(new int[0], 0, series::segment)
                    : DeviationRate.from(values[0], series);
        }
        return lines(values).divided(part -> DeviationRate.fromMajority(Series.owning(slice(values, part))));
    }

    private static Segmentation lines(double[] values) {
        LocalNoise noise = new LocalNoise(values);
        Spikes spikes = new Spikes(values, noise);
        double[] calm = spikes.removed();
        double logLength = Math.log(calm.length);
        LineFit.Prices ofSteps =
                new LineFit.Prices(STEP * logLength, SLOPE_AMONG_STEPS * logLength, spikes.outlasted());
        LineFit.Prices ofTurns = new LineFit.Prices(TURN * logLength, SLOPE * logLength, spikes.outlasted());
        TrendCosts whole = new TrendCosts(Series.owning(calm));
        LineFit outline = steps(whole, noise, ofSteps).orElseGet(() -> turns(whole, noise, ofTurns));

        return outline.changes() == 0
                ? outline.segmentation()
                : outline.segmentation()
                        .divided(part -> steps(
                                        new TrendCosts(Series.owning(slice(calm, part))),
                                        new LocalNoise(slice(values, part)),
                                        ofSteps)
                                .map(LineFit::segmentation));
    }

    private static double[] slice(double[] values, Segment part) {
        return Arrays.copyOfRange(values, part.start(), part.end());
    }

    private static boolean areShares(Series series) {
        return IntStream.range(0, series.length())
                .allMatch(i -> series.value(i) <= 1 && series.exposure(i) == Math.rint(series.exposure(i)));
    }

    /** A ramp can stand in for a step that it spans. So once a series is known to step, a slope must pay as much as a step. */
    private static Optional<LineFit> steps(TrendCosts costs, LocalNoise noise, LineFit.Prices prices) {
        LineFit.Prices ofDearSlopes = new LineFit.Prices(prices.change(), prices.change(), prices.minSize());
        return settled(costs, noise, prices)
                .map(fit ->
                        fit.hasSlopes() ? settled(costs, noise, ofDearSlopes).orElse(fit) : fit);
    }

    /** Raises the price until it matches the noise that the fit leaves. On noise that wanders, no step outlasts that. */
    private static Optional<LineFit> settled(TrendCosts costs, LocalNoise noise, LineFit.Prices prices) {
        Series series = costs.series();
        double unit = costs.unit();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            LineFit fit = new LineFit(costs, noise, prices, unit);
            if (fit.changes() == 0) {
                break;
            }
            double needed = fit.variance() * fit.memory();
            if (needed < SETTLED * unit) {
                double gain =
                        series.length() * Math.log(Autoregression.residualVariance(series.array()) / fit.variance());
                return fit.isMostlySteps() && gain > SHARE_OVER_AUTOREGRESSION * prices.change() * fit.changes()
                        ? Optional.of(fit)
                        : Optional.empty();
            }
            unit = needed;
        }
        return Optional.empty();
    }

    private static LineFit turns(TrendCosts costs, LocalNoise noise, LineFit.Prices prices) {
        Series series = costs.series();
        int length = series.length();
        // Around the mean, a strong trend would hide every turn; around the trend, an invisible bend would be one.
        double variation = Math.sqrt(Math.max(0, costs.of(0, length)) / length)
                * series.segment(0, length).spread();
        double unit = Math.max(costs.leastUnit(), variation);
        LineFit fit = new LineFit(costs, noise, prices, unit);
        double needed = fit.variance() * Math.min(fit.memory(), length / FEWEST_INDEPENDENT);
        return needed > unit && fit.changes() > 0 ? new LineFit(costs, noise, prices, needed) : fit;
    }
}
