package io.jenkins.plugins.fixdetect.experiment;

import hudson.Extension;
import hudson.model.Computer;
import hudson.model.Executor;
import hudson.model.Job;
import hudson.model.Node;
import hudson.model.PeriodicWork;
import hudson.model.Queue;
import hudson.model.listeners.ItemListener;
import hudson.model.queue.CauseOfBlockage;
import hudson.model.queue.QueueListener;
import hudson.model.queue.QueueTaskDispatcher;
import io.jenkins.plugins.fixdetect.Messages;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import jenkins.model.Jenkins;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Puts experiments into Jenkins' queue, and keeps them behind ordinary builds. */
@Restricted(NoExternalUse.class)
public final class ExperimentQueue {
    private static final Logger LOGGER = Logger.getLogger(ExperimentQueue.class.getName());

    private ExperimentQueue() {}

    static void add(Job<?, ?> job, Experiment experiment) throws IOException {
        if (Queue.getInstance()
                .schedule2(new ExperimentTask(job, experiment), 0)
                .isRefused()) {
            new ExperimentFiles(job).save(experiment.endedWith("Jenkins' queue has refused it."));
        }
    }

    /** Ends it wherever it is, even if Jenkins has lost it. */
    public static void cancel(ExperimentTask task) throws IOException {
        if (!task.experiment().hasEnded() && !Queue.getInstance().cancel(task)) {
            Optional<Executor> running = task.executor();
            if (running.isPresent()) {
                running.get().interrupt();
            } else if (new ExperimentFiles(task.job()).awaits(task.experiment())) {
                new ExperimentFiles(task.job()).save(task.experiment().endedWith(Experiment.CANCELLED));
            }
        }
    }

    private static Stream<Queue.BuildableItem> othersWaitingFor(Node node) {
        return Queue.getInstance().getBuildableItems().stream()
                .filter(other -> !(other.task instanceof ExperimentTask) && node.canTake(other) == null);
    }

    @Extension
    public static final class BehindOtherBuilds extends QueueTaskDispatcher {
        @Override
        public @Nullable CauseOfBlockage canTake(Node node, Queue.BuildableItem item) {
            Computer computer = node.toComputer();
            if (!(item.task instanceof ExperimentTask) || computer == null) {
                return null;
            }
            if (computer.getExecutors().stream()
                    .anyMatch(executor -> ExperimentTask.on(executor).isPresent())) {
                return CauseOfBlockage.fromMessage(Messages._oneExperimentAtATime(node.getDisplayName()));
            }
            boolean wanted = othersWaitingFor(node).findAny().isPresent();
            return wanted ? CauseOfBlockage.fromMessage(Messages._behindOtherBuilds(node.getDisplayName())) : null;
        }
    }

    /** Puts a running experiment back if it keeps a build waiting. It must then begin again, so it is given twice as long each time. */
    @Extension
    public static final class GiveWay extends PeriodicWork {
        private static final Duration FIRST_PATIENCE = Duration.ofMinutes(2);

        @Override
        public long getRecurrencePeriod() {
            return TimeUnit.SECONDS.toMillis(20);
        }

        @Override
        protected void doRun() {
            asOf(Instant.now());
        }

        public static void asOf(Instant now) {
            for (Computer computer : Jenkins.get().getComputers()) {
                Node node = computer.getNode();
                for (Executor executor : computer.getExecutors()) {
                    if (node != null
                            && computer.countIdle() == 0
                            && executor.getCurrentExecutable() instanceof ExperimentBuild build) {
                        Instant since = now.minus(FIRST_PATIENCE.multipliedBy(
                                1L << build.getParent().experiment().timesPutBack()));
                        if (othersWaitingFor(node)
                                .anyMatch(other -> other.buildableStartMilliseconds < since.toEpochMilli())) {
                            build.putBack(executor);
                        }
                    }
                }
            }
        }
    }

    @Extension
    public static final class OnCancel extends QueueListener {
        @Override
        public void onLeft(Queue.LeftItem item) {
            if (item.isCancelled() && item.task instanceof ExperimentTask task) {
                try {
                    new ExperimentFiles(task.job()).save(task.experiment().endedWith(Experiment.CANCELLED));
                } catch (IOException deleted) {
                    LOGGER.log(Level.FINE, deleted, task::getFullDisplayName);
                }
            }
        }
    }

    /** One that a restart has cut off begins again. This opens no store. */
    @Extension
    public static final class OnStart extends ItemListener {
        @Override
        public void onLoaded() {
            for (Job<?, ?> job : Jenkins.get().allItems(Job.class)) {
                for (Experiment experiment : new ExperimentFiles(job).unfinished()) {
                    try {
                        add(job, experiment);
                    } catch (IOException e) {
                        LOGGER.log(Level.WARNING, e, () -> job.getFullName() + ": cannot resume " + experiment);
                    }
                }
            }
        }
    }
}
