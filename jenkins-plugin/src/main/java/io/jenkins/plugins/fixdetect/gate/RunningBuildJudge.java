package io.jenkins.plugins.fixdetect.steps;

import hudson.FilePath;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.security.ACL;
import hudson.security.ACLContext;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles.Source;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import io.jenkins.plugins.fixdetect.history.Notifier;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import io.jenkins.plugins.fixdetect.recording.BuildReader;
import io.jenkins.plugins.fixdetect.recording.BuildRecorder;
import io.jenkins.plugins.fixdetect.recording.OwnersNote;
import io.jenkins.plugins.fixdetect.recording.ReportReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jspecify.annotations.Nullable;

/** Judges the results that a running build has so far, for the step and the publisher alike. */
record RunningBuildJudge(Run<?, ?> run, TaskListener listener) {
    private static final Logger LOGGER = Logger.getLogger(RunningBuildJudge.class.getName());

    /** What has to be done first, and may go wrong. */
    interface Preparation {
        /** Returns the shard that the gate ends, or the empty string if it comes after all results. */
        String run() throws IOException, InterruptedException;
    }

    /** Keeps the reports that {@code testResults} names with the build. The step is null outside a Pipeline. */
    void readReports(FilePath workspace, String glob, @Nullable FlowNode step)
            throws IOException, InterruptedException {
        ReportReader reader = new ReportReader(glob, 0, step);
        if (!reader.keep(Source.TEST_RESULTS, run, workspace, listener)) {
            BuildLog.print(listener, "Warning: no file matches " + glob + " and is a JUnit report");
            reader.keepAsMissing(Source.TEST_RESULTS, run);
        }
        OwnersNote.note(run, workspace, workspace.createLauncher(listener), listener);
    }

    /** With a variant, only its results are judged. A fault is not thrown, but is the outcome. */
    StepResult judge(Preparation preparation, String variant, Optional<Gate> gate) throws InterruptedException {
        try {
            Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
            requireReadable(job);
            String shard = preparation.run();
            String own = job.equals(run.getParent()) ? variant : run.getParent().getName();
            BuildReview review = review(job, own, shard);
            BuildLog.judged(run, listener, review, gate);
            Notifier.get().comment(job, (own + (shard.isEmpty() ? "" : " " + shard)).strip(), review, gate);
            return StepResult.of(review, gate);
        } catch (IOException | RuntimeException e) {
            LOGGER.log(e instanceof IOException ? Level.FINE : Level.WARNING, e, () -> "Cannot judge " + run);
            StepResult outcome = StepResult.undecided(
                    e instanceof IOException ? String.valueOf(e.getMessage()) : e.toString(), gate);
            BuildLog.print(listener, outcome.message());
            return outcome;
        }
    }

    /** Returns the job that judges this one, if the build may read it. */
    static Job<?, ?> requireReadable(Job<?, ?> job) throws IOException {
        if (!TrackedJobs.isOn(job)) {
            throw new IOException("fix detection is switched off for this job");
        }
        Job<?, ?> reference = TrackedJobs.referenceOf(job);
        if (!reference.equals(job) && !reference.hasPermission(Item.READ)) {
            throw new IOException("this build may not read the reference job");
        }
        return reference;
    }

    private BuildReview review(Job<?, ?> job, String variant, String shard) throws IOException {
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            Run<?, ?> whole = job.getBuildByNumber(run.getNumber());
            if (whole != null) {
                // Its revision is read from the file.
                whole.save();
            }
            Build build = new BuildReader(job)
                    .read(run.getNumber(), warning -> BuildLog.print(listener, "Warning: " + warning));
            List<Report> reports = build.reports().stream()
                    .filter(report -> variant.isEmpty() || report.variant().equals(variant))
                    .toList();
            return new BuildRecorder(job)
                    .preview(build.toBuilder()
                            .reports(shard.isEmpty() ? reports : endingWith(shard, reports))
                            .build());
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
