package io.fixdetect.changepoint.online;

import io.fixdetect.changepoint.Change;

/**
 * A change that a monitor has just become sure of. Indexes count the stream's values from 0.
 *
 * @param raisedAt the index of the value that decided it
 * @param index of the first value after the change
 * @param earliest with {@code latest}, where the change lies at about 95%; both are {@code index} for CUSUM, which cannot say
 * @param evidence the log-likelihood ratio or, for the Bayesian monitor, the log of the odds of a change
 */
public record Alarm(
        long raisedAt, long index, long earliest, long latest, double before, double after, double evidence) {
    /** Negative for a drop. */
    public double size() {
        return after - before;
    }

    public Change.Direction direction() {
        return Change.Direction.of(size());
    }
}
