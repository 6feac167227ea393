package io.fixdetect.changepoint.fix;

/** Arithmetic on arrays. */
final class Doubles {
    private Doubles() {}

    static double sum(double[] terms) {
        double sum = 0;
        for (double term : terms) {
            sum += term;
        }
        return sum;
    }

    static void add(double[] sum, double[] terms, double factor) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += factor * terms[i];
        }
    }
}
