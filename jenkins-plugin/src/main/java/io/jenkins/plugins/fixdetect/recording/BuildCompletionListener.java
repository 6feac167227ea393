package io.jenkins.plugins.fixdetect.recording;

import hudson.Extension;
import hudson.ExtensionList;
import hudson.init.Terminator;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.model.listeners.RunListener;
import hudson.security.ACL;
import hudson.security.ACLContext;
import hudson.util.DaemonThreadFactory;
import hudson.util.NamingThreadFactory;
import io.fixdetect.model.BuildReview;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Records each build when it ends. The build waits only briefly, for the lines of its log, and nothing can fail it. */
@Extension
@Restricted(NoExternalUse.class)
public final class BuildCompletionListener extends RunListener<Run<?, ?>> {
    private static final int MOST_SECONDS = 3;

    private final ExecutorService threads =
            Executors.newFixedThreadPool(2, new NamingThreadFactory(new DaemonThreadFactory(), "Fix detection"));

    @Override
    public void onCompleted(Run<?, ?> run, TaskListener listener) {
        Job<?, ?> job = run.getParent();
        try {
            boolean concerned = TrackedJobs.ownerOf(job).equals(job)
                    && TrackedJobs.isOn(job)
                    && (new JobHistory(job).exists() || new BuildReader(job).mayHaveResults(run.getNumber()));
            if (concerned) {
                noteStages(run);
                // Its result and revision are read from the file.
                run.save();
                BuildRecorder.markPending(run.getRootDir().toPath());
                CompletableFuture<List<String>> log = new CompletableFuture<>();
                threads.execute(() -> record(run, log));
                log.get(MOST_SECONDS, TimeUnit.SECONDS).forEach(line -> BuildLog.print(listener, line));
            }
        } catch (TimeoutException slow) {
            BuildLog.print(listener, "This build is being recorded in the background.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (IOException | ExecutionException | RuntimeException e) {
            BuildLog.print(listener, RecordingStatus.failed(job, run.getNumber(), e));
        }
    }

    /** A job whose reference cannot be used now is still recorded later, and told of the fault then. */
    private static void noteStages(Run<?, ?> run) {
        try {
            TestStages.noteLost(run);
            TestStages.noteLeftOut(run);
            TestStages.forgetRemoved(run);
        } catch (IOException e) {
            RecordingStatus.failed(run.getParent(), run.getNumber(), e);
        }
    }

    private static void record(Run<?, ?> run, CompletableFuture<List<String>> log) {
        Job<?, ?> job = run.getParent();
        int number = run.getNumber();
        List<String> lines = new ArrayList<>();
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            BuildRecorder recording = new BuildRecorder(job);
            Optional<BuildReview> review = recording.record(number, warning -> lines.add("Warning: " + warning));
            review.ifPresent(done -> lines.addAll(BuildLog.recorded(run, done)));
            log.complete(List.copyOf(lines));
            if (review.isPresent()) {
                recording.history().publish();
            }
        } catch (IOException | RuntimeException e) {
            log.complete(List.of(RecordingStatus.failed(job, number, e) + ". It will be tried again."));
        }
    }

    /** Earlier builds may be missing: the plugin is new, or there was a fault that has now passed. */
    @Override
    public void onFinalized(Run<?, ?> run) {
        if (new JobHistory(run.getParent()).exists()) {
            Importer.get().addFirst(run.getParent(), false);
        }
    }

    @Terminator
    public static void stop() throws InterruptedException {
        ExecutorService threads = ExtensionList.lookupSingleton(BuildCompletionListener.class).threads;
        threads.shutdown();
        threads.awaitTermination(10, TimeUnit.SECONDS);
    }
}
