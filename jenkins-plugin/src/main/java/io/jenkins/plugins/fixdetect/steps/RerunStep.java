package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.Extension;
import hudson.FilePath;
import hudson.Launcher;
import hudson.Util;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.FieldChecks;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.gate.GateReruns;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;

/** {@code fixDetectRerun}: a gate that first runs the tests in doubt again, with its block or a command. */
public final class RerunStep extends GateStep {
    private String command = "";
    private String reports = "";
    private int maxRuns = GateReruns.Limits.USUAL.maxRuns();
    private int maxMinutes = GateReruns.Limits.USUAL.maxMinutes();
    private boolean noBase;

    @DataBoundConstructor
    public RerunStep() {
        super("new,reopened");
    }

    public String getCommand() {
        return command;
    }

    @DataBoundSetter
    public void setCommand(@Nullable String command) {
        this.command = Util.fixNull(command).strip();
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

    public boolean isNoBase() {
        return noBase;
    }

    @DataBoundSetter
    public void setNoBase(boolean noBase) {
        this.noBase = noBase;
    }

    @Override
    public StepExecution start(StepContext context) throws IOException, InterruptedException {
        Optional<RerunSettings> job = RerunSettings.of(context.get(Run.class).getParent());
        String runs = command.isEmpty() ? job.map(RerunSettings::getCommand).orElse("") : command;
        String writes = reports.isEmpty() ? job.map(RerunSettings::getReports).orElse(getTestResults()) : reports;
        if (context.hasBody() && !command.isEmpty()) {
            throw new AbortException("fixDetectRerun takes a block or a command, not both");
        }
        if ((!context.hasBody() && runs.isEmpty()) || writes.isEmpty()) {
            throw new AbortException(
                    "fixDetectRerun needs a block or a command that runs the tests, and 'reports' to find what that writes. The job's fixDetectReruns can give both.");
        }
        return new RerunExecution(this, context.hasBody() ? "" : runs, writes, context);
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
            return Set.of(Run.class, TaskListener.class, FlowNode.class, FilePath.class, Launcher.class, EnvVars.class);
        }

        @Override
        public boolean takesImplicitBlockArgument() {
            return true;
        }
    }
}
