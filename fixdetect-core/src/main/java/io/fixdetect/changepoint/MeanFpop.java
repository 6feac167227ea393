package io.fixdetect.changepoint;

/**
 * {@link Fpop} for the squared error, at about twice its speed. Each piece carries its own parabola, which Welford's rule
 * moves on by one value, so the inner loops read nothing but one short array.
 */
final class MeanFpop {
    /** The fields of a piece: its start, the mean and least cost from there to the newest start, and its upper end. */
    private static final int START = 0;

    private static final int MEAN = 1;
    private static final int COST = 2;
    private static final int HIGH = 3;
    private static final int FIELDS = 4;

    private double[] pieces = new double[64 * FIELDS];
    private double[] spare = new double[64 * FIELDS];
    private int used = FIELDS;
    private int bestStart;

    private MeanFpop() {
        pieces[HIGH] = Double.POSITIVE_INFINITY;
    }

    static int[] search(MeanCosts costs, int length, double penalty, int minSize) {
        SegmentMoments moments = costs.moments();
        double[] values = costs.values();
        double[] best = new double[length + 1];
        int[] lastStart = new int[length + 1];
        MeanFpop fpop = new MeanFpop();
        for (int end = minSize; end <= length; end++) {
            int newest = end - minSize;
            if (newest >= minSize) {
                fpop.admit(newest, best[newest]);
            }
            double least = fpop.advance(newest + 1, values[newest] - moments.origin());
            if (minSize > 1) {
                int rest = minSize - 1;
                least = fpop.leastWith(newest + 1, rest, moments.sum(newest + 1, end) / rest)
                        + moments.squaredError(newest + 1, end);
            }
            best[end] = least + penalty;
            lastStart[end] = fpop.bestStart;
        }
        return CutSearch.traceBack(lastStart);
    }

    /** Adds the value before {@code end} to every piece, and returns the least cost. */
    private double advance(double end, double value) {
        double[] all = pieces;
        double least = Double.POSITIVE_INFINITY;
        double winner = 0;
        for (int i = 0; i < used; i += FIELDS) {
            double start = all[i + START];
            double distance = value - all[i + MEAN];
            double move = distance / (end - start);
            double cost = all[i + COST] + distance * (distance - move);
            all[i + MEAN] += move;
            all[i + COST] = cost;
            if (cost <= least && (cost < least || start < winner)) {
                least = cost;
                winner = start;
            }
        }
        bestStart = (int) winner;
        return least;
    }

    /** The least cost if so many more values followed {@code end}, all equal to their mean. */
    private double leastWith(double end, double count, double mean) {
        double least = Double.POSITIVE_INFINITY;
        double winner = 0;
        for (int i = 0; i < used; i += FIELDS) {
            double start = pieces[i + START];
            double distance = mean - pieces[i + MEAN];
            double cost = pieces[i + COST] + distance * distance * ((end - start) * count / (end - start + count));
            if (cost <= least && (cost < least || start < winner)) {
                least = cost;
                winner = start;
            }
        }
        bestStart = (int) winner;
        return least;
    }

    /** The newcomer has no value yet, so it is flat at its price, and takes over wherever a parabola is above that. */
    private void admit(double newcomer, double price) {
        if (spare.length < 2 * used + FIELDS) {
            spare = new double[4 * used + FIELDS];
        }
        double[] old = pieces;
        double[] next = spare;
        int size = 0;
        double covered = Double.NEGATIVE_INFINITY;
        double low = covered;
        for (int i = 0; i < used; i += FIELDS) {
            double mean = old[i + MEAN];
            double high = old[i + HIGH];
            // NaN if the whole parabola is above the price. No comparison then holds, and the piece is dropped.
            double radius = Math.sqrt((price - old[i + COST]) / (newcomer - old[i + START]));
            double from = Math.max(low, mean - radius);
            double to = Math.min(high, mean + radius);
            // A parabola that only touches an edge is no better there than its neighbour; a constant series would pile
            // them up.
            if (from < to || (from == to && (low == high || (low < from && to < high)))) {
                if (from > covered) {
                    size = put(next, size, newcomer, 0, price, from);
                }
                size = put(next, size, old[i + START], mean, old[i + COST], to);
                covered = to;
            }
            low = high;
        }
        used = put(next, size, newcomer, 0, price, Double.POSITIVE_INFINITY);
        pieces = next;
        spare = old;
    }

    private static int put(double[] into, int at, double start, double mean, double cost, double high) {
        into[at + START] = start;
        into[at + MEAN] = mean;
        into[at + COST] = cost;
        into[at + HIGH] = high;
        return at + FIELDS;
    }
}
