package io.fixdetect.cli.rerun;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ReportGlob;
import io.fixdetect.cli.git.Worktree;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.cli.process.TestProcess;
import io.fixdetect.ingest.Reports;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** Runs the user's test command within a budget, and reads the reports that each run writes. */
final class TestCommand {
    private static final int TAIL_BYTES = 4000;
    private static final int TAIL_LINES = 15;
    private static final int MOST_NAMED = 10;

    /**
     * How to run the tests.
     *
     * @param timeout for one run
     * @param maxTime after which no further run starts
     * @param logs a folder for the output of the runs that were not clean
     */
    record Plan(
            List<String> command,
            List<ReportGlob> reports,
            Duration timeout,
            int maxRuns,
            Optional<Duration> maxTime,
            Optional<Path> logs) {}

    /**
     * What one run left.
     *
     * @param trouble why it has no report, or did not end; else empty
     */
    record Run(Optional<Report> report, boolean timedOut, String trouble) {}

    /** Runs the command once. Gives its exit status, or nothing if it took too long. */
    interface Launcher {
        OptionalInt run(Worktree tree, Map<String, String> variables, Path log) throws IOException;
    }

    private final Plan plan;
    private final ScratchFolder scratch;
    private final Consumer<String> warnings;
    private final Launcher launcher;
    private final FreshReports reports;
    private final RunnerSettings settings;
    private final long start = System.nanoTime();
    private int runs;

    TestCommand(Plan plan, ScratchFolder scratch, Consumer<String> warnings) throws IOException {
        this(plan, asChildProcess(plan, scratch), scratch, warnings);
    }

    TestCommand(Plan plan, Launcher launcher, ScratchFolder scratch, Consumer<String> warnings) throws IOException {
        this.plan = plan;
        this.launcher = launcher;
        this.scratch = scratch;
        this.warnings = warnings;
        reports = new FreshReports(plan.reports);
        settings = new RunnerSettings(scratch.folder(), System.getenv());
    }

    private static Launcher asChildProcess(Plan plan, ScratchFolder scratch) throws IOException {
        TestProcess process = new TestProcess(plan.command, scratch);
        return (tree, variables, log) -> process.run(tree::redirect, tree.folder(), variables, log, plan.timeout);
    }

    Plan plan() {
        return plan;
    }

    int runs() {
        return runs;
    }

    /** Whether every run wrote the same bytes, so that the tests may not have run at all. */
    boolean reportsNeverVaried() {
        return reports.neverVaried();
    }

    /** What has run out, if anything has. */
    Optional<String> spentBudget() {
        if (runs >= plan.maxRuns) {
            return Optional.of("the budget of runs is spent (--max-runs " + plan.maxRuns + ")");
        }
        return plan.maxTime
                .filter(time -> runs > 0 && System.nanoTime() - start >= time.toNanos())
                .map(time -> "the budget of time is spent (--max-time " + time.toSeconds() + "s)");
    }

    /** The reports decide, not the exit status, which other tests may set. A wide run selects more than the given tests. */
    Run run(Worktree tree, List<TestId> tests, boolean wide) throws IOException {
        runs++;
        Map<String, String> variables = new HashMap<>(settings.variablesFor(tree));
        variables.put("FIXDETECT_TESTS", filter(tree, tests, wide));
        variables.put("FIXDETECT_RUN", Integer.toString(runs));
        reports.beforeRun(tree);
        OptionalInt status = launcher.run(tree, variables, log());
        Optional<Report> report =
                Reports.readAmong(reports.afterRun(tree), warning -> warnings.accept(warning.toString()));
        scratch.checkNotEnded();
        if (report.isPresent() && report.get().runs().stream().anyMatch(TestRun::repeated)) {
            return new Run(Optional.empty(), false, "go test took its results from its cache, so give it -count=1");
        }
        if (status.isEmpty()) {
            return new Run(report, true, "the command did not end within " + plan.timeout.toSeconds() + " s");
        }
        return new Run(
                report,
                false,
                report.isPresent()
                        ? ""
                        : reports.whyNone(tree, status.getAsInt() != 0) + "; the command's exit status was "
                                + status.getAsInt());
    }

    String filter(Worktree tree, List<TestId> tests, boolean wide) {
        return TestFilter.of(tests, plan.command, tree.folder(), wide);
    }

    /** Keeps the output of the latest run, if the user has asked for that. */
    void keepLog() throws IOException {
        if (plan.logs.isPresent()) {
            Files.copy(log(), plan.logs.get().resolve("run-" + runs + ".log"), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private Path log() {
        return scratch.folder().resolve("output.log");
    }

    /** The last lines that the latest run printed, with secrets masked. */
    List<String> lastOutput() throws IOException {
        try (InputStream in = Files.newInputStream(log())) {
            in.skipNBytes(Math.max(0, Files.size(log()) - TAIL_BYTES));
            List<String> lines = Secrets.mask(new String(in.readNBytes(TAIL_BYTES), UTF_8))
                    .lines()
                    .toList();
            return lines.subList(Math.max(0, lines.size() - TAIL_LINES), lines.size());
        }
    }

    /** For tests that did not run, or failed in a new way. Takes the paths that a worktree lacks. */
    void showLastOutput(List<String> leftOut, Console console) throws IOException {
        List<String> lines = lastOutput();
        if (!lines.isEmpty()) {
            console.inform("the command's last output:");
            lines.forEach(line -> console.inform("  | " + line));
        }
        if (!leftOut.isEmpty()) {
            console.inform("it ran in a worktree without these ignored paths, which it must build if it needs them: "
                    + Words.some(leftOut, MOST_NAMED));
        }
    }
}
