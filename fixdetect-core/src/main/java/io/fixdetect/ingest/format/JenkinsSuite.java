package io.fixdetect.ingest.format;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.ReportFile.Stamp;
import io.fixdetect.model.ReportFile.Uniqueness;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A suite as Jenkins' JUnit plugin keeps it. It keeps those of different {@code junit} steps apart, but within a step
 * it joins all suites of one name, and keeps the file, timestamp and time of only the first.
 *
 * @param file the path of the report on the agent; like the name and the timestamp, empty if it is not known
 * @param time what the first of the joined suites took
 * @param duration what all of them took
 * @param step the id of the Pipeline step that published it, or the empty string
 * @param stages the names of the stages and parallel branches around that step, innermost first
 */
public record JenkinsSuite(
        String name,
        String file,
        String timestamp,
        Optional<Duration> time,
        Optional<Duration> duration,
        String step,
        List<String> stages,
        List<Case> cases) {
    /** The failed cases that Jenkins makes up for a report that it could not read. */
    private static final Set<String> UNREAD_REPORT = Set.of("[failed-to-read]", "[empty]");

    /** The class that Jenkins gives to an error of the whole suite. The case is then named as the suite. */
    private static final String WHOLE_SUITE = "<init>";

    private static final Pattern REAL_YEAR = Pattern.compile("20\\d\\d");

    /** Jenkins drops the JVM's properties. Timings of this much hardly ever repeat to the millisecond. */
    private static final Duration TELLING_TIME = Duration.ofMillis(100);

    /**
     * One case of the suite.
     *
     * @param flaky the failures before a pass
     * @param reruns the failures after the first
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
            return withoutTypes(new TestRun(testId(className, name), attempts.inOrder(), duration));
        }

        private static Attempt attempt(Failure failure) {
            return CaseAttempts.failed(Outcome.FAIL, failure.type(), failure.message(), failure.trace());
        }
    }

    /** The id of a case as Jenkins names it. */
    public static TestId testId(String className, String name) {
        if (className.equals(WHOLE_SUITE) || name.isEmpty()) {
            String owner = className.equals(WHOLE_SUITE) ? name : className;
            return new TestId(owner.isBlank() ? "unnamed" : owner);
        }
        return TestId.of(className, name);
    }

    /**
     * Jenkins keeps the type of a failure only for retries. Where a trace does not repeat it, one failure would otherwise
     * have two symptoms: one with its type, and one without.
     */
    public static TestRun withoutTypes(TestRun run) {
        return run.failures().isEmpty()
                ? run
                : run.withAttempts(run.attempts().stream()
                        .map(attempt -> new Attempt(
                                attempt.outcome(),
                                new Failure(
                                        "",
                                        attempt.failure().message(),
                                        attempt.failure().trace())))
                        .toList());
    }

    public TestSuite tests() {
        List<TestRun> runs = new ArrayList<>();
        List<TestRun> suiteErrors = new ArrayList<>();
        for (Case one : cases) {
            if (!UNREAD_REPORT.contains(one.name)) {
                // Jenkins lists a suite's error first, wherever it happened.
                (one.className.equals(WHOLE_SUITE) ? suiteErrors : runs).add(one.run());
            }
        }
        runs.addAll(suiteErrors);
        JUnitDialect producer = producer();
        return TestSuite.of(testId(name, ""), "", runs, producer, !isJoined(runs, producer))
                .copiedFrom(stamp());
    }

    private JUnitDialect producer() {
        return JUnitDialect.ofPath(file).ofSuite(name, "", timestamp);
    }

    /** Without a time, the sign is a test that is listed again after it passed, and after other tests. */
    private boolean isJoined(List<TestRun> runs, JUnitDialect producer) {
        if (time.isPresent() && duration.isPresent()) {
            long first = time.get().toMillis();
            // Jenkins adds them up as floats.
            if (duration.get().toMillis() > first + 1 + first / 100_000) {
                return true;
            } else if (first > 1) {
                return false;
            }
        }
        Set<TestId> passed = new HashSet<>();
        for (int i = 0; i < runs.size(); i++) {
            TestId test = runs.get(i).test();
            boolean rerunByPytest = producer == JUnitDialect.PYTEST
                    && i > 0
                    && runs.get(i - 1).test().equals(test);
            if (passed.contains(test) && !rerunByPytest) {
                return true;
            }
            if (runs.get(i).result() == Result.PASSED) {
                passed.add(test);
            }
        }
        return false;
    }

    /** Jenkins keeps no file's time, so a report that is left over cannot be told from one that was restored. */
    private Stamp stamp() {
        Duration total = cases.stream().flatMap(one -> one.duration.stream()).reduce(Duration.ZERO, Duration::plus);
        boolean dated = REAL_YEAR.matcher(timestamp).find()
                || (JUnitDialect.ofPath(file) == JUnitDialect.SUREFIRE && total.compareTo(TELLING_TIME) >= 0);
        if (!dated) {
            return Stamp.UNKNOWN;
        }
        StringBuilder content = new StringBuilder(name + timestamp + time);
        cases.forEach(one -> content.append(one.name).append(one.duration).append(one.failure.isPresent()));
        return new Stamp(0, ReportStamps.digest(content.toString()), Uniqueness.DATED, 0, false);
    }

    /** A sentence for each report that Jenkins itself could not read. */
    public List<String> gaps() {
        return cases.stream()
                .filter(one -> UNREAD_REPORT.contains(one.name))
                .map(one -> "Jenkins could not read " + one.className)
                .toList();
    }
}
