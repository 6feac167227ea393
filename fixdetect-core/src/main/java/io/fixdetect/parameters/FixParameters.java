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

    /** Held firmly: a first burst looks like a break until it returns, and a young job would learn to take all for breaks. */
    public static final double BREAK_SHARE_STRENGTH = 20;

    /** The share of flaky issues that fail steadily. In Ozone's history, 21 of 37 tests come in bursts. */
    public static final double STEADY_SHARE = 0.4;

    /** Held most weakly, since burstiness tends to be a trait of the whole job and its machines. */
    public static final double SHAPE_STRENGTH = 1;

    /** Every rate starts alike. That is held more firmly, since a job's issues differ in rate. */
    public static final double RATE_STRENGTH = 6;

    /**
     * The lowest flaky rate. Half of all real flakes fail in under 1% of their runs, and their usual silence must not
     * pass for a fix.
     */
    public static final double LOWEST_RATE = 0.0018;

    /** The highest flaky rate. What fails more often still is taken for a break. */
    public static final double HIGHEST_RATE = 0.75;

    /** The chance of a fix by each kind of change counts as so many fixes, so that one lucky fix does not set it. */
    public static final double CUE_STRENGTH = 3;

    /** No kind of change is a sure fix, however often it has been one. So clean runs are always needed. */
    public static final double HIGHEST_FIX_CHANCE = 0.9;

    /**
     * After so many runs the chance of a fix per run has halved, since what has long gone unfixed tends to stay so. It
     * is a little over the usual life of a flaky failure in {@code Cue}.
     */
    public static final double NEGLECT_RUNS = 500;

    /**
     * People fix what they have seen fail lately. After so many clean runs, an edit to an issue's code is half as likely to
     * be its fix, and after twice as many hardly at all. Otherwise routine edits add up to a verdict.
     */
    public static final double FORGOTTEN_RUNS = 100;

    /** The share of fixes that only make a flake some 5 to 20 times rarer. */
    public static final double PARTIAL_FIX_SHARE = 0.08;

    /** Held weakly: where partial fixes are common, each of them is otherwise a wrong verdict. */
    public static final double PARTIAL_FIX_STRENGTH = 4;

    /** For each fix, so many changes leave the issue failing in any other way, also more often. */
    public static final double RATE_CHANGES_PER_FIX = 0.03;

    /**
     * The chance per run that a fixed symptom comes back with a new cause. It is far below that of a fix, so a return
     * counts against the verdict, and teaches the job to wait longer.
     */
    public static final double RELAPSE_CHANCE = 1 / 20_000.0;

    /** A change to its own code brings a fixed symptom back so many times as often. */
    public static final double RELAPSE_BY_CHANGE = 100;

    /** The chance that a side branch fails in an issue's way by its own change, although that is not to the code. */
    public static final double SIDE_BRANCH_BREAKS = 0.001;

    /**
     * The odds against a fix are multiplied by this, for all the ways of failing that the model lacks. Without it, a
     * stated 95% holds for only 93% of the verdicts where bursts are long and rare.
     */
    public static final double SAFETY_FACTOR = 1.5;

    /** Held firmly, or wrong verdicts would pass for relapses, and teach the job to give more of them. */
    public static final double RELAPSE_STRENGTH = 5;

    /**
     * A failure that came back after a silence that looked like a fix is confirmed at 95% only after so many times that
     * silence. On Ozone, many early returns were of issues that had been as silent before.
     */
    public static final double SILENCES_AFTER_RETURN = 2;

    /** A longer silence counts as this many runs, since what returns so late usually has a new cause. */
    public static final double LONGEST_MISLEADING_SILENCE = 300;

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
