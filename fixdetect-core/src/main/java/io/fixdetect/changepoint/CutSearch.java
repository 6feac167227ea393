package io.fixdetect.changepoint;

/** Looks for the ascending indexes at which to cut, so that costs and penalties have the least sum. */
@FunctionalInterface
interface CutSearch {
    int[] search(SegmentCosts costs, int length, double penalty, int minSize);

    static int[] exact(SegmentCosts costs, int length, double penalty, int minSize) {
        return costs instanceof MeanCosts || costs instanceof ConvexCosts
                ? Fpop.search(costs, length, penalty, minSize)
                : Pelt.search(costs, length, penalty, minSize);
    }

    /** Follows the start of each last segment back from the end. */
    static int[] traceBack(int[] lastStart) {
        int changes = 0;
        for (int at = lastStart[lastStart.length - 1]; at > 0; at = lastStart[at]) {
            changes++;
        }
        int[] indexes = new int[changes];
        for (int at = lastStart[lastStart.length - 1]; at > 0; at = lastStart[at]) {
            indexes[--changes] = at;
        }
        return indexes;
    }
}
