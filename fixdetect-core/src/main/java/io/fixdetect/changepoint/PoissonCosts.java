package io.fixdetect.changepoint;

/** Events in time, or among so many sessions that each is rare. */
final class PoissonCosts extends RateCosts {
    PoissonCosts(Series series) {
        super(series);
        for (int i = 0; i < series.length(); i++) {
            if (series.count(i) < 0) {
                throw new IllegalArgumentException("the Poisson cost takes counts, but found " + series.count(i));
            }
        }
    }

    @Override
    double logLikelihood(double count, double exposure) {
        return timesLog(count, exposure) - count;
    }

    @Override
    double cumulant(double parameter) {
        return Math.exp(parameter);
    }

    @Override
    double rate(double parameter) {
        return Math.exp(parameter);
    }

    @Override
    double parameter(double rate) {
        return Math.log(rate);
    }

    @Override
    double variance(double count, double exposure) {
        return count / exposure;
    }
}
