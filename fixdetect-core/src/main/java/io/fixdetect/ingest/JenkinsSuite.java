package io.fixdetect.ingest;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A suite as Jenkins' JUnit plugin keeps it. It keeps those of different {@code junit} steps apart, so only a repeat
 * within one suite is a retry.
 *
 * @param step the id of the Pipeline step that published it, or the empty string
 * @param stages the names of the stages and parallel branches around that step, innermost first
 * @hidden
 */
@Internal
public record JenkinsSuite(String step, List<String> stages, List<Case> cases) {
    /** The failed cases that Jenkins makes up for a report that it could not read. */
    private static final Set<String> UNREAD_REPORT = Set.of("[failed-to-read]", "[empty]");

    /**
     * One case of the suite.
     *
     * @param flaky the failures before a pass
     * @param reruns the failures after the first
     * @hidden
     */
    public record Case(
            String className,
            String name,
            Optional<Duration> duration,
            boolean skipped,
            Optional<Failure> failure,
            List<Failure> flaky,
            List<Failure> reruns) {
        private TestRun run() {
            CaseAttempts attempts = new CaseAttempts();
            flaky.forEach(earlier -> attempts.addFlaky(attempt(earlier)));
            failure.ifPresent(first -> attempts.addFailure(attempt(first)));
            reruns.forEach(later -> attempts.addRerun(attempt(later)));
            if (skipped) {
                attempts.markSkipped();
            }
            return new TestRun(testId(className, name), attempts.inOrder(), duration);
        }

        private static Attempt attempt(Failure failure) {
            return CaseAttempts.failed(Outcome.FAIL, failure.type(), failure.message(), failure.trace());
        }
    }

    public static TestId testId(String className, String name) {
        // Jenkins records an error of the whole suite as a case "<init>".
        boolean wholeClass = name.isEmpty() || name.equals("<init>");
        return TestId.of(wholeClass && className.isEmpty() ? "unnamed" : className, wholeClass ? "" : name);
    }

    List<TestRun> runs() {
        RunTable runs = new RunTable();
        cases.stream().filter(one -> !UNREAD_REPORT.contains(one.name)).forEach(one -> runs.add(one.run()));
        return runs.joinAsRetries();
    }

    /** The reports that Jenkins itself could not read. */
    List<String> unreadReports() {
        return cases.stream()
                .filter(one -> UNREAD_REPORT.contains(one.name))
                .map(Case::className)
                .toList();
    }
}
