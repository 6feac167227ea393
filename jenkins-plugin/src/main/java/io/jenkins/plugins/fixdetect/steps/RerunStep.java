package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.Extension;
import hudson.FilePath;
import hudson.Util;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.FieldChecks;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.gate.GateReruns;
import java.io.IOException;
import java.util.Set;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;

/** {@code fixDetectRerun}: a gate that first runs the tests in doubt again, with its block. */
public final class RerunStep extends GateStep {

    private String reports = "";
    private int maxRuns = GateReruns.Limits.USUAL.maxRuns();
    private int maxMinutes = GateReruns.Limits.USUAL.maxMinutes();

    @DataBoundConstructor
    public RerunStep() {
        super("new,reopened");
    }

    public String getReports() {
        return reports;
    }

    @DataBoundSetter
    public void setReports(@Nullable String reports) {
        this.reports = Util.fixNull(reports).strip();
    }

    public int getMaxRuns() {
        return maxRuns;
    }

    @DataBoundSetter
    public void setMaxRuns(int maxRuns) {
        this.maxRuns = FieldChecks.budget(maxRuns);
    }

    public int getMaxMinutes() {
        return maxMinutes;
    }

    @DataBoundSetter
    public void setMaxMinutes(int maxMinutes) {
        this.maxMinutes = FieldChecks.budget(maxMinutes);
    }

    @Override
    public StepExecution start(StepContext context) throws IOException, InterruptedException {
        String written = reports.isEmpty()
                ? RerunSettings.of(context.get(Run.class).getParent())
                        .map(RerunSettings::getReports)
                        .orElse(getTestResults())
                : reports;
        if (written.isEmpty()) {
            throw new AbortException("fixDetectRerun needs 'reports', which says where its block writes them");
        }
        return new BlockRerunExecution(this, written, context);
    }

    @Extension
    public static final class DescriptorImpl extends GateStepDescriptor {
        @Override
        public String getFunctionName() {
            return "fixDetectRerun";
        }

        @Override
        public String getDisplayName() {
            return Messages.rerunStep();
        }

        @Override
        public Set<Class<?>> getRequiredContext() {
            return Set.of(Run.class, TaskListener.class, FlowNode.class, FilePath.class, EnvVars.class);
        }

        @Override
        public boolean takesImplicitBlockArgument() {
            return true;
        }
    }
}
