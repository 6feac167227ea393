package io.fixdetect.changepoint;

/**
 * Finds a good cut of a stretch without trying them all. What a cut saves rises steadily towards a change, so it is
 * enough to try a grid of cuts, and then finer grids around the best one.
 */
final class CoarseSplit {
    private static final int GRID = 16;

    /** Noise can move the peak so many points of the grid away from the best of them. */
    private static final int REACH = 2;

    /** Some cut of the first grid saves most of what the best one does. Below this share of the penalty, none pays. */
    private static final double PROMISING = 0.5;

    private CoarseSplit() {}

    /** As {@link Splits#best}. */
    static int best(SegmentCosts costs, int start, int end, double penalty, int minSize) {
        double whole = costs.of(start, end);
        // No cut saves more than all of a squared error. This spares the search of nearly all short stretches.
        if (costs instanceof TrendCosts && whole <= penalty) {
            return Splits.NONE;
        }
        int first = start + minSize;
        int last = end - minSize;
        int best = Splits.NONE;
        double least = whole - PROMISING * penalty;
        int step;
        do {
            step = Math.max(1, (last - first) / GRID);
            // Near an end the peak is only as wide as its distance from there, so the grid is finer.
            for (int cut = first; cut <= last; cut += Math.min(step, Math.min(cut - start, (end - cut + 1) / 2))) {
                double total = costs.of(start, cut) + costs.of(cut, end);
                if (total < least) {
                    least = total;
                    best = cut;
                }
            }
            first = Math.max(start + minSize, best - REACH * step);
            last = Math.min(end - minSize, best + REACH * step);
        } while (step > 1 && best != Splits.NONE);
        return least < whole - penalty ? best : Splits.NONE;
    }
}
