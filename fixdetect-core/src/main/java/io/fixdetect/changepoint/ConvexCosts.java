package io.fixdetect.changepoint;

/** Costs that are the minimum of a convex function of one parameter, which functional pruning needs. */
interface ConvexCosts extends SegmentCosts {
    /** Values of the parameter. One instance is reused, to spare the inner loop an allocation. */
    final class Interval {
        double low;
        double high;
    }

    /** Sets an interval that holds the best parameter of every segment. */
    void domain(Interval interval);

    /** Shrinks the interval to where the segment costs at most {@code slack} over its least; low is above high if nowhere. */
    void narrow(int start, int end, double slack, Interval interval);
}
