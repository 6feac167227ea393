package io.fixdetect.changepoint;

/**
 * {@link Fpop} for the squared error, at several times its speed. Each piece carries its own parabola, which Welford's
 * rule moves on by one value, so the inner loops read nothing but one short array.
 *
 * <p>Nearly always, the pieces together form one valley, and the best start is the same as one value before. A new start
 * then takes over only the two flanks of the valley, and the pieces between them stay where they are. That case takes one
 * pass over the pieces, without a branch that the processor could guess wrong. Any other has all pieces written anew.
 */
final class MeanFpop {
    /** The fields of a piece: its start, the mean and least cost from there to the newest start, and its upper end. */
    private static final int START = 0;

    private static final int MEAN = 1;
    private static final int COST = 2;
    private static final int HIGH = 3;
    private static final int FIELDS = 4;

    /** The room for new flanks that is left at each end of the array when the pieces are written anew. */
    private static final int MARGIN = 32 * FIELDS;

    private double[] pieces = new double[4 * MARGIN];
    private double[] spare = new double[4 * MARGIN];

    /** Where the first and the last piece are. */
    private int head = MARGIN;

    private int tail = MARGIN;

    /** The parabola of the best start, which is kept apart so that others need only be compared with it. */
    private double leaderStart;

    private double leaderMean;
    private double leaderCost;

    /** A bit for each piece, the lowest for the last: whether its upper end costs less than {@link #expectedPrice}. */
    private long endsBelow;

    /** Likewise: whether the bottom of its parabola lies within the piece. */
    private long holdsBottom;

    /** What the next start costs if the leader stays. */
    private double expectedPrice;

    private int bestStart;

    private MeanFpop() {
        pieces[head + HIGH] = Double.POSITIVE_INFINITY;
    }

    static int[] search(MeanCosts costs, int length, double penalty, int minSize) {
        double[] values = costs.values();
        double origin = SegmentMoments.originOf(values);
        // The least totals of the latest ends, in a ring. Each becomes the price of a start, so many values later.
        double[] prices = new double[minSize];
        int[] lastStart = new int[length + 1];
        MeanFpop fpop = new MeanFpop();
        for (int end = minSize, slot = 0; end <= length; end++, slot = slot + 1 == minSize ? 0 : slot + 1) {
            int newest = end - minSize;
            if (newest >= minSize) {
                fpop.admit(newest, prices[slot]);
            }
            double value = values[newest] - origin;
            if (minSize == 1) {
                prices[slot] = fpop.advance(end, value, fpop.leaderWith(end, value) + penalty) + penalty;
            } else {
                fpop.leaderWith(newest + 1, value);
                fpop.advance(newest + 1, value, prices[slot + 1 == minSize ? 0 : slot + 1]);
                int rest = minSize - 1;
                SegmentMoments moments = costs.moments();
                prices[slot] = fpop.leastWith(newest + 1, rest, moments.sum(newest + 1, end) / rest)
                        + moments.squaredError(newest + 1, end)
                        + penalty;
            }
            lastStart[end] = fpop.bestStart;
        }
        return CutSearch.traceBack(lastStart);
    }

    /** Adds the value before {@code end} to the leader, and returns its cost. */
    private double leaderWith(double end, double value) {
        double distance = value - leaderMean;
        double move = distance / (end - leaderStart);
        leaderMean += move;
        leaderCost += distance * (distance - move);
        return leaderCost;
    }

    /** Adds the value to every piece as well, and returns the least cost. */
    private double advance(double end, double value, double price) {
        double[] all = pieces;
        double least = leaderCost;
        double winner = leaderStart;
        long below = 0;
        long bottoms = 0;
        double low = Double.NEGATIVE_INFINITY;
        for (int i = head; i <= tail; i += FIELDS) {
            double start = all[i + START];
            double distance = value - all[i + MEAN];
            double move = distance / (end - start);
            double mean = all[i + MEAN] + move;
            double cost = all[i + COST] + distance * (distance - move);
            all[i + MEAN] = mean;
            all[i + COST] = cost;
            double high = all[i + HIGH];
            below = 2 * below + signBit(cost - price + (end - start) * (high - mean) * (high - mean));
            bottoms = 2 * bottoms + signBit((high - mean) * (low - mean));
            low = high;
            if (cost < least || (start < winner && cost == least)) {
                least = cost;
                winner = start;
                leaderMean = mean;
            }
        }
        endsBelow = below;
        holdsBottom = bottoms;
        expectedPrice = price;
        leaderStart = winner;
        leaderCost = least;
        bestStart = (int) winner;
        return least;
    }

