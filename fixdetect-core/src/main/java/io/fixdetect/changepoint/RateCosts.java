package io.fixdetect.changepoint;

import java.util.Arrays;

/**
 * Minus twice the log-likelihood of counts at one rate. In the natural parameter t of their family, that is 2 (exposure
 * x A(t) - count x t), with a convex A.
 */
abstract class RateCosts implements ConvexCosts {
    /** A rate of e to the minus this is as good as none, for any exposure that a series may have. */
    static final double BOUND = 300;

    private static final int MOST_NEWTON_STEPS = 400;
    private static final double PRECISION = 1e-13;

    /** A pair of neighbours is taken to hold a change if it differs by more than this many times the usual. */
    private static final double OUTLYING_PAIR = 20;

    private final Series series;
    private final PrefixSums counts;
    private final PrefixSums exposures;

    RateCosts(Series series) {
        this.series = series;
        counts = PrefixSums.of(series.length(), series::count);
        exposures = PrefixSums.of(series.length(), series::exposure);
    }

    /** Of the rate that fits best. */
    abstract double logLikelihood(double count, double exposure);

    abstract double cumulant(double parameter);

    abstract double rate(double parameter);

    abstract double parameter(double rate);

    /** Of the count in one unit of exposure, as two neighbours with this sum suggest it. */
    abstract double variance(double count, double exposure);

    @Override
    public final double of(int start, int end) {
        return -2 * logLikelihood(counts.of(start, end), exposures.of(start, end));
    }

    @Override
    public final Segment fit(int start, int end) {
        return series.fitted(start, end, counts.of(start, end) / exposures.of(start, end), 0);
    }

    /** Real counts vary more than their model allows; this is by how many times. */
    @Override
    public final double unit() {
        double[] pairs = new double[series.length()];
        int size = 0;
        for (int i = 1; i < series.length(); i++) {
            double variance = variance(counts.of(i - 1, i + 1), exposures.of(i - 1, i + 1));
            double difference = series.value(i) - series.value(i - 1);
            if (variance > 0) {
                pairs[size++] =
                        difference * difference / variance / (1 / series.exposure(i) + 1 / series.exposure(i - 1));
            }
        }
        if (size == 0) {
            return 1;
        }
        double most = OUTLYING_PAIR * Math.max(0.5, Quantiles.median(Arrays.copyOf(pairs, size)));
        return Math.max(
                1,
                Arrays.stream(pairs, 0, size).map(pair -> Math.min(pair, most)).sum() / size);
    }

    @Override
    public final void domain(Interval interval) {
        interval.low = -BOUND;
        interval.high =
                Math.min(BOUND, parameter(Arrays.stream(series.array()).max().orElse(0)) + 1);
        interval.high = Math.max(interval.low, interval.high);
    }

    @Override
    public final void narrow(int start, int end, double slack, Interval interval) {
        double count = counts.of(start, end);
        double exposure = exposures.of(start, end);
        double level = slack / 2 - logLikelihood(count, exposure);
        interval.low = firstBelow(level, count, exposure, interval.low, interval.high, 1);
        if (interval.low <= interval.high) {
            interval.high = firstBelow(level, count, exposure, interval.high, interval.low, -1);
        }
    }

    /** Newton's method, which on a convex function comes up to the crossing from outside. Infinite if there is none. */
    private double firstBelow(double level, double count, double exposure, double from, double to, int direction) {
        double at = from;
        for (int steps = 0; steps < MOST_NEWTON_STEPS; steps++) {
            double excess = exposure * cumulant(at) - count * at - level;
            if (excess <= PRECISION * (1 + Math.abs(level))) {
                break;
            }
            double next = at - excess / (exposure * rate(at) - count);
            if (next == at) {
                break;
            }
            if (!((next - at) * direction > 0 && (to - next) * direction >= 0)) {
                return direction * Double.POSITIVE_INFINITY;
            }
            at = next;
        }
        return at;
    }

    static double timesLog(double part, double whole) {
        return part <= 0 ? 0 : part * Math.log(part / whole);
    }
}
