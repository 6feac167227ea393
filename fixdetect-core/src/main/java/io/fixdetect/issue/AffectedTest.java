package io.fixdetect.issue;

import static io.fixdetect.parameters.GateParameters.LONGEST_FLAKY_STREAK;
import static io.fixdetect.parameters.GateParameters.SHORTEST_BROKEN_STREAK;
import static io.fixdetect.parameters.GateParameters.UNLIKELY_STREAK;
import static io.fixdetect.parameters.IssueParameters.BUILDS_UNTIL_REMOVED;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.history.MainHistory;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.history.TestStatus;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;

/** One test in one variant that has shown a symptom: whether it still runs, and whether it is flaky or just broken. */
public final class AffectedTest {

    private final TestInVariant key;
    private final int number;

    /** The test without its parameters. */
    private final TestId method;

    private final SuiteHistory.Lead lead;
    private final FailureHistory history;

    private int runs;
    private int failures;

    /** The failures by which it counts towards an exposure. */
    private int weight;

    /** Builds missed since it last ran, and in all the gaps before. */
    private int idle;

    private int idleBefore;
    private boolean gone;

    /** Failures in a row with no pass between, not even on a retry. */
    private int streak;

    private int endedStreaks;
    private int failuresInEndedStreaks;
    private boolean flaked;

    AffectedTest(TestInVariant key, int number, TestId method, SuiteHistory.Lead lead, FailureHistory history) {
        this.method = method;
        this.key = key;
        this.number = number;
        this.lead = lead;
        this.history = history;
    }

    public TestInVariant key() {
        return key;
    }

    public TestId test() {
        return key.test();
    }

    public int number() {
        return number;
    }

    TestId method() {
        return method;
    }

    SuiteHistory.Lead lead() {
        return lead;
    }

    public FailureHistory history() {
        return history;
    }

    public Tally tally() {
        return new Tally(failures, runs);
    }

    public int weight() {
        return weight;
    }

    public int streak() {
        return streak;
    }

    public boolean hasFlaked() {
        return flaked;
    }

    boolean isGone() {
        return gone;
    }

    void failed(int build, boolean passedOnRetry) {
        history.addFailure(build);
        ran();
        runs++;
        failures++;
        weight++;
        streak++;
        if (passedOnRetry) {
            flaked = true;
            endStreak();
        }
    }

    /**
     * Takes in the builds from one up to another, in which it did not show the symptom and its status was the same.
     *
     * @param cue that of the first build
     * @return whether it passed
     */
    boolean addBuilds(int from, int to, Cue cue, MainHistory main) {
        TestStatus status = main.tests().statusIn(from, key.variant(), number);
        switch (status) {
            case PASSED -> passed(from, to, cue, main.builds());
            case FAILED -> ran();
            case SKIPPED, ABSENT -> missed(main.builds().wholeBetween(from, to), status == TestStatus.SKIPPED);
            case REPEATED -> {}
        }
        return status == TestStatus.PASSED;
    }

    private void passed(int from, int to, Cue cue, MainBuilds builds) {
        if (streak > 0 && builds.revisitedBy(from).stream().anyMatch(this::streakCameWith)) {
            streak = 0;
        }
        history.addPasses(from, to);
        ran();
        runs += to - from;
        if (streak > 0) {
            // One stretch of failures that ends with a change is what a repaired break looks like too.
            flaked |= cue == Cue.UNCHANGED || endedStreaks > 0 || (streak == 1 && !cue.touchesIssue());
            endStreak();
        }
    }

    private boolean streakCameWith(int build) {
        return history.exposed().rangeCardinality(build, Integer.MAX_VALUE) == streak;
    }

    private void endStreak() {
        endedStreaks++;
        failuresInEndedStreaks += streak;
        streak = 0;
    }

    /** It ran, but may have failed in another way before this issue had its chance. */
    private void ran() {
        idleBefore += idle;
        idle = 0;
        gone = false;
    }

    /** It did not run in so many builds that had all their results. */
    private void missed(int builds, boolean skipped) {
        idle += builds;
        gone |= builds > 0 && buildsUntilGone(skipped) <= 0;
    }

    /** A skip is a decision, and counts at once unless the test is skipped now and then anyway. */
    long buildsUntilGone(boolean skipped) {
        return (skipped ? 1 : BUILDS_UNTIL_REMOVED) + BUILDS_UNTIL_REMOVED * (long) idleBefore / runs - idle;
    }

    boolean isMissing() {
        return idle > 0 && !gone;
    }

    /** Takes over what the same test has shown of another symptom, which is now the same one. */
    void absorb(AffectedTest other) {
        if (other.history.failed().last() > history.failed().last()) {
            streak = other.streak;
        }
        history.exposed().or(other.history.exposed());
        history.failed().or(other.history.failed());
        failures = history.failures();
        runs = (int) history.exposed().rangeCardinality(firstFailure(), Integer.MAX_VALUE);
        weight = failures;
        endedStreaks += other.endedStreaks;
        failuresInEndedStreaks += other.failuresInEndedStreaks;
        flaked |= other.flaked || endedStreaks > 1;
    }

    public int firstFailure() {
        return history.failed().first();
    }

    /** The issue failed elsewhere, so a test that has gone is no longer needed to see it. */
    void writeOffIfGone() {
        weight = gone ? 0 : weight;
    }

    /** Its symptom stands alone again, so it is needed after all. */
    public void reinstate() {
        weight = failures;
    }

    /** Its issue was fixed: that it used to flake excuses nothing any more. */
    void forgetFlakiness() {
        flaked = false;
        streak = 0;
        endedStreaks = 0;
        failuresInEndedStreaks = 0;
    }

    /** Whether its flakiness explains the last of so many failures in a row. */
    public boolean excuses(int failuresInARow) {
        if (!flaked || failuresInARow > LONGEST_FLAKY_STREAK) {
            return false;
        }
        double rate = (double) (failures - streak) / (runs - streak);
        double goesOn = (failuresInEndedStreaks - endedStreaks + rate) / (failuresInEndedStreaks + 1);
        return failuresInARow < SHORTEST_BROKEN_STREAK
                || Math.pow(Math.max(rate, goesOn), failuresInARow - 1) >= UNLIKELY_STREAK;
    }
}
