package io.fixdetect.changepoint;

/**
 * A {@link Cost} on one series. A segment runs from {@code start} up to but not including {@code end}. Searches ask
 * millions of times, so {@link #of} should take constant time.
 */
public interface SegmentCosts {
    /** The least misfit of the model to the segment. */
    double of(int start, int end);

    Segment fit(int start, int end);

    /** How many numbers the model fits to a segment. No segment is shorter than that. */
    default int parameters() {
        return 1;
    }

    default int usualMinSize() {
        return parameters();
    }

    /** What one more parameter saves on noise. It is 1 if the cost is minus twice a log-likelihood. */
    default double unit() {
        return 1;
    }

    /** By how much two parts can cost more than their whole. Pruning is exact only if this is right. */
    default double mostLostBySplitting() {
        return 0;
    }
}
