package io.fixdetect.benchmarks.gate;

import static java.util.Objects.requireNonNull;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.gate.GateReplay;
import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.History;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Result;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.Symptoms;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Replays the gate and the usual rules on Apache Ozone's histories, which have no retries. */
record ReplayStudy(Path histories, Targets targets, PrintStream out) {
    private static final int UNRELATED_BRANCHES = 5;

    void run() throws IOException {
        Path changes = histories.resolve("ozone/changes.csv.gz");
        for (String name : List.of("ozone", "ozone-traces", "ozone-pull-requests")) {
            if (targets.hasData(histories.resolve(name), out)) {
                Replay replay = new Replay();
                UnaryOperator<Build> complete = name.endsWith("requests")
                        ? UnaryOperator.identity()
                        : Changes.read(changes, System.err::println)::applyTo;
                History.read(
                        histories.resolve(name).resolve("runs.csv.gz"),
                        build -> replay.add(complete.apply(build)),
                        System.err::println);
                report(name, replay);
            }
        }
    }

    private void report(String name, Replay replay) {
        int red = (int) replay.gate.redBuilds();
        Share green = new Share(replay.ours.green, red);
        Share whole = new Share((int) replay.gate.turnedGreen(), red);
        Table table = new Table(
                "Replay of " + name,
                "rule",
                "red builds with all failures excused",
                "those of them that lack no test",
                "failures excused",
                "lasting failures let through at first");
        replay.usual.forEach((rule, own) -> table.row(
                rule.name(), new Share(own.green, red), new Share(own.greenAndWhole, red), own.excused, own.lasting));
        table.row("fixdetect", green, whole, replay.ours.excused, replay.ours.lasting);
        out.println(table);
        if (name.endsWith("requests")) {
            targets.check(name + ": NEW after five unrelated branches", "none", replay.stillNew, replay.stillNew == 0);
            return;
        }
        Table missed = new Table(
                "Lasting failures of " + name + " that fixdetect let through at first",
                "build",
                "test",
                "builds in a row");
        replay.gate
                .missed()
                .forEach(failure -> missed.row(failure.build(), failure.first().test(), failure.builds()));
        out.println(missed);
        if (name.equals("ozone")) {
            checkGreen(green, whole, requireNonNull(replay.usual.get(UsualRule.HUNDRED_BUILDS)));
        }
    }

    /** The usual rules do not look for missing tests, so the two are compared both without that check and with it. */
    private void checkGreen(Share green, Share whole, Excuses usual) {
        targets.check(
                "ozone: red builds with all failures excused",
                "over " + usual.green,
                green,
                green.part() > usual.green);
        targets.check(
                "ozone: those of them that lack no test",
                "over " + usual.greenAndWhole,
                whole,
                whole.part() > usual.greenAndWhole);
    }

    /** What one rule has excused. A failure is one test's here, whatever its symptom. */
    private static final class Excuses {
        private int green;
        private int greenAndWhole;
        private Share excused = Share.NONE;
        private Share lasting = Share.NONE;
        private final Map<TestId, Boolean> excusedAtFirst = new HashMap<>();

        void add(Map<TestId, Integer> failedInARow, Set<TestId> blockers, BuildReview review) {
            boolean main = review.main();
            if (!failedInARow.isEmpty() && blockers.isEmpty()) {
                green++;
                greenAndWhole += review.missing().isEmpty() ? 1 : 0;
            }
            excused = excused.plus(Share.of(failedInARow.keySet(), test -> !blockers.contains(test)));
            failedInARow.forEach((test, builds) -> {
                if (main && builds == 1) {
                    excusedAtFirst.put(test, !blockers.contains(test));
                } else if (main && builds == GateReplay.LASTING_BUILDS) {
                    lasting = lasting.plus(new Share(excusedAtFirst.getOrDefault(test, false) ? 1 : 0, 1));
                }
            });
        }
    }

    private static final class Replay {
        private final FixDetector detector = FixDetector.inMemory(Settings.DEFAULT);
        private final GateReplay gate = new GateReplay(TeamStudy.GATE);
        private final Excuses ours = new Excuses();
        private final Map<UsualRule.Kind, UsualRule> rules = new LinkedHashMap<>();
        private final Map<UsualRule.Kind, Excuses> usual = new LinkedHashMap<>();
        private final Map<TestId, Integer> inARowOnMain = new HashMap<>();

        /** By test and symptom. A branch that has the commit of another is related to it. */
        private final Map<List<Object>, Map<String, String>> commitsByBranch = new HashMap<>();

        private int stillNew;

        Replay() {
            UsualRule.ALL.stream()
                    .filter(rule -> rule.retries() == 0)
                    .forEach(rule -> rules.put(rule, new UsualRule(rule)));
        }

        void add(Build build) {
            BuildReview review = detector.record(build);
            gate.add(review);
            Map<TestId, Integer> failed = new HashMap<>();
            for (TestRun run : build.reports().stream()
                    .flatMap(report -> report.runs().stream())
                    .toList()) {
                if (run.result() == Result.FAILED) {
                    failed.put(run.test(), review.main() ? inARowOnMain.merge(run.test(), 1, Integer::sum) : 1);
                    countIfStillNew(run, build, review);
                } else if (review.main()) {
                    inARowOnMain.remove(run.test());
                }
            }
            rules.forEach((kind, rule) -> usual.computeIfAbsent(kind, unused -> new Excuses())
                    .add(failed, rule.blockers(build, review.main()), review));
            Set<TestId> blockers =
                    TeamStudy.GATE.blockers(review).stream().map(Finding::test).collect(Collectors.toSet());
            ours.add(failed, review.outage() ? failed.keySet() : blockers, review);
        }

        private void countIfStillNew(TestRun run, Build build, BuildReview review) {
            String branch = review.branch().orElse("");
            Map<String, String> commits = commitsByBranch.computeIfAbsent(
                    List.of(
                            run.test(),
                            Symptoms.of(run.test(), run.failures().get(0)).key()),
                    unused -> new HashMap<>());
            commits.remove(branch);
            boolean isNew = review.findings().stream()
                    .anyMatch(finding -> finding.test().equals(run.test()) && finding.verdict() == Finding.Verdict.NEW);
            stillNew += isNew && Set.copyOf(commits.values()).size() >= UNRELATED_BRANCHES ? 1 : 0;
            commits.put(branch, build.commit().orElse(branch));
        }
    }
}
