package io.fixdetect.issue;

import static io.fixdetect.parameters.IssueParameters.BUILDS_UNTIL_REMOVED;

import io.fixdetect.history.BuildLog;
import io.fixdetect.history.MainHistory;
import io.fixdetect.history.SuiteHistory;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.history.TestStatus;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One test in one variant that has shown a symptom: how often it has, and whether it still runs. */
public final class AffectedTest {

    private final TestInVariant key;
    private final int number;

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

    /** By the number in the {@link BuildLog}. Its history tells of the commonest cost, a red build of the main branch. */
    private @Nullable TreeMap<Integer, Cost> otherCosts;

    AffectedTest(TestInVariant key, int number, SuiteHistory.Lead lead, FailureHistory history) {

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

    public SuiteHistory.Lead lead() {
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

    boolean isGone() {
        return gone;
    }

    void failed(int build) {
        history.addFailure(build);
        ran();
        runs++;
        failures++;
        weight++;
    }

    /**
     * Takes in the builds from one up to another, in which it did not show the symptom and its status was the same.
     *
     * @return whether it passed
     */
    boolean addBuilds(int from, int to, MainHistory main) {
        TestStatus status = main.tests().statusIn(from, key.variant(), number);
        switch (status) {
            case PASSED -> {
                history.addPasses(from, to);
                ran();
                runs += to - from;
            }
            case FAILED -> ran();
            case SKIPPED, ABSENT -> missed(main.builds().wholeBetween(from, to), status == TestStatus.SKIPPED);
            case REPEATED -> {}
        }
        return status == TestStatus.PASSED;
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

        if (other.otherCosts != null) {
            other.otherCosts.forEach(this::addCost);
        }
        history.exposed().or(other.history.exposed());
        history.failed().or(other.history.failed());
        failures = history.failures();
        runs = (int) history.exposed().rangeCardinality(firstFailure(), Integer.MAX_VALUE);
        weight = failures;
    }

    public int firstFailure() {
        return history.failed().first();
    }

    /** The issue failed elsewhere, so a test that has gone is no longer needed to see it. */
    void writeOffIfGone() {
        weight = gone ? 0 : weight;
    }

    /** The same for a failure in an old build, when that is weighed again. */
    public void writeOffIfGoneBefore(int build) {
        weight = gone && history.exposed().last() < build ? 0 : weight;
    }

    /** Its symptom stands alone again, so it is needed after all. */
    public void reinstate() {
        weight = failures;
    }

    /** Takes the build's number in the {@link BuildLog}. */
    public void addCost(int build, Cost cost) {
        if (otherCosts == null) {
            otherCosts = new TreeMap<>();
        }
        otherCosts.merge(build, cost, Cost::inSameBuild);
    }

    /** By the number in the log. */
    Map<Integer, Cost> costs(BuildLog log) {
        Map<Integer, Cost> all = new HashMap<>();
        history.failed().forEach((int build) -> all.put(log.numberOfMain(build), Cost.RED_BUILD));
        if (otherCosts != null) {
            all.putAll(otherCosts);
        }
        return all;
    }
}
