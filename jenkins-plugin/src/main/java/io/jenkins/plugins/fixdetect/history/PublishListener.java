package io.jenkins.plugins.fixdetect.history;

import hudson.ExtensionPoint;
import hudson.model.Job;
import io.fixdetect.evaluation.JobOverview;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Is told, on a background thread, how a job stands once a build or a decision has been stored. */
@Restricted(NoExternalUse.class)
public interface PublishListener extends ExtensionPoint {
    void onPublished(Job<?, ?> job, JobOverview overview);
}
