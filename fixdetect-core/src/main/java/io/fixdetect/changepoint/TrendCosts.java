package io.fixdetect.changepoint;

/** The squared error around a straight line, which is flat unless a slope saves more than its price. */
final class TrendCosts implements SegmentCosts {
    /** What is left of a perfect line after rounding, as a share of its squared error around the mean. */
    private static final double ROUNDING = 1e-13;

    private final Series series;
    private final SegmentMoments moments;
    private final PrefixSums weighted;
    private final double slopePrice;

    /** With slopes for free. */
    TrendCosts(Series series) {
        this(series, new SegmentMoments(series.array()));
    }

    private TrendCosts(Series series, SegmentMoments moments) {
        this(series, moments, PrefixSums.of(series.length(), i -> i * (series.value(i) - moments.origin())), 0);
    }

    private TrendCosts(Series series, SegmentMoments moments, PrefixSums weighted, double slopePrice) {
        this.series = series;
        this.moments = moments;
        this.weighted = weighted;
        this.slopePrice = slopePrice;
    }

    Series series() {
        return series;
    }

    TrendCosts withSlopePrice(double price) {
        return new TrendCosts(series, moments, weighted, price);
    }

    @Override
    public double of(int start, int end) {
        double saved = savedBySlope(start, end) - slopePrice;
        return moments.squaredError(start, end) - (saved > 0 ? saved : 0);
    }

    @Override
    public Segment fit(int start, int end) {
        Segment flat = series.segment(start, end);
        return flat.spread() > 0 && savedBySlope(start, end) > slopePrice
                ? series.fitted(start, end, flat.level(), covariance(start, end) / spreadOfIndexes(end - start))
                : flat;
    }

    @Override
    public int parameters() {
        return 2;
    }

    @Override
    public double unit() {
        double noise = Noise.aroundTrend(series.array());
        return Math.max(noise * noise, leastUnit());
    }

    /** Anything smaller could be an error of rounding. */
    double leastUnit() {
        double digit = 4 * Math.ulp(moments.origin());
        return ROUNDING * moments.squaredError(0, series.length()) + digit * digit;
    }

    @Override
    public double mostLostBySplitting() {
        return slopePrice;
    }

    private double savedBySlope(int start, int end) {
        double covariance = covariance(start, end);
        return end - start < 2 ? 0 : covariance / spreadOfIndexes(end - start) * covariance;
    }

    private double covariance(int start, int end) {
        return weighted.of(start, end) - (start + end - 1.0) / 2 * moments.sum(start, end);
    }

    private static double spreadOfIndexes(double length) {
        return length * (length * length - 1) * (1.0 / 12);
    }
}