    private static long signBit(double value) {
        return Double.doubleToRawLongBits(value) >>> 63;
    }

    /** The least cost if so many more values followed {@code end}, all equal to their mean. */
    private double leastWith(double end, double count, double mean) {
        double least = Double.POSITIVE_INFINITY;
        double winner = 0;
        for (int i = head; i <= tail; i += FIELDS) {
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
        boolean fits = head > 0 && tail + FIELDS < pieces.length && tail - head < (Long.SIZE - 2) * FIELDS;
        if (!(fits && price == expectedPrice && admitOnFlanks(newcomer, price))) {
            admitAnywhere(newcomer, price);
        }
    }

    /**
     * Changes nothing and returns false unless there is one valley. A parabola that is below the price at both ends of its
     * piece is so between them. One that is above it at both ends is so between them too, unless its bottom lies there.
     */
    private boolean admitOnFlanks(double newcomer, double price) {
        long lowestBit = Long.lowestOneBit(endsBelow);
        long kept = endsBelow | (endsBelow >>> 1);
        if (endsBelow == 0 || ((endsBelow + lowestBit) & endsBelow) != 0 || (holdsBottom & ~kept) != 0) {
            return false;
        }
        double[] all = pieces;
        int first = tail - FIELDS * (Long.SIZE - 1 - Long.numberOfLeadingZeros(kept));
        int last = tail - FIELDS * Long.numberOfTrailingZeros(kept);
        double from = all[first + MEAN] - radius(first, newcomer, price);
        double to = all[last + MEAN] + radius(last, newcomer, price);
        // Rounding can put an end outside its piece.
        all[head - FIELDS + HIGH] = Double.NEGATIVE_INFINITY;
        if (!(from > all[first - FIELDS + HIGH]
                && from < all[first + HIGH]
                && to > all[last - FIELDS + HIGH]
                && to < all[last + HIGH])) {
            return false;
        }
        all[last + HIGH] = to;
        head = first - FIELDS;
        tail = last + FIELDS;
        put(all, head, newcomer, 0, price, from);
        put(all, tail, newcomer, 0, price, Double.POSITIVE_INFINITY);
        return true;
    }

    private void admitAnywhere(double newcomer, double price) {
        int needed = 2 * (tail - head + MARGIN) + 3 * FIELDS;
        if (spare.length < needed) {
            spare = new double[2 * needed];
        }
        double[] old = pieces;
        double[] next = spare;
        int size = MARGIN;
        double covered = Double.NEGATIVE_INFINITY;
        double low = covered;
        for (int i = head; i <= tail; i += FIELDS) {
            double mean = old[i + MEAN];
            double high = old[i + HIGH];
            // If this is NaN, no comparison holds, and the piece is dropped.
            double radius = radius(i, newcomer, price);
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
        put(next, size, newcomer, 0, price, Double.POSITIVE_INFINITY);
        head = MARGIN;
        tail = size;
        pieces = next;
        spare = old;
    }

    /** How far from its mean a parabola is below the price. NaN if it is nowhere. */
    private double radius(int piece, double newcomer, double price) {
        return Math.sqrt((price - pieces[piece + COST]) / (newcomer - pieces[piece + START]));
    }

    private static int put(double[] into, int at, double start, double mean, double cost, double high) {
        into[at + START] = start;
        into[at + MEAN] = mean;
        into[at + COST] = cost;
        into[at + HIGH] = high;
        return at + FIELDS;
    }
}
