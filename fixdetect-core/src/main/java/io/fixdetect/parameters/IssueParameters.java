package io.fixdetect.parameters;

/** When an issue changes its state, and when it is looked at. */
public final class IssueParameters {

    /**
     * A test that is missing from so many builds, plus as many times its usual gap, has been removed. A shard that is
     * lost or a run that stops early seldom repeats that often, and a removal still shows within a day.
     */
    public static final int BUILDS_UNTIL_REMOVED = 5;

    /** Issues that start in the same build probably share a cause, so together they teach the job no more than so many. */
    public static final double MOST_TEACHING_PER_BUILD = 3;

    /**
     * An issue with a smaller share of that is one of over a hundred that began in one build. So many say more about
     * that build than about the job, and teach it nothing.
     */
    public static final double LEAST_TEACHING_WEIGHT = MOST_TEACHING_PER_BUILD / 100;

    /** Such an issue is weighed from its start for up to so many runs. By then most of a storm is dormant or merged. */
    public static final int MOST_DEFERRED_RUNS = 200;

    /**
     * An issue that has had no exposure for more builds is looked at ever less often. A test that runs nightly wakes its
     * issues when it comes back, so this only bounds the work for tests that always fail in another way.
     */
    public static final int MOST_IDLE_BUILDS_AWAKE = 16;

    /**
     * An issue is shown as confirming from this probability of a fix. Below it, the usual gaps of a flake would change
     * its state back and forth.
     */
    public static final double NOTABLE = 0.25;

    /**
     * After every so many clean runs it is asked whether a confirmation is within reach. It is the silence after which
     * most teams stop watching.
     */
    public static final int LONG_QUIET = 100;

    /** An issue with fewer failures has no rate to speak of, and is dormant unless a confirmation is near. */
    public static final int FEW_FAILURES = 3;

    /**
     * Beyond this probability the runs are no longer weighed. It is above the highest confidence that can be set, so
     * only a failure can change the answer.
     */
    public static final double CERTAIN = 0.999_99;

    /** A confirmed step in the rate stands while it is likelier than not, so that the state does not flutter. */
    public static final double STEP_STANDS = 0.5;

    /**
     * A reopened issue counts as improved only after so many failures: its return, and enough after that to give a
     * rate.
     */
    public static final int LEAST_FAILURES_SINCE_REOPENING = 4;

    /**
     * A fix is mostly a file, its test and perhaps one more. A larger change was probably not made for the sake of one
     * of its files.
     */
    public static final int MOST_FILES_WHEN_AIMED = 3;

    /** In a smaller suite one bug can well fail every test, so that is no outage. */
    public static final int FEWEST_TESTS_OF_AN_OUTAGE = 20;

    /** The share of the tests that fail in an outage. Some need nothing of what is down, and still pass. */
    public static final double FAILED_SHARE_OF_AN_OUTAGE = 0.8;

    /** The share that must have passed last time. A suite that was mostly red already is broken, and not down. */
    public static final double SUDDEN_SHARE_OF_AN_OUTAGE = 0.5;

    /**
     * What began with a change and is still there after so many builds is a break. A fault of the machines seldom
     * strikes a third build in a row.
     */
    public static final int LONGEST_OUTAGE_AFTER_CHANGE = 2;

    /**
     * A build looks at about so many of the issues that still teach the job, even if none is near a change of state. Where
     * a job has few issues each lesson counts for much, and so none of them sleeps.
     */
    public static final int LOOKS_PER_BUILD = 20;

    private IssueParameters() {}
}
