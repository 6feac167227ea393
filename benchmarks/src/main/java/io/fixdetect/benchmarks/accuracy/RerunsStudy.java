package io.fixdetect.benchmarks.accuracy;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.benchmarks.simulation.Job;
import io.fixdetect.benchmarks.simulation.Pipeline;
import io.fixdetect.benchmarks.simulation.SimulatedIssue;
import io.fixdetect.benchmarks.simulation.SimulatedJob;
import io.fixdetect.benchmarks.simulation.TestHistory;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Counts verdicts on tests that were rerun at one commit. Nothing was fixed there, so every verdict is false. */
record RerunsStudy(Path folder, Targets targets, PrintStream out) {
    private static final double MOST_PER_THOUSAND = 0.3;

    void run() throws IOException {
        Collection<List<TestHistory>> projects = readProjects();
        List<TestHistory> tests = projects.stream().flatMap(List::stream).toList();
        Map<String, List<Job>> arrangements = new LinkedHashMap<>();
        arrangements.put("one job", List.of(asJob(tests)));
        arrangements.put(
                "a job per project", projects.stream().map(RerunsStudy::asJob).toList());
        arrangements.put(
                "each test alone",
                tests.stream().map(test -> asJob(List.of(test))).toList());

        int runs = tests.stream().mapToInt(TestHistory::runs).sum();
        Table table = new Table(
                "Isolated reruns: false verdicts per 1,000 runs (and in all " + runs + ")",
                Stream.concat(Stream.of("judge"), arrangements.keySet().stream())
                        .toArray(String[]::new));
        for (FixRule rule : FixRule.all()) {
            List<String> cells = new ArrayList<>(List.of(rule.name()));
            arrangements.forEach((name, jobs) -> {
                long verdicts = jobs.parallelStream()
                        .mapToLong(job -> countVerdicts(rule, job))
                        .sum();
                double rate = 1000.0 * verdicts / runs;
                cells.add(Table.decimal(rate) + " (" + verdicts + ")");
                if (rule.equals(FixDetectorRule.INSTANCE)) {
                    targets.check(
                            "reruns, " + name + ": false verdicts per 1,000 runs",
                            "at most " + MOST_PER_THOUSAND,
                            Table.decimal(rate),
                            rate <= MOST_PER_THOUSAND);
                }
            });
            table.row(cells.toArray());
        }
        out.println(table);
    }

    /** Joins each test's batches in the order of the file. */
    private Collection<List<TestHistory>> readProjects() throws IOException {
        Map<String, Map<String, TestHistory>> projects = new LinkedHashMap<>();
        CsvRows.read(folder.resolve("reruns.csv.gz"), row -> {
            TestHistory series = projects.computeIfAbsent(row.text("project"), unused -> new LinkedHashMap<>())
                    .computeIfAbsent(row.text("test"), TestHistory::new);
            series.add(series.ran().length(), row.text("outcome").equals("fail"));
        });
        return projects.values().stream()
                .map(tests -> List.copyOf(tests.values()))
                .toList();
    }

    /** The builds name no commit: told that the code never changed, a rule would have it too easy. */
    private static Job asJob(List<TestHistory> tests) {
        int builds = tests.stream().mapToInt(test -> test.ran().length()).max().orElse(0);
        List<SimulatedIssue> issues = tests.stream()
                .map(test -> new SimulatedIssue(test, TestHistory.NEVER, false, List.of()))
                .toList();
        return new SimulatedJob(issues, Pipeline.PLAIN.withBuilds(builds), 0);
    }

    private static long countVerdicts(FixRule rule, Job job) {
        FixVerdicts verdicts = rule.rule(job);
        return job.series().stream().flatMapToInt(verdicts::about).count();
    }
}
