package io.fixdetect.parameters;

/**
 * What is assumed of a failure before a job's own issues have taught otherwise. A strength is the number of imagined
 * issues that a default counts as. The tables that go with these are {@code Cue}, for the chance of a fix by kind of
 * change, and {@code Regime}, for the shapes of bursts. {@code benchmarks/run accuracy} measures any change.
 */
public final class FixParameters {

    /**
     * The share of issues that fail too rarely for any silence to tell. It is never learned, since what is not seen
     * cannot be counted. It equals the default error, so that one failure alone is not confirmed as fixed.
     */
    public static final double RARE_SHARE = 0.05;

    /** The share of the other issues that are hard breaks. On a main branch, most failures are flaky. */
    public static final double BREAK_SHARE = 0.3;

    /** Held weakly: jobs differ much in what reaches their main branch, and a few issues show it. */
    public static final double BREAK_SHARE_STRENGTH = 4;

    /** The share of flaky issues that fail steadily, and not in bursts. Nothing speaks for either beforehand. */
    public static final double STEADY_SHARE = 0.5;

    /** Held most weakly, since burstiness tends to be a trait of the whole job and its machines. */
    public static final double SHAPE_STRENGTH = 2;

    /** Every rate starts alike. That is held more firmly, since a job's issues differ in rate. */
    public static final double RATE_STRENGTH = 6;

    /**
     * The lowest flaky rate. A fix of a rarer failure could not be confirmed within the 1,000 runs that are looked
     * ahead.
     */
    public static final double LOWEST_RATE = 0.005;

    /** The highest flaky rate. What fails more often still is taken for a break. */
    public static final double HIGHEST_RATE = 0.75;

    /** The chance of a fix by each kind of change counts as so many fixes, so that one lucky fix does not set it. */
    public static final double CUE_STRENGTH = 3;

    /** No kind of change is a sure fix, however often it has been one. So clean runs are always needed. */
    public static final double HIGHEST_FIX_CHANCE = 0.9;

    /**
     * After so many runs the chance of a fix per run has halved, since what has long gone unfixed tends to stay so. It
     * is the usual life of a flaky failure in {@code Cue}.
     */
    public static final double NEGLECT_RUNS = 300;

    /**
     * For every ten fixes, one change leaves the issue failing at another rate. Without that, a partial fix would pass
     * for a whole one.
     */
    public static final double RATE_CHANGES_PER_FIX = 0.1;

    /**
     * The chance per run that a fixed symptom comes back with a new cause. It is several times below that of a fix, so
     * a return soon after a verdict mostly counts against the verdict.
     */
    public static final double RELAPSE_CHANCE = 1 / 2000.0;

    /** Held firmly, or wrong verdicts would pass for relapses, and teach the job to give more of them. */
    public static final double RELAPSE_STRENGTH = 5;

    /**
     * The share of causes that outlast retries whatever their rate, since retries share a machine and a moment. At a
     * half, failed retries can no more than double the odds of a break.
     */
    public static final double OUTLASTS_RETRIES = 0.5;

    /** A rate that goes on failing is expected to step once in so many runs, which is less often than it is fixed. */
    public static final double RUNS_PER_STEP = 1000;

    /**
     * Counts vary at least so many times as much as independent runs would. Real failures are never quite independent,
     * and a few gaps cannot show it.
     */
    public static final double LEAST_DISPERSION = 1.5;

    /**
     * A step at least doubles or halves the odds. Smaller ones are real in a long history, but nobody would act on
     * them.
     */
    public static final double LEAST_ODDS_RATIO = 2;

    /** Fewer failures after a step give no rate to speak of. */
    public static final int LEAST_FAILURES_AFTER_STEP = 3;

    /** The rate of a rare failure. Three in four of them stay silent for 1,000 runs. */
    public static final double RARE_RATE = 3e-4;

    /** The rate of a hard break. It is under 1, so that one odd pass does not prove a repair. */
    public static final double BREAK_RATE = 0.995;

    private FixParameters() {}
}
