package io.jenkins.plugins.fixdetect.recording;

import hudson.Util;
import hudson.model.Job;
import hudson.model.Result;
import hudson.model.Run;
import hudson.tasks.junit.pipeline.JUnitResultsStepExecution;
import io.fixdetect.ingest.jenkins.AgentReports;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.view.text.Printable;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jenkinsci.plugins.workflow.actions.LabelAction;
import org.jenkinsci.plugins.workflow.actions.TagsAction;
import org.jenkinsci.plugins.workflow.actions.ThreadNameAction;
import org.jenkinsci.plugins.workflow.actions.TimingAction;
import org.jenkinsci.plugins.workflow.flow.FlowExecution;
import org.jenkinsci.plugins.workflow.flow.FlowExecutionOwner;
import org.jenkinsci.plugins.workflow.graph.BlockStartNode;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.graphanalysis.DepthFirstScanner;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/**
 * Tells a skipped stage that has tests from one that only deploys, say. The main branch shows which have any: those
 * that were running when a report was written, wherever it was then published.
 */
@Restricted(NoExternalUse.class)
public final class TestStages {
    /** In the notes of the job that has the history, with the test classes of each stage. */
    private static final String FILE = "test-stages.json";

    /** Declarative tags its stages so. */
    private static final String STATUS = "STAGE_STATUS";

    private static final Set<String> SKIPPED_ON_PURPOSE = Set.of("SKIPPED_FOR_CONDITIONAL", "SKIPPED_FOR_RESTART");
    private static final Set<String> SKIPPED_BY_FAULT = Set.of("SKIPPED_FOR_FAILURE", "SKIPPED_FOR_UNSTABLE");

    /** The names are its own and those around it, innermost first. */
    private record Stage(BlockStartNode node, List<String> names) {
        String path() {
            return Printable.line(String.join(" in ", names));
        }

        boolean isIn(Set<String> statuses) {
            return statuses.contains(Util.fixNull(TagsAction.getTagValue(node, STATUS)));
        }

        boolean ranAt(long time) {
            FlowNode end = node.getEndNode();
            return TimingAction.getStartTime(node) <= time
                    && (end == null || time <= TimingAction.getStartTime(end))
                    && !isIn(SKIPPED_ON_PURPOSE)
                    && !isIn(SKIPPED_BY_FAULT);
        }
    }

    private TestStages() {}

    /** Takes the test classes that a step has read, by when their reports were written on an agent whose clock is so far behind. */
    static void learn(Run<?, ?> run, FlowNode step, Map<Long, Set<String>> classesByTime, long behind)
            throws IOException {
        Job<?, ?> job = run.getParent();
        if (!TrackedJobs.referenceOf(job).equals(job)) {
            return;
        }
        List<Stage> stages = stagesOf(run);
        Set<String> around = Set.copyOf(step.getAllEnclosingIds());
        Optional<Stage> own = stages.stream()
                .filter(stage -> around.contains(stage.node.getId()))
                .findFirst();
        update(
                job,
                known -> classesByTime.forEach((written, classes) -> {
                    long time = written + behind;
                    List<Stage> running = own.filter(stage -> stage.ranAt(time)).isPresent()
                            ? List.of()
                            : stages.stream().filter(stage -> stage.ranAt(time)).toList();
                    (running.isEmpty() ? own.stream() : running.stream())
                            .forEach(stage -> known.computeIfAbsent(stage.path(), unused -> new TreeSet<>())
                                    .addAll(classes));
                }));
    }

    /** A main build that has ended well shows which stages the Pipeline still has. */
    static void forgetRemoved(Run<?, ?> run) throws IOException {
        Job<?, ?> job = run.getParent();
        Result result = run.getResult();
        if (result != null
                && result.isBetterThan(Result.FAILURE)
                && !knownIn(job).isEmpty()) {
            Set<String> present = stagesOf(run).stream().map(Stage::path).collect(Collectors.toSet());
            update(job, known -> known.keySet().retainAll(present));
        }
    }

