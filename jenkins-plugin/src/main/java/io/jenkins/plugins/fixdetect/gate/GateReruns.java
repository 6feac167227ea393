package io.jenkins.plugins.fixdetect.gate;

import static java.util.Objects.requireNonNull;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.FilePath;
import hudson.Launcher;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.gate.Preview;
import io.fixdetect.gate.rerun.Judge;
import io.fixdetect.gate.rerun.RerunLoop;
import io.fixdetect.gate.rerun.RunnerPipe;
import io.fixdetect.gate.rerun.RunnerPipe.Launch;
import io.fixdetect.ingest.jenkins.RerunsFile;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import io.fixdetect.parameters.GateParameters;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.agent.AgentCommandLine;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import io.jenkins.plugins.fixdetect.recording.AgentGit;
import io.jenkins.plugins.fixdetect.recording.BranchBase;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import io.jenkins.plugins.fixdetect.recording.BuildReader;
import io.jenkins.plugins.fixdetect.recording.BuildRecorder;
import io.jenkins.plugins.fixdetect.recording.CommandFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * Runs the failed and changed tests of a gate's shard again until its verdicts are clear, and keeps the attempts with the build.
 *
 * @param command what the launcher runs, if that is known
 * @param reports patterns with commas between
 */
@Restricted(NoExternalUse.class)
public record GateReruns(
        FilePath workspace, EnvVars variables, TestLauncher launcher, String command, String reports, Limits limits) {
    /** Runs the tests once, where the build has its tools. */
    public interface TestLauncher {
        /** Returns the exit status, or nothing if it took too long. */
        OptionalInt run(Launch launch) throws IOException, InterruptedException;
    }

    /** With {@code noBase}, the code without the change never runs. */
    public record Limits(int maxRuns, int maxMinutes, boolean noBase) {
        public static final Limits USUAL = new Limits(GateParameters.USUAL_BUDGET, 30, false);
    }

    /** With the command that the job gives in its {@link RerunSettings}. */
    public static GateReruns withCommandOf(
            Job<?, ?> job,
            FilePath workspace,
            EnvVars variables,
            Launcher launcher,
            TaskListener listener,
            boolean noBase)
            throws AbortException {
        RerunSettings settings = RerunSettings.of(TrackedJobs.ownerOf(job))
                .orElseThrow(() -> new AbortException(
                        "To rerun tests, the job must say how: with the option fixDetectReruns, or under '"
                                + Messages.rerunSettings() + "' in its configuration."));
        return new GateReruns(
                workspace,
                variables,
                shell(settings.getCommand(), variables, launcher, listener),
                settings.getCommand(),
                settings.getReports(),
                new Limits(Limits.USUAL.maxRuns, Limits.USUAL.maxMinutes, noBase));
    }

    private static TestLauncher shell(String command, EnvVars variables, Launcher launcher, TaskListener listener) {
        return launch -> {
            EnvVars all = new EnvVars(variables);
            all.putAll(launch.variables());
            long start = System.nanoTime();
            int status = AgentCommandLine.starter(launcher, AgentCommandLine.inShell(command, launcher), all)
                    .pwd(launch.folder())
                    .stdout(listener)
                    .start()
                    .joinWithTimeout(launch.timeout().toSeconds(), TimeUnit.SECONDS, listener);
            return System.nanoTime() - start >= launch.timeout().toNanos()
                    ? OptionalInt.empty()
                    : OptionalInt.of(status);
        };
    }

    void settle(Run<?, ?> run, Build soFar, String shard, TaskListener listener)
            throws IOException, InterruptedException {
        if (!command.isEmpty()) {
            CommandFolder.note(run, new AgentGit(workspace, workspace.createLauncher(listener)));
        }
        List<Report> own = soFar.reports().stream()
                .filter(report -> report.shard().equals(shard) && !report.runs().isEmpty())
                .toList();
        if (own.size() > 1) {
            BuildLog.print(
                    listener,
                    "Warning: nothing is run again, since one command cannot run " + own.size()
                            + " variants. Give each its own gate.");
        }
        if (own.size() != 1) {
            return;
        }
        Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
        BuildRecorder recorder = new BuildRecorder(job);
        Build build =
                recorder.placed(soFar.toBuilder().reports(own).reruns(List.of()).build());
        try (AgentRunner runner = new AgentRunner(this, setupFor(build, run, recorder.history(), listener), listener)) {
            RerunLoop.Outcome outcome = RerunLoop.settle(build, judgeOf(recorder.history()), runner);
            if (runner.hasRun()) {
                RerunsFile.of(own.get(0), outcome.build()).writeTo(new BuildReader(job).folderOf(run.getNumber()));
            }
            if (!outcome.unfinished().isEmpty()) {
                BuildLog.print(
                        listener,
                        "Warning: " + runner.whyStopped() + ", so "
                                + Words.count(outcome.unfinished().size(), "test")
                                + " had fewer reruns than the gate asked for");
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        } catch (AgentRunner.Aborted e) {
            throw e.interruption();
        }
    }

    private RunnerPipe.Setup setupFor(Build build, Run<?, ?> run, JobHistory history, TaskListener listener)
            throws IOException, InterruptedException {
        Optional<String> withoutChange = BranchBase.isOfMain(run)
                ? history.read(store -> store.query(recorded -> recorded.ancestryOf(build, false)))
                        .previousCommit()
                : BranchBase.note(run, workspace, workspace.createLauncher(listener))
                        .map(BranchBase::withoutChange);
        return new RunnerPipe.Setup(
                RerunSettings.split(reports),
                command.isEmpty() ? List.of() : List.of(command),
                withoutChange.filter(commit -> !limits.noBase && !build.commit().equals(Optional.of(commit))),
                build.base(),
                build.changedFiles().orElse(List.of()),
                limits.maxRuns,
                Duration.ofMinutes(limits.maxMinutes));
    }

    /** It holds the history's lock for one question at a time, and never while tests run. */
    private static Judge judgeOf(JobHistory history) {
        return new Judge() {
            @Override
            public Preview preview(Build build) {
                return ask(judge -> judge.preview(build));
            }

            @Override
            public Report named(Report report) {
                return ask(judge -> judge.named(report));
            }

            private <T> T ask(Function<Judge, T> question) {
                try {
                    return history.read(store -> question.apply(store.judge()));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }
}
