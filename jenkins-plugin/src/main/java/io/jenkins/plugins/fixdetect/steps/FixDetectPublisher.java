package io.jenkins.plugins.fixdetect.steps;

import static java.util.Objects.requireNonNull;

import hudson.EnvVars;
import hudson.Extension;
import hudson.FilePath;
import hudson.Launcher;
import hudson.Util;
import hudson.model.AbstractBuild;
import hudson.model.AbstractProject;
import hudson.model.BuildListener;
import hudson.model.Result;
import hudson.model.TaskListener;
import hudson.tasks.BuildStepDescriptor;
import hudson.tasks.Publisher;
import hudson.tasks.Recorder;
import hudson.util.FormValidation;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.FieldChecks;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.gate.GateReruns;
import io.jenkins.plugins.fixdetect.gate.RunningBuildJudge;
import io.jenkins.plugins.fixdetect.gate.StepResult;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.util.Optional;
import jenkins.model.Jenkins;
import org.jenkinsci.Symbol;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** The {@link FixDetectStep} of freestyle and matrix jobs. Its summary is in the log. */
public final class FixDetectPublisher extends Recorder {
    // A saved job may lack any of the elements.
    private @Nullable String failOn;
    private boolean unstable;
    private @Nullable String testResults;
    private boolean rerun;
    private boolean noBase;

    @DataBoundConstructor
    public FixDetectPublisher() {}

    public String getFailOn() {
        return Util.fixNull(failOn);
    }

    @DataBoundSetter
    public void setFailOn(@Nullable String failOn) {
        StepResult.gate(Util.fixNull(failOn));
        this.failOn = Util.fixNull(failOn);
    }

    public boolean isUnstable() {
        return unstable;
    }

    @DataBoundSetter
    public void setUnstable(boolean unstable) {
        this.unstable = unstable;
    }

    public String getTestResults() {
        return Util.fixNull(testResults);
    }

    @DataBoundSetter
    public void setTestResults(@Nullable String testResults) {
        this.testResults = Util.fixNull(testResults).strip();
    }

    public boolean isRerun() {
        return rerun;
    }

    @DataBoundSetter
    public void setRerun(boolean rerun) {
        this.rerun = rerun;
    }

    public boolean isNoBase() {
        return noBase;
    }

    @DataBoundSetter
    public void setNoBase(boolean noBase) {
        this.noBase = noBase;
    }

    @Override
    public boolean perform(AbstractBuild<?, ?> build, Launcher launcher, BuildListener listener)
            throws IOException, InterruptedException {
        RunningBuildJudge judging = new RunningBuildJudge(build, listener, null);
        StepResult outcome = judging.judge(
                () -> {
                    if (!getTestResults().isEmpty()) {
                        judging.readReports(
                                workspaceOf(build),
                                build.getEnvironment(listener).expand(getTestResults()));
                    }
                    return "";
                },
                "",
                StepResult.gateOrAbort(getFailOn()),
                rerun ? Optional.of(reruns(build, launcher, listener)) : Optional.empty());
        if (!outcome.passes()) {
            build.setResult(unstable ? Result.UNSTABLE : Result.FAILURE);
        }
        return true;
    }

    private GateReruns reruns(AbstractBuild<?, ?> build, Launcher launcher, TaskListener listener)
            throws IOException, InterruptedException {
        EnvVars variables = build.getEnvironment(listener);
        variables.overrideAll(build.getBuildVariables());
        Optional<RerunSettings> settings = RerunSettings.of(TrackedJobs.ownerOf(build.getParent()));
        if (settings.isPresent()) {
            // A build step's tools are not in the build's environment.
            settings.get().addTools(requireNonNull(build.getBuiltOn()), variables, listener);
        }
        return GateReruns.withCommandOf(build.getParent(), workspaceOf(build), variables, launcher, listener, noBase);
    }

    private static FilePath workspaceOf(AbstractBuild<?, ?> build) throws IOException {
        FilePath workspace = build.getWorkspace();
        if (workspace == null) {
            throw new IOException("the build has no workspace");
        }
        return workspace;
    }

    /** The low ordinal puts it after the JUnit publisher, whose results it needs. */
    @Extension(ordinal = -10)
    @Symbol("fixDetectPublisher")
    public static final class DescriptorImpl extends BuildStepDescriptor<Publisher> {
        @Override
        public String getDisplayName() {
            return Messages.step();
        }

        @Override
        @SuppressWarnings("rawtypes")
        public boolean isApplicable(Class<? extends AbstractProject> jobType) {
            return true;
        }

        @POST
        public FormValidation doCheckFailOn(@QueryParameter String value) {
            Jenkins.get().checkPermission(Jenkins.READ);
            return FieldChecks.passes(() -> StepResult.gate(value));
        }
    }
}
