package io.jenkins.plugins.fixdetect.steps;

import hudson.Extension;
import hudson.FilePath;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.gate.RunningBuildJudge;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.IOException;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.kohsuke.stapler.DataBoundConstructor;

/** {@code fixDetectExport}: copies the history that judges the job into the workspace, as a store. */
public final class ExportStep extends FileStep {
    @DataBoundConstructor
    public ExportStep(String file) {
        super(file);
    }

    @Override
    public StepExecution start(StepContext context) {
        String file = getFile();
        return RepeatableExecution.of(context, own -> run(file, own));
    }

    /** Returns whether there was a history. */
    private static boolean run(String file, StepContext context) throws IOException, InterruptedException {
        FilePath target = WorkspaceFile.named(file, context, "fixDetectExport");
        Job<?, ?> reference =
                RunningBuildJudge.requireReadable(context.get(Run.class).getParent());
        JobHistory history = new JobHistory(reference);
        TaskListener listener = context.get(TaskListener.class);
        if (!history.exists()) {
            BuildLog.print(listener, "Nothing has been recorded yet, so " + file + " was not written.");
            return false;
        }
        history.copyTo(target);
        BuildLog.print(listener, "Wrote the history of " + reference.getFullName() + " to " + file + ".");
        return true;
    }

    @Extension
    public static final class DescriptorImpl extends FileStepDescriptor {
        @Override
        public String getFunctionName() {
            return "fixDetectExport";
        }

        @Override
        public String getDisplayName() {
            return Messages.exportStep();
        }
    }
}
