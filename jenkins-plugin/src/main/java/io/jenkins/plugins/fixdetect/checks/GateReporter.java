package io.jenkins.plugins.fixdetect.checks;

import hudson.Extension;
import hudson.model.Job;
import hudson.model.Run;
import hudson.security.ACL;
import hudson.security.ACLContext;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles.Claim;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.service.Queries;
import io.fixdetect.view.markdown.FailureNote;
import io.jenkins.plugins.fixdetect.gate.GateListener;
import io.jenkins.plugins.fixdetect.gate.GateListener.Judged;
import io.jenkins.plugins.fixdetect.gate.ShardAssignment;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import io.jenkins.plugins.fixdetect.recording.BuildReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import jenkins.model.Jenkins;
import org.jenkinsci.plugins.workflow.actions.ThreadNameAction;
import org.jenkinsci.plugins.workflow.actions.WarningAction;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Reports each gate, and takes back the warnings of the {@code junit} steps whose results it has passed. */
@Extension
@Restricted(NoExternalUse.class)
public final class GateReporter implements GateListener {
    private static final Logger LOGGER = Logger.getLogger(GateReporter.class.getName());

    @Override
    public void onJudged(Judged judged) {
        FlowNode step = judged.step();
        if (judged.gate().isEmpty() && judged.review().isEmpty()) {
            return;
        }
        Run<?, ?> run = judged.run();
        boolean hasChecks = Jenkins.get().getPlugin("checks-api") != null;
        List<FailureNote> notes = hasChecks ? notesOf(judged) : List.of();
        // The JUnit plugin adds results and publishes their check under the same lock, so neither overtakes the other.
        synchronized (run) {
            try {
                List<JUnitFailures> failures = JUnitFailures.in(run, step == null ? null : step.getExecution());
                List<JUnitFailures> excused =
                        judged.gate().isPresent() && judged.result().passes() ? passedBy(judged, failures) : List.of();
                GateOutcome outcome = GateOutcome.of(
                        judged, excused.stream().map(JUnitFailures::id).toList());
                List<GateOutcome> outcomes = outcome.addTo(run);
                excused.stream()
                        .flatMap(each -> Stream.ofNullable(each.step()))
                        .forEach(junit -> junit.removeActions(WarningAction.class));
                if (judged.gate().isPresent()
                        && judged.result().passes()
                        && failures.stream().anyMatch(each -> !each.leavesResult())) {
                    BuildLog.print(
                            judged.listener(),
                            "The JUnit plugin has made the build unstable all the same. Tell it to skip that, with skipMarkingBuildUnstable.");
                }
                if (hasChecks) {
                    Checks checks = new Checks(run, judged.listener(), outcomes);
                    checks.publishGate(outcome.check(), notes);
                    checks.passTests(excused, failures);
                }
            } catch (IOException | RuntimeException e) {
                LOGGER.log(Level.WARNING, e, () -> "Cannot report a gate of " + run);
                BuildLog.print(judged.listener(), "Warning: the result could not be published as a check: " + e);
            }
        }
    }

    /** Where junit has made the build unstable, its warning stays, since it is the only explanation of that. */
    private static List<JUnitFailures> passedBy(Judged judged, List<JUnitFailures> failures) throws IOException {
        FlowNode step = judged.step();
        List<GateOutcome> earlier = GateOutcome.ofOtherGates(judged.run(), judged.shard());
        Path folder = judged.run().getRootDir().toPath();
        Properties shards = JenkinsPluginFiles.claims(folder, Claim.SHARD);
        Properties variants = JenkinsPluginFiles.claims(folder, Claim.VARIANT);
        Predicate<String> notJudged = ShardAssignment.judgedLater(judged.run(), step);
        return failures.stream()
                .filter(each -> each.leavesResult() && !notJudged.test(each.id()))
                .filter(each ->
                        earlier.stream().noneMatch(gate -> gate.excused().contains(each.id())))
                .filter(each -> Stream.ofNullable(each.step())
                        .allMatch(junit -> isOpenTo(judged, junit, shards.getProperty(each.id()), earlier)
                                && hasVariantOf(judged, junit, variants)))
                .toList();
    }

    /**
     * A gate answers for its own shard, and for those before it in its parallel branch, but not for results that a gate
     * has refused.
     */
    private static boolean isOpenTo(Judged judged, FlowNode junit, @Nullable String shard, List<GateOutcome> earlier) {
        FlowNode step = judged.step();
        if (shard == null || step == null) {
            return false;
        }
        boolean refused = earlier.stream()
                .anyMatch(gate -> gate.verdict() == GateOutcome.Verdict.FAILED
                        && gate.shard().equals(shard));
        boolean sameBranch = step.getEnclosingBlocks().stream()
                .filter(block -> block.getPersistentAction(ThreadNameAction.class) != null)
                .allMatch(junit.getEnclosingBlocks()::contains);
        return !refused && (sameBranch || shard.equals(judged.shard()));
    }

    /** A gate with a variant has not judged the other results of its shard. */
    private static boolean hasVariantOf(Judged judged, FlowNode junit, Properties variants) {
        String byStage = new ShardAssignment(judged.run(), junit).variantOfStages();
        return judged.variant().isEmpty() || judged.variant().equals(variants.getProperty(junit.getId(), byStage));
    }

    /** The files are those that the history knows, and those that the build has changed. A check can do without notes. */
    private static List<FailureNote> notesOf(Judged judged) {
        BuildReview review = judged.review().orElse(null);
        if (review == null || review.findings().isEmpty()) {
            return List.of();
        }
        Job<?, ?> job = TrackedJobs.ownerOf(judged.run().getParent());
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            Build build = new BuildReader(job).read(judged.run().getNumber(), warning -> {});
            Set<String> paths = new HashSet<>(build.changedFiles().orElse(List.of()));
            paths.addAll(new JobHistory(TrackedJobs.referenceOf(job)).read(store -> store.query(Queries::knownFiles)));
            return FailureNote.of(review, build, judged.gate(), List.copyOf(paths));
        } catch (IOException | RuntimeException e) {
            LOGGER.log(Level.WARNING, e, () -> "Cannot find the files of the failed tests of " + judged.run());
            return List.of();
        }
    }
}
