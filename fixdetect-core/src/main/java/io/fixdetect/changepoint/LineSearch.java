package io.fixdetect.changepoint;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Divides measurements into flat or sloped lines. No one penalty serves both kinds of real series. Where levels hold
 * steady between steps, a step counts if it stands out of the noise, however small it is beside others. Where the series
 * curves and wanders, every point stands out of the noise, and only the turns that shape the whole count.
 *
 * <p>So lines are first fitted at the price of the noise. If they meet in steps and beat {@link Autoregression}, they
 * are the answer. Otherwise lines are fitted at the price of the whole series' variation. Either answer must also be
 * much likelier than one level in correlated noise, since such noise stays high or low for a while by chance.
 */
final class LineSearch {
    /** Prices, in units of noise times log n: 1 for each parameter, and 2 for a location. */
    private static final double TURN = 3;

    private static final double SLOPE = 1;

    /** Dearer, since the noise is estimated from the same fit. */
    private static final double STEP = 4;

    private static final double SLOPE_AMONG_STEPS = 2;

    /** An autoregression mimics close steps well, so against one a change pays only for its level. */
    private static final double LEVEL = 1;

    /** What a fit pays once for having changes at all: a location, and a little since the correlation is estimated. */
    private static final double ANY_CHANGE = 2.5;

    /** However slowly a series wanders, it counts as so many independent values. Or a random walk would have no turns. */
    private static final double FEWEST_INDEPENDENT = 50;

    /** That of a correlation of 0.9. What has a longer memory is no noise around a line, but the course of the series. */
    private static final double LONGEST_MEMORY_OF_NOISE = 19;

    private static final double SETTLED = 1.02;
    private static final int MOST_ROUNDS = 40;

    private final CutSearch search;
    private final double logLength;

    /** The length is that of the whole series, also where a part is searched: chance has had all of it to work in. */
    LineSearch(CutSearch search, int length) {
        this.search = search;
        logLength = Math.log(length);
    }

    /** The steps of a series, or else its turns. */
    Segmentation outline(double[] values) {
        CalmSeries calm = CalmSeries.of(values);
        return onEitherScale(calm, series -> steps(series).or(() -> turns(series)))
                .map(LineFit::segmentation)
                .orElseGet(() -> oneLine(calm));
    }

    /** The steps in one segment of the outline, against that segment's own noise. */
    Optional<Segmentation> stepsWithin(double[] values) {
        return onEitherScale(CalmSeries.of(values), this::steps).map(LineFit::segmentation);
    }

    /** A logarithm bends a straight trend. So where there are slopes, the scale that needs fewer changes is right. */
    private static Optional<LineFit> onEitherScale(CalmSeries calm, Function<CalmSeries, Optional<LineFit>> find) {
        return find.apply(calm)
                .flatMap(fit -> calm.isScaled() && fit.slopes() > 0
                        ? find.apply(calm.unscaled()).map(plain -> plain.changes() < fit.changes() ? plain : fit)
                        : Optional.of(fit));
    }

    /** A ramp can stand in for a step that it spans. So once a series is known to step, a slope must pay as much as a step. */
    private Optional<LineFit> steps(CalmSeries calm) {
        return settled(calm, SLOPE_AMONG_STEPS)
                .map(fit -> fit.slopes() > 0 ? settled(calm, STEP).orElse(fit) : fit)
                .filter(fit -> beatsCorrelatedNoise(calm, fit));
    }

    /** Raises the price until it matches the noise that the fit leaves. On noise that wanders, no step outlasts that. */
    private Optional<LineFit> settled(CalmSeries calm, double slope) {
        double unit = calm.unit();
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Optional<LineFit> fit = LineFit.of(calm, search, STEP * logLength, slope * logLength, unit);
            double needed =
                    fit.map(found -> found.residuals().longRunVariance()).orElse(0.0);
            if (needed < SETTLED * unit || fit.isEmpty()) {
                return fit.filter(found -> found.isMostlySteps() && beatsCurve(calm.series(), found));
            }
            unit = needed;
        }
        return Optional.empty();
    }

    private Optional<LineFit> turns(CalmSeries calm) {
        Series series = calm.series();
        Residuals aroundTrend = calm.aroundTrend();
        double unit = variation(calm);
        return LineFit.of(calm, search, TURN * logLength, SLOPE * logLength, unit)
                .flatMap(fit -> {
                    Residuals left = fit.residuals();
                    double needed = left.variance() * Math.min(left.memory(), series.length() / FEWEST_INDEPENDENT);
                    return needed > unit
                            ? LineFit.of(calm, search, TURN * logLength, SLOPE * logLength, needed)
                            : Optional.of(fit);
                })
                .filter(fit -> aroundTrend.memory() > LONGEST_MEMORY_OF_NOISE || beatsCorrelatedNoise(calm, fit));
    }

    /** Around the mean, a strong trend would hide every turn; around the trend, an invisible bend would be one. */
    private static double variation(CalmSeries calm) {
        int length = calm.series().length();
        double aroundTrend = Math.sqrt(Math.max(0, calm.costs().of(0, length)) / length);
        return Math.max(
                calm.costs().leastUnit(),
                aroundTrend * calm.series().segment(0, length).spread());
    }

    private Segmentation oneLine(CalmSeries calm) {
        Residuals left = calm.aroundTrend();
        double unit = Math.max(variation(calm), left.variance() * Math.min(left.memory(), LONGEST_MEMORY_OF_NOISE));
        TrendCosts costs = calm.costs().withSlopePrice(SLOPE * logLength * unit);
        return calm.restored(Segmentation.at(new int[0], calm.series().length(), costs::fit));
    }

    private boolean beatsCurve(Series series, LineFit fit) {
        double ratio = Autoregression.residualVariance(series.array())
                / fit.residuals().variance();
        return series.length() * Math.log(ratio) > LEVEL * fit.changes() * logLength;
    }

    /** A likelihood-ratio test, in which each side has the first-order autoregression that suits it best. */
    private boolean beatsCorrelatedNoise(CalmSeries calm, LineFit fit) {
        Series series = calm.series();
        Residuals aroundLevel = Residuals.of(series, List.of(series.segment(0, series.length())));
        double ratio = aroundLevel.unpredictableVariance() / fit.residuals().unpredictableVariance();
        return series.length() * Math.log(ratio)
                > (ANY_CHANGE + LEVEL * fit.changes() + SLOPE * fit.slopes()) * logLength;
    }
}
