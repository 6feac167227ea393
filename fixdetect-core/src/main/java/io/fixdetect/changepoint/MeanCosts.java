package io.fixdetect.changepoint;

import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The squared error around a segment's mean. */
final class MeanCosts implements SegmentCosts {
    private final Series series;
    private final Segmentation.Fit fit;
    private final boolean fitsMeans;

    /** Made when first asked for. They take four times the memory of the values, and the usual exact search needs none. */
    private @Nullable SegmentMoments moments;

    MeanCosts(Series series) {
        this(series, series::segment, !series.hasExposures());
    }

    /** With segments that are described by something other than the mean of these values. */
    MeanCosts(Series series, Segmentation.Fit fit) {
        this(series, fit, false);
    }

    private MeanCosts(Series series, Segmentation.Fit fit, boolean fitsMeans) {
        this.series = series;
        this.fit = fit;
        this.fitsMeans = fitsMeans;
    }

    @Override
    public double of(int start, int end) {
        return moments().squaredError(start, end);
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
        if (moments == null) {
            moments = new SegmentMoments(series.array());
        }
        return moments;
    }

    boolean fitsMeans() {
        return fitsMeans;
    }

    /** Moves the cut between two fitted means by a step at each call, and gives how much more they cost than at first. */
    DoubleSupplier movingCut(Segment old, Segment next, int step) {
        double total = next.length() * (next.level() - old.level());
        return new DoubleSupplier() {
            private int cut = next.start();

            /** Like the total, it is of the distances from the old mean. */
            private double sumBefore;

            @Override
            public double getAsDouble() {
                sumBefore += step * (series.value(step > 0 ? cut : cut - 1) - old.level());
                cut += step;
                double sumAfter = total - sumBefore;
                return total / next.length() * total
                        - sumBefore / (cut - old.start()) * sumBefore
                        - sumAfter / (next.end() - cut) * sumAfter;
            }
        };
    }

    double[] values() {
        return series.array();
    }
}
