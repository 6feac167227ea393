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

    /** F for a one, and anything else for a zero. */
    public static double[] runs(String history) {
        return history.chars().mapToDouble(run -> run == 'F' ? 1 : 0).toArray();
    }
}
