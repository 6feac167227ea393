package io.fixdetect.changepoint;

/** The squared error around a segment's mean. */
final class MeanCosts implements SegmentCosts {
    private final Series series;
    private final Segmentation.Fit fit;
    private final SegmentMoments moments;

    MeanCosts(Series series, Segmentation.Fit fit) {
        this.series = series;
        this.fit = fit;
        this.moments = new SegmentMoments(series.array());
    }

    @Override
    public double of(int start, int end) {
        return moments.squaredError(start, end);
    }

    @Override
    public Segment fit(int start, int end) {
        return fit.of(start, end);
    }

    @Override
    public double unit() {
        double noise = series.noise();
        return noise * noise;
    }

    SegmentMoments moments() {
        return moments;
    }

    double[] values() {
        return series.array();
    }
}
