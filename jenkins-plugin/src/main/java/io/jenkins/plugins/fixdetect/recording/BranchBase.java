package io.jenkins.plugins.fixdetect.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.history.BranchNames;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.model.Build;
import io.fixdetect.service.Queries;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * The latest recorded commit of the main branch that a side branch has, and the files that it has changed since. Jenkins'
 * change sets tell neither, so Git is asked on the agent.
 */
final class BranchBase {
    private static final Logger LOGGER = Logger.getLogger(BranchBase.class.getName());

    /** The commit and then the paths, each ended by a zero byte. */
    private static final String NOTE = "base";

    private static final int MOST_COMMITS = 5000;

    private BranchBase() {}

    static void note(Run<?, ?> run, AgentGit git) throws InterruptedException {
        Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
        Path folder = new BuildReader(job).folderOf(run.getNumber());
        try {
            Job<?, ?> reference = TrackedJobs.referenceOf(job);
            JobHistory history = new JobHistory(reference);
            String branch = reference.equals(job) ? ownBranch(run, job) : TrackedJobs.SIDE_BRANCH + job.getFullName();
            if (branch.isEmpty() || !history.exists() || Files.exists(file(folder))) {
                return;
            }
            Queries.Ancestry recorded = history.read(store -> store.query(Queries::ancestry));
            if (recorded.mainBranch().isMain(branch, recorded.settings())) {
                return;
            }
            Set<String> main = Set.copyOf(recorded.mainCommits());
            Optional<String> base = git.run("rev-list", "--date-order", "--max-count=" + MOST_COMMITS, "HEAD")
                    .lines()
                    .filter(main::contains)
                    .findFirst();
            if (base.isPresent()) {
                String paths = git.run("diff-tree", "-r", "--name-only", "-z", base.get(), "HEAD");
                synchronized (BranchBase.class) {
                    JenkinsPluginFiles.write(folder, NOTE, (base.get() + '\0' + paths).getBytes(UTF_8));
                }
            }
        } catch (IOException noCheckout) {
            LOGGER.log(Level.FINE, noCheckout, () -> "Cannot find the base of " + run);
        }
    }

    /** That of a job which builds several, as the Git plugin names it. Empty for the usual main branch. */
    private static String ownBranch(Run<?, ?> run, Job<?, ?> job) throws IOException, InterruptedException {
        return TrackedJobs.isBranch(job)
                ? ""
                : BranchNames.line(run.getEnvironment(TaskListener.NULL).get("GIT_BRANCH", ""));
    }

    static Build addTo(Build build, Path folder) throws IOException {
        if (!Files.exists(file(folder))) {
            return build;
        }
        List<String> parts = List.of(Files.readString(file(folder)).split("\0", 0));
        return build.toBuilder()
                .base(parts.get(0))
                .changedFiles(parts.subList(1, parts.size()))
                .build();
    }

    private static Path file(Path buildFolder) {
        return buildFolder.resolve(JenkinsPluginFiles.FOLDER).resolve(NOTE);
    }
}