    private static synchronized void update(Job<?, ?> job, Consumer<Map<String, Set<String>>> change)
            throws IOException {
        Map<String, Set<String>> known = knownIn(job);
        int before = known.hashCode();
        change.accept(known);
        if (known.hashCode() != before) {
            JsonFiles.write(job.getRootDir().toPath(), FILE, JsonMapper.shared().writeValueAsString(known));
        }
    }

    /** Has a build that has ended count as a selection, if it has left such a stage out. */
    static void noteLeftOut(Run<?, ?> run) throws IOException {
        if (!classesLeftOut(run).isEmpty()) {
            JenkinsPluginFiles.markSelected(run.getRootDir().toPath());
        }
    }

    /** The test classes of the stages that the build has left out on purpose. */
    public static Set<String> classesLeftOut(Run<?, ?> run) throws IOException {
        Map<String, Set<String>> known = knownFor(run);
        return withTests(run, known.keySet()).stream()
                .filter(stage -> stage.isIn(SKIPPED_ON_PURPOSE))
                .flatMap(stage -> known.getOrDefault(stage.path(), Set.of()).stream())
                .collect(Collectors.toSet());
    }

    /** Makes a build incomplete if a fault has cost it such a stage. */
    public static void noteLost(Run<?, ?> run) throws IOException {
        for (Stage stage : withTests(run, knownFor(run).keySet())) {
            if (stage.isIn(SKIPPED_BY_FAULT)) {
                synchronized (run) {
                    String id = stage.node.getId();
                    RetryBlocks.note(run, stage.node);
                    byte[] none = new AgentReports(id, stage.names, List.of(), false, List.of()).encode();
                    JenkinsPluginFiles.addReports(
                            run.getRootDir().toPath(), JenkinsPluginFiles.Source.TEST_RESULTS, id, none);
                }
            }
        }
    }

    /** Whether the build has left out, on purpose, every stage that has tests. */
    public static boolean areAllSkipped(Run<?, ?> run) throws IOException {
        Set<String> known = knownFor(run).keySet();
        List<Stage> stages = withTests(run, known);
        return !known.isEmpty()
                && stages.stream().map(Stage::path).distinct().count() == known.size()
                && stages.stream().allMatch(stage -> stage.isIn(SKIPPED_ON_PURPOSE));
    }

    private static Map<String, Set<String>> knownFor(Run<?, ?> run) throws IOException {
        return knownIn(TrackedJobs.referenceOf(TrackedJobs.ownerOf(run.getParent())));
    }

    private static List<Stage> withTests(Run<?, ?> run, Set<String> known) {
        return known.isEmpty()
                ? List.of()
                : stagesOf(run).stream()
                        .filter(stage -> known.contains(stage.path()))
                        .toList();
    }

    private static Map<String, Set<String>> knownIn(Job<?, ?> reference) {
        return JsonFiles.read(
                        reference.getRootDir().toPath(),
                        FILE,
                        text -> JsonMapper.shared().readValue(text, new TypeReference<Map<String, Set<String>>>() {}))
                .orElseGet(TreeMap::new);
    }

    /** Those so far that hold no other, and that the Pipeline's author has written. */
    private static List<Stage> stagesOf(Run<?, ?> run) {
        FlowExecutionOwner owner =
                run instanceof FlowExecutionOwner.Executable pipeline ? pipeline.asFlowExecutionOwner() : null;
        FlowExecution execution = owner == null ? null : owner.getOrNull();
        List<Stage> stages = new ArrayList<>();
        Set<FlowNode> outer = new HashSet<>();
        for (FlowNode node : execution == null ? List.<FlowNode>of() : new DepthFirstScanner().allNodes(execution)) {
            if (node instanceof BlockStartNode start
                    && node.getPersistentAction(LabelAction.class) != null
                    && node.getPersistentAction(ThreadNameAction.class) == null
                    && !node.getDisplayName().startsWith("Declarative: ")) {
                List<FlowNode> blocks = new ArrayList<>(JUnitResultsStepExecution.getEnclosingStagesAndParallels(node));
                outer.addAll(blocks);
                blocks.add(0, node);
                stages.add(new Stage(start, JUnitResultsStepExecution.getEnclosingBlockNames(blocks)));
            }
        }
        stages.removeIf(stage -> outer.contains(stage.node));
        return stages;
    }
}
