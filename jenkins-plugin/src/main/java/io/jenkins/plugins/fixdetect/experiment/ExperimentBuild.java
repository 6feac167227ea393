package io.jenkins.plugins.fixdetect.experiment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hudson.EnvVars;
import hudson.FilePath;
import hudson.Launcher;
import hudson.model.Computer;
import hudson.model.Executor;
import hudson.model.Job;
import hudson.model.Node;
import hudson.model.Queue;
import hudson.model.TaskListener;
import hudson.model.TopLevelItem;
import hudson.security.ACL;
import hudson.security.ACLContext;
import hudson.slaves.WorkspaceList;
import hudson.util.StreamTaskListener;
import io.fixdetect.ingest.results.BisectJson;
import io.fixdetect.ingest.results.VerificationJson;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Verification;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.VerificationText;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.agent.AgentCommandLine;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.recording.AgentGit;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.model.Jenkins;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * Runs an {@link Experiment} on an executor. It reads the result from the process that it has started, so no other build
 * has a way to hand one in.
 */
@Restricted(NoExternalUse.class)
public final class ExperimentBuild implements Queue.Executable {
    private static final Logger LOGGER = Logger.getLogger(ExperimentBuild.class.getName());

    /** How far a search goes back if the history knows no commit from before the failure. */
    private static final int COMMITS_FURTHER_BACK = 100;

    private final ExperimentTask task;
    private final Job<?, ?> job;
    private final Experiment experiment;
    private volatile String progress = "The code is being checked out.";

    private volatile boolean puttingBack;

    ExperimentBuild(ExperimentTask task) {
        this.task = task;
        job = task.job();
        experiment = task.experiment();
    }

    @Override
    public ExperimentTask getParent() {
        return task;
    }

    /** The latest line of it. */
    public String progress() {
        return progress;
    }

    void putBack(Executor executor) {
        if (!puttingBack) {
            puttingBack = true;
            executor.interrupt();
        }
    }

    @Override
    public void run() {
        ExperimentFiles files = new ExperimentFiles(job);
        try (StreamTaskListener log =
                new StreamTaskListener(files.logOf(experiment).toFile(), true, UTF_8)) {
            log.getLogger().println(experiment.cause() + ".");
            Experiment next = endOf(log);
            // After a restart, it begins again.
            if (Jenkins.get().isTerminating() || !files.awaits(experiment)) {
                return;
            }
            BuildLog.print(
                    log,
                    next.hasEnded()
                            ? next.result()
                            : "An ordinary build needs this executor, so this will begin again later.");
            files.save(next);
            if (!next.hasEnded()) {
                ExperimentQueue.add(job, next);
            }
        } catch (IOException e) {
            LOGGER.log(Level.WARNING, e, () -> "Cannot keep the result of " + this);
        }
    }

    private Experiment endOf(TaskListener log) {
        try {
            return runInWorkspace(log);
        } catch (IOException | InterruptedException | RuntimeException e) {
            LOGGER.log(e instanceof RuntimeException ? Level.WARNING : Level.FINE, e, this::toString);
            if (puttingBack) {
                return experiment.putBack();
            }
            return experiment.endedWith(
                    e instanceof InterruptedException
                            ? Experiment.CANCELLED
                            : Words.sentence(
                                    "it could not be run: " + (e instanceof IOException ? e.getMessage() : e)));
        } finally {
            // A late interruption must not keep the end from being saved.
            boolean unused = Thread.interrupted();
        }
    }

