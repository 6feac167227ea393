package io.fixdetect.experiment;

import io.fixdetect.model.Internal;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Reads from the report of a rerun whether a failure had its chance, and whether it occurred. Not thread-safe. */
public final class Watch {
    private final List<TestId> tests;
    private final BiFunction<TestId, Failure, Kind> kindOfFailure;
    private final Map<String, Kind> kindsSeen = new HashMap<>();

    /** Where the issue has shown. Passes of its class's other tests, or in other browsers, cannot stand in for these. */
    private final Set<Place> shownIn = new LinkedHashSet<>();

    private final boolean remembers;

    private record Place(TestId test, String project) {
        @Override
        public String toString() {
            return test + (project.isEmpty() ? "" : " in " + project);
        }
    }

    private Watch(List<TestId> tests, BiFunction<TestId, Failure, Kind> kindOfFailure, boolean remembers) {
        if (tests.isEmpty()) {
            throw new IllegalArgumentException("there must be at least one test to watch");
        }
        this.tests = List.copyOf(tests);
        this.kindOfFailure = kindOfFailure;
        this.remembers = remembers;
    }

    /** Any failure of these tests counts. A class stands for all of its tests. */
    public static Watch ofTests(List<TestId> tests) {
        return new Watch(tests, (test, failure) -> Kind.OCCURRED, false);
    }

    /**
     * Watches for an issue in some of its tests. Once a report has shown it in a test and project, a later one is clean
     * only if that test ran in that project.
     *
     * @param issueOf finds the id of the issue that a failure belongs to, as {@code StoredDetector.issueOf} does
     */
    public static Watch ofIssue(
            Issue issue, List<TestId> tests, BiFunction<TestId, Failure, Optional<String>> issueOf) {
        return new Watch(tests, (test, failure) -> kindOf(failure, issueOf.apply(test, failure), issue), true);
    }

    private static Kind kindOf(Failure failure, Optional<String> owner, Issue issue) {
        // A retry that is reported without its failure may have been any, so none can be told apart from it.
        if (owner.equals(Optional.of(issue.id())) || issue.sample().equals(Failure.UNKNOWN)) {
            return Kind.OCCURRED;
        } else if (owner.isPresent() && !failure.equals(Failure.UNKNOWN)) {
            return Kind.OTHER_ISSUE;
        }
        // A history without traces cannot say what its failures look like in a report.
        return issue.sample().trace().isBlank() ? Kind.OCCURRED : Kind.FAILED_OTHERWISE;
    }

    public List<TestId> tests() {
        return tests;
    }

    /**
     * Whether a report has an entry for each of the tests, be it only a skip.
     *
     * @hidden
     */
    @Internal
    public boolean findsAllIn(Report report) {
        return tests.stream().allMatch(test -> report.runs().stream().anyMatch(run -> covers(test, run.test())));
    }

    /** A failure outweighs a test that did not run, and that outweighs any pass. */
    public Observation observe(Report report) {
        List<Observation> troubles = new ArrayList<>();
        List<TestRun> fresh =
                report.runs().stream().filter(run -> !run.repeated()).toList();
        for (TestId test : tests) {
            List<TestRun> runs =
                    fresh.stream().filter(run -> covers(test, run.test())).toList();
            runs.forEach(run -> addFailures(run, troubles));
            addIfNotRun(test.toString(), runs, troubles);
        }
        for (Place place : shownIn) {
            List<TestRun> runs = fresh.stream()
                    .filter(run ->
                            covers(place.test, run.test()) && run.project().equals(place.project))
                    .toList();
            addIfNotRun(place.toString(), runs, troubles);
        }
        if (!report.complete()) {
            troubles.add(Observation.notRun("a report is broken or incomplete"));
        }
        List<Kind> order = List.of(Kind.OCCURRED, Kind.FAILED_OTHERWISE, Kind.NOT_RUN, Kind.OTHER_ISSUE);
        return troubles.stream()
                .min(Comparator.comparingInt(trouble -> order.indexOf(trouble.kind())))
                .orElse(Observation.CLEAN);
    }

    private static void addIfNotRun(String name, List<TestRun> runs, List<Observation> troubles) {
        if (runs.stream().allMatch(run -> run.result() == Result.SKIPPED)) {
            troubles.add(Observation.notRun(name + (runs.isEmpty() ? " is in no report" : " was skipped")));
        }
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
            if (remembers && kind == Kind.OCCURRED) {
                shownIn.add(new Place(run.test(), run.project()));
            }
        }
    }
}
