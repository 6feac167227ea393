package io.fixdetect.changepoint;

/** Failures among runs. */
final class BinomialCosts extends RateCosts {
    BinomialCosts(Series series) {
        super(series);
        for (int i = 0; i < series.length(); i++) {
            if (series.value(i) < 0 || series.value(i) > 1) {
                throw new IllegalArgumentException("the binomial cost takes values from 0 to 1, or counts up to their"
                        + " exposures, but found " + series.count(i));
            }
        }
    }

    @Override
    double logLikelihood(double count, double exposure) {
        return timesLog(count, exposure) + timesLog(exposure - count, exposure);
    }

    @Override
    double cumulant(double parameter) {
        return Math.max(0, parameter) + Math.log(1 + Math.exp(-Math.abs(parameter)));
    }

    @Override
    double rate(double parameter) {
        return 1 / (1 + Math.exp(-parameter));
    }

    @Override
    double parameter(double rate) {
        return Math.log(rate / (1 - rate));
    }

    @Override
    double variance(double count, double exposure) {
        return exposure <= 1 ? 0 : count * (exposure - count) / (exposure * (exposure - 1));
    }
}
