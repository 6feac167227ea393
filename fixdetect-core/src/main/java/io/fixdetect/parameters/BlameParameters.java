package io.fixdetect.parameters;

/**
 * Which commit is suspected of starting or ending an issue. The table that goes with these is {@code OverlapPrior}.
 * {@code benchmarks/run causal} measures any change.
 */
public final class BlameParameters {

    /** The share of rises that go up to failing every time, as the share of breaks is in {@link FixParameters}. */
    public static final double HARD_BREAK_SHARE = 0.3;

    /**
     * The chance that an issue did not fail at all before a rise. Otherwise it did, at each rate half as probably as
     * at the one below, since most real flakes are under 1%.
     */
    public static final double CLEAN_BEFORE = 0.6;

    /**
     * A build without a change can still have a new agent, dependency or date. That counts as so much of a commit,
     * since it is the rarer cause by far.
     */
    public static final double ENVIRONMENT = 0.05;

    /**
     * What came before the known runs counts as so many commits. A history mostly starts late in a project's life, so
     * its first commit must not be blamed for what was there already.
     */
    public static final double EARLIER = 100;

    /** The same where those runs begin with a change to the test. It is then probably new, and little came before. */
    public static final double EARLIER_THAN_A_NEW_TEST = 2;

    /**
     * What is left of the chance that a cause is older than a pass, if it has only ever failed in streaks. It would be a flake
     * with none of the scattered failures that flakes have. This takes back {@link #EARLIER}, and no more.
     */
    public static final double PASSED_WITH_A_BREAK = 1 / EARLIER;

    /**
     * A small commit to an issue's files is so many times as likely to end it as to begin it, since a fix is aimed at its
     * issue. That makes a file of the trace count as much as in {@code Cue}.
     */
    public static final double AIMED = 12;

    /** A commit that is said to fix the issue counts as so many, which is the ratio in {@code Cue}. */
    public static final double CLAIMED = 150;

    /**
     * How much a large commit that touches an issue's files counts as its fix, against what it counts as its cause. Most are refactorings.
     */
    public static final double IN_PASSING = 0.2;

    /**
     * How often commits touch an issue's files anyway is learned from at least so many builds. That shows a file which
     * changes every few days.
     */
    public static final int LEAST_BUILDS_AROUND = 100;

    /** The usual shares of such commits count as so many, which is half of what those builds show. */
    public static final double PRIOR_COMMITS = 50;

    /** A commit is named as the cause once it is likelier than all else together. */
    public static final double NAMED = 0.5;

    /**
     * A rise is put before or after an issue's first failure once it is so probably there. Its range then leaves out the other
     * side, so with less it would hold the change less often than it claims.
     */
    public static final double CLEAR_SIDE = 0.9;

    /** A fix needs more, since {@link #AIMED} overrates it in a project whose fixes lie outside the trace. */
    public static final double NAMED_FIX = 0.75;

    /**
     * A word of a test's name relates it to a file from this length on. Shorter ones, such as get and api, are the
     * same by chance too often.
     */
    public static final int SHORTEST_WORD = 4;

    /** What is left of a commit's chance to be the fix once reruns have shown the failure after it. The machine may differ from CI's. */
    public static final double BEFORE_A_FAILING_CONTROL = 0.001;

    private BlameParameters() {}
}
