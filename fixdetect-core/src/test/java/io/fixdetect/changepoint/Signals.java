package io.fixdetect.changepoint;

import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Seeded test series. */
public final class Signals {
    private Signals() {}

    /** A level for each index, in standard normal noise. */
    public static double[] noisy(long seed, int length, IntToDoubleFunction level) {
        SplittableRandom random = new SplittableRandom(seed);
        return IntStream.range(0, length)
                .mapToDouble(i -> level.applyAsDouble(i) + random.nextGaussian())
                .toArray();
    }

    /** Normal noise of variance 1, in which each value has that correlation with the one before. */
    public static double[] correlated(long seed, int length, double correlation) {
        double[] values = noisy(seed, length, i -> 0);
        for (int i = 1; i < length; i++) {
            values[i] = correlation * values[i - 1] + Math.sqrt(1 - correlation * correlation) * values[i];
        }
        return values;
    }

    /** A median for each index, times log-normal noise. */
    public static double[] durations(
            long seed, int length, double sigma, double correlation, IntToDoubleFunction median) {
        double[] noise = correlated(seed, length, correlation);
        return IntStream.range(0, length)
                .mapToDouble(i -> median.applyAsDouble(i) * Math.exp(sigma * noise[i]))
                .toArray();
    }

    /** F for a one, and anything else for a zero. */
    public static double[] runs(String history) {
        return history.chars().mapToDouble(run -> run == 'F' ? 1 : 0).toArray();
    }
}
