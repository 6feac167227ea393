package io.jenkins.plugins.fixdetect.steps;

import hudson.Extension;
import hudson.FilePath;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.ingest.VerificationJson;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Verification;
import io.fixdetect.view.VerificationView;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.recording.BuildEnd;
import java.io.IOException;
import java.io.Serial;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jenkinsci.plugins.workflow.steps.SynchronousNonBlockingStepExecution;
import org.kohsuke.stapler.DataBoundConstructor;

/** {@code fixDetectVerification}: adds the result of {@code fixdetect verify} to the history that judges the job. */
public final class VerificationStep extends Step {
    private static final String NAME = "fixDetectVerification";

    private final String file;

    @DataBoundConstructor
    public VerificationStep(String file) {
        this.file = file;
    }

    public String getFile() {
        return file;
    }

    @Override
    public StepExecution start(StepContext context) {
        return new Execution(file, context);
    }

    private static final class Execution extends SynchronousNonBlockingStepExecution<Map<String, Object>> {
        @Serial
        private static final long serialVersionUID = 1L;

        private final String file;

        Execution(String file, StepContext context) {
            super(context);
            this.file = file;
        }

        @Override
        protected Map<String, Object> run() throws IOException, InterruptedException {
            Decision.Verify result;
            try {
                result = VerificationJson.read(file, WorkspaceFile.text(file, getContext(), NAME));
                ReportedResults.store(result, getContext().get(Run.class));
            } catch (IOException | IllegalArgumentException refused) {
                throw ReportedResults.abort(NAME, refused);
            }
            Verification verification = result.verification();
            String summary = new VerificationView(verification).text();
            BuildEnd.print(getContext().get(TaskListener.class), summary);
            return new HashMap<>(Map.of(
                    "issue",
                    result.issue(),
                    "verdict",
                    verification.verdict().name(),
                    "confirmed",
                    verification.verdict() == Verification.Verdict.CONFIRMED,
                    "summary",
                    summary));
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
            return Messages.verificationStep();
        }

        @Override
        public Set<Class<?>> getRequiredContext() {
            return Set.of(Run.class, TaskListener.class, FilePath.class);
        }
    }
}
