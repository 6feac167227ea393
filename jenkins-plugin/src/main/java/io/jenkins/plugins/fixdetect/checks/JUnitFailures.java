package io.jenkins.plugins.fixdetect.checks;

import hudson.Util;
import hudson.model.AbstractBuild;
import hudson.model.Run;
import hudson.tasks.junit.CaseResult;
import hudson.tasks.junit.JUnitResultArchiver;
import hudson.tasks.junit.TestResultAction;
import hudson.tasks.junit.pipeline.JUnitResultsStepExecution;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jenkinsci.plugins.workflow.actions.ArgumentsAction;
import org.jenkinsci.plugins.workflow.flow.FlowExecution;
import org.jenkinsci.plugins.workflow.graph.BlockEndNode;
import org.jenkinsci.plugins.workflow.graph.BlockStartNode;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.graph.StepNode;
import org.jenkinsci.plugins.workflow.steps.StepDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * The failed tests of one {@code junit} step or publisher, and how it was told to report them.
 *
 * @param step null for a publisher
 * @param check the name of the check that it has failed; empty if it publishes none
 * @param leavesResult whether it leaves the build's result to a gate
 */
record JUnitFailures(@Nullable FlowNode step, List<CaseResult> tests, String check, boolean leavesResult) {
    private static final String USUAL_CHECK = "Tests";

    /** The execution is null outside a Pipeline. */
    static List<JUnitFailures> in(Run<?, ?> run, @Nullable FlowExecution execution) throws IOException {
        TestResultAction results = run.getAction(TestResultAction.class);
        Map<String, List<CaseResult>> byStep = new LinkedHashMap<>();
        for (CaseResult test : results == null ? List.<CaseResult>of() : results.getFailedTests()) {
            byStep.computeIfAbsent(Util.fixNull(test.getSuiteResult().getNodeId()), id -> new ArrayList<>())
                    .add(test);
        }
        List<JUnitFailures> all = new ArrayList<>();
        for (Map.Entry<String, List<CaseResult>> failed : byStep.entrySet()) {
            FlowNode step = execution == null || failed.getKey().isEmpty() ? null : execution.getNode(failed.getKey());
            all.add(step == null ? ofPublisher(run, failed.getValue()) : ofStep(step, failed.getValue()));
        }
        return all;
    }

    private static JUnitFailures ofPublisher(Run<?, ?> run, List<CaseResult> tests) {
        JUnitResultArchiver junit = run instanceof AbstractBuild<?, ?> build
                ? build.getProject().getPublishersList().get(JUnitResultArchiver.class)
                : null;
        if (junit == null) {
            return new JUnitFailures(null, tests, USUAL_CHECK, false);
        }
        String name = Util.fixNull(junit.getChecksName());
        return new JUnitFailures(
                null,
                tests,
                junit.isSkipPublishingChecks() ? "" : name.isEmpty() ? USUAL_CHECK : name,
                junit.isSkipMarkingBuildUnstable());
    }

    private static JUnitFailures ofStep(FlowNode step, List<CaseResult> tests) {
        return new JUnitFailures(
                step,
                tests,
                isSet(step, "skipPublishingChecks") ? "" : checkOf(step),
                calls(step, "junit") && isSet(step, "skipMarkingBuildUnstable"));
    }

    /** The JUnit plugin does not keep the name, so this follows its rules. */
    private static String checkOf(FlowNode step) {
        Object given = ArgumentsAction.getArguments(step).get("checksName");
        if (given != null && !given.toString().isEmpty()) {
            return given.toString();
        }
        return withChecksAround(step)
                .map(block -> checkName(
                        String.valueOf(ArgumentsAction.getArguments(block).get("name")),
                        isSet(block, "includeStage") ? stagesOf(block) : List.of()))
                .orElseGet(() -> checkName(USUAL_CHECK, given == null ? stagesOf(step) : List.of()));
    }

    /** Of a block's two start nodes, only the outer has the arguments. */
    private static Optional<BlockStartNode> withChecksAround(FlowNode step) {
        return step.getEnclosingBlocks().stream()
                .filter(block -> calls(block, "withChecks")
                        && !ArgumentsAction.getArguments(block).isEmpty())
                .map(BlockStartNode.class::cast)
                .findFirst();
    }

    private static boolean calls(FlowNode node, String function) {
        StepDescriptor descriptor = node instanceof StepNode step ? step.getDescriptor() : null;
        return descriptor != null && descriptor.getFunctionName().equals(function);
    }

    private static boolean isSet(FlowNode step, String argument) {
        return Boolean.parseBoolean(
                String.valueOf(ArgumentsAction.getArguments(step).get(argument)));
    }

    /** The names of the stages and parallel branches around a step, innermost first. */
    static List<String> stagesOf(FlowNode step) {
        return JUnitResultsStepExecution.getEnclosingBlockNames(
                JUnitResultsStepExecution.getEnclosingStagesAndParallels(step));
    }

    static String checkName(String first, List<String> innermostFirst) {
        List<String> parts = new ArrayList<>(innermostFirst);
        parts.add(first);
        Collections.reverse(parts);
        return String.join(" / ", parts);
    }

    String id() {
        return step == null ? "" : step.getId();
    }

    /** Whether a {@code withChecks} block has since failed the check for a reason of its own. */
    boolean checkFailedOtherwise() {
        return step != null
                && withChecksAround(step)
                        .<BlockEndNode<?>>map(BlockStartNode::getEndNode)
                        .filter(end -> end.getError() != null)
                        .isPresent();
    }
}