    private Experiment runInWorkspace(TaskListener log) throws IOException, InterruptedException {
        RerunSettings settings =
                RerunSettings.of(job).orElseThrow(() -> new IOException("the job no longer says how to run its tests"));
        Computer computer = requireNonNull(Computer.currentComputer());
        Node node = computer.getNode();
        FilePath own = node != null && job instanceof TopLevelItem item ? node.getWorkspaceFor(item) : null;
        if (node == null || own == null) {
            throw new IOException(computer.getDisplayName() + " is offline");
        }
        log.getLogger().println("Running on " + computer.getDisplayName() + ".");
        EnvVars variables = computer.getEnvironment();
        variables.overrideAll(computer.buildEnvironment(log));
        variables.put("CI", "true");
        settings.addTools(node, variables, log);
        try (WorkspaceList.Lease lease = computer.getWorkspaceList().allocate(own.withSuffix("@fixdetect"))) {
            try {
                FilePath checkout = GitCheckout.of(job, experiment.commit(), lease.path, variables, log);
                try (AgentCommandLine agent = new AgentCommandLine(checkout, variables, log)) {
                    new JobHistory(job).copyTo(agent.temporaryFile("ci.db"));
                    Launcher launcher = node.createLauncher(log);
                    Reruns reruns = (command, options) ->
                            agent.run(arguments(command, options, settings, agent, launcher), line -> {
                                progress = Words.sentence(Printable.line(line));
                                BuildLog.print(log, line);
                            });
                    return experiment.kind() == Experiment.Kind.VERIFY
                            ? verify(reruns, log)
                            : bisect(reruns, new AgentGit(checkout, launcher));
                }
            } finally {
                lease.path.deleteRecursive();
                requireNonNull(WorkspaceList.tempDir(lease.path)).deleteRecursive();
            }
        }
    }

    /** Runs a command of the command line with the job's settings, and returns its JSON. */
    private interface Reruns {
        String run(String command, List<String> options) throws IOException, InterruptedException;
    }

    private List<String> arguments(
            String command, List<String> options, RerunSettings settings, AgentCommandLine agent, Launcher launcher) {
        List<String> arguments = new ArrayList<>(List.of(
                command,
                experiment.issue(),
                "--store=" + agent.temporaryFile("ci.db").getRemote(),
                "--format=json",
                "--max-runs=" + settings.getMaxRuns(),
                "--max-time=" + settings.getMaxMinutes() + "m",
                "--timeout=" + settings.getMaxMinutes() + "m"));
        arguments.addAll(options);
        RerunSettings.split(settings.getReports()).forEach(reports -> arguments.add("--reports=" + reports));
        arguments.add("--");
        arguments.addAll(AgentCommandLine.inShell(settings.getCommand(), launcher));
        return arguments;
    }

    private Experiment verify(Reruns reruns, TaskListener log) throws IOException, InterruptedException {
        String json = reruns.run("verify", List.of("--revision=" + experiment.commit(), "--until-fixed"));
        Verification result = VerificationJson.read("the result", json).verification();
        if (!result.code().commit().equals(experiment.commit())) {
            throw new IOException("the result is of another commit");
        }
        if (result.after().runs() + result.before().runs() == 0) {
            return experiment.endedWith(new VerificationText(result).text());
        }
        store(new Decision.Verify(experiment.issue(), result));
        BuildLog.print(log, new VerificationText(result).why());
        // The issue's page has the rest from the history.
        return experiment.endedWith(new VerificationText(result).headline() + ".");
    }

    private Experiment bisect(Reruns reruns, AgentGit git) throws IOException, InterruptedException {
        int back = experiment.looksFurtherBack() ? COMMITS_FURTHER_BACK : 0;
        String good = git.run("rev-list", "--first-parent", "--max-count=" + (back + 1), experiment.goodCommit())
                .lines()
                .reduce(experiment.goodCommit(), (newer, older) -> older);
        if (good.equals(experiment.commit())) {
            return experiment.endedWith("It has failed since the repository's first commit.");
        }
        BisectJson result =
                BisectJson.read(reruns.run("bisect", List.of("--good=" + good, "--bad=" + experiment.commit())));
        Optional<Decision> found = result.asExperiment(experiment.issue());
        if (found.isPresent()) {
            store(found.get());
        }
        return result.foundOlder()
                ? experiment
                        .withFailureIn(good)
                        .endedWith(Words.commit(good) + " has the failure too. Another search will start "
                                + COMMITS_FURTHER_BACK + " commits before that.")
                : experiment.endedWith(result.summary());
    }

    private void store(Decision result) throws IOException {
        if (!new ExperimentFiles(job).awaits(experiment)) {
            throw new IOException("its result is no longer waited for");
        }
        JobHistory history = new JobHistory(job);
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            history.write(store -> store.decide(result));
            history.publish();
        }
    }

    @Override
    public String toString() {
        return task.getFullDisplayName();
    }
}
