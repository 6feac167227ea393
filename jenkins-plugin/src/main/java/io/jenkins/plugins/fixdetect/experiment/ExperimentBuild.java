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
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.agent.AgentCommandLine;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.recording.AgentGit;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.model.Jenkins;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Runs an {@link Experiment} on an executor, in a workspace of its own. */
@Restricted(NoExternalUse.class)
public final class ExperimentBuild implements Queue.Executable {
    private static final Logger LOGGER = Logger.getLogger(ExperimentBuild.class.getName());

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
        // Once it has stopped, Jenkins.get() no longer gives it.
        Jenkins jenkins = Jenkins.get();
        ExperimentFiles files = new ExperimentFiles(job);
        try (StreamTaskListener log =
                new StreamTaskListener(files.logOf(experiment).toFile(), true, UTF_8)) {
            log.getLogger().println(experiment.cause() + ".");
            Experiment next = endOf(log);
            // After a restart, it begins again.
            if (jenkins.isTerminating() || !files.awaits(experiment)) {
                return;
            }
            BuildLog.print(
                    log,
                    next.hasEnded()
                            ? next.result()
                            : "An ordinary build needs this executor, so this will begin again later.");
            files.save(next);
            if (next.hasEnded()) {
                // Only now, so that a claim which has come meanwhile gets its own verification.
                try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
                    new JobHistory(job).publish();
                }
            } else {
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
        EnvVars variables = AgentCommandLine.marked(computer.getEnvironment(), experiment.token());
        Launcher launcher = node.createLauncher(log);
        AgentCommandLine.endEarlierAttempt(variables, launcher);
        variables.overrideAll(computer.buildEnvironment(log));
        variables.put("CI", "true");
        settings.addTools(node, variables, log);
        try (WorkspaceList.Lease lease = computer.getWorkspaceList().allocate(own.withSuffix("@fixdetect"))) {
            try {
                FilePath checkout = GitCheckout.of(job, experiment.commit(), lease.path, variables, log);
                try (AgentCommandLine agent = new AgentCommandLine(checkout, variables, log)) {
                    AgentGit git = new AgentGit(checkout, launcher);
                    return new ExperimentCommand(job, experiment, settings, agent, git, line -> {
                                progress = Words.sentence(Printable.line(line));
                                BuildLog.print(log, line);
                            })
                            .run();
                }
            } finally {
                lease.path.deleteRecursive();
                requireNonNull(WorkspaceList.tempDir(lease.path)).deleteRecursive();
            }
        }
    }

    @Override
    public String toString() {
        return task.getFullDisplayName();
    }
}
