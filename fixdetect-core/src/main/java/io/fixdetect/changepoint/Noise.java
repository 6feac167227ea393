package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Estimates noise from the differences of neighbours, of which a step spoils only one and a spike two. */
final class Noise {
    /** Enough for an estimate within a few percent. */
    private static final int MOST_SAMPLED = 10_000;

    private static final double MEDIAN_OF_ABSOLUTE_NORMAL = 0.6745;
    private static final double OUTLYING_DEVIATIONS = 4;

    /** Among fewer differences, a few spikes and steps could make up a quarter. */
    private static final int FEWEST_FOR_TWO_MODES = 40;

    private Noise() {}

    static double aroundLevel(double[] values) {
        double noise = deviation(differences(values, MOST_SAMPLED), 0);
        return noise > 0 ? noise : deviation(differences(values, Integer.MAX_VALUE), 0);
    }

    static double aroundTrend(double[] values) {
        double[] sample = differences(values, MOST_SAMPLED);
        double drift = sample.length == 0 ? 0 : median(sample);
        double noise = deviation(sample, drift);
        return noise > 0 ? noise : deviation(differences(values, Integer.MAX_VALUE), drift);
    }

    /** Sorts the array. */
    static double median(double[] values) {
        Arrays.sort(values);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }

    private static double[] differences(double[] values, int most) {
        int all = Math.max(0, values.length - 1);
        double[] differences = new double[Math.min(all, most)];
        // At random, since a fixed stride could fall in with a period of the series.
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < differences.length; i++) {
            int at = all > most ? random.nextInt(all) : i;
            differences[i] = values[at + 1] - values[at];
        }
        return differences;
    }

    /** The median only picks out the outliers: by itself it would be too coarse for whole numbers. */
    private static double deviation(double[] differences, double drift) {
        Arrays.setAll(differences, i -> Math.abs(differences[i] - drift));
        Arrays.sort(differences);
        int zeros = 0;
        while (zeros < differences.length && differences[zeros] == 0) {
            zeros++;
        }
        if (zeros == differences.length) {
            return 0;
        }
        double typical = differences[(zeros + differences.length - 1) / 2];
        double upperQuartile = differences[differences.length - 1 - differences.length / 4];
        // What happens so often is the noise itself, as of a cache that is hit or missed.
        if (differences.length >= FEWEST_FOR_TWO_MODES && upperQuartile > outlying(typical)) {
            typical = upperQuartile;
        }
        double limit = outlying(typical);
        double squares = 0;
        int kept = 0;
        for (; kept < differences.length && differences[kept] <= limit; kept++) {
            squares += (differences[kept] / typical) * (differences[kept] / typical);
        }
        return typical * Math.sqrt(squares / kept / 2);
    }

    private static double outlying(double typical) {
        return OUTLYING_DEVIATIONS * typical / MEDIAN_OF_ABSOLUTE_NORMAL;
    }
}
