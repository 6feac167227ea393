package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The method without settings. Measurements get a {@link LineSearch}. Counts have their own likelihood, and so has the
 * {@link DeviationRate} from one usual value.
 */
final class AutomaticSegmenter implements Segmenter {
    /** Up to here the searches are exact, which can take quadratic time. Longer series are searched in n log n. */
    private static final int LONGEST_EXACT = 500;

    @Override
    public Segmentation segment(Series series) {
        CutSearch search = series.length() <= LONGEST_EXACT ? CutSearch::exact : new SeededBinary(CoarseSplit::best);
        if (series.hasExposures()) {
            return Objective.of(areShares(series) ? Cost.binomial() : Cost.poisson())
                    .solve(series, search);
        }
        double[] values = series.array();
        if (values.length == 0) {
            return Segmentation.at(new int[0], 0, series::segment);
        }
        DeviationRate rate = new DeviationRate(search);
        if (!hasThreeValues(values)) {
            return rate.from(values[0], series);
        }
        LineSearch lines = new LineSearch(search, values.length);
        Segmentation outline = lines.outline(values);
        Segmentation found =
                outline.changes().isEmpty() ? outline : outline.divided(part -> lines.stepsWithin(slice(values, part)));
        return found.divided(part -> rate.fromMajority(Series.owning(slice(values, part))));
    }

    private static double[] slice(double[] values, Segment part) {
        return Arrays.copyOfRange(values, part.start(), part.end());
    }

    private static boolean hasThreeValues(double[] values) {
        double second = values[0];
        for (double value : values) {
            if (second == values[0]) {
                second = value;
            } else if (value != values[0] && value != second) {
                return true;
            }
        }
        return false;
    }

    private static boolean areShares(Series series) {
        return IntStream.range(0, series.length())
                .allMatch(i -> series.value(i) <= 1 && series.exposure(i) == Math.rint(series.exposure(i)));
    }
}
