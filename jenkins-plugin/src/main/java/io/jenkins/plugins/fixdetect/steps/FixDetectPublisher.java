package io.jenkins.plugins.fixdetect.steps;

import hudson.Extension;
import hudson.FilePath;
import hudson.Launcher;
import hudson.Util;
import hudson.model.AbstractBuild;
import hudson.model.AbstractProject;
import hudson.model.BuildListener;
import hudson.model.Result;
import hudson.tasks.BuildStepDescriptor;
import hudson.tasks.Publisher;
import hudson.tasks.Recorder;
import hudson.util.FormValidation;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.FieldChecks;
import java.io.IOException;
import org.jenkinsci.Symbol;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** The {@link FixDetectStep} of freestyle and matrix jobs. Its summary is in the log. */
public final class FixDetectPublisher extends Recorder {
    private String failOn = "";
    private boolean unstable;
    private String testResults = "";

    @DataBoundConstructor
    public FixDetectPublisher() {}

    public String getFailOn() {
        return failOn;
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
        return testResults;
    }

    @DataBoundSetter
    public void setTestResults(@Nullable String testResults) {
        this.testResults = Util.fixNull(testResults).strip();
    }

    @Override
    public boolean perform(AbstractBuild<?, ?> build, Launcher launcher, BuildListener listener)
            throws InterruptedException {
        RunningBuildJudge judging = new RunningBuildJudge(build, listener);
        StepResult outcome = judging.judge(
                () -> {
                    FilePath workspace = build.getWorkspace();
                    if (!testResults.isEmpty()) {
                        if (workspace == null) {
                            throw new IOException("the build has no workspace");
                        }
                        judging.readReports(
                                workspace, build.getEnvironment(listener).expand(testResults), null);
                    }
                    return "";
                },
                "",
                StepResult.gate(failOn));
        if (!outcome.passes()) {
            build.setResult(unstable ? Result.UNSTABLE : Result.FAILURE);
        }
        return true;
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
            return FieldChecks.passes(() -> StepResult.gate(value));
        }
    }
}
