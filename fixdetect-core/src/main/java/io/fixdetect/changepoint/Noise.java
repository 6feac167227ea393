package io.fixdetect.changepoint;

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
        double drift = sample.length == 0 ? 0 : Quantiles.median(sample);
        double noise = deviation(sample, drift);
        return noise > 0 ? noise : deviation(differences(values, Integer.MAX_VALUE), drift);
    }

    /** Where the pairs of neighbours start: all of them, or so many at random, since a stride could match a period. */
    static int[] sampleOfPairs(int length, int most) {
        int all = Math.max(0, length - 1);
        int[] firsts = new int[Math.min(all, most)];
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < firsts.length; i++) {
            firsts[i] = all > most ? random.nextInt(all) : i;
        }
        return firsts;
    }

    private static double[] differences(double[] values, int most) {
        int[] firsts = sampleOfPairs(values.length, most);
        double[] differences = new double[firsts.length];
        for (int i = 0; i < firsts.length; i++) {
            differences[i] = values[firsts[i] + 1] - values[firsts[i]];
        }
        return differences;
    }

    /** The median only picks out the outliers: by itself it would be too coarse for whole numbers. */
    private static double deviation(double[] differences, double drift) {
        int count = differences.length;
        int zeros = 0;
        for (int i = 0; i < count; i++) {
            differences[i] = Math.abs(differences[i] - drift);
            zeros += differences[i] == 0 ? 1 : 0;
        }
        if (zeros == count) {
            return 0;
        }
        double typical = Quantiles.atRank(differences, (zeros + count - 1) / 2);
        // What happens so often is the noise itself, as of a cache that is hit or missed.
        if (count >= FEWEST_FOR_TWO_MODES && countAbove(differences, outlying(typical)) > count / 4) {
            typical = Quantiles.atRank(differences, count - 1 - count / 4);
        }
        double limit = outlying(typical);
        double squares = 0;
        for (double difference : differences) {
            squares += difference <= limit ? (difference / typical) * (difference / typical) : 0;
        }
        return typical * Math.sqrt(squares / (count - countAbove(differences, limit)) / 2);
    }

    private static int countAbove(double[] values, double limit) {
        int count = 0;
        for (double value : values) {
            count += value > limit ? 1 : 0;
        }
        return count;
    }

    private static double outlying(double typical) {
        return OUTLYING_DEVIATIONS * typical / MEDIAN_OF_ABSOLUTE_NORMAL;
    }
}
