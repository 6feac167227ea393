package io.fixdetect.ingest.format;

import io.fixdetect.model.ReportFile;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The tests of one suite, with one run each.
 *
 * @param id that of a failure of the suite itself
 * @param origin the source file or suite that tells its tests from others of the same name, or the empty string
 * @param formerIds the ids that the report gives, where those are not the tests' own
 * @param copiedFrom where a file collects the suites of other reports, the stamp of the one that this came from
 */
public record TestSuite(
        TestId id,
        String origin,
        List<TestRun> runs,
        Map<TestId, TestId> formerIds,
        Optional<ReportFile.Stamp> copiedFrom) {
    /** For runs that are complete with their retries, and whose ids differ. */
    static TestSuite of(TestId id, List<TestRun> runs) {
        return new TestSuite(id, "", runs, Map.of(), Optional.empty());
    }

    /** As {@link ListedCases#toSuite}. */
    static TestSuite of(TestId id, String origin, List<TestRun> cases, JUnitDialect producer, boolean mayHoldRetries) {
        ListedCases listed = new ListedCases(id, producer);
        cases.forEach(listed::add);
        return listed.toSuite(origin, mayHoldRetries);
    }

    /** For runs that are complete with their retries. Those with one id are one run, and neither is a retry. */
    public static TestSuite ofRuns(TestId id, List<TestRun> runs, Map<TestId, TestId> formerIds) {
        return new TestSuite(
                id, "", VolatileNames.maskAll(RunsByTest.joinSideBySide(runs)), formerIds, Optional.empty());
    }

    /** For runs that are complete with their retries, under titles that different tests may share. */
    public static TestSuite ofTitles(TestId id, String origin, List<TestRun> runs) {
        return of(id, origin, runs, JUnitDialect.TITLES, false);
    }

    TestSuite copiedFrom(ReportFile.Stamp stamp) {
        return new TestSuite(id, origin, runs, formerIds, Optional.of(stamp));
    }

    public TestSuite withRuns(List<TestRun> newRuns) {
        return new TestSuite(id, origin, newRuns, formerIds, copiedFrom);
    }

    public TestSuite inProject(String project) {
        return project.isEmpty()
                ? this
                : withRuns(runs.stream().map(run -> run.withProject(project)).toList());
    }

    /** For a file that is cut off: the rest may hold a failure of any test that has passed so far. */
    public TestSuite withoutPasses() {
        return keeping(run -> run.result() != Result.PASSED);
    }

    public TestSuite keeping(Predicate<TestRun> wanted) {
        return withRuns(runs.stream().filter(wanted).toList());
    }

    /** Whether it shows that a failure of the suite itself is over, where the ids of its tests do not. */
    public boolean provesItsSetUp() {
        return runs.stream().anyMatch(run -> run.result() == Result.PASSED)
                && runs.stream().noneMatch(run -> id.guards(run.test()));
    }
}
