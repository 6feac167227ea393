package io.jenkins.plugins.fixdetect.steps;

import hudson.Extension;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.ingest.results.PollutionJson;
import io.fixdetect.model.Decision;
import io.fixdetect.view.text.LogText;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.IOException;
import java.util.Optional;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.kohsuke.stapler.DataBoundConstructor;

/** {@code fixDetectPollution}: adds the result of {@code fixdetect polluters confirm} to the history that judges the job. */
public final class PollutionStep extends FileStep {
    private static final String NAME = "fixDetectPollution";

    @DataBoundConstructor
    public PollutionStep(String file) {
        super(file);
    }

    @Override
    public StepExecution start(StepContext context) {
        String file = getFile();
        return RepeatableExecution.of(context, own -> run(file, own));
    }

    private static boolean run(String file, StepContext context) throws IOException, InterruptedException {
        Optional<Decision.Polluted> found;
        try {
            found = PollutionJson.read(file, WorkspaceFile.text(file, context, NAME));
            if (found.isPresent()) {
                ReportedResults.store(found.get(), context.get(Run.class));
            }
        } catch (IOException | IllegalArgumentException refused) {
            throw ReportedResults.abort(NAME, refused);
        }
        BuildLog.print(context.get(TaskListener.class), found.map(LogText::of).orElse(file + " names no polluter."));
        return found.isPresent();
    }

    @Extension
    public static final class DescriptorImpl extends FileStepDescriptor {
        @Override
        public String getFunctionName() {
            return NAME;
        }

        @Override
        public String getDisplayName() {
            return Messages.pollutionStep();
        }
    }
}
