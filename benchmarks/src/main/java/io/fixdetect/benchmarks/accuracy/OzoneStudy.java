package io.fixdetect.benchmarks.accuracy;

import static java.util.Objects.requireNonNull;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.TestHistory;
import io.fixdetect.ingest.Changes;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Compares the rules on the history of Apache Ozone. */
record OzoneStudy(Path folder, Targets targets, PrintStream out) {
    private static final long MOST_HEAP_MB = 256;

    void run() throws IOException {
        Job plain = RecordedJob.read(folder.resolve("runs.csv.gz"));
        Job job = new JobWithChanges(plain, Changes.read(folder.resolve("changes.csv.gz"), System.err::println));
        List<KnownFix> fixes = KnownFix.readHeld(folder.resolve("fixes.csv"));
        Map<String, RealHistoryScore> results = new LinkedHashMap<>();
        for (FixRule rule : FixRule.all()) {
            results.put(rule.name(), RealHistoryScore.of(rule.rule(job), job.series(), fixes));
        }
        FixRule ours = FixDetectorRule.INSTANCE;
        results.put(ours.name() + ", no changes file", RealHistoryScore.of(ours.rule(plain), job.series(), fixes));

        Table table = new Table("Apache Ozone", "judge", "fails again in 100 runs", "fixes confirmed", "median delay");
        results.forEach((name, result) -> table.row(
                name,
                result.relapses(),
                result.delays().confirmed(),
                Table.runs(result.delays().median())));
        out.println(table);
        check(requireNonNull(results.get(ours.name())), job);
    }

    private void check(RealHistoryScore ours, Job job) {
        targets.atMost("Ozone: fails again in 100 runs", 0.10, ours.relapses());
        targets.atLeast("Ozone: fixes confirmed", 0.80, ours.delays().confirmed());
        targets.atMostRuns("Ozone: median delay", 120, ours.delays().median());
        long heap = Runtime.getRuntime().maxMemory() >> 20;
        int rows = job.series().stream().mapToInt(TestHistory::runs).sum();
        targets.check(
                "Ozone: heap for " + rows + " rows",
                "at most " + MOST_HEAP_MB + " MB",
                heap + " MB",
                heap <= MOST_HEAP_MB);
    }
}
