package io.fixdetect.benchmarks.causal;

import static java.util.Objects.requireNonNull;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.causal.BugHistory.Noise;
import io.fixdetect.benchmarks.causal.Defects4j.Labelled;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.Symptoms;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Scores the issues at the end of histories that are made from real failures. */
record GroupingStudy(Defects4j data, Options options, Targets targets, PrintStream out) {
    private static final String OURS = "fixdetect";
    private static final int JOBS_PER_ROUND = 5;

    private static final List<Noise> NOISES = List.of(
            new Noise("none", 1, false, 1, 0),
            new Noise("outages, tests left out", 1, false, 0.8, 0.02),
            new Noise("the same, tests miss 1 in 5", 0.8, false, 0.8, 0.02),
            new Noise("each test flakes by itself", 1, true, 1, 0));

    void run() {
        Table table = new Table(
                "Histories of Defects4J bugs", "noise", "grouping", "pair precision", "pair recall", "pair F1");
        for (Noise noise : NOISES) {
            Map<String, List<PairScore>> scores = new LinkedHashMap<>();
            SplittableRandom random = new SplittableRandom(options.seed());
            for (int round = 0; round < Math.max(1, options.jobs() / JOBS_PER_ROUND); round++) {
                Defects4j.by(Labelled::project, data.failures())
                        .values()
                        .forEach(project -> score(new BugHistory(project, noise, random.split()), scores));
            }
            scores.forEach((name, all) -> {
                PairScore mean = PairScore.mean(all);
                table.row(
                        noise.name(),
                        name,
                        Table.decimal(mean.precision()),
                        Table.decimal(mean.recall()),
                        Table.decimal(mean.f1()));
                if (name.equals(OURS) && noise.equals(NOISES.get(0))) {
                    targets.atLeast("Defects4J histories: pair F1", 0.90, mean.f1());
                }
            });
        }
        out.println(table);
    }

    private static void score(BugHistory history, Map<String, List<PairScore>> scores) {
        FixDetector detector = FixDetector.inMemory();
        for (int number = 0; number < history.builds(); number++) {
            detector.record(history.build(number));
        }
        // A side branch changes nothing, and is told which issue each of its failures belongs to.
        Map<Labelled, Object> issues = new HashMap<>();
        for (Labelled failure : history.seen()) {
            Build asking = Build.builder("PR-" + issues.size(), history.builds())
                    .branch("PR-1")
                    .report(Report.of(List.of(failure.run())))
                    .build();
            issues.put(
                    failure,
                    detector.record(asking)
                            .findings()
                            .get(0)
                            .issue()
                            .map(Object.class::cast)
                            .orElse(failure));
        }
        Map<String, Function<Labelled, Object>> groupings = new LinkedHashMap<>();
        groupings.put(OURS, failure -> requireNonNull(issues.get(failure)));
        groupings.put(
                "symptom alone",
                failure -> Symptoms.of(new TestId(failure.test()), failure.failure())
                        .key());
        groupings.put("top frame", Labelled::topFrame);
        groupings.forEach((name, group) ->
                scores.computeIfAbsent(name, unused -> new ArrayList<>()).add(PairScore.of(history.seen(), group)));
    }
}
