package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.Extension;
import hudson.FilePath;
import hudson.Util;
import hudson.model.Result;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.tasks.junit.pipeline.JUnitResultsStepExecution;
import hudson.util.FormValidation;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.FieldChecks;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import java.io.IOException;
import java.io.Serial;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jenkinsci.plugins.workflow.actions.WarningAction;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jenkinsci.plugins.workflow.steps.StepExecution;
import org.jenkinsci.plugins.workflow.steps.SynchronousNonBlockingStepExecution;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** {@code fixDetect}: judges the results so far, returns the summary, and can gate on it. */
public final class FixDetectStep extends Step {
    private String failOn = "";
    private boolean unstable;
    private boolean selected;
    private String variant = "";
    private String testResults = "";

    @DataBoundConstructor
    public FixDetectStep() {}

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

    @Override
    public StepExecution start(StepContext context) throws AbortException {
        try {
            StepResult.gate(failOn);
        } catch (IllegalArgumentException e) {
            throw new AbortException(e.getMessage());
        }
        return new Execution(this, context);
    }

    private static final class Execution extends SynchronousNonBlockingStepExecution<Map<String, Object>> {
        @Serial
        private static final long serialVersionUID = 1L;

        private final String failOn;
        private final boolean unstable;
        private final boolean selected;
        private final String variant;
        private final String testResults;

        Execution(FixDetectStep step, StepContext context) {
            super(context);
            failOn = step.failOn;
            unstable = step.unstable;
            selected = step.selected;
            variant = step.variant;
            testResults = step.testResults;
        }

        @Override
        protected Map<String, Object> run() throws IOException, InterruptedException {
            Run<?, ?> run = getContext().get(Run.class);
            FlowNode node = getContext().get(FlowNode.class);
            List<FlowNode> enclosing = JUnitResultsStepExecution.getEnclosingStagesAndParallels(node);
            String own = variant.isEmpty()
                    ? JenkinsPluginFiles.variantOf(
                            JUnitResultsStepExecution.getEnclosingBlockNames(enclosing),
                            JobSettings.of(run.getParent()).stagePattern())
                    : variant;
            FilePath workspace = testResults.isEmpty() ? null : getContext().get(FilePath.class);
            if (workspace == null && !testResults.isEmpty()) {
                throw new AbortException("testResults needs a workspace, so call fixDetect inside node");
            }
            RunningBuildJudge judging = new RunningBuildJudge(run, getContext().get(TaskListener.class));
            StepResult outcome = judging.judge(
                    () -> {
                        if (selected) {
                            JenkinsPluginFiles.markSelected(run.getRootDir().toPath());
                        }
                        ShardAssignment claims = new ShardAssignment(run, node);
                        if (!variant.isEmpty()) {
                            claims.variant(variant);
                        }
                        if (workspace != null) {
                            judging.readReports(workspace, testResults, node);
                        }
                        return claims.shard();
                    },
                    own,
                    StepResult.gate(failOn));
            if (!outcome.passes() && !unstable) {
                throw new AbortException(outcome.message());
            }
            if (!outcome.passes()) {
                node.addOrReplaceAction(new WarningAction(Result.UNSTABLE).withMessage(outcome.message()));
                run.setResult(Result.UNSTABLE);
            }
            return outcome.summary();
        }
    }

    @Extension
    public static final class DescriptorImpl extends StepDescriptor {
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

        @POST
        public FormValidation doCheckFailOn(@QueryParameter String value) {
            return FieldChecks.passes(() -> StepResult.gate(value));
        }
    }
}
