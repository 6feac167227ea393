package io.jenkins.plugins.fixdetect.experiment;

import hudson.model.AbstractProject;
import hudson.model.Executor;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Label;
import hudson.model.Queue;
import hudson.model.queue.Tasks;
import hudson.model.queue.WorkUnit;
import hudson.security.ACL;
import hudson.security.AccessControlled;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import java.util.Optional;
import java.util.stream.Stream;
import jenkins.model.Jenkins;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import org.springframework.security.core.Authentication;

/**
 * An {@link Experiment} in Jenkins' queue. It is seen, cancelled and run with the job's permissions. The queue does not save
 * it, since {@link ExperimentQueue} puts it back after a restart.
 */
@Restricted(NoExternalUse.class)
public record ExperimentTask(Job<?, ?> job, Experiment experiment) implements Queue.TransientTask, AccessControlled {
    /** Empty unless it is running. */
    public Optional<Executor> executor() {
        return Stream.of(Jenkins.get().getComputers())
                .flatMap(computer -> computer.getExecutors().stream())
                .filter(executor -> on(executor).equals(Optional.of(this)))
                .findFirst();
    }

    static Optional<ExperimentTask> on(Executor executor) {
        WorkUnit work = executor.getCurrentWorkUnit();
        return work != null && work.work instanceof ExperimentTask task ? Optional.of(task) : Optional.empty();
    }

    @Override
    public String getName() {
        return getDisplayName();
    }

    @Override
    public String getDisplayName() {
        return experiment.kind().title() + " of " + experiment.issue();
    }

    @Override
    public String getFullDisplayName() {
        return job.getFullDisplayName() + " » " + getDisplayName();
    }

    @Override
    public String getUrl() {
        return job.getUrl() + "fixdetect/issue/" + experiment.issue() + "/";
    }

    /** Without a label of its own, it runs where the job may. */
    @Override
    public @Nullable Label getAssignedLabel() {
        String label = RerunSettings.of(job).map(RerunSettings::getLabel).orElse("");
        if (label.isEmpty()) {
            return job instanceof AbstractProject<?, ?> project ? project.getAssignedLabel() : null;
        }
        return Jenkins.get().getLabel(label);
    }

    /** Through this, Jenkins stops it when the job is deleted. */
    @Override
    public Queue.Task getOwnerTask() {
        return job instanceof Queue.Task owner ? owner : this;
    }

    @Override
    public Authentication getDefaultAuthentication2() {
        return job instanceof Queue.Task owner ? Tasks.getAuthenticationOf2(owner) : ACL.SYSTEM2;
    }

    @Override
    public ACL getACL() {
        return job.getACL();
    }

    @Override
    public void checkAbortPermission() {
        job.checkPermission(Item.CANCEL);
    }

    @Override
    public boolean hasAbortPermission() {
        return job.hasPermission(Item.CANCEL);
    }

    @Override
    public ExperimentBuild createExecutable() {
        return new ExperimentBuild(this);
    }
}
