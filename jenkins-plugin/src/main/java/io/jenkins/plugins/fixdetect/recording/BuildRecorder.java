package io.jenkins.plugins.fixdetect.recording;

import hudson.Util;
import hudson.model.Job;
import io.fixdetect.StoredDetector;
import io.fixdetect.history.BranchNames;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.service.BuildEnd;
import io.fixdetect.service.Recorder;
import io.jenkins.plugins.fixdetect.history.BuildRecord;
import io.jenkins.plugins.fixdetect.history.DefaultBranch;
import io.jenkins.plugins.fixdetect.history.JobFolder;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import jenkins.model.JenkinsLocationConfiguration;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Puts the builds of one job into the history that judges it. */
@Restricted(NoExternalUse.class)
public final class BuildRecorder {
    /** In a build's notes from its end until it is recorded, so that it is still announced if that happens late. */
    private static final String PENDING = "pending";

    private final Job<?, ?> job;
    private final Job<?, ?> reference;
    private final int firstBuild;
    private final BuildReader reader;
    private final JobHistory history;

    public BuildRecorder(Job<?, ?> job) throws IOException {
        this.job = job;
        reference = DefaultBranch.referenceWithHistory(job);
        firstBuild = DefaultBranch.firstBuildOf(job);
        reader = new BuildReader(job);
        history = new JobHistory(reference);
    }

    public JobHistory history() {
        return history;
    }

    boolean isSideBranch() {
        return !reference.equals(job);
    }

    /** Also a build from before its branch became the default one. */
    boolean isOfSideBranch(int number) {
        return isSideBranch() || number < firstBuild;
    }

    static void markPending(Path buildFolder) throws IOException {
        JenkinsPluginFiles.write(buildFolder, PENDING, new byte[0]);
    }

    static boolean isPending(Path buildFolder) {
        return Files.exists(JsonFiles.path(buildFolder, PENDING));
    }

    boolean isPending(int number) {
        return isPending(reader.folderOf(number));
    }

    /** Tells which builds the history has by now, maybe under an earlier name of their job, and whose verdicts are kept. */
    Predicate<Integer> recorded() throws IOException {
        Set<String> ids = history.exists()
                ? history.read(store -> store.exists() ? store.buildIds() : Set.<String>of())
                : Set.of();
        return number -> ids.contains(idOf(number))
                ? BuildRecord.isIn(reader.folderOf(number))
                : isOfSideBranch(number)
                        && BuildRecord.in(reader.folderOf(number))
                                .filter(kept -> ids.contains(kept.build()))
                                .isPresent();
    }

    /** That of another job's build is no number, so that it is placed after the latest of the reference's own. */
    private String idOf(int number) {
        return isOfSideBranch(number) ? number + "@" + job.getFullName() : Integer.toString(number);
    }

    /**
     * Records a finished build, or replaces it. Only one that is pending is announced.
     *
     * @return empty if neither it nor any before it has test results
     */
    Optional<BuildReview> record(int number, Consumer<Warning> warnings) throws IOException {
        // The importer may get to a build that has just ended, which must be recorded and announced once.
        synchronized (RecordingStatus.of(job)) {
            return JobFolder.steadily(job, () -> recordAlone(number, warnings));
        }
    }

    private Optional<BuildReview> recordAlone(int number, Consumer<Warning> warnings) throws IOException {
        Build build = withUrl(reader.read(number, warnings));
        boolean news = isPending(number);
        Optional<BuildReview> review = Optional.empty();
        if (BuildReader.hasResults(build) || (history.exists() && !isOfSideBranch(number))) {
            review = Optional.of(history.write(store -> news
                    ? store.record(Recorder.Request.of(placed(build, store), BuildEnd.NOW)
                                    .withOwners(OwnersNote.in(reader.folderOf(number))))
                            .review()
                    : store.backfill(placed(build, store))));
            if (news || !BuildRecord.isIn(reader.folderOf(number))) {
                BuildRecord.write(reader.folderOf(number), review.get());
            }
        }
        if (news) {
            history.deliverEvents();
            OwnersNote.delete(reader.folderOf(number));
            Files.deleteIfExists(JsonFiles.path(reader.folderOf(number), PENDING));
        }
        return review;
    }

    /** Judges a build that is still running, or a part of it. Nothing is stored. */
    public BuildReview preview(Build build) throws IOException {
        return history.write(store -> store.preview(placed(withUrl(build), store)));
    }

    /** A running build under the name and in the place that the history will give it. */
    public Build placed(Build build) throws IOException {
        history.applySettings();
        return history.read(store -> placed(build, store));
    }

    /** For those who read the history outside Jenkins. */
    private Build withUrl(Build build) {
        String url = Util.fixNull(JenkinsLocationConfiguration.get().getUrl()) + job.getUrl() + build.order() + "/";
        return Build.isUrl(url) ? build.toBuilder().url(url).build() : build;
    }

    private Build placed(Build build, StoredDetector store) {
        if (!isOfSideBranch((int) build.order())) {
            return build;
        }
        String id = idOf((int) build.order());
        return Build.builder(id, store.orderFor(id, Optional.empty()))
                .time(build.time().orElse(null))
                .commit(build.commit().orElse(null))
                .parents(build.parents())
                .base(build.base().orElse(null))
                .url(build.url().orElse(null))
                .changedFiles(build.changedFiles().orElse(null))
                // One job may build many pull requests, and each counts by itself. No job has a colon in its name.
                .branch(TrackedJobs.SIDE_BRANCH
                        + job.getFullName()
                        + build.branch()
                                .map(BranchNames::line)
                                .filter(name -> !name.isEmpty())
                                .map(name -> ':' + name)
                                .orElse(""))
                .reports(build.reports())
                .build();
    }
}
