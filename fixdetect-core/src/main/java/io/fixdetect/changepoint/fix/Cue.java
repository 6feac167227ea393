package io.fixdetect.changepoint.fix;

/** What happened to the code since an issue's previous run, from the weakest hint of a fix to the strongest. */
public enum Cue {
    /** The same code ran again. Only the environment can have been fixed: a seventh of the usual chance. */
    UNCHANGED(1 / 2000.0, 0.3),
    /** Changes are not known. A flaky failure lives for some hundreds of runs. */
    UNKNOWN(1 / 300.0, 1),
    /** Only files that the issue does not mention changed. Causes often lie outside the trace, so no less likely. */
    ELSEWHERE(1 / 250.0, 1),
    /** A large change included the test or a file of the trace. Most of these are refactorings. */
    IN_PASSING(0.03, 2),
    /** A small change to a file of the trace, or to the class under test. */
    AIMED_AT_TRACE(0.4, 4),
    /** A small change to the failing test itself: as likely to work as not. */
    AIMED_AT_TEST(0.5, 4),
    /** Someone says that this change fixes it. People are wrong about flaky tests, so it counts for no more. */
    CLAIMED(0.5, 4);

    static final int AIMS = 2;

    /** The chance that a flaky failure ends with such a change, until the job's own history says otherwise. */
    final double fixChance;

    /** By how much such a change multiplies the odds that a hard break ends. */
    final double breakOdds;

    Cue(double fixChance, double breakOdds) {
        this.fixChance = fixChance;
        this.breakOdds = breakOdds;
    }

    /** Whether the change is in the issue's own files, or said to concern it. */
    public boolean touchesIssue() {
        return compareTo(IN_PASSING) >= 0;
    }

    /** The cue for two changes that came between the same two runs. */
    public Cue and(Cue other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** 1 if someone worked on the issue's code, or else 0. A job learns apart how often each of the two only makes a flake rarer. */
    int aim() {
        return compareTo(AIMED_AT_TRACE) >= 0 ? 1 : 0;
    }
}
