package io.jenkins.plugins.fixdetect.gate;

import hudson.FilePath;
import hudson.Launcher;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.security.ACL;
import hudson.security.ACLContext;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles.Source;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import io.jenkins.plugins.fixdetect.history.Notifier;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import io.jenkins.plugins.fixdetect.recording.BranchBase;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import io.jenkins.plugins.fixdetect.recording.BuildReader;
import io.jenkins.plugins.fixdetect.recording.BuildRecorder;
import io.jenkins.plugins.fixdetect.recording.OwnersNote;
import io.jenkins.plugins.fixdetect.recording.ReportReader;
import io.jenkins.plugins.fixdetect.recording.TestStages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import jenkins.util.Listeners;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Judges the results that a running build has so far, for the steps and the publisher alike. The step is null outside a Pipeline. */
@Restricted(NoExternalUse.class)
public record RunningBuildJudge(
        Run<?, ?> run, TaskListener listener, @Nullable FlowNode step) {
    private static final Logger LOGGER = Logger.getLogger(RunningBuildJudge.class.getName());

    /** What has to be done first, and may go wrong. */
    public interface Preparation {
        /** Returns the shard that the gate ends, or the empty string if it comes after all results. */
        String run() throws IOException, InterruptedException;
    }

    /** Keeps the reports that {@code testResults} names with the build. */
    public void readReports(FilePath workspace, String glob) throws IOException, InterruptedException {
        ReportReader reader = new ReportReader(glob, 0, step);
        if (!reader.keep(Source.TEST_RESULTS, run, workspace, listener)) {
            BuildLog.print(listener, "Warning: no file matches " + glob + " and is a JUnit report");
            reader.keepAsMissing(Source.TEST_RESULTS, run);
        }
        Launcher launcher = workspace.createLauncher(listener);
        BranchBase.note(run, workspace, launcher);
        OwnersNote.note(run, workspace, launcher, listener);
    }

    /** With a variant, only its results are judged. A fault is not thrown, but is the outcome. */
    public StepResult judge(Preparation preparation, String variant, Optional<Gate> gate, Optional<GateReruns> reruns)
            throws InterruptedException {
        Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
        String own = job.equals(run.getParent()) ? variant : run.getParent().getName();
        String shard = "";
        Optional<BuildReview> judged = Optional.empty();
        StepResult outcome;
        try {
            requireReadable(job);
            shard = preparation.run();
            if (reruns.isPresent()) {
                reruns.get().settle(run, resultsSoFar(own, warning -> {}), shard, listener);
            }
            BuildReview review = review(own, shard);
            if (review.results().ran() == 0 && TestStages.areAllSkipped(run)) {
                BuildLog.print(listener, "Every stage with tests was skipped, so there is nothing to judge.");
                outcome = StepResult.of(review, Optional.empty());
            } else {
                BuildLog.judged(run, listener, review, gate);
                Notifier.get().comment(job, (own + " " + shard).strip(), review, gate);
                outcome = StepResult.of(review, gate);
            }
            judged = Optional.of(review);
        } catch (IOException | RuntimeException e) {
            LOGGER.log(e instanceof IOException ? Level.FINE : Level.WARNING, e, () -> "Cannot judge " + run);
            outcome = StepResult.undecided(
                    e instanceof IOException ? String.valueOf(e.getMessage()) : e.toString(), gate);
            BuildLog.print(listener, outcome.message());
        }
        GateListener.Judged event = new GateListener.Judged(run, listener, step, own, shard, gate, judged, outcome);
        Listeners.notify(GateListener.class, false, each -> each.onJudged(event));
        return outcome;
    }

    /** Returns the job that judges this one, if the build may read it. */
    public static Job<?, ?> requireReadable(Job<?, ?> job) throws IOException {
        if (!TrackedJobs.isOn(job)) {
            throw new IOException("fix detection is switched off for this job");
        }
        Job<?, ?> reference = TrackedJobs.referenceOf(job);
        if (!reference.equals(job) && !reference.hasPermission(Item.READ)) {
            throw new IOException("this build may not read the reference job");
        }
        return reference;
    }

    /** Judges all that the build has so far, and tells no one. */
    public BuildReview review() throws IOException {
        requireReadable(TrackedJobs.ownerOf(run.getParent()));
        return review("", "");
    }

    private BuildReview review(String variant, String shard) throws IOException {
        Build build = resultsSoFar(variant, warning -> BuildLog.print(listener, "Warning: " + warning));
        List<Report> reports = shard.isEmpty() ? build.reports() : endingWith(shard, build.reports());
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            BuildRecorder recorder = new BuildRecorder(TrackedJobs.ownerOf(run.getParent()));
            BuildReview review =
                    recorder.preview(build.toBuilder().reports(reports).build());
            // A skipped stage excuses its own tests, and no others.
            boolean excused = !review.missing().isEmpty()
                    && TestStages.classesLeftOut(run)
                            .containsAll(review.missing().stream()
                                    .map(missing -> missing.test().className())
                                    .toList());
            return excused
                    ? recorder.preview(build.toBuilder()
                            .reports(reports.stream()
                                    .map(report -> report.withSelected(true))
                                    .toList())
                            .build())
                    : review;
        }
    }

    private Build resultsSoFar(String variant, Consumer<Warning> warnings) throws IOException {
        Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            Run<?, ?> whole = job.getBuildByNumber(run.getNumber());
            if (whole != null) {
                // Its revision is read from the file.
                whole.save();
            }
            Build build = new BuildReader(job).read(run.getNumber(), ShardAssignment.judgedLater(run, step), warnings);
            return build.toBuilder()
                    .reports(build.reports().stream()
                            .filter(report ->
                                    variant.isEmpty() || report.variant().equals(variant))
                            .toList())
                    .build();
        }
    }

    /** The gate's shard has ended even if it is empty, while results that no gate has claimed may still grow. */
    private static List<Report> endingWith(String shard, List<Report> reports) {
        List<Report> all = new ArrayList<>();
        for (Report report : reports) {
            all.add(report.shard().isEmpty() ? report.withShard("still running") : report);
            if (Stream.concat(reports.stream(), all.stream())
                    .noneMatch(other -> other.variant().equals(report.variant())
                            && other.shard().equals(shard))) {
                all.add(new Report(report.variant(), shard, List.of(), true, report.selected()));
            }
        }
        return all;
    }
}
