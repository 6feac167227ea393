package io.fixdetect.changepoint;

import io.fixdetect.model.Timeline;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Values in order: measurements, or counts with the exposure of each. */
public final class Series {
    /** Sums of squares must not overflow. */
    public static final double LARGEST = 1e100;

    private final double[] values;
    private final double @Nullable [] exposures;
    private final double[] rates;

    private Series(double[] values, double @Nullable [] exposures, double[] rates) {
        this.values = values;
        this.exposures = exposures;
        this.rates = rates;
    }

    /** Refuses NaN, and values beyond {@link #LARGEST}. */
    public static Series of(double... values) {
        return owning(values.clone());
    }

    /** Failures among so many runs, or events in so much time. Methods that know no exposure see the rates. */
    public static Series ofCounts(double[] counts, double[] exposures) {
        if (counts.length != exposures.length) {
            throw new IllegalArgumentException(counts.length + " counts but " + exposures.length + " exposures");
        }
        Series series = new Series(counts.clone(), exposures.clone(), new double[counts.length]);
        for (int i = 0; i < counts.length; i++) {
            if (!(series.exposure(i) >= 1 / LARGEST && series.exposure(i) <= LARGEST)) {
                throw new IllegalArgumentException(
                        "the exposure at index " + i + " is " + exposures[i] + "; it must be finite and above 0");
            }
            series.rates[i] = series.values[i] / series.exposure(i);
        }
        check(series.rates);
        return series;
    }

    /** An issue's runs: 1 for a failure and 0 for a clean one. {@link Timeline#exposedBuilds()} names their builds. */
    public static Series of(Timeline timeline) {
        return owning(timeline.exposedBuilds()
                .mapToDouble(build -> timeline.failed(build) ? 1 : 0)
                .toArray());
    }

    static Series owning(double[] values) {
        check(values);
        return new Series(values, null, values);
    }

    private static void check(double[] values) {
        for (int i = 0; i < values.length; i++) {
            if (!(Math.abs(values[i]) <= LARGEST)) {
                throw new IllegalArgumentException("the value at index " + i + " is " + values[i]
                        + "; it must be a number of at most 1e100, so leave out missing ones");
            }
        }
    }

    public int length() {
        return values.length;
    }

    /** For a count, its rate. */
    public double value(int index) {
        return rates[index];
    }

    public boolean hasExposures() {
        return exposures != null;
    }

    /** Whether every value is 0 or 1, and none has an exposure. */
    public boolean isBinary() {
        return exposures == null && Arrays.stream(values).allMatch(value -> value == 0 || value == 1);
    }

    /** An estimate of the standard deviation around the level, which steps and spikes hardly move. 0 if constant. */
    public double noise() {
        return Noise.aroundLevel(rates);
    }

    /** The values from {@code start} up to but not including {@code end}, as a flat segment at their mean. */
    public Segment segment(int start, int end) {
        double origin = rates[start];
        double sum = 0;
        double weight = 0;
        for (int i = start; i < end; i++) {
            sum += (rates[i] - origin) * exposure(i);
            weight += exposure(i);
        }
        return fitted(start, end, origin + sum / weight, 0);
    }

    Segment medianSegment(int start, int end) {
        return fitted(start, end, Quantiles.median(Arrays.copyOfRange(rates, start, end)), 0);
    }

    Segment fitted(int start, int end, double level, double slope) {
        double middle = (start + end - 1.0) / 2;
        double squares = 0;
        for (int i = start; i < end; i++) {
            double residual = rates[i] - level - slope * (i - middle);
            squares += residual * residual;
        }
        return new Segment(start, end, level, slope, Math.sqrt(squares / (end - start)));
    }

    double count(int index) {
        return values[index];
    }

    double exposure(int index) {
        return exposures == null ? 1 : exposures[index];
    }

    /** Not a copy: only for reading. */
    double[] array() {
        return rates;
    }
}
