package io.fixdetect.gate.rerun;

import static java.util.Objects.requireNonNull;

import io.fixdetect.gate.Preview;
import io.fixdetect.gate.rerun.RerunAttempts.Scope;
import io.fixdetect.gate.rerun.TestUnderRerun.Need;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Settles a gate's doubts by running tests again. After each run it has the build judged anew, so it stops as soon as
 * the verdicts are clear. All tests that need the same code go into one run, since starting a runner costs the most.
 */
public final class RerunLoop {
    /**
     * What came of it.
     *
     * @param build with all attempts in its report
     * @param unfinished the tests that would have run again if the budget had allowed it
     */
    public record Outcome(Build build, List<TestId> unfinished) {}

    private static final Gate ANY_OWN_FAILURE = new Gate(Set.of(Gate.Condition.NEW));

    private final Build given;
    private final Report report;
    private final Judge judge;
    private final TestRunner runner;

    /** The runs as they were read, by the names that findings have. */
    private final Map<TestInVariant, TestRun> runs;

    private final Map<TestInVariant, TestUnderRerun> tests = new LinkedHashMap<>();

    /** The runs of tests that a failed set-up had kept from running, each with that set-up. */
    private final Map<TestInVariant, TestRun> setUps = new LinkedHashMap<>();

    /** The classes of which the latest run of the change's code lacked a test. */
    private Set<String> leftOut = Set.of();

    private RerunLoop(Build build, Judge judge, TestRunner runner) {
        given = build;
        report = build.reports().get(0);
        this.judge = judge;
        this.runner = runner;
        runs = byName(report);
    }

    /** Takes a build with one report, since one command runs one variant and shard. */
    public static Outcome settle(Build build, Judge judge, TestRunner runner) throws IOException {
        if (build.reports().size() != 1) {
            throw new IllegalArgumentException("reruns need a build with one report, not "
                    + build.reports().size());
        }
        return new RerunLoop(build, judge, runner).run();
    }

    private Outcome run() throws IOException {
        Preview preview = judge.preview(given);
        Set<TestId> changed = Set.copyOf(preview.changedTests());
        List<TestInVariant> changedRuns = runs.keySet().stream()
                .filter(name -> changed.contains(name.test()))
                .toList();
        BuildReview review = preview.review();
        while (true) {
            Map<Need, Set<TestInVariant>> needs = needs(review, changedRuns);
            boolean onBase = needs.containsKey(Need.BASE) && !needs.containsKey(Need.RERUN);
            List<TestInVariant> next = (onBase ? Stream.of(Need.BASE) : Stream.of(Need.RERUN, Need.EXTRA_RUN))
                    .flatMap(need -> needs.getOrDefault(need, Set.of()).stream())
                    .distinct()
                    .toList();
            if (next.isEmpty() || !runner.mayRun()) {
                return new Outcome(build(), idsOf(next.stream()));
            }
            Map<TestInVariant, TestRun> results = runner.run(withOthers(next, onBase ? changed : Set.of()), onBase)
                    .map(this::byName)
                    .orElse(Map.of());
            if (!onBase) {
                leftOut = executed()
                        .filter(name -> !results.containsKey(name))
                        .map(name -> name.test().className())
                        .collect(Collectors.toSet());
            }
            next.forEach(name -> take(name, results, onBase));
            boolean stillClean = review.findings().isEmpty()
                    && results.values().stream().allMatch(run -> run.failures().isEmpty());
            review = stillClean ? review : judge.preview(build()).review();
        }
    }

    /** In the order of the build, in which one test may have spoiled another. The base may not have the changed tests. */
    private List<TestId> withOthers(List<TestInVariant> asked, Set<TestId> without) {
        Set<TestInVariant> own = Set.copyOf(asked);
        boolean all = asked.stream().anyMatch(name -> test(name).scope() == Scope.SUITE);
        Set<String> classes = asked.stream()
                .filter(name -> test(name).scope() == Scope.CLASS)
                .map(name -> name.test().className())
                .collect(Collectors.toSet());
        return idsOf(executed()
                .filter(name -> own.contains(name)
                        || ((all || classes.contains(name.test().className())) && !without.contains(name.test()))));
    }

    private Stream<TestInVariant> executed() {
        return runs.entrySet().stream()
                .filter(run -> run.getValue().result() != Result.SKIPPED || tests.containsKey(run.getKey()))
                .map(Map.Entry::getKey);
    }

    /** As their reports name them. */
    private List<TestId> idsOf(Stream<TestInVariant> names) {
        return names.map(name -> requireNonNull(runs.get(name)).test())
                .distinct()
                .toList();
    }

