package io.fixdetect.changepoint.online;

import io.fixdetect.changepoint.Series;

/** What kind of values a monitor watches. Their level is never given: it is learned, and again after each change. */
public abstract sealed class Family permits GaussianFamily, BernoulliFamily {
    Family() {}

    /** Measurements, whose noise has this standard deviation. {@link Series#noise()} estimates it from a sample. */
    public static Family gaussian(double noise) {
        if (!(noise >= 1 / Series.LARGEST && noise <= Series.LARGEST)) {
            throw new IllegalArgumentException("the noise must be a number above 0, but is " + noise);
        }
        return new GaussianFamily(noise);
    }

    /** Zeros and ones. */
    public static Family bernoulli() {
        return new BernoulliFamily();
    }

    /** Bernoulli for zeros and ones, and otherwise Gaussian with the series' own noise, or 1 if it is constant. */
    public static Family of(Series sample) {
        if (sample.isBinary()) {
            return bernoulli();
        }
        double noise = sample.noise();
        return gaussian(noise > 0 ? noise : 1);
    }

    abstract void check(double value);

    /** What to take from the values that follow this one, so that their sums stay small. */
    abstract double originNear(double value);

    /** Of so many values with this sum, at their own level; up to terms that no change affects. */
    abstract double logLikelihood(double sum, double count);

    /** The log-likelihood ratio of one value for a shift of the level that earlier ones with this sum suggest. */
    abstract double logRatio(double value, double sum, double count, double shift);

    /** The log of the density of a value after so many of its segment. */
    abstract double logDensity(double value, double sum, double count);

    /** The same for the first value of a new segment, given the level of the old. */
    abstract double logDensityAfterChange(double value, double oldLevel);

    /** The noise, or 0 for Bernoulli. */
    abstract double saved();

    static Family restored(double saved) {
        return saved == 0 ? bernoulli() : gaussian(saved);
    }
}
