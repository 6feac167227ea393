package io.fixdetect.experiment;

import io.fixdetect.experiment.Observation.Kind;
import io.fixdetect.history.StoredNames;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.Symptom;
import io.fixdetect.symptom.Symptoms;
import io.fixdetect.symptom.TestMethods;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/** Reads from the report of a rerun whether a failure had its chance, and whether it occurred. Not thread-safe. */
public final class Watch {
    private final List<TestId> tests;
    private final BiFunction<TestId, Failure, Kind> kindOfFailure;
    private final Map<String, Kind> kindsSeen = new HashMap<>();

    /** Where the issue has shown. Passes of its class's other tests, or in other browsers, cannot stand in for these. */
    private final Set<TestVariant> shownIn = new LinkedHashSet<>();

    /** How often the methods ran in which the issue has shown. Deleting a row gives its number to the next one. */
    private final Map<TestId, Long> invocations = new HashMap<>();

    /** A failure of the issue, if one is watched. */
    private final Optional<Failure> sample;

    private UnaryOperator<Report> names;

    private record TestVariant(TestId test, String project) {
        @Override
        public String toString() {
            return test + (project.isEmpty() ? "" : " in " + project);
        }
    }

    private Watch(List<TestId> tests, BiFunction<TestId, Failure, Kind> kindOfFailure, Optional<Failure> sample) {
        if (tests.isEmpty()) {
            throw new IllegalArgumentException("there must be at least one test to watch");
        }
        this.tests = tests.stream().map(StoredNames::mask).distinct().toList();
        TestCatalog known = new TestCatalog();
        this.tests.forEach(known::number);
        this.names = report -> StoredNames.applyTo(report, known);
        this.kindOfFailure = kindOfFailure;
        this.sample = sample;
    }

    /** Any failure of these tests counts. A class stands for all of its tests. */
    public static Watch ofTests(List<TestId> tests) {
        return new Watch(tests, (test, failure) -> Kind.OCCURRED, Optional.empty());
    }

    /**
     * Watches for an issue in some of its tests. Once a report has shown it in a test and project, a later one is clean
     * only if that test ran in that project.
     *
     * @param issueOf finds the id of the issue that a failure belongs to, as {@code StoredDetector.issueOf} does
     */
    public static Watch ofIssue(
            Issue issue, List<TestId> tests, BiFunction<TestId, Failure, Optional<String>> issueOf) {
        return new Watch(
                tests,
                (test, failure) -> kindOf(failure, issueOf.apply(test, failure), issue),
                Optional.of(issue.sample()));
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
     * Names the tests of each report as a history does, which knows more of them than those that are watched.
     *
     * @hidden
     */
    @Internal
    public Watch namingBy(UnaryOperator<Report> history) {
        names = history;
        return this;
    }

    /**
     * Whether a report has an entry for each of the tests, be it only a skip.
     *
     * @hidden
     */
    @Internal
    public boolean findsAllIn(Report report) {
        List<TestRun> runs = names.apply(report).runs();
        return tests.stream().allMatch(test -> runs.stream().anyMatch(run -> covers(test, run.test())));
    }

    /** A failure outweighs a test that did not run, and that outweighs any pass. */
    public Observation observe(Report report) {
        List<Observation> troubles = new ArrayList<>();
        List<TestRun> fresh = names.apply(report).runs().stream()
                .filter(run -> !run.repeated())
                .toList();
        for (TestId test : tests) {
            fresh.stream().filter(run -> covers(test, run.test())).forEach(run -> addFailures(run, troubles));
            whyNotRun(test, test.toString(), fresh).ifPresent(troubles::add);
        }
        for (TestVariant shown : shownIn) {
            List<TestRun> runs = fresh.stream()
                    .filter(run -> run.project().equals(shown.project))
                    .toList();
            whyNotRun(shown.test, shown.toString(), runs).ifPresent(troubles::add);
        }
        for (TestId method : shownIn.stream()
                .map(shown -> TestMethods.of(shown.test))
                .distinct()
                .toList()) {
            long ran = fresh.stream()
                    .filter(run -> TestMethods.of(run.test()).equals(method))
                    .count();
            long before = invocations.computeIfAbsent(method, unused -> ran);
            if (ran < before) {
                troubles.add(Observation.notRun(method + " has fewer invocations than when it failed"));
            }
        }
        if (!report.complete()) {
            troubles.add(Observation.notRun("a report is broken or incomplete"));
        }
        List<Kind> order = List.of(Kind.OCCURRED, Kind.FAILED_OTHERWISE, Kind.NOT_RUN, Kind.OTHER_ISSUE);
        return troubles.stream()
                .min(Comparator.comparingInt(trouble -> order.indexOf(trouble.kind())))
                .orElse(Observation.CLEAN);
    }

    /** A set-up that fails by another known issue hides the test, which is no fault of the fix. */
    private Optional<Observation> whyNotRun(TestId test, String name, List<TestRun> all) {
        List<TestRun> own = all.stream().filter(run -> covers(test, run.test())).toList();
        if (own.stream().anyMatch(run -> run.result() != Result.SKIPPED)) {
            return Optional.empty();
        }
        return all.stream()
                .filter(run -> run.test().guards(test))
                .flatMap(run -> run.failures().stream().map(failure -> observation(run.test(), failure)))
                .filter(seen -> seen.kind() == Kind.OTHER_ISSUE)
                .findFirst()
                .or(() ->
                        Optional.of(Observation.notRun(name + (own.isEmpty() ? " is in no report" : " was skipped"))));
    }

    private static boolean covers(TestId watched, TestId ran) {
        return watched.equals(ran) || watched.guards(ran);
    }

    private void addFailures(TestRun run, List<Observation> troubles) {
        for (Failure failure : run.failures()) {
            Observation seen = observation(run.test(), failure);
            if (seen.kind() == Kind.FAILED_OTHERWISE && run.result() == Result.FLAKY && isWordedAsTheIssue(failure)) {
                seen = new Observation(Kind.OCCURRED, seen.detail());
            }
            troubles.add(seen);
            if (sample.isPresent() && seen.kind() == Kind.OCCURRED) {
                shownIn.add(new TestVariant(run.test(), run.project()));
            }
        }
    }

    /** Playwright gives a failure that was retried a shorter trace, without the source line that tells its issue. */
    private boolean isWordedAsTheIssue(Failure failure) {
        return sample.filter(known -> !known.message().isBlank()
                        && known.message().equals(failure.message())
                        && known.type().equals(failure.type()))
                .isPresent();
    }

    private Observation observation(TestId test, Failure failure) {
        Symptom symptom = Symptoms.of(test, failure);
        Kind kind = kindsSeen.computeIfAbsent(symptom.key() + test, unused -> kindOfFailure.apply(test, failure));
        return new Observation(kind, symptom.title());
    }
}