    /** Once a failure is settled as the change's, no further flake is looked for. */
    private Map<Need, Set<TestInVariant>> needs(BuildReview review, List<TestInVariant> changedRuns) {
        Map<Need, Set<TestInVariant>> needs = new EnumMap<>(Need.class);
        Set<Finding> blockers = new HashSet<>(ANY_OWN_FAILURE.blockers(review));
        Set<TestInVariant> passing = new LinkedHashSet<>(changedRuns);
        boolean lost = review.outage();
        for (Finding finding : review.findings()) {
            TestInVariant name = new TestInVariant(finding.variant(), finding.test());
            Need need = Need.NOTHING;
            if (runs.containsKey(name)) {
                test(name).widenScope(finding, leftOut);
                need = test(name).need(finding, runner.base());
            }
            needs.computeIfAbsent(need, unused -> new LinkedHashSet<>()).add(name);
            lost |= need == Need.NOTHING && blockers.contains(finding);
            passing.remove(name);
        }
        passing.forEach(name -> needs.computeIfAbsent(test(name).needOfChangedTest(), unused -> new LinkedHashSet<>())
                .add(name));
        if (lost) {
            needs.remove(Need.EXTRA_RUN);
        }
        return needs;
    }

    private TestUnderRerun test(TestInVariant name) {
        return tests.computeIfAbsent(name, unused -> new TestUnderRerun(requireNonNull(runs.get(name))));
    }

    /** A set-up is listed only when it fails, so it has passed if any of its tests ran. Those then join the build. */
    private void take(TestInVariant name, Map<TestInVariant, TestRun> results, boolean onBase) {
        TestRun own = results.get(name);
        List<Attempt> outcome = own == null || own.result() == Result.SKIPPED ? List.of() : own.attempts();
        if (own == null && name.test().isWholeClass()) {
            Map<TestInVariant, TestRun> guarded = new LinkedHashMap<>(results);
            guarded.keySet()
                    .removeIf(other -> !other.variant().equals(name.variant())
                            || !name.test().guards(other.test()));
            if (guarded.values().stream().anyMatch(run -> run.result() != Result.SKIPPED)) {
                outcome = List.of(Attempt.PASSED);
                guarded.forEach((other, run) -> addGuarded(other, run, name, onBase));
            }
        }
        if (onBase) {
            test(name).addOnBase(outcome);
        } else {
            test(name).add(outcome);
        }
    }

    private void addGuarded(TestInVariant name, TestRun run, TestInVariant setUp, boolean onBase) {
        TestRun earlier = runs.get(name);
        if (!onBase && earlier == null) {
            runs.put(name, run);
            setUps.put(name, requireNonNull(runs.get(setUp)));
        } else if (!onBase && earlier != null && earlier.result() == Result.SKIPPED) {
            test(name).add(run.attempts());
        }
    }

    private Map<TestInVariant, TestRun> byName(Report read) {
        List<TestRun> named = judge.named(read).runs();
        Map<TestInVariant, TestRun> byName = new LinkedHashMap<>();
        for (int i = 0; i < read.runs().size(); i++) {
            TestRun run = read.runs().get(i);
            String variant = ShardResults.variantOf(report.variant(), ShardResults.projectOf(run, report));
            byName.put(new TestInVariant(variant, named.get(i).test()), run);
        }
        return byName;
    }

    /** The files get the attempts too, since the runs are read from them again if one turns out to be left over. */
    private Build build() {
        List<ReportFile> files = report.files().stream()
                .map(file ->
                        new ReportFile(file.stamp(), withReruns(file.runs()), file.formerIds(), file.workingSuites()))
                .toList();
        return given.toBuilder()
                .reports(List.of(new Report(
                        report.variant(),
                        report.shard(),
                        withReruns(report.runs()),
                        report.complete(),
                        report.selected(),
                        files)))
                .reruns(tests.entrySet().stream()
                        .flatMap(test -> test.getValue().summary(test.getKey()).stream())
                        .toList())
                .build();
    }

    private List<TestRun> withReruns(List<TestRun> read) {
        List<TestRun> all = new ArrayList<>(read);
        Set<TestRun.Key> listed = read.stream().map(TestRun::key).collect(Collectors.toSet());
        setUps.forEach((name, setUp) -> {
            if (listed.contains(setUp.key())) {
                all.add(requireNonNull(runs.get(name)));
            }
        });
        Map<TestRun.Key, TestUnderRerun> byId = new HashMap<>();
        tests.forEach((name, test) -> byId.put(requireNonNull(runs.get(name)).key(), test));
        all.replaceAll(run -> Optional.ofNullable(byId.get(run.key()))
                .map(test -> test.withReruns(run))
                .orElse(run));
        return all;
    }
}
