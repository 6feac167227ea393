package io.fixdetect.changepoint;

import java.util.function.IntToDoubleFunction;

/**
 * Running sums, each kept as two doubles. With one, the sum of a late segment would lose its digits to all that came
 * before it.
 */
final class PrefixSums {
    private final double[] high;
    private final double[] low;
    private int size;

    PrefixSums(int capacity) {
        high = new double[capacity + 1];
        low = new double[capacity + 1];
    }

    static PrefixSums of(int length, IntToDoubleFunction term) {
        PrefixSums sums = new PrefixSums(length);
        for (int i = 0; i < length; i++) {
            sums.add(term.applyAsDouble(i), 0);
        }
        return sums;
    }

    /** Adds a term and what rounding took from it. */
    void add(double term, double remainder) {
        double sum = high[size] + term;
        low[size + 1] = low[size] + (errorOfSum(high[size], term, sum) + remainder);
        high[++size] = sum;
    }

    double of(int start, int end) {
        return (high[end] - high[start]) + (low[end] - low[start]);
    }

    /** What rounding takes from {@link #of}. */
    double remainder(int start, int end) {
        double upper = high[end] - high[start];
        double lower = low[end] - low[start];
        return errorOfSum(high[end], -high[start], upper) + errorOfSum(upper, lower, upper + lower);
    }

    /** Knuth's two-sum. */
    private static double errorOfSum(double a, double b, double sum) {
        double fromB = sum - a;
        return (a - (sum - fromB)) + (b - fromB);
    }

    /** Dekker's product. {@code Math.fma} is shorter, but very slow on processors that lack it. */
    static double errorOfProduct(double a, double b) {
        double upperA = upperHalf(a);
        double upperB = upperHalf(b);
        double lowerA = a - upperA;
        double lowerB = b - upperB;
        return ((upperA * upperB - a * b) + upperA * lowerB + lowerA * upperB) + lowerA * lowerB;
    }

    private static double upperHalf(double value) {
        double spread = value * 0x8000001p0;
        return spread - (spread - value);
    }
}
