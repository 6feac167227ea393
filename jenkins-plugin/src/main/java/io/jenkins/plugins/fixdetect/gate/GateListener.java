package io.jenkins.plugins.fixdetect.gate;

import hudson.ExtensionPoint;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import java.util.Optional;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Is told, on the build's own thread, what a step or the publisher has made of its results. */
@Restricted(NoExternalUse.class)
public interface GateListener extends ExtensionPoint {
    /**
     * What was judged, and how.
     *
     * @param step null outside a Pipeline
     * @param shard the one that the step has made of the results before it; empty outside a Pipeline
     * @param review empty if the results could not be judged
     */
    record Judged(
            Run<?, ?> run,
            TaskListener listener,
            @Nullable FlowNode step,
            String variant,
            String shard,
            Optional<Gate> gate,
            Optional<BuildReview> review,
            StepResult result) {}

    void onJudged(Judged judged);
}
