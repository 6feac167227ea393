package io.fixdetect.changepoint.online;

/** Zeros and ones. Rates are estimated under Jeffreys' prior, so that none is ever 0 or 1. */
final class BernoulliFamily extends Family {
    @Override
    void check(double value) {
        if (value != 0 && value != 1) {
            throw new IllegalArgumentException("a value must be 0 or 1, but is " + value);
        }
    }

    @Override
    double originNear(double value) {
        return 0;
    }

    @Override
    double logLikelihood(double sum, double count) {
        double rate = sum / count;
        return sum == 0 || sum == count ? 0 : sum * Math.log(rate) + (count - sum) * Math.log(1 - rate);
    }

    @Override
    double logRatio(double value, double sum, double count, double shift) {
        double rate = rate(sum, count);
        return shift * value - Math.log(1 - rate + rate * Math.exp(shift));
    }

    @Override
    double logDensity(double value, double sum, double count) {
        return Math.log(value == 1 ? rate(sum, count) : 1 - rate(sum, count));
    }

    @Override
    double logDensityAfterChange(double value, double oldLevel) {
        return logDensity(value, 0, 0);
    }

    @Override
    double saved() {
        return 0;
    }

    private static double rate(double sum, double count) {
        return (sum + 0.5) / (count + 1);
    }
}
