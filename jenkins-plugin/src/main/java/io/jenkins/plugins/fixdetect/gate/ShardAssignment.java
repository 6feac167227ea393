package io.jenkins.plugins.fixdetect.gate;

import hudson.model.Run;
import hudson.tasks.junit.SuiteResult;
import hudson.tasks.junit.TestResultAction;
import hudson.tasks.junit.pipeline.JUnitResultsStepExecution;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles.Claim;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import org.jenkinsci.plugins.workflow.actions.ThreadNameAction;
import org.jenkinsci.plugins.workflow.graph.FlowNode;

/**
 * Gives a variant and a shard to the results that {@code junit} steps have published before a {@code fixDetect} step.
 * Neither looks out of the step's parallel branch, since other branches may be at any point.
 */
public final class ShardAssignment {
    private final Run<?, ?> run;
    private final Path folder;
    private final String step;
    private final List<FlowNode> enclosing;

    public ShardAssignment(Run<?, ?> run, FlowNode step) {
        this.run = run;
        this.step = step.getId();
        folder = run.getRootDir().toPath();
        enclosing = JUnitResultsStepExecution.getEnclosingStagesAndParallels(step);
    }

    /** Takes the unclaimed results of the innermost stage that has any. */
    public void variant(String variant) throws IOException {
        // The JUnit plugin adds suites under the same lock.
        synchronized (run) {
            List<SuiteResult> free = unclaimed(JenkinsPluginFiles.claims(folder, Claim.VARIANT));
            claim(
                    Claim.VARIANT,
                    enclosing.stream()
                            .filter(block ->
                                    isParallel(block) || !inside(block, free).isEmpty())
                            .findFirst()
                            .map(block -> inside(block, free))
                            .orElse(free),
                    variant);
        }
    }

    /**
     * Makes a shard of all unclaimed results, and returns its name. A gate thus misses only the tests that came before the
     * same gate in earlier builds, and not those of later stages.
     */
    public String shard() throws IOException {
        synchronized (run) {
            Properties claims = JenkinsPluginFiles.claims(folder, Claim.SHARD);
            List<SuiteResult> free = unclaimed(claims);
            String name = claims.getProperty(step, unusedName(claims.values()));
            claim(
                    Claim.SHARD,
                    enclosing.stream()
                            .filter(ShardAssignment::isParallel)
                            .findFirst()
                            .map(branch -> inside(branch, free))
                            .orElse(free),
                    name);
            return name;
        }
    }

    private String unusedName(Collection<?> used) {
        List<String> path = new ArrayList<>(JUnitResultsStepExecution.getEnclosingBlockNames(enclosing));
        Collections.reverse(path);
        path.add("fixDetect");
        String plain = String.join("/", path);
        String name = plain;
        for (int number = 2; used.contains(name); number++) {
            name = plain + " " + number;
        }
        return name;
    }

    private List<SuiteResult> unclaimed(Properties claims) {
        TestResultAction results = run.getAction(TestResultAction.class);
        return results == null
                ? List.of()
                : results.getResult().getSuites().stream()
                        .filter(suite -> suite.getNodeId() != null && !claims.containsKey(suite.getNodeId()))
                        .toList();
    }

    /** The step claims itself too, for the reports that it reads. */
    private void claim(Claim kind, List<SuiteResult> suites, String name) throws IOException {
        List<String> steps = new ArrayList<>(List.of(step));
        suites.forEach(suite -> steps.add(suite.getNodeId()));
        JenkinsPluginFiles.claim(folder, kind, steps, name);
    }

    private static List<SuiteResult> inside(FlowNode block, List<SuiteResult> suites) {
        return suites.stream()
                .filter(suite -> suite.getEnclosingBlocks().contains(block.getId()))
                .toList();
    }

    private static boolean isParallel(FlowNode block) {
        return block.getPersistentAction(ThreadNameAction.class) != null;
    }
}
