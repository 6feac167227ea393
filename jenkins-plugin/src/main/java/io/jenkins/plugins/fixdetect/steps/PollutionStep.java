package io.jenkins.plugins.fixdetect.steps;

import hudson.Extension;
import hudson.FilePath;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.ingest.PollutionJson;
import io.fixdetect.model.Decision;
import io.fixdetect.view.Logs;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.recording.BuildEnd;
import java.io.IOException;
import java.io.Serial;
import java.util.Optional;
import java.util.Set;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jenkinsci.plugins.workflow.steps.SynchronousNonBlockingStepExecution;
import org.kohsuke.stapler.DataBoundConstructor;

/** {@code fixDetectPollution}: adds the result of {@code fixdetect polluters confirm} to the history that judges the job. */
public final class PollutionStep extends Step {
    private static final String NAME = "fixDetectPollution";

    private final String file;

    @DataBoundConstructor
    public PollutionStep(String file) {
        this.file = file;
    }

    public String getFile() {
        return file;
    }

    @Override
    public StepExecution start(StepContext context) {
        return new Execution(file, context);
    }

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
            Optional<Decision.Polluted> found;
            try {
                found = PollutionJson.read(file, WorkspaceFile.text(file, getContext(), NAME));
                if (found.isPresent()) {
                    ReportedResults.store(found.get(), getContext().get(Run.class));
                }
            } catch (IOException | IllegalArgumentException refused) {
                throw ReportedResults.abort(NAME, refused);
            }
            BuildEnd.print(
                    getContext().get(TaskListener.class), found.map(Logs::text).orElse(file + " names no polluter."));
            return found.isPresent();
        }
    }

    @Extension
    public static final class DescriptorImpl extends StepDescriptor {
        @Override
        public String getFunctionName() {
            return NAME;
        }

        @Override
        public String getDisplayName() {
            return Messages.pollutionStep();
        }

        @Override
        public Set<Class<?>> getRequiredContext() {
            return Set.of(Run.class, TaskListener.class, FilePath.class);
        }
    }
}
