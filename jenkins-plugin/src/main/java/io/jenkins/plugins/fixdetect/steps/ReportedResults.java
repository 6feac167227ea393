package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.model.Job;
import hudson.model.Run;
import hudson.security.Permission;
import io.fixdetect.model.Decision;
import io.fixdetect.view.text.LogText;
import io.jenkins.plugins.fixdetect.config.Permissions;
import io.jenkins.plugins.fixdetect.gate.RunningBuildJudge;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.util.logging.Logger;

/** Adds what the command line has found on an agent to the history that judges the job. */
final class ReportedResults {
    private static final Logger LOGGER = Logger.getLogger(ReportedResults.class.getName());

    private ReportedResults() {}

    static void store(Decision result, Run<?, ?> run) throws IOException {
        Job<?, ?> reference = RunningBuildJudge.requireReadable(run.getParent());
        Permission needed = Permissions.toMake(result);
        if (!TrackedJobs.mayReport(run.getParent(), reference, needed)) {
            throw new IOException("this build lacks the permission " + needed.name + " in " + reference.getFullName()
                    + ", or its job is not among the allowedJobs there");
        }
        JobHistory history = new JobHistory(reference);
        if (!history.exists()) {
            throw new IOException(reference.getFullName() + " has no history; name the issue's job as referenceJob");
        }
        history.write(store -> store.decide(result));
        LOGGER.info(() -> reference.getFullName() + ": " + run + " reported: " + LogText.of(result));
        history.publish();
    }

    /** Ends the step without a stack trace. */
    static AbortException abort(String step, Exception refused) {
        return refused instanceof AbortException own ? own : new AbortException(step + ": " + refused.getMessage());
    }
}
