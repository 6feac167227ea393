package io.jenkins.plugins.fixdetect.steps;

import hudson.model.Run;
import hudson.tasks.junit.SuiteResult;
import hudson.tasks.junit.TestResultAction;
import io.fixdetect.ingest.JenkinsNotes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jenkinsci.plugins.workflow.actions.ThreadNameAction;
import org.jenkinsci.plugins.workflow.graph.FlowNode;

/** Gives a step's variant to the results that {@code junit} steps near it have published. */
final class VariantClaim {
    private VariantClaim() {}

    /** Takes the unclaimed results of the innermost stage that has any, but never looks out of a parallel branch. */
    static void make(Run<?, ?> run, List<FlowNode> enclosing, String variant) throws IOException {
        TestResultAction results = run.getAction(TestResultAction.class);
        if (results == null) {
            return;
        }
        Path folder = run.getRootDir().toPath();
        // The JUnit plugin adds suites under the same lock.
        synchronized (run) {
            Set<String> claimed = JenkinsNotes.claimedSteps(folder);
            List<SuiteResult> free = results.getResult().getSuites().stream()
                    .filter(suite -> suite.getNodeId() != null && !claimed.contains(suite.getNodeId()))
                    .toList();
            JenkinsNotes.claim(
                    folder,
                    nearest(free, enclosing).stream()
                            .map(SuiteResult::getNodeId)
                            .toList(),
                    variant);
        }
    }

    private static List<SuiteResult> nearest(List<SuiteResult> free, List<FlowNode> enclosing) {
        for (FlowNode block : enclosing) {
            List<SuiteResult> inside = free.stream()
                    .filter(suite -> suite.getEnclosingBlocks().contains(block.getId()))
                    .toList();
            if (!inside.isEmpty() || block.getPersistentAction(ThreadNameAction.class) != null) {
                return inside;
            }
        }
        return free;
    }
}
