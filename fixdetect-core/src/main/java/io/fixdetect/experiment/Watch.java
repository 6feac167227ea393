package io.fixdetect.experiment;

import io.fixdetect.experiment.Observation.Kind;
import io.fixdetect.grouping.Symptom;
import io.fixdetect.grouping.Symptoms;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads from the report of a rerun whether a failure had its chance, and whether it occurred. Not thread-safe. */
public final class Watch {
    private final List<TestId> tests;
    private final BiFunction<TestId, Failure, Kind> kindOfFailure;
    private final Map<String, Kind> kindsSeen = new HashMap<>();

    private Watch(List<TestId> tests, BiFunction<TestId, Failure, Kind> kindOfFailure) {
        if (tests.isEmpty()) {
            throw new IllegalArgumentException("there must be at least one test to watch");
        }
        this.tests = List.copyOf(tests);
        this.kindOfFailure = kindOfFailure;
    }

    /** Any failure of these tests counts. A class stands for all of its tests. */
    public static Watch ofTests(List<TestId> tests) {
        return new Watch(tests, (test, failure) -> Kind.OCCURRED);
    }

    /**
     * Watches for an issue in some of its tests.
     *
     * @param issueOf finds the id of the issue that a failure belongs to, as {@code StoredDetector.issueOf} does
     */
    public static Watch ofIssue(
            Issue issue, List<TestId> tests, BiFunction<TestId, Failure, Optional<String>> issueOf) {
        // A history without traces cannot say what its failures look like in a report.
        Kind unexplained = issue.sample().trace().isBlank() ? Kind.OCCURRED : Kind.FAILED_OTHERWISE;
        return new Watch(
                tests,
                (test, failure) -> issueOf.apply(test, failure)
                        .map(id -> id.equals(issue.id()) ? Kind.OCCURRED : Kind.OTHER_ISSUE)
                        .orElse(unexplained));
    }

    public List<TestId> tests() {
        return tests;
    }

    /** A failure outweighs a test that did not run, and that outweighs any pass. */
    public Observation observe(Report report) {
        List<Observation> troubles = new ArrayList<>();
        for (TestId test : tests) {
            List<TestRun> runs = report.runs().stream()
                    .filter(run -> covers(test, run.test()))
                    .toList();
            runs.forEach(run -> addFailures(run, troubles));
            if (runs.stream().allMatch(run -> run.result() == Result.SKIPPED)) {
                troubles.add(Observation.notRun(test + (runs.isEmpty() ? " is in no report" : " was skipped")));
            }
        }
        if (!report.complete()) {
            troubles.add(Observation.notRun("a report is broken"));
        }
        List<Kind> order = List.of(Kind.OCCURRED, Kind.FAILED_OTHERWISE, Kind.NOT_RUN, Kind.OTHER_ISSUE);
        return troubles.stream()
                .min(Comparator.comparingInt(trouble -> order.indexOf(trouble.kind())))
                .orElse(Observation.CLEAN);
    }

    private static boolean covers(TestId watched, TestId ran) {
        return watched.equals(ran)
                || (watched.isWholeClass() && watched.className().equals(ran.className()));
    }

    private void addFailures(TestRun run, List<Observation> troubles) {
        for (Failure failure : run.failures()) {
            Symptom symptom = Symptoms.of(run.test(), failure);
            Kind kind = kindsSeen.computeIfAbsent(
                    symptom.key() + run.test(), unused -> kindOfFailure.apply(run.test(), failure));
            troubles.add(new Observation(kind, symptom.title()));
        }
    }
}
