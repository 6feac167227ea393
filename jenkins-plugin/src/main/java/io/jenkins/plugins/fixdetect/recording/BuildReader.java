package io.jenkins.plugins.fixdetect.recording;

import hudson.model.ItemGroup;
import hudson.model.Job;
import hudson.model.Run;
import hudson.scm.ChangeLogSet;
import hudson.tasks.junit.TestResultAction;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.ingest.jenkins.JenkinsBuilds;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.jenkins.plugins.fixdetect.history.JobFolder;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import io.jenkins.plugins.junit.storage.FileJunitTestResultStorage;
import io.jenkins.plugins.junit.storage.JunitTestResultStorage;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import jenkins.model.lazy.LazyBuildMixIn;
import jenkins.scm.RunWithSCM;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * Reads a job's builds from their folders, as the command line does. Jenkins is asked to load one only for what its
 * folder cannot tell, since loading old builds fills the heap.
 */
@Restricted(NoExternalUse.class)
public record BuildReader(Job<?, ?> job) {
    /** A changelog that lists nothing is shorter. */
    private static final int EMPTY_CHANGELOG_BYTES = 64;

    public Path folderOf(int number) {
        return job.getBuildDir().toPath().resolve(Integer.toString(number));
    }

    /** Quick, and wrong only in saying yes. */
    boolean mayHaveResults(int number) {
        return usesExternalStorage()
                || job instanceof ItemGroup<?>
                || folderOf(number).resolve("junitResult.xml").toFile().exists()
                || folderOf(number).resolve(JenkinsPluginFiles.FOLDER).toFile().exists();
    }

    static boolean hasResults(Build build) {
        return build.reports().stream().anyMatch(report -> !report.runs().isEmpty());
    }

    public Build read(int number, Consumer<Warning> warnings) throws IOException {
        return read(number, step -> false, warnings);
    }

    /** The failures of the steps that may be retried are left out. */
    public Build read(int number, Predicate<String> judgedLater, Consumer<Warning> warnings) throws IOException {
        return JobFolder.steadily(job, () -> {
            Build build = readOnce(number, judgedLater, warnings);
            // In both cases, a part of the results may have been out of reach.
            if (Thread.currentThread().isInterrupted()) {
                throw new InterruptedIOException("reading it was interrupted");
            }
            if (!Files.isDirectory(folderOf(number))) {
                throw new IOException("it has been deleted");
            }
            return build;
        });
    }

    private Build readOnce(int number, Predicate<String> judgedLater, Consumer<Warning> warnings) throws IOException {
        JobVariants.of(job);
        Optional<Run<?, ?>> loaded = inMemory(number);
        // One that has no result and is not running was cut off by a stop of the controller.
        boolean finished = loaded.filter(Run::isLogUpdated).isPresent() || BuildRecorder.isPending(folderOf(number));
        Build read = JenkinsBuilds.read(
                job.getRootDir().toPath(),
                folderOf(number),
                new JenkinsBuilds.Known(finished, cell -> storedElsewhere(cell, number), judgedLater),
                warnings);
        Build.Builder build = read.toBuilder();
        boolean noneFound = read.commits().isEmpty()
                && read.changedFiles().map(List::isEmpty).orElse(true);
        List<Commit> commits =
                noneFound && (loaded.isPresent() || hasChangelog(number)) ? changesOf(number) : List.of();
        if (!commits.isEmpty()) {
            build.changedFiles(null).commits(commits);
        }
        // A branch job builds one branch, which is the main one of its own history whatever it is called.
        Build own = (TrackedJobs.isBranch(job) ? build.branch(null) : build).build();
        return BranchBase.addTo(WeakenedTestsNote.addTo(own, folderOf(number)), folderOf(number));
    }

    Optional<Run<?, ?>> inMemory(int number) {
        return Optional.ofNullable(
                job instanceof LazyBuildMixIn.LazyLoadingJob<?, ?> lazy
                        ? lazy.getLazyBuildMixIn()._getRuns().getLoadedBuilds().get(number)
                        : job.getBuildByNumber(number));
    }

    private static boolean usesExternalStorage() {
        return !(JunitTestResultStorage.find() instanceof FileJunitTestResultStorage);
    }

    private List<JenkinsSuite> storedElsewhere(String cell, int number) {
        if (!usesExternalStorage()) {
            return List.of();
        }
        Object part = !cell.isEmpty() && job instanceof ItemGroup<?> matrix ? matrix.getItem(cell) : job;
        Run<?, ?> run = part instanceof Job<?, ?> builder ? builder.getBuildByNumber(number) : null;
        TestResultAction results = run == null ? null : run.getAction(TestResultAction.class);
        return results == null ? List.of() : JUnitPluginSuites.of(results.getResult());
    }

    private boolean hasChangelog(int number) {
        File[] logs = folderOf(number)
                .toFile()
                .listFiles(file -> file.getName().startsWith("changelog") && file.length() > EMPTY_CHANGELOG_BYTES);
        return logs != null && logs.length > 0;
    }

    /** The core reads Git's changelog itself; any other takes its plugin. */
    private List<Commit> changesOf(int number) {
        List<Commit> commits = new ArrayList<>();
        Run<?, ?> build = job.getBuildByNumber(number);
        if (build instanceof RunWithSCM<?, ?> run && !isRestart(build)) {
            for (ChangeLogSet<? extends ChangeLogSet.Entry> changes : run.getChangeSets()) {
                changes.forEach(change -> commits.add(commitOf(change)));
            }
        }
        return commits;
    }

    /** Jenkins shows the changes of the first build again in one that is restarted from a stage. */
    private static boolean isRestart(Run<?, ?> run) {
        return run.getCauses().stream()
                .anyMatch(cause -> cause.getClass().getSimpleName().equals("RestartDeclarativePipelineCause"));
    }

    private static Commit commitOf(ChangeLogSet.Entry change) {
        return Commit.withMessage(
                Objects.requireNonNullElse(change.getCommitId(), ""),
                Objects.requireNonNullElse(change.getMsg(), ""),
                change.getAuthor().getFullName(),
                Commit.of("", List.copyOf(change.getAffectedPaths())).files());
    }
}
