package io.jenkins.plugins.fixdetect.steps;

import hudson.Util;
import hudson.util.FormValidation;
import io.jenkins.plugins.fixdetect.config.FieldChecks;
import io.jenkins.plugins.fixdetect.gate.StepResult;
import jenkins.model.Jenkins;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** What {@code fixDetect} and {@code fixDetectRerun} have in common. */
public abstract class GateStep extends Step {
    private String failOn;
    private boolean unstable;
    private boolean selected;
    private boolean noBase;
    private String variant = "";
    private String testResults = "";

    GateStep(String failOn) {
        this.failOn = failOn;
    }

    public String getFailOn() {
        return failOn;
    }

    @DataBoundSetter
    public void setFailOn(@Nullable String failOn) {
        this.failOn = Util.fixNull(failOn);
    }

    public boolean isUnstable() {
        return unstable;
    }

    @DataBoundSetter
    public void setUnstable(boolean unstable) {
        this.unstable = unstable;
    }

    public boolean isSelected() {
        return selected;
    }

    @DataBoundSetter
    public void setSelected(boolean selected) {
        this.selected = selected;
    }

    public boolean isNoBase() {
        return noBase;
    }

    @DataBoundSetter
    public void setNoBase(boolean noBase) {
        this.noBase = noBase;
    }

    public String getVariant() {
        return variant;
    }

    @DataBoundSetter
    public void setVariant(@Nullable String variant) {
        this.variant = Util.fixNull(variant).strip();
    }

    public String getTestResults() {
        return testResults;
    }

    @DataBoundSetter
    public void setTestResults(@Nullable String testResults) {
        this.testResults = Util.fixNull(testResults).strip();
    }

    public abstract static class GateStepDescriptor extends StepDescriptor {
        @POST
        public FormValidation doCheckFailOn(@QueryParameter String value) {
            Jenkins.get().checkPermission(Jenkins.READ);
            return FieldChecks.passes(() -> StepResult.gate(value));
        }
    }
}
