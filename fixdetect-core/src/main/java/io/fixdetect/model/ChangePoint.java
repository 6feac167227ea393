package io.fixdetect.model;

/**
 * A step in an issue's failure rate. Each of the three builds is a candidate for the first one after the step.
 *
 * @param firstBuild the start of the range that holds the step, at the confidence of the {@link Settings}
 * @param lastBuild the end of that range, included
 * @param before the runs from the previous step up to {@code likeliestBuild}
 * @param after the runs from {@code likeliestBuild} on
 * @param confidence the probability that there is a step
 */
public record ChangePoint(
        Kind kind,
        String firstBuild,
        String likeliestBuild,
        String lastBuild,
        Tally before,
        Tally after,
        double confidence) {
    /** Which way the rate went. */
    public enum Kind {
        /** Down to nothing. Confirmed only once the issue is {@link State#FIXED}. */
        FIX,
        /** Down, but it still fails. */
        IMPROVEMENT,
        /** Up. */
        REGRESSION
    }
}
