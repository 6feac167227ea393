package io.fixdetect.issue;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.history.Wire;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.OptionalInt;

/** One test in one variant that has shown a symptom: whether it still runs, and whether it is flaky or just broken. */
public final class AffectedTest {

    /** Missing from this many builds, plus as many times its usual gap, a test has been removed. */
    public static final int PATIENCE = 5;

    /** A streak of failures that its flakiness would give less often than this means that it is broken. */
    private static final double UNLIKELY_STREAK = 0.01;

    private static final int SHORTEST_BROKEN_STREAK = 3;
    private static final int LONGEST_FLAKY_STREAK = 9;

    private final TestInVariant key;
    private final int number;

    /** The test without its parameters. */
    private final TestId method;

    private final SuiteHistory.Lead lead;
    private final FailureHistory footprint;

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

    AffectedTest(TestInVariant key, int number, TestId method, SuiteHistory.Lead lead, FailureHistory footprint) {
        this.method = method;
        this.key = key;
        this.number = number;
        this.lead = lead;
        this.footprint = footprint;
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

    public FailureHistory footprint() {
        return footprint;
    }

    public Tally tally() {
        return new Tally(failures, runs);
    }

    public int weight() {
        return weight;
    }

    int streak() {
        return streak;
    }

    public boolean hasFlaked() {
        return flaked;
    }

    boolean isGone() {
        return gone;
    }

    void failed(int build, boolean passedOnRetry) {
        footprint.add(build, true);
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

    /** The revisited build is the one whose change this build goes back over. */
    void passed(int build, Cue cue, OptionalInt revisited) {
        if (streak > 0 && revisited.isPresent() && streakCameWith(revisited.getAsInt())) {
            streak = 0;
        }
        footprint.add(build, false);
        ran();
        runs++;
        if (streak > 0) {
            // One stretch of failures that ends with a change is what a repaired break looks like too.
            flaked |= cue == Cue.UNCHANGED || endedStreaks > 0 || (streak == 1 && !cue.touchesIssue());
            endStreak();
        }
    }

    private boolean streakCameWith(int build) {
        return footprint.exposed().rangeCardinality(build, Integer.MAX_VALUE) == streak;
    }

    private void endStreak() {
        endedStreaks++;
        failuresInEndedStreaks += streak;
        streak = 0;
    }

    /** It ran, but may have failed in another way before this issue had its chance. */
    void ran() {
        idleBefore += idle;
        idle = 0;
        gone = false;
    }

    /** A skip is a decision, and counts at once unless the test is skipped now and then anyway. */
    void missed(boolean skipped) {
        idle++;
        gone |= idle >= (skipped ? 1 : PATIENCE) + PATIENCE * (long) idleBefore / runs;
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
    boolean excuses(int failuresInARow) {
        if (!flaked || failuresInARow > LONGEST_FLAKY_STREAK) {
            return false;
        }
        double rate = (double) (failures - streak) / (runs - streak);
        double goesOn = (failuresInEndedStreaks - endedStreaks + rate) / (failuresInEndedStreaks + 1);
        return failuresInARow < SHORTEST_BROKEN_STREAK
                || Math.pow(Math.max(rate, goesOn), failuresInARow - 1) >= UNLIKELY_STREAK;
    }

    void writeTo(DataOutput out) throws IOException {
        out.writeInt(number);
        Wire.writeText(out, key.variant(), method.equals(test()) ? "" : method.value());
        Wire.writeInts(out, lead.passes(), lead.since());
        footprint.writeTo(out);
        Wire.writeInts(out, runs, failures, weight, idle, idleBefore, streak, endedStreaks, failuresInEndedStreaks);
        Wire.writeFlags(out, gone, flaked);
    }

    static AffectedTest readFrom(DataInput in, TestCatalog catalog) throws IOException {
        int number = in.readInt();
        TestInVariant key = new TestInVariant(Wire.readText(in), catalog.test(number));
        String method = Wire.readText(in);
        AffectedTest site = new AffectedTest(
                key,
                number,
                method.isEmpty() ? key.test() : new TestId(method),
                new SuiteHistory.Lead(in.readInt(), in.readInt()),
                FailureHistory.readFrom(in));
        site.runs = in.readInt();
        site.failures = in.readInt();
        site.weight = in.readInt();
        site.idle = in.readInt();
        site.idleBefore = in.readInt();
        site.streak = in.readInt();
        site.endedStreaks = in.readInt();
        site.failuresInEndedStreaks = in.readInt();
        site.gone = in.readBoolean();
        site.flaked = in.readBoolean();
        return site;
    }
}
