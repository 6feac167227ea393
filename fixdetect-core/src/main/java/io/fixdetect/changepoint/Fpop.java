package io.fixdetect.changepoint;

/**
 * Functional pruning (Maidstone, Hocking, Rigaill and Fearnhead, 2017). The dynamic program is that of {@link Pelt}, but
 * it keeps, for every value of the last segment's parameter, the start that is best there. A start that is best nowhere is
 * dropped. On noise that leaves about log n of them, with or without changes; a smooth trend leaves more.
 */
final class Fpop {
    /** Adjoining intervals of the parameter, each with its best start. */
    private static final class Pieces {
        int[] starts = new int[64];
        double[] highs = new double[64];
        double[] reached = new double[64];
        int size;

        void clearFor(int capacity) {
            if (starts.length < capacity) {
                starts = new int[2 * capacity];
                highs = new double[2 * capacity];
                reached = new double[2 * capacity];
            }
            size = 0;
        }

        void extend(int start, double high) {
            if (size == 0 || starts[size - 1] != start) {
                starts[size++] = start;
            }
            highs[size - 1] = high;
        }
    }

    private final ConvexCosts costs;
    private final double[] best;
    private final ConvexCosts.Interval interval = new ConvexCosts.Interval();
    private final double lowest;
    private Pieces pieces = new Pieces();
    private Pieces spare = new Pieces();

    private Fpop(ConvexCosts costs, int length) {
        this.costs = costs;
        best = new double[length + 1];
        costs.domain(interval);
        lowest = interval.low;
        pieces.extend(0, interval.high);
    }

    static int[] search(SegmentCosts costs, int length, double penalty, int minSize) {
        if (costs instanceof MeanCosts mean) {
            return MeanFpop.search(mean, length, penalty, minSize);
        }
        if (!(costs instanceof ConvexCosts convex)) {
            throw new IllegalArgumentException(
                    "functional pruning takes only the mean, ranks, binomial and Poisson costs");
        }
        Fpop fpop = new Fpop(convex, length);
        int[] lastStart = new int[length + 1];
        for (int end = minSize; end <= length; end++) {
            int newest = end - minSize;
            if (newest >= minSize) {
                if (minSize > 1) {
                    fpop.reach(newest);
                }
                fpop.admit(newest);
            }
            int winner = fpop.reach(end);
            lastStart[end] = fpop.pieces.starts[winner];
            fpop.best[end] = fpop.pieces.reached[winner] + penalty;
        }
        return CutSearch.traceBack(lastStart);
    }

    /** Works out what each piece's start costs up to this end, and returns the cheapest piece. */
    private int reach(int end) {
        int[] starts = pieces.starts;
        double[] reached = pieces.reached;
        int winner = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < pieces.size; i++) {
            double total = best[starts[i]] + costs.of(starts[i], end);
            reached[i] = total;
            if (total < least || (total == least && starts[i] < starts[winner])) {
                least = total;
                winner = i;
            }
        }
        return winner;
    }

    /** Later values add the same to an old start and a new one, so where the new one is better is settled now. */
    private void admit(int newcomer) {
        Pieces old = pieces;
        Pieces next = spare;
        next.clearFor(2 * old.size + 1);
        double low = lowest;
        for (int i = 0; i < old.size; i++) {
            double high = old.highs[i];
            double slack = best[newcomer] - old.reached[i];
            interval.low = low;
            interval.high = high;
            if (slack >= 0) {
                costs.narrow(old.starts[i], newcomer, slack, interval);
            }
            if (slack < 0 || interval.low > interval.high) {
                next.extend(newcomer, high);
            } else {
                if (interval.low > low) {
                    next.extend(newcomer, interval.low);
                }
                next.extend(old.starts[i], interval.high);
                if (interval.high < high) {
                    next.extend(newcomer, high);
                }
            }
            low = high;
        }
        pieces = next;
        spare = old;
    }
}
