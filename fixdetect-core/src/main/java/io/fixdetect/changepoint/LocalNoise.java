package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The noise near each index, and at least that of the whole. Durations and counts scatter more where they are higher. */
final class LocalNoise {
    /** Each estimate is from three blocks, which puts it within about a sixth. */
    private static final int BLOCK = 12;

    private final double[] ofBlocks;

    LocalNoise(double[] values) {
        double overall = Noise.aroundTrend(values);
        ofBlocks = new double[values.length / BLOCK + 1];
        for (int block = 0; block < ofBlocks.length; block++) {
            int start = Math.max(0, Math.min((block - 1) * BLOCK, values.length - 3 * BLOCK));
            double[] near = Arrays.copyOfRange(values, start, Math.min(values.length, start + 3 * BLOCK));
            ofBlocks[block] = Math.max(overall, Noise.aroundTrend(near));
        }
    }

    double at(int index) {
        return ofBlocks[index / BLOCK];
    }

    /** A search whose changes must also be worth their price in the noise around them, weakest dropped first. */
    CutSearch checking(CutSearch search, double price) {
        return (costs, length, penalty, minSize) -> {
            int[] found = search.search(costs, length, penalty, minSize);
            int[] cuts = IntStream.concat(IntStream.concat(IntStream.of(0), Arrays.stream(found)), IntStream.of(length))
                    .toArray();
            for (int before = 0; before != cuts.length; ) {
                before = cuts.length;
                cuts = withoutWeakest(cuts, costs, price);
            }
            for (int i = 1; cuts.length - 2 < found.length && i < cuts.length - 1; i++) {
                cuts[i] = Splits.best(costs, cuts[i - 1], cuts[i + 1], Double.NEGATIVE_INFINITY, minSize);
            }
            return Arrays.copyOfRange(cuts, 1, cuts.length - 1);
        };
    }

    /** Never drops two neighbours at once, since each may be weak only because of the other. */
    private int[] withoutWeakest(int[] cuts, SegmentCosts costs, double price) {
        double[] worth = new double[cuts.length];
        Arrays.fill(worth, Double.POSITIVE_INFINITY);
        for (int i = 1; i < cuts.length - 1; i++) {
            double gain = costs.of(cuts[i - 1], cuts[i + 1])
                    - costs.of(cuts[i - 1], cuts[i])
                    - costs.of(cuts[i], cuts[i + 1]);
            worth[i] = gain / (at(cuts[i]) * at(cuts[i]));
        }
        return IntStream.range(0, cuts.length)
                .filter(i -> !(worth[i] < price && worth[i] < worth[i - 1] && worth[i] <= worth[i + 1]))
                .map(i -> cuts[i])
                .toArray();
    }
}
