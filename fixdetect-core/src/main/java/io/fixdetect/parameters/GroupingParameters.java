package io.fixdetect.parameters;

/** When symptoms are merged into one issue, and when they are parted. */
public final class GroupingParameters {

    /** After so many clean runs, the silence has told all that it can of when an issue stopped. */
    public static final int MOST_CLEAN_RUNS_TO_REGROUP = 128;

    /**
     * Sharing a test class makes one cause as many times likelier as there are classes that fail, up to this. Tests of
     * one class often share nothing else, so that alone must not reach the odds of a merge by a wide margin.
     */
    public static final int MOST_SAME_CLASS_ODDS = 10;

    /**
     * Odds of nine to one merge two issues, and only odds against part them again, so that a close case does not
     * flutter.
     */
    public static final double MERGE_LOG_ODDS = Math.log(9);

    /**
     * Two histories whose starts or ends are less likely than this to be those of one cause are not one, however
     * closely they fail together at times. It is small because it is asked again at each look.
     */
    public static final double DIFFERENT_LIVES = 0.005;

    /**
     * Where a smaller part of the failures is shared, the odds are not worth working out unless the two are in one
     * test class.
     */
    public static final double LEAST_SHARED_PART = 1 / 3.0;

    /**
     * Until a job has shown otherwise, something new starts to fail once in so many builds. It only keeps the first
     * coincidences from counting for too much.
     */
    public static final double BUILDS_PER_START = 20;

    /**
     * So many of an issue's symptoms speak for all. It is odd so that votes do not tie, and small so that an issue of
     * thousands costs no more.
     */
    public static final int VOTERS = 9;

    /**
     * Each issue is tried against so many with the most similar histories. The true partner is nearly always the
     * nearest, and the rest allow for a stray failure.
     */
    public static final int NEIGHBOURS = 5;

    /**
     * An issue is looked at after each of its first failures, and then so many times each time that they double. One
     * more failure changes little once there are many.
     */
    public static final int LOOKS_PER_DOUBLING = 16;

    /**
     * How many more symptoms the cause of one has on average, that fire with it. Most causes have one symptom, and a
     * few have many.
     */
    public static final double SIBLINGS = 0.6;

    /**
     * The same for symptoms that start and stop with it but fail by themselves. It is kept small because unrelated
     * flakes look just like that.
     */
    public static final double LOOSE_SIBLINGS = 0.03;

    /**
     * How many unrelated causes come with the same commit, as they do with a merge. So a common start alone is only a
     * hint.
     */
    public static final double CAUSES_OF_THE_SAME_COMMIT = 0.2;

    /**
     * How many unrelated failures are there from the first run on, where no start was seen. A history begins with all
     * of its old flakes at once.
     */
    public static final double STANDING_FAILURES = 10;

    /**
     * A silence of so many usual gaps before or after the failures marks a start or an end. By chance it comes less
     * than once in a hundred times.
     */
    public static final double GAPS_OF_AN_EDGE = 5;

    /**
     * Bad machines fail unrelated tests together, but at any time. So each start or end makes them this much less
     * likely as the explanation.
     */
    public static final double BAD_RUNS_HAVE_EDGE = 0.2;

    /**
     * The share of histories of failures that are unbroken streaks. The three kinds are about alike, since grouping
     * learns nothing from the job.
     */
    public static final double BREAKS = 0.35;

    /** The share that fail independently at one rate. The rest come in bursts. */
    public static final double STEADY = 0.4;

    private GroupingParameters() {}
}
