package io.fixdetect.parameters;

/** How a stream of crashes is turned into runs and steps. {@code benchmarks/run experiments} measures any change. */
public final class CrashParameters {

    /** At so many crashes in a run, nineteen runs in twenty fail. Larger runs could no longer show the rate. */
    public static final double SATURATED = 3;

    /**
     * A period counts as no more runs than this, since the sessions of one day share its luck. So one quiet day
     * confirms no fix.
     */
    public static final int MOST_RUNS_OF_A_PERIOD = 6;

    /** All the time of a version evens out its good and bad days, so one quiet version can confirm a fix. */
    public static final int MOST_RUNS_OF_A_VERSION = 64;

    /** One or two bad days, such as a weekend, are no step. */
    public static final int FEWEST_PERIODS_OF_A_STEP = 3;

    /** A step at least doubles or halves the rate, as it does for tests. */
    public static final double LEAST_STEP_RATIO = 2;

    private CrashParameters() {}
}
