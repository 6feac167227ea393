package io.jenkins.plugins.fixdetect.experiment;

import hudson.Extension;
import hudson.model.Computer;
import hudson.model.Job;
import hudson.model.Node;
import hudson.model.Queue;
import hudson.model.listeners.ItemListener;
import hudson.model.queue.CauseOfBlockage;
import hudson.model.queue.QueueListener;
import hudson.model.queue.QueueTaskDispatcher;
import io.jenkins.plugins.fixdetect.Messages;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.model.Jenkins;
import org.jspecify.annotations.Nullable;

/** Puts experiments into Jenkins' queue, and keeps them behind ordinary builds. */
final class ExperimentQueue {
    private static final Logger LOGGER = Logger.getLogger(ExperimentQueue.class.getName());

    private ExperimentQueue() {}

    static void add(Job<?, ?> job, Experiment experiment) throws IOException {
        if (Queue.getInstance()
                .schedule2(new ExperimentTask(job, experiment), 0)
                .isRefused()) {
            new ExperimentFiles(job).save(experiment.endedWith("Jenkins' queue has refused it."));
        }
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
            boolean wanted = Queue.getInstance().getBuildableItems().stream()
                    .anyMatch(other -> !(other.task instanceof ExperimentTask) && node.canTake(other) == null);
            return wanted ? CauseOfBlockage.fromMessage(Messages._behindOtherBuilds(node.getDisplayName())) : null;
        }
    }

    @Extension
    public static final class OnCancel extends QueueListener {
        @Override
        public void onLeft(Queue.LeftItem item) {
            if (item.isCancelled() && item.task instanceof ExperimentTask task) {
                try {
                    new ExperimentFiles(task.job()).save(task.experiment().endedWith("It was cancelled."));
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
