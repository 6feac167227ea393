package io.jenkins.plugins.fixdetect.recording;

import hudson.model.Run;
import io.fixdetect.ingest.jenkins.BlockAttempts;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.graph.StepNode;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Finds the {@code retry} blocks around a step, which only the running Pipeline knows. */
@Restricted(NoExternalUse.class)
public final class RetryBlocks {
    private RetryBlocks() {}

    public static void note(Run<?, ?> run, FlowNode step) throws IOException {
        // A block has two nodes, its own and within that one for each run of its body.
        List<Integer> innermostFirst = step.getEnclosingBlocks().stream()
                .filter(block -> block instanceof StepNode node
                        && node.getDescriptor() != null
                        && node.getDescriptor().getFunctionName().equals("retry"))
                .map(block -> Integer.valueOf(block.getId()))
                .toList();
        List<BlockAttempts.Place> places = new ArrayList<>();
        for (int i = innermostFirst.size() - 1; i > 0; i -= 2) {
            places.add(new BlockAttempts.Place(innermostFirst.get(i), innermostFirst.get(i - 1)));
        }
        synchronized (run) {
            BlockAttempts.note(run.getRootDir().toPath(), step.getId(), places);
        }
    }
}
