package io.jenkins.plugins.fixdetect.steps;

import hudson.Extension;
import hudson.FilePath;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.recording.BuildEnd;
import java.io.IOException;
import java.io.Serial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jenkinsci.plugins.workflow.steps.SynchronousNonBlockingStepExecution;
import org.kohsuke.stapler.DataBoundConstructor;

/** {@code fixDetectExport}: copies the history that judges the job into the workspace, as a store. */
public final class ExportStep extends Step {
    private final String file;

    @DataBoundConstructor
    public ExportStep(String file) {
        this.file = file;
    }

    public String getFile() {
        return file;
    }

    @Override
    public StepExecution start(StepContext context) {
        return new Execution(file, context);
    }

    /** Returns whether there was a history. */
    private static final class Execution extends SynchronousNonBlockingStepExecution<Boolean> {
        @Serial
        private static final long serialVersionUID = 1L;

        private final String file;

        Execution(String file, StepContext context) {
            super(context);
            this.file = file;
        }

        @Override
        protected Boolean run() throws IOException, InterruptedException {
            FilePath target = WorkspaceFile.named(file, getContext(), "fixDetectExport");
            Job<?, ?> reference =
                    Judging.requireReadable(getContext().get(Run.class).getParent());
            JobHistory history = new JobHistory(reference);
            TaskListener listener = getContext().get(TaskListener.class);
            if (!history.exists()) {
                BuildEnd.print(listener, "Nothing has been recorded yet, so " + file + " was not written.");
                return false;
            }
            Path copy = history.copy();
            try {
                target.copyFrom(new FilePath(copy.toFile()));
            } finally {
                Files.delete(copy);
            }
            BuildEnd.print(listener, "Wrote the history of " + reference.getFullName() + " to " + file + ".");
            return true;
        }
    }

    @Extension
    public static final class DescriptorImpl extends StepDescriptor {
        @Override
        public String getFunctionName() {
            return "fixDetectExport";
        }

        @Override
        public String getDisplayName() {
            return Messages.exportStep();
        }

        @Override
        public Set<Class<?>> getRequiredContext() {
            return Set.of(Run.class, TaskListener.class, FilePath.class);
        }
    }
}
