package io.fixdetect.changepoint.fix;

import static io.fixdetect.parameters.FixParameters.LEAST_DISPERSION;
import static io.fixdetect.parameters.FixParameters.LEAST_FAILURES_AFTER_STEP;
import static io.fixdetect.parameters.FixParameters.LEAST_ODDS_RATIO;
import static io.fixdetect.parameters.FixParameters.RUNS_PER_STEP;

import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.math3.special.Beta;

/**
 * A step in the rate of something that goes on failing.
 *
 * <p>The best split is weighed with a beta-binomial Bayes factor. Bursts would look like steps to a binomial, so
 * the counts are first divided by the overdispersion of the gaps between failures on either side, as in
 * quasi-likelihood (Wedderburn, 1974). Only the two ends of each gap are tried, which makes the work depend on the
 * number of failures and not of runs.
 *
 * @param start the first run of the stretch before the step
 * @param probability that there is a step
 */
public record RateShift(int start, Location location, boolean upward, double probability) {

    /** How many runs on either side of the best split are weighed for its location. */
    private static final int REACH = 1000;

    /**
     * Finds the likeliest single step in the runs from {@code start} to the last failure, however improbable.
     *
     * @param failures the indexes of the failed runs, ascending; those before {@code start} are left out
     * @param confidence the probability that the step's interval holds it
     * @return empty if there are too few failures, or the step is too small to matter
     */
    public static Optional<RateShift> find(int[] failures, int start, double confidence) {
        for (int i = 1; i < failures.length; i++) {
            if (failures[i] <= failures[i - 1]) {
                throw new IllegalArgumentException(
                        "failures must ascend, but " + failures[i] + " follows " + failures[i - 1]);
            }
        }
        int[] within = Arrays.stream(failures).filter(run -> run >= start).toArray();
        return within.length < LEAST_FAILURES_AFTER_STEP
                ? Optional.empty()
                : new Stretch(within, start).bestStep(confidence);
    }

    /** The runs from {@code start} to the last of the failures. */
    private static final class Stretch {
        private final int[] failures;
        private final int start;

        Stretch(int[] failures, int start) {
            this.failures = failures;
            this.start = start;
        }

        private int end() {
            return failures[failures.length - 1] + 1;
        }

        private int failuresBefore(int run) {
            int found = Arrays.binarySearch(failures, run);
            return found >= 0 ? found : -found - 1;
        }

        Optional<RateShift> bestStep(double confidence) {
            int split = bestSplit();
            int before = failuresBefore(split);
            int after = failures.length - before;
            if (split == start || after < LEAST_FAILURES_AFTER_STEP) {
                return Optional.empty();
            }
            double rateBefore = (before + 0.5) / (split - start + 1);
            double rateAfter = (after + 0.5) / (end() - split + 1);
            double logOddsRatio = Math.log(rateAfter * (1 - rateBefore) / (rateBefore * (1 - rateAfter)));
            if (Math.abs(logOddsRatio) < Math.log(LEAST_ODDS_RATIO)) {
                return Optional.empty();
            }
            double dispersion = dispersion(before);
            double logFactor = logMarginal(before / dispersion, (split - start) / dispersion)
                    + logMarginal(after / dispersion, (end() - split) / dispersion)
                    - logMarginal(failures.length / dispersion, (end() - start) / dispersion);

            int first = Math.max(start + 1, split - REACH);
            double[] weights = new double[Math.min(end(), split + REACH) - first];
            double perRun = Math.log((1 - rateBefore) / (1 - rateAfter));
            double places = 0;
            for (int i = 0; i < weights.length; i++) {
                double logRatio = (first + i - split) * perRun - (failuresBefore(first + i) - before) * logOddsRatio;
                weights[i] = Math.exp(Math.min(0, logRatio) / dispersion);
                places += weights[i];
            }
            Location around = Location.of(weights, weights.length, confidence).plus(first);
            Location location = new Location(Math.min(around.first(), split), split, Math.max(around.last(), split));
            double probability = 1 / (1 + Math.exp(-logFactor) * RUNS_PER_STEP / places);
            return Optional.of(new RateShift(start, location, logOddsRatio > 0, probability));
        }

        /** The split of the greatest likelihood, or {@code start} if there is no room for one. */
        private int bestSplit() {
            int best = start;
            double bestScore = Double.NEGATIVE_INFINITY;
            for (int before = 0; before < failures.length; before++) {
                for (int split : new int[] {before == 0 ? start : failures[before - 1] + 1, failures[before]}) {
                    double score = logLikelihood(before, split - start)
                            + logLikelihood(failures.length - before, end() - split);
                    if (split > start && score > bestScore) {
                        best = split;
                        bestScore = score;
                    }
                }
            }
            return best;
        }

        /** How much more the gaps within the two sides vary than independent runs would make them. */
        private double dispersion(int before) {
            double observed = 0;
            double expected = 0;
            for (int[] side : new int[][] {{0, before}, {before, failures.length}}) {
                int gaps = side[1] - side[0] - 1;
                if (gaps >= 2) {
                    double mean = (failures[side[1] - 1] - failures[side[0]]) / (double) gaps;
                    for (int i = side[0] + 1; i < side[1]; i++) {
                        double deviation = (failures[i] - failures[i - 1]) / mean - 1;
                        observed += deviation * deviation;
                    }
                    expected += (gaps - 1) * (1 - 1 / mean);
                }
            }
            return expected == 0 ? LEAST_DISPERSION : LEAST_DISPERSION * Math.max(1, observed / expected);
        }

        private static double logLikelihood(int failed, int runs) {
            int passed = runs - failed;
            return (failed == 0 ? 0 : failed * Math.log((double) failed / runs))
                    + (passed == 0 ? 0 : passed * Math.log((double) passed / runs));
        }

        /** Under Jeffreys' prior for the rate. */
        private static double logMarginal(double failed, double runs) {
            return Beta.logBeta(failed + 0.5, runs - failed + 0.5) - Math.log(Math.PI);
        }
    }
}
