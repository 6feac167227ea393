package io.jenkins.plugins.fixdetect.gate;

import hudson.model.Run;
import hudson.tasks.junit.SuiteResult;
import hudson.tasks.junit.TestResultAction;
import hudson.tasks.junit.pipeline.JUnitResultsStepExecution;
import io.fixdetect.ingest.jenkins.BlockAttempts;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles.Claim;
import io.fixdetect.ingest.jenkins.RerunsFile;
import io.jenkins.plugins.fixdetect.recording.JobVariants;
import io.jenkins.plugins.fixdetect.recording.RetryBlocks;
import io.jenkins.plugins.fixdetect.recording.TestStages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jenkinsci.plugins.workflow.actions.ThreadNameAction;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * Gives a variant and a shard to the results that {@code junit} steps have published before a {@code fixDetect} step.
 * Neither looks out of the step's parallel branch, since other branches may be at any point.
 */
@Restricted(NoExternalUse.class)
public final class ShardAssignment {
    private final Run<?, ?> run;
    private final Path folder;
    private final FlowNode node;
    private final String step;
    private final List<FlowNode> enclosing;

    public ShardAssignment(Run<?, ?> run, FlowNode step) {
        this.run = run;
        node = step;
        this.step = step.getId();
        folder = run.getRootDir().toPath();
        enclosing = JUnitResultsStepExecution.getEnclosingStagesAndParallels(step);
    }

    /** The variant that the stages around the step give, or the empty string. */
    public String variantOfStages() {
        try {
            return JobVariants.of(run.getParent()).of(JUnitResultsStepExecution.getEnclosingBlockNames(enclosing));
        } catch (IOException reportedWhenJudging) {
            return "";
        }
    }

    /** Takes the unclaimed results of the innermost stage that has any, with those of its earlier attempts. */
    public void variant(String variant) throws IOException {
        // The JUnit plugin adds suites under the same lock.
        synchronized (run) {
            RetryBlocks.note(run, node);
            BlockAttempts attempts = BlockAttempts.in(folder);
            List<SuiteResult> free = unclaimed(JenkinsPluginFiles.claims(folder, Claim.VARIANT));
            List<SuiteResult> taken = new ArrayList<>(enclosing.stream()
                    .filter(block -> isParallel(block) || !inside(block, free).isEmpty())
                    .findFirst()
                    .map(block -> inside(block, free))
                    .orElse(free));
            Set<List<String>> stages =
                    taken.stream().map(SuiteResult::getEnclosingBlockNames).collect(Collectors.toSet());
            free.stream()
                    .filter(suite -> attempts.isEarlier(suite.getNodeId(), step)
                            && stages.contains(suite.getEnclosingBlockNames()))
                    .forEach(taken::add);
            claim(Claim.VARIANT, taken, variant);
        }
    }

    /**
     * Makes a shard of all unclaimed results, and returns its name. A gate thus misses only the tests that came before the
     * same gate in earlier builds, and not those of later stages. A gate has the same shard in each attempt of a block.
     */
    public String shard() throws IOException {
        TestStages.noteLost(run);
        synchronized (run) {
            RetryBlocks.note(run, node);
            BlockAttempts attempts = BlockAttempts.in(folder);
            Properties claims = JenkinsPluginFiles.claims(folder, Claim.SHARD);
            List<SuiteResult> free = unclaimed(claims).stream()
                    .filter(suite -> !attempts.isEarlier(suite.getNodeId(), step))
                    .toList();
            String name = claims.getProperty(step, unusedName(shardsInUse(claims, attempts, step)));
            if (!claims.containsKey(step) && claims.containsValue(name)) {
                RerunsFile.deleteFor(name, folder);
            }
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

    /**
     * Tells the steps whose failures a gate must not judge, since a retry or another gate may still excuse them: those of an
     * earlier attempt whose gate this attempt has not reached, and those of parallel branches that go on or have their own gate.
     */
    public static Predicate<String> judgedLater(Run<?, ?> run, @Nullable FlowNode gate) throws IOException {
        if (gate == null) {
            return step -> false;
        }
        BlockAttempts attempts = BlockAttempts.in(run.getRootDir().toPath());
        Properties claims = JenkinsPluginFiles.claims(run.getRootDir().toPath(), Claim.SHARD);
        Set<String> reached = shardsInUse(claims, attempts, gate.getId());
        return step -> isLeftToItsBranch(step, gate, claims.containsKey(step))
                || (attempts.isEarlier(step, gate.getId()) && !reached.contains(claims.getProperty(step)));
    }

    private static boolean isLeftToItsBranch(String step, FlowNode gate, boolean hasGate) {
        List<? extends FlowNode> around = gate.getEnclosingBlocks();
        try {
            FlowNode other = step.isEmpty() ? null : gate.getExecution().getNode(step);
            return other != null
                    && other.getEnclosingBlocks().stream()
                            .anyMatch(branch -> isParallel(branch)
                                    && !around.contains(branch)
                                    && (branch.isActive() || (hasGate && around.containsAll(branch.getParents()))));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** All but those whose last gate, which is the last step of each, is of an earlier attempt. */
    private static Set<String> shardsInUse(Properties claims, BlockAttempts attempts, String step) {
        Map<String, Integer> gates = new HashMap<>();
        claims.stringPropertyNames().forEach(id -> gates.merge(claims.getProperty(id), Integer.valueOf(id), Math::max));
        gates.values().removeIf(gate -> attempts.isEarlier(gate.toString(), step));
        return gates.keySet();
    }

    private String unusedName(Set<String> used) {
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
