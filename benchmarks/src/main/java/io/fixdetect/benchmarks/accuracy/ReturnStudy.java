package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.TestHistory;
import io.fixdetect.ingest.Changes;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Counts how often a failure comes back after FIXED, on a real history with its traces. */
record ReturnStudy(Path traces, Path ozone, Targets targets, PrintStream out) {
    void run() throws IOException {
        Job plain = new RecordedJob(traces.resolve("runs.csv.gz"), List.of());
        TracedHistory history = new TracedHistory();
        plain.replay(history::add);
        List<TestHistory> series = history.all();
        List<KnownFix> fixes = KnownFix.readHeld(ozone.resolve("fixes.csv"));
        Returns ours = Returns.ofDetector(
                new JobWithChanges(plain, Changes.read(ozone.resolve("changes.csv.gz"), System.err::println)));
        Returns rival = IntStream.iterate(10, passes -> passes + 10)
                .mapToObj(passes -> Returns.of(new PassesInARow(passes), series, history.lastBuild()))
                .filter(rule -> !(rule.within(300).value() > ours.within(300).value()))
                .findFirst()
                .orElseThrow();
        int half = (history.lastBuild() + 1) / 2;

        Table table = new Table(
                "Apache Ozone with traces: verdicts after which the failure came back",
                "judge",
                "verdicts",
                "within 100 builds",
                "300",
                "1,000",
                "median builds since the last failure",
                "fixes confirmed",
                "median delay");
        row(table, "fixdetect", ours, ours.delays(fixes, history));
        row(
                table,
                "first half",
                ours.givenIn(build -> build <= half),
                ours.delays(fixes.stream().filter(fix -> fix.build() <= half).toList(), history));
        row(
                table,
                "second half",
                ours.givenIn(build -> build > half),
                ours.delays(fixes.stream().filter(fix -> fix.build() > half).toList(), history));
        Returns unaided = Returns.ofDetector(plain);
        row(table, "no changes file", unaided, unaided.delays(fixes, history));
        for (int passes : List.of(20, 100, 300)) {
            Returns rule = Returns.of(new PassesInARow(passes), series, history.lastBuild());
            row(table, rule.name(), rule, rule.delays(fixes, history));
        }
        row(table, rival.name() + " (as few within 300)", rival, rival.delays(fixes, history));
        out.println(table);

        targets.atMost("Ozone with traces: back within 300 builds", 0.05, ours.within(300));
        targets.atMost("Ozone with traces: back within 1,000 builds", 0.10, ours.within(1000));
        targets.atLeast(
                "Ozone with traces: fixes confirmed",
                0.80,
                ours.delays(fixes, history).confirmed());
        targets.atMostRuns(
                "Ozone with traces: median delay, against half that of " + rival.name(),
                rival.delays(fixes, history).median() / 2,
                ours.delays(fixes, history).median());
    }

    private static void row(Table table, String judge, Returns returns, ConfirmationDelays delays) {
        table.row(
                judge,
                returns.verdicts().size(),
                returns.within(100),
                returns.within(300),
                returns.within(1000),
                Table.runs(returns.medianSilence()),
                delays.confirmed(),
                Table.runs(delays.median()));
    }
}
