package io.jenkins.plugins.fixdetect.steps;

import hudson.FilePath;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.security.ACL;
import hudson.security.ACLContext;
import io.fixdetect.ingest.JenkinsNotes;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import io.jenkins.plugins.fixdetect.history.Tracking;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import io.jenkins.plugins.fixdetect.recording.BuildReader;
import io.jenkins.plugins.fixdetect.recording.Recording;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Judges the results that a running build has so far, for the step and the publisher alike. */
record Judging(Run<?, ?> run, TaskListener listener) {
    private static final Logger LOGGER = Logger.getLogger(Judging.class.getName());

    /** What has to be done first, and may go wrong. */
    interface Preparation {
        void run() throws IOException, InterruptedException;
    }

    /** Keeps the reports with the build, under a name that is the same if the step runs again after a restart. */
    void readReports(FilePath workspace, String glob, String variant, String name)
            throws IOException, InterruptedException {
        ReportReader.Answer answer = workspace.act(new ReportReader(glob, variant));
        answer.warnings.forEach(warning -> BuildLog.print(listener, "Warning: " + warning));
        JenkinsNotes.addReport(run.getRootDir().toPath(), name, answer.report, answer.complete);
    }

    /** With a variant, only its results are judged. A fault is not thrown, but is the outcome. */
    Outcome judge(Preparation preparation, String variant, Optional<Gate> gate) throws InterruptedException {
        try {
            Job<?, ?> job = Tracking.ownerOf(run.getParent());
            requireReadable(job);
            preparation.run();
            BuildReview review = review(
                    job, job.equals(run.getParent()) ? variant : run.getParent().getName());
            BuildLog.judged(run, listener, review, gate);
            return Outcome.of(review, gate);
        } catch (IOException | RuntimeException e) {
            LOGGER.log(e instanceof IOException ? Level.FINE : Level.WARNING, e, () -> "Cannot judge " + run);
            Outcome outcome =
                    Outcome.undecided(e instanceof IOException ? String.valueOf(e.getMessage()) : e.toString(), gate);
            BuildLog.print(listener, outcome.message());
            return outcome;
        }
    }

    /** Returns the job that judges this one, if the build may read it. */
    static Job<?, ?> requireReadable(Job<?, ?> job) throws IOException {
        if (!Tracking.isOn(job)) {
            throw new IOException("fix detection is switched off for this job");
        }
        Job<?, ?> reference = Tracking.referenceOf(job);
        if (!reference.equals(job) && !reference.hasPermission(Item.READ)) {
            throw new IOException("this build may not read the reference job");
        }
        return reference;
    }

    private BuildReview review(Job<?, ?> job, String variant) throws IOException {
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
            return new Recording(job).preview(build.toBuilder().reports(reports).build());
        }
    }
}
