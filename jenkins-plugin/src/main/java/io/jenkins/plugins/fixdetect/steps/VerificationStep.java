package io.jenkins.plugins.fixdetect.steps;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.AbortException;
import hudson.Extension;
import hudson.FilePath;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.ingest.VerificationJson;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Verification;
import io.fixdetect.view.VerificationView;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.Permissions;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.recording.BuildEnd;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serial;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.logging.Logger;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jenkinsci.plugins.workflow.steps.SynchronousNonBlockingStepExecution;
import org.kohsuke.stapler.DataBoundConstructor;

/** {@code fixDetectVerification}: adds the result of {@code fixdetect verify} to the history that judges the job. */
public final class VerificationStep extends Step {
    private static final String NAME = "fixDetectVerification";
    private static final Logger LOGGER = Logger.getLogger(VerificationStep.class.getName());

    /** A real result has under a kilobyte. */
    private static final int MOST_BYTES = 64 * 1024;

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
                result = read();
                store(result, getContext().get(Run.class));
            } catch (IOException | IllegalArgumentException refused) {
                throw refused instanceof AbortException own
                        ? own
                        : new AbortException(NAME + ": " + refused.getMessage());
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

        private Decision.Verify read() throws IOException, InterruptedException {
            FilePath source = WorkspaceFile.named(file, getContext(), NAME);
            if (!source.exists()) {
                throw new IOException(file + ": no such file");
            }
            try (InputStream in = source.read()) {
                return VerificationJson.read(file, new String(in.readNBytes(MOST_BYTES), UTF_8));
            }
        }

        private static void store(Decision.Verify result, Run<?, ?> run) throws IOException {
            Job<?, ?> reference = Judging.requireReadable(run.getParent());
            if (!reference.hasPermission(Permissions.toMake(result))) {
                throw new IOException("this build may not claim fixes in " + reference.getFullName());
            }
            JobHistory history = new JobHistory(reference);
            if (!history.exists()) {
                throw new IOException(
                        reference.getFullName() + " has no history; name the issue's job as referenceJob");
            }
            // The same result twice, as from a retried stage, is one.
            history.write(store -> store.decisions().stream()
                    .filter(entry -> entry.value().equals(result))
                    .findAny()
                    .orElseGet(() -> store.decide(result)));
            LOGGER.info(() -> reference.getFullName() + ": " + run + " reported reruns of an issue");
            history.summarize();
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
