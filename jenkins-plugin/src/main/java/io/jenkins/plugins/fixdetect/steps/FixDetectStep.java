package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.Extension;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.jenkins.plugins.fixdetect.Messages;
import java.util.Set;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;

/** {@code fixDetect}: judges the results so far, returns the summary, and can gate on it. */
public final class FixDetectStep extends GateStep {
    private boolean rerun;

    @DataBoundConstructor
    public FixDetectStep() {
        super("");
    }

    public boolean isRerun() {
        return rerun;
    }

    @DataBoundSetter
    public void setRerun(boolean rerun) {
        this.rerun = rerun;
    }

    @Override
    public StepExecution start(StepContext context) throws AbortException {
        return new GateExecution(this, rerun, context);
    }

    @Extension
    public static final class DescriptorImpl extends GateStepDescriptor {
        @Override
        public String getFunctionName() {
            return "fixDetect";
        }

        @Override
        public String getDisplayName() {
            return Messages.step();
        }

        @Override
        public Set<Class<?>> getRequiredContext() {
            return Set.of(Run.class, TaskListener.class, FlowNode.class);
        }
    }
}
