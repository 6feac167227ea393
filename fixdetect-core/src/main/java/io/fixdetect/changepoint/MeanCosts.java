package io.fixdetect.changepoint;

/** The squared error around a segment's mean. */
final class MeanCosts implements ConvexCosts {
    private final Series series;
    private final Segmentation.Fit fit;
    private final Moments moments;

    MeanCosts(Series series, Segmentation.Fit fit) {
        this.series = series;
        this.fit = fit;
        this.moments = new Moments(series.array());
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

    @Override
    public void domain(Interval interval) {
        interval.low = Double.NEGATIVE_INFINITY;
        interval.high = Double.POSITIVE_INFINITY;
    }

    @Override
    public void narrow(int start, int end, double slack, Interval interval) {
        double length = end - start;
        double sum = moments.sum(start, end);
        double room = slack * length;
        // Mostly both ends stay, and then no root or division is needed.
        double below = sum - interval.low * length;
        double above = interval.high * length - sum;
        if (below * below > room || above * above > room) {
            double radius = Math.sqrt(room);
            double low = (sum - radius) / length;
            double high = (sum + radius) / length;
            interval.low = low > interval.low ? low : interval.low;
            interval.high = high < interval.high ? high : interval.high;
        }
    }
}
