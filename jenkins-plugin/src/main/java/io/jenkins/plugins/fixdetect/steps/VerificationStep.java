package io.jenkins.plugins.fixdetect.steps;

import hudson.Extension;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.ingest.results.VerificationJson;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Verification;
import io.fixdetect.view.text.VerificationText;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.kohsuke.stapler.DataBoundConstructor;

/** {@code fixDetectVerification}: adds the result of {@code fixdetect verify} to the history that judges the job. */
public final class VerificationStep extends FileStep {
    private static final String NAME = "fixDetectVerification";

    @DataBoundConstructor
    public VerificationStep(String file) {
        super(file);
    }

    @Override
    public StepExecution start(StepContext context) {
        String file = getFile();
        return RepeatableExecution.of(context, own -> run(file, own));
    }

    private static Map<String, Object> run(String file, StepContext context) throws IOException, InterruptedException {
        Decision.Verify result;
        try {
            result = VerificationJson.read(file, WorkspaceFile.text(file, context, NAME));
            ReportedResults.store(result, context.get(Run.class));
        } catch (IOException | IllegalArgumentException refused) {
            throw ReportedResults.abort(NAME, refused);
        }
        Verification verification = result.verification();
        String summary = new VerificationText(verification).text();
        BuildLog.print(context.get(TaskListener.class), summary);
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

    @Extension
    public static final class DescriptorImpl extends FileStepDescriptor {
        @Override
        public String getFunctionName() {
            return NAME;
        }

        @Override
        public String getDisplayName() {
            return Messages.verificationStep();
        }
    }
}
