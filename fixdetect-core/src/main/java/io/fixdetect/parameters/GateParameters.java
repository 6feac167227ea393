package io.fixdetect.parameters;

/** What the gate excuses. */
public final class GateParameters {

    /**
     * A branch whose base is not known is taken to have forked no more than so many main builds ago, which is a week or
     * two of a busy job. It is not blamed for lacking a test that is younger.
     */
    public static final int USUAL_BRANCH_AGE = 50;

    /**
     * A flaky test is taken to be broken at a streak of failures that its flakiness would give less often than this.
     * So at most one streak of a flake in a hundred stops a build.
     */
    public static final double UNLIKELY_STREAK = 0.01;

    /**
     * A shorter streak is always excused. Flakes come in bursts, so two in a row are far commoner than their rate
     * says.
     */
    public static final int SHORTEST_BROKEN_STREAK = 3;

    /** A longer streak is never excused. Whatever the test's past, it then guards nothing. */
    public static final int LONGEST_FLAKY_STREAK = 9;

    /**
     * A change to the files with which a failure came is taken for its repair within so many builds. Most breaks are
     * repaired sooner, and later changes to a file are mostly about something else.
     */
    public static final int MOST_BUILDS_TO_A_REPAIR = 12;

    /**
     * Which tests a job always runs is read from so many builds. That is long enough to see a nightly test come and
     * go.
     */
    public static final int KEPT_BUILDS = 20;

    /**
     * A test is expected once so many builds have had it or, in a younger history, all of them. One that ran only once
     * or twice may have been tried and dropped.
     */
    public static final int FEWEST_BUILDS = 3;

    private GateParameters() {}
}
