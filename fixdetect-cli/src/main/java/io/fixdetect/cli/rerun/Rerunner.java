package io.fixdetect.cli.rerun;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.cli.common.ReportGlob;
import io.fixdetect.cli.git.Worktree;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.cli.process.TestProcess;
import io.fixdetect.experiment.Observation;
import io.fixdetect.experiment.Watch;
import io.fixdetect.ingest.Reports;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.symptom.secrets.Secrets;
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

/** Runs the tests again and again, within a budget, and says what each run showed. */
final class Rerunner {
    private static final int TAIL_BYTES = 4000;
    private static final int TAIL_LINES = 15;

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

    private final Plan plan;
    private final Watch watch;
    private final ScratchFolder scratch;
    private final Consumer<String> warnings;
    private final TestProcess process;
    private final FreshReports reports;
    private final RunnerSettings settings;
    private final long start = System.nanoTime();
    private String filter;

    /** Whether the filter has selected the tests, or has been widened. A test that goes missing after that is a result. */
    private boolean filterSettled;

    private int runs;
    private boolean sawReport;

    Rerunner(Plan plan, Watch watch, ScratchFolder scratch, Consumer<String> warnings) throws IOException {
        this.plan = plan;
        this.watch = watch;
        this.scratch = scratch;
        this.warnings = warnings;
        process = new TestProcess(plan.command, scratch);
        reports = new FreshReports(plan.reports);
        settings = new RunnerSettings(scratch.folder(), System.getenv());
        filter = TestFilter.of(watch.tests());
    }

    int runs() {
        return runs;
    }

    /** Whether the command has ever written a report. */
    boolean sawReport() {
        return sawReport;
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
                .filter(time -> System.nanoTime() - start >= time.toNanos())
                .map(time -> "the budget of time is spent (--max-time " + time.toSeconds() + "s)");
    }

    /** The reports decide, not the exit status, which other tests may set. */
    Observation run(Worktree tree) throws IOException {
        Path folder = tree.folder();
        runs++;
        reports.beforeRun(folder);
        OptionalInt status = process.run(tree::redirect, folder, variables(tree), log(), plan.timeout);
        Optional<Report> report =
                Reports.readAmong(reports.afterRun(folder), warning -> warnings.accept(warning.toString()));
        sawReport |= report.isPresent();
        Observation seen =
                report.isPresent() ? watch.observe(report.get()) : Observation.notRun(reports.whyNone(folder));
        if (status.isEmpty() && seen.kind() != Observation.Kind.OCCURRED) {
            seen = Observation.notRun("the command did not end within " + plan.timeout.toSeconds() + " s");
        } else if (report.isEmpty()) {
            seen = Observation.notRun(seen.detail() + "; the command's exit status was " + status.orElseThrow());
        } else if (seen.kind() == Observation.Kind.CLEAN && hidesRetries(report.get())) {
            seen = Observation.notRun("pytest retried a test, and its report does not say which; switch retries off, or"
                    + " let the command add to PYTHONPATH and not replace it");
        }
        scratch.checkNotEnded();
        if (seen.kind() != Observation.Kind.CLEAN && plan.logs.isPresent()) {
            Files.copy(log(), plan.logs.get().resolve("run-" + runs + ".log"), StandardCopyOption.REPLACE_EXISTING);
        }
        boolean widened = status.isPresent() && settleFilter(report);
        return widened
                        && seen.kind() == Observation.Kind.NOT_RUN
                        && spentBudget().isEmpty()
                ? run(tree)
                : seen;
    }

    private boolean hidesRetries(Report report) throws IOException {
        return RunnerSettings.pytestRetried(lastOutput())
                && report.runs().stream().noneMatch(run -> run.result() == Result.FLAKY);
    }

    /** Says whether the next run selects more tests. */
    private boolean settleFilter(Optional<Report> report) {
        String wider = TestFilter.wider(watch.tests());
        boolean widens = !filterSettled
                && !wider.equals(filter)
                && !report.map(watch::findsAllIn).orElse(false);
        filterSettled = true;
        if (widens) {
            filter = wider;
            warnings.accept("run " + runs + " did not report every test, so FIXDETECT_TESTS is now '" + filter + "'");
        }
        return widens;
    }

    private Map<String, String> variables(Worktree tree) {
        Map<String, String> variables = new HashMap<>(settings.variablesFor(tree));
        variables.put("FIXDETECT_TESTS", filter);
        variables.put("FIXDETECT_RUN", Integer.toString(runs));
        return variables;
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
}
