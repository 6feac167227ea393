package io.fixdetect.changepoint.fix;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Arithmetic on arrays, and their saved form. */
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

    static void write(DataOutput out, double[]... arrays) throws IOException {
        for (double[] array : arrays) {
            for (double value : array) {
                out.writeDouble(value);
            }
        }
    }

    static void fill(DataInput in, double[]... arrays) throws IOException {
        for (double[] array : arrays) {
            for (int i = 0; i < array.length; i++) {
                array[i] = in.readDouble();
            }
        }
    }
}
