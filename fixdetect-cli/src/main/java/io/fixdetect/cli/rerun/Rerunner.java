package io.fixdetect.cli.rerun;

import io.fixdetect.cli.git.Worktree;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.experiment.Observation;
import io.fixdetect.experiment.Watch;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs the tests of one issue again and again, and says what each run showed. */
final class Rerunner {
    private final TestCommand command;
    private final Watch watch;
    private final Consumer<String> warnings;
    private boolean wide;

    /** Whether the filter has selected the tests, or has been widened. A test that goes missing after that is a result. */
    private boolean filterSettled;

    private boolean sawReport;

    Rerunner(TestCommand.Plan plan, Watch watch, ScratchFolder scratch, Consumer<String> warnings) throws IOException {
        command = new TestCommand(plan, scratch, warnings);
        this.watch = watch;
        this.warnings = warnings;
    }

    TestCommand command() {
        return command;
    }

    /** Whether the command has ever written a report. */
    boolean sawReport() {
        return sawReport;
    }

    Observation run(Worktree tree) throws IOException {
        TestCommand.Run run = command.run(tree, watch.tests(), wide);
        sawReport |= run.report().isPresent();
        Observation seen = run.report()
                .map(watch::observe)
                .filter(found -> !run.timedOut() || found.kind() == Observation.Kind.OCCURRED)
                .orElse(Observation.notRun(run.trouble()));
        if (seen.kind() == Observation.Kind.CLEAN && hidesRetries(run.report().orElseThrow())) {
            seen = Observation.notRun("pytest retried a test, and its report does not say which; switch retries off, or"
                    + " let the command add to PYTHONPATH and not replace it");
        }
        if (seen.kind() != Observation.Kind.CLEAN) {
            command.keepLog();
        }
        boolean widened = !run.timedOut() && settleFilter(tree, run.report());
        return widened
                        && seen.kind() == Observation.Kind.NOT_RUN
                        && command.spentBudget().isEmpty()
                ? run(tree)
                : seen;
    }

    private boolean hidesRetries(Report report) throws IOException {
        return RunnerSettings.pytestRetried(command.lastOutput())
                && report.runs().stream().noneMatch(run -> run.result() == Result.FLAKY);
    }

    /** Says whether the next run selects more tests. */
    private boolean settleFilter(Worktree tree, Optional<Report> report) {
        String wider = command.filter(tree, watch.tests(), true);
        boolean widens = !filterSettled
                && !wider.equals(command.filter(tree, watch.tests(), false))
                && !report.map(watch::findsAllIn).orElse(false);
        filterSettled = true;
        if (widens) {
            wide = true;
            warnings.accept(
                    "run " + command.runs() + " did not report every test, so FIXDETECT_TESTS is now '" + wider + "'");
        }
        return widens;
    }
}
