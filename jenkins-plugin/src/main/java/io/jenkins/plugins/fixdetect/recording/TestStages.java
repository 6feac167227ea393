package io.jenkins.plugins.fixdetect.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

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
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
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

/**
 * Tells a skipped stage that has tests from one that only deploys, say. The main branch shows which have any: those
 * that were running when a report was written, wherever it was then published.
 */
@Restricted(NoExternalUse.class)
public final class TestStages {
    /** In the notes of the job that has the history, with a stage on each line. */
    private static final String FILE = "test-stages.txt";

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

    /** Takes the times at which the reports that a step has read were written, by the controller's clock. */
    static void learn(Run<?, ?> run, FlowNode step, long[] times) throws IOException {
        Job<?, ?> job = run.getParent();
        if (!TrackedJobs.referenceOf(job).equals(job)) {
            return;
        }
        List<Stage> stages = stagesOf(run);
        Set<String> around = Set.copyOf(step.getAllEnclosingIds());
        Optional<Stage> own = stages.stream()
                .filter(stage -> around.contains(stage.node.getId()))
                .findFirst();
        Set<String> found = new TreeSet<>();
        for (long time : times) {
            List<Stage> running = own.filter(stage -> stage.ranAt(time)).isPresent()
                    ? List.of()
                    : stages.stream().filter(stage -> stage.ranAt(time)).toList();
            (running.isEmpty() ? own.stream() : running.stream()).forEach(stage -> found.add(stage.path()));
        }
        update(job, known -> known.addAll(found));
    }

    /** A main build that has ended well shows which stages the Pipeline still has. */
    static void forgetRemoved(Run<?, ?> run) throws IOException {
        Job<?, ?> job = run.getParent();
        Result result = run.getResult();
        if (result != null
                && result.isBetterThan(Result.FAILURE)
                && !knownIn(job).isEmpty()) {
            Set<String> present = stagesOf(run).stream().map(Stage::path).collect(Collectors.toSet());
            update(job, known -> known.retainAll(present));
        }
    }

    private static synchronized void update(Job<?, ?> job, Predicate<Set<String>> changes) throws IOException {
        Set<String> known = knownIn(job);
        if (changes.test(known)) {
            JenkinsPluginFiles.write(
                    job.getRootDir().toPath(), FILE, String.join("\n", known).getBytes(UTF_8));
        }
    }

    /** Has a build count as a selection if it has left such a stage out, and as incomplete if a fault has cost it one. */
    public static void noteSkipped(Run<?, ?> run) throws IOException {
        Path folder = run.getRootDir().toPath();
        for (Stage stage : withTests(run, knownFor(run))) {
            synchronized (run) {
                if (stage.isIn(SKIPPED_ON_PURPOSE)) {
                    JenkinsPluginFiles.markSelected(folder);
                } else if (stage.isIn(SKIPPED_BY_FAULT)) {
                    String id = stage.node.getId();
                    RetryBlocks.note(run, stage.node);
                    byte[] none = new AgentReports(id, stage.names, List.of(), false, List.of()).encode();
                    JenkinsPluginFiles.addReports(folder, JenkinsPluginFiles.Source.TEST_RESULTS, id, none);
                }
            }
        }
    }

    /** Whether the build has left out, on purpose, every stage that has tests. */
    public static boolean areAllSkipped(Run<?, ?> run) throws IOException {
        Set<String> known = knownFor(run);
        List<Stage> stages = withTests(run, known);
        return !known.isEmpty()
                && stages.stream().map(Stage::path).distinct().count() == known.size()
                && stages.stream().allMatch(stage -> stage.isIn(SKIPPED_ON_PURPOSE));
    }

    private static Set<String> knownFor(Run<?, ?> run) throws IOException {
        return knownIn(TrackedJobs.referenceOf(TrackedJobs.ownerOf(run.getParent())));
    }

    private static List<Stage> withTests(Run<?, ?> run, Set<String> known) {
        return known.isEmpty()
                ? List.of()
                : stagesOf(run).stream()
                        .filter(stage -> known.contains(stage.path()))
                        .toList();
    }

    private static Set<String> knownIn(Job<?, ?> reference) throws IOException {
        Path file = JsonFiles.path(reference.getRootDir().toPath(), FILE);
        return new TreeSet<>(Files.exists(file) ? Files.readAllLines(file) : List.of());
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
