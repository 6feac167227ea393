package io.fixdetect.changepoint;

import java.util.Arrays;

/** The noise near each index, and at least that of the whole. Durations and counts scatter more where they are higher. */
final class LocalNoise {
    /** Each estimate is from three blocks, which puts it within about a sixth. */
    private static final int BLOCK = 12;

    private final double[] values;
    private final double overall;

    /** Each is 0 until it is asked for, which most never are. */
    private final double[] ofBlocks;

    LocalNoise(double[] values) {
        this.values = values;
        overall = Noise.aroundTrend(values);
        ofBlocks = new double[values.length / BLOCK + 1];
    }

    /** No index has less. */
    double overall() {
        return overall;
    }

    double at(int index) {
        int block = index / BLOCK;
        if (ofBlocks[block] == 0 && overall > 0) {
            int start = Math.max(0, Math.min((block - 1) * BLOCK, values.length - 3 * BLOCK));
            double[] near = Arrays.copyOfRange(values, start, Math.min(values.length, start + 3 * BLOCK));
            ofBlocks[block] = Math.max(overall, Noise.aroundTrend(near));
        }
        return ofBlocks[block];
    }
}
