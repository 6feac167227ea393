package io.fixdetect.changepoint;

import java.util.function.DoubleSupplier;

/** Single cuts of one stretch. */
final class Splits {
    /** What {@link #best} returns where no cut is worth its penalty. */
    static final int NONE = -1;

    /** Twice the log-likelihood ratio within which the true location lies 95% of the time (Siegmund, 1988). */
    private static final double LIKELY = 7.35;

    /** From so much further out, the likelihood does not come back. */
    private static final double HOPELESS = 5 * LIKELY;

    private Splits() {}

    static int best(SegmentCosts costs, int start, int end, double penalty, int minSize) {
        int best = NONE;
        double least = costs.of(start, end) - penalty;
        for (int cut = start + minSize; cut <= end - minSize; cut++) {
            double total = costs.of(start, cut) + costs.of(cut, end);
            if (total < least) {
                least = total;
                best = cut;
            }
        }
        return best;
    }

    /** Adds where else each change may lie, if its neighbours are right. */
    static Segmentation withRanges(Segmentation found, SegmentCosts costs, int minSize, double unit) {
        return found.withChanges(i -> {
            Segment old = found.segments().get(i);
            Segment next = found.segments().get(i + 1);
            return found.changes()
                    .get(i)
                    .withRange(new Change.Range(
                            furthest(costs, old, next, minSize, unit, -1),
                            furthest(costs, old, next, minSize, unit, 1)));
        });
    }

    private static int furthest(SegmentCosts costs, Segment old, Segment next, int minSize, double unit, int step) {
        int furthest = next.start();
        DoubleSupplier moving =
                costs instanceof MeanCosts means && means.fitsMeans() ? means.movingCut(old, next, step) : null;
        double chosen = moving != null ? 0 : costs.of(old.start(), furthest) + costs.of(furthest, next.end());
        for (int cut = furthest + step; cut - old.start() >= minSize && next.end() - cut >= minSize; cut += step) {
            double excess = moving != null
                    ? moving.getAsDouble()
                    : costs.of(old.start(), cut) + costs.of(cut, next.end()) - chosen;
            if (excess > HOPELESS * unit) {
                break;
            }
            furthest = excess <= LIKELY * unit ? cut : furthest;
        }
        return furthest;
    }
}
