package io.fixdetect.changepoint.online;

import io.fixdetect.changepoint.Series;

/** Normal noise of a known size. */
final class GaussianFamily extends Family {
    /** In units of noise. A Cauchy distribution of this scale makes a modest jump likely, and none impossible. */
    private static final double USUAL_JUMP = 2;

    private final double noise;
    private final double precision;

    GaussianFamily(double noise) {
        this.noise = noise;
        this.precision = 1 / noise;
    }

    @Override
    void check(double value) {
        if (!(Math.abs(value) * precision <= Series.LARGEST)) {
            throw new IllegalArgumentException(
                    "a value must be a number of at most 1e100 times the noise, but is " + value);
        }
    }

    @Override
    double originNear(double value) {
        return value;
    }

    @Override
    double logLikelihood(double sum, double count) {
        double scaled = sum * precision;
        return scaled * scaled / (2 * count);
    }

    @Override
    double logRatio(double value, double sum, double count, double shift) {
        double score = (value - sum / count) * precision / Math.sqrt(1 + 1 / count);
        return shift * (score - shift / 2);
    }

    @Override
    double logDensity(double value, double sum, double count) {
        double widening = 1 + 1 / count;
        double score = (value - sum / count) * precision;
        return -(score * score / widening + Math.log(2 * Math.PI * widening)) / 2;
    }

    @Override
    double logDensityAfterChange(double value, double oldLevel) {
        double jump = (value - oldLevel) * precision / USUAL_JUMP;
        return -Math.log(Math.PI * USUAL_JUMP * (1 + jump * jump));
    }

    @Override
    double saved() {
        return noise;
    }
}
