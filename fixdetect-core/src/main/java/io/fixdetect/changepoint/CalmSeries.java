package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A series as the default method searches it: on a {@link LogScale} if its noise is skewed, and without {@link Spikes}. */
final class CalmSeries {
    private final Optional<LogScale> scale;
    private final double[] values;
    private final double[] scaled;
    private final LocalNoise noise;
    private final Spikes spikes;
    private final TrendCosts costs;

    private CalmSeries(double[] values, Optional<LogScale> scale) {
        this.scale = scale;
        this.values = values;
        scaled = scale.map(log -> log.of(values)).orElse(values);
        noise = new LocalNoise(scaled);
        spikes = new Spikes(scaled, noise);
        costs = new TrendCosts(Series.owning(spikes.removed()));
    }

    static CalmSeries of(double[] values) {
        return new CalmSeries(values, LogScale.fittedTo(values));
    }

    boolean isScaled() {
        return scale.isPresent();
    }

    CalmSeries unscaled() {
        return new CalmSeries(values, Optional.empty());
    }

    Series series() {
        return costs.series();
    }

    /** The variance of the noise, as the differences of neighbours show it. */
    double unit() {
        return costs.unit();
    }

    Residuals aroundTrend() {
        return Residuals.of(series(), List.of(costs.fit(0, values.length)));
    }

    TrendCosts costs() {
        return costs;
    }

    LocalNoise noise() {
        return noise;
    }

    /** The fewest values that make a level. */
    int minSize() {
        return spikes.outlasted();
    }

    /** Lines that were fitted to this series, fitted again in the unit of the values. */
    Segmentation restored(Segmentation lines) {
        if (scale.isEmpty()) {
            return lines;
        }
        double[] calm = spikes.removed();
        double[] restored = new double[calm.length];
        Arrays.setAll(
                restored, i -> calm[i] == scaled[i] ? values[i] : scale.get().valueAt(calm[i]));
        TrendCosts plain = new TrendCosts(Series.owning(restored));
        return lines.refitted(line -> line.slope() == 0
                ? plain.series().segment(line.start(), line.end())
                : plain.fit(line.start(), line.end()));
    }
}
