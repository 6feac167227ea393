package io.jenkins.plugins.fixdetect.steps;

import hudson.AbortException;
import hudson.EnvVars;
import hudson.FilePath;
import hudson.Launcher;
import hudson.model.Result;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.jenkins.plugins.fixdetect.agent.AgentCommandLine;
import io.jenkins.plugins.fixdetect.gate.GateReruns;
import io.jenkins.plugins.fixdetect.gate.RunningBuildJudge;
import io.jenkins.plugins.fixdetect.gate.ShardAssignment;
import io.jenkins.plugins.fixdetect.gate.StepResult;
import java.io.IOException;
import java.io.Serial;
import java.util.Map;
import java.util.Optional;
import org.jenkinsci.plugins.workflow.actions.WarningAction;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jspecify.annotations.Nullable;

/** Carries out a {@link GateStep}. */
class GateExecution extends RepeatableExecution {
    @Serial
    private static final long serialVersionUID = 1L;

    private final String failOn;
    private final boolean unstable;
    private final boolean selected;
    private final boolean rerun;
    final boolean noBase;
    private final String variant;
    private final String testResults;

    /** Kept across a restart, after which the workspace may hold the reports of a rerun. */
    private @Nullable String shard;

    /** With {@code rerun}, the job's own command runs tests again. */
    GateExecution(GateStep step, boolean rerun, StepContext context) throws AbortException {
        super(context);
        this.rerun = rerun;
        noBase = step.isNoBase();
        failOn = step.getFailOn();
        unstable = step.isUnstable();
        selected = step.isSelected();
        variant = step.getVariant();
        testResults = step.getTestResults();
        StepResult.gateOrAbort(failOn);
    }

    final EnvVars variables() throws IOException, InterruptedException {
        StepContext context = getContext();
        EnvVars marked = AgentCommandLine.marked(
                context.get(EnvVars.class),
                context.get(Run.class).getExternalizableId() + " "
                        + context.get(FlowNode.class).getId());
        if (shard != null) {
            AgentCommandLine.endEarlierAttempt(marked, context.get(Launcher.class));
        }
        return marked;
    }

    Optional<GateReruns> reruns() throws IOException, InterruptedException {
        StepContext context = getContext();
        FilePath workspace = rerun ? context.get(FilePath.class) : null;
        if (rerun && workspace == null) {
            throw new AbortException("rerun needs a workspace, so call fixDetect inside node");
        }
        return workspace == null
                ? Optional.empty()
                : Optional.of(GateReruns.withCommandOf(
                        context.get(Run.class).getParent(),
                        workspace,
                        variables(),
                        context.get(Launcher.class),
                        context.get(TaskListener.class),
                        noBase));
    }

    @Override
    final Map<String, Object> work() throws IOException, InterruptedException {
        Run<?, ?> run = getContext().get(Run.class);
        FlowNode node = getContext().get(FlowNode.class);
        String own = variant.isEmpty() ? new ShardAssignment(run, node).variantOfStages() : variant;
        FilePath workspace = testResults.isEmpty() ? null : getContext().get(FilePath.class);
        if (workspace == null && !testResults.isEmpty()) {
            throw new AbortException("testResults needs a workspace, so call fixDetect inside node");
        }
        RunningBuildJudge judging = new RunningBuildJudge(run, getContext().get(TaskListener.class), node);
        StepResult outcome =
                judging.judge(() -> prepare(judging, node, workspace), own, StepResult.gate(failOn), reruns());
        if (!outcome.passes() && !unstable) {
            throw new AbortException(outcome.message());
        }
        if (!outcome.passes() && !isShuttingDown()) {
            node.addOrReplaceAction(new WarningAction(Result.UNSTABLE).withMessage(outcome.message()));
            run.setResult(Result.UNSTABLE);
        }
        return outcome.summary();
    }

    private String prepare(RunningBuildJudge judging, FlowNode node, @Nullable FilePath workspace)
            throws IOException, InterruptedException {
        if (shard == null) {
            if (selected) {
                JenkinsPluginFiles.markSelected(judging.run().getRootDir().toPath());
            }
            ShardAssignment claims = new ShardAssignment(judging.run(), node);
            if (!variant.isEmpty()) {
                claims.variant(variant);
            }
            if (workspace != null) {
                judging.readReports(workspace, testResults);
            }
            shard = claims.shard();
        }
        return shard;
    }
}
