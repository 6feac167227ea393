package io.fixdetect.changepoint;

/**
 * Pruned exact linear time (Killick, Fearnhead and Eckley, 2012). A dynamic program finds the best start of the last
 * segment for every end. A start that is a whole penalty behind can never catch up, and is dropped. That only happens
 * after a change, so the time is linear if changes keep coming and quadratic if they do not.
 */
final class Pelt {
    private static final int NEVER = Integer.MAX_VALUE;

    private Pelt() {}

    static int[] search(SegmentCosts costs, int length, double penalty, int minSize) {
        double[] best = new double[length + 1];
        int[] lastStart = new int[length + 1];
        int[] starts = new int[length + 1];
        int[] beatenAt = new int[length + 1];
        double[] reached = new double[length + 1];
        double margin = costs.mostLostBySplitting();
        int size = 0;
        for (int end = minSize; end <= length; end++) {
            int newest = end - minSize;
            if (newest == 0 || newest >= minSize) {
                starts[size] = newest;
                beatenAt[size++] = NEVER;
            }
            double least = Double.POSITIVE_INFINITY;
            for (int i = 0; i < size; i++) {
                reached[i] = best[starts[i]] + costs.of(starts[i], end);
                if (reached[i] < least) {
                    least = reached[i];
                    lastStart[end] = starts[i];
                }
            }
            best[end] = least + penalty;
            int kept = 0;
            for (int i = 0; i < size; i++) {
                int beaten = beatenAt[i] == NEVER && reached[i] > best[end] + margin ? end : beatenAt[i];
                // It is needed until the start that beat it has a segment of the minimum size.
                if (beaten > newest + 1) {
                    starts[kept] = starts[i];
                    beatenAt[kept++] = beaten;
                }
            }
            size = kept;
        }
        return CutSearch.traceBack(lastStart);
    }
}
