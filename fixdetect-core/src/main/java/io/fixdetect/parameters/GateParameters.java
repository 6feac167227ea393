package io.fixdetect.parameters;

/** What the gate excuses, and how often it runs a test again. {@code benchmarks/run gate} measures any change. */
public final class GateParameters {
    /**
     * A branch whose base is not known is taken to have forked no more than so many main builds ago, which is a week or
     * two of a busy job. It is not blamed for lacking a test that is younger.
     */
    public static final int USUAL_BRANCH_AGE = 50;

    /** A flake is excused only if the change is less likely than this to have caused it. A break that is merged costs far more than a rerun. */
    public static final double EXCUSED_BELOW = 0.1;

    /** A changed test that flakes stops its change once that is likelier than not to be the cause. */
    public static final double NEW_FLAKE_FROM = 0.5;

    /** From this probability on, further reruns would seldom change the answer. */
    public static final double CLEAR = 0.95;

    /** A flake excuses nothing once its test has run so often without it. Nine gaps in ten of a 1% flake are shorter. */
    public static final int LONGEST_SILENCE = 250;

    /** So many failures under unrelated changes show a flake, even if none of them was seen to pass on the same code. */
    public static final int UNRELATED_FAILURES = 3;

    /** A symptom that flakes in other tests is excused in at most so many further ones at once. More look like a break. */
    public static final int MOST_FURTHER_TESTS = 2;

    /** A flaky test is taken to be broken at a streak of failures that its flakiness would give less often than this. */
    public static final double UNLIKELY_STREAK = 0.02;

    /** A shorter streak is never too long. Flakes come in bursts, so two in a row are far commoner than their rate says. */
    public static final int SHORTEST_BROKEN_STREAK = 3;

    /** A longer streak is never excused. Whatever the test's past, it then guards nothing. */
    public static final int LONGEST_FLAKY_STREAK = 9;

    /** A failed test gets so many reruns before its base is built, which costs more. Most flakes pass in one of them. */
    public static final int FEWEST_RERUNS = 2;

    /** Even a flake that fails half of its reruns passes one of so many, in all but one case of 250. */
    public static final int MOST_RERUNS = 8;

    /** A flake with this rate may fail nearly always during a burst, so it gets all the reruns that the budget allows. */
    public static final double FREQUENT_FLAKE = 0.05;

    /** A test that fails in this share of builds and then passes alone may be no flake, but depend on the order of tests. */
    public static final double NEARLY_ALWAYS = 0.8;

    /** The base must fail so often, and never pass. One failure may be a flake that comes on top of the change's break. */
    private static final int BASE_FAILURES = 3;

    /** A flake that fails half the time does so this often in a row only once in 64 tries. */
    private static final int MOST_BASE_FAILURES = 6;

    /** With its own run, these show a new flake that fails a fifth of the time in nine cases of ten. */
    public static final int EXTRA_RUNS = 9;

    /** So many runs of the command are allowed unless the user says otherwise. They hold all of the above. */
    public static final int USUAL_BUDGET = 20;

    /** No more changed tests get extra runs. A change to more of them is a reformatting or a move. */
    public static final int MOST_CHANGED_TESTS = 100;

    /**
     * A change to the files with which a failure came is taken for its repair within so many builds. Most breaks are
     * repaired sooner, and later changes to a file are mostly about something else.
     */
    public static final int MOST_BUILDS_TO_A_REPAIR = 12;

    /** Which tests a job always runs is read from so many builds. That is long enough to see a nightly test come and go. */
    public static final int KEPT_BUILDS = 20;

    /**
     * A test is expected once so many builds have had it or, in a younger history, all of them. One that ran only once or
     * twice may have been tried and dropped.
     */
    public static final int FEWEST_BUILDS = 3;

    private GateParameters() {}

    /** A frequent flake fails the base a few times in a row by chance, which must not excuse a break on top of it. */
    public static int baseFailuresNeeded(double rateLately) {
        int needed = BASE_FAILURES;
        while (needed < MOST_BASE_FAILURES && Math.pow(rateLately, needed) > UNLIKELY_STREAK) {
            needed++;
        }
        return needed;
    }
}
