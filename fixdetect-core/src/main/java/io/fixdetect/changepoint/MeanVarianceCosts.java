package io.fixdetect.changepoint;

/** Minus twice the log-likelihood of a normal distribution with the segment's own mean and variance. */
final class MeanVarianceCosts implements SegmentCosts {
    private final Series series;
    private final SegmentMoments moments;

    /** That of rounding to the series' finest step. Without it, two equal values would be a perfect segment. */
    private final double leastVariance;

    MeanVarianceCosts(Series series) {
        this.series = series;
        this.moments = new SegmentMoments(series.array());
        double finest = Series.LARGEST;
        for (int i = 1; i < series.length(); i++) {
            double step = Math.abs(series.value(i) - series.value(i - 1));
            finest = step > 0 ? Math.min(finest, step) : finest;
        }
        leastVariance = Math.max(Double.MIN_NORMAL, finest * finest / 12);
    }

    @Override
    public double of(int start, int end) {
        double error = moments.squaredError(start, end);
        double variance = Math.max(leastVariance, error / (end - start));
        return (end - start) * Math.log(variance / leastVariance) + error / variance;
    }

    @Override
    public Segment fit(int start, int end) {
        return series.segment(start, end);
    }

    @Override
    public int parameters() {
        return 2;
    }

    /** Fewer values are too often nearly equal by chance. */
    @Override
    public int usualMinSize() {
        return 5;
    }
}
