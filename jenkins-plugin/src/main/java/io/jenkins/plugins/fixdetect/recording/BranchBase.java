package io.jenkins.plugins.fixdetect.recording;

import hudson.FilePath;
import hudson.Launcher;
import hudson.Util;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.history.BranchNames;
import io.fixdetect.model.Build;
import io.fixdetect.service.Queries;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.scm.api.SCMHead;
import jenkins.scm.api.SCMRevisionAction;
import jenkins.scm.api.mixin.ChangeRequestSCMRevision;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import tools.jackson.databind.json.JsonMapper;

/**
 * Where a side branch has left the main one, and what it has changed since. Jenkins' change sets tell neither, so Git is
 * asked on the agent. That needs no reference to the target, which a pull request's checkout may not have fetched.
 *
 * @param recorded the latest recorded commit of the main branch that it has, or the empty string
 * @param withoutChange the commit that has all of its code but its own change; builds may not have recorded that yet
 */
@Restricted(NoExternalUse.class)
public record BranchBase(String recorded, String withoutChange, List<String> changedFiles) {
    private static final Logger LOGGER = Logger.getLogger(BranchBase.class.getName());
    private static final String FILE = "base.json";
    private static final int MOST_COMMITS = 5000;

    /** Empty for a build of the main branch, and where Git cannot tell. */
    public static Optional<BranchBase> note(Run<?, ?> run, FilePath workspace, Launcher launcher)
            throws InterruptedException {
        Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
        Path folder = new BuildReader(job).folderOf(run.getNumber());
        try {
            if (in(folder).isEmpty() && !isOfMain(run)) {
                Optional<BranchBase> found = find(run, TrackedJobs.referenceOf(job), new AgentGit(workspace, launcher));
                synchronized (BranchBase.class) {
                    if (found.isPresent()) {
                        JsonFiles.write(folder, FILE, JsonMapper.shared().writeValueAsString(found.get()));
                    }
                }
            }
        } catch (IOException noCheckout) {
            LOGGER.log(Level.FINE, noCheckout, () -> "Cannot find the base of " + run);
        }
        return in(folder);
    }

    /** Whether a running build is of the main branch. */
    public static boolean isOfMain(Run<?, ?> run) throws IOException, InterruptedException {
        Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
        if (!TrackedJobs.referenceOf(job).equals(job)) {
            return false;
        }
        String branch = ownBranch(run, job);
        if (branch.isEmpty()) {
            return true;
        }
        Queries.Ancestry recorded = ancestryIn(job);
        return recorded.mainBranch().isMain(branch, recorded.settings());
    }

    private static Queries.Ancestry ancestryIn(Job<?, ?> reference) throws IOException {
        JobHistory history = new JobHistory(reference);
        return history.exists()
                ? history.read(store -> store.query(Queries::ancestry))
                : Queries.Ancestry.none(JobSettings.of(reference).settings());
    }

    private static Optional<BranchBase> find(Run<?, ?> run, Job<?, ?> reference, AgentGit git)
            throws IOException, InterruptedException {
        Set<String> main = Set.copyOf(ancestryIn(reference).mainCommits());
        List<String> own = git.run("rev-list", "--date-order", "--max-count=" + MOST_COMMITS, "HEAD")
                .lines()
                .toList();
        String recorded = own.stream().filter(main::contains).findFirst().orElse("");
        String fork = recorded;
        for (String target : targetsOf(run, reference)) {
            // The newest wins, as long as it leaves the branch a change of its own.
            int place = own.indexOf(mergeBase(target, git));
            fork = place > 0 && (fork.isEmpty() || place < own.indexOf(fork)) ? own.get(place) : fork;
        }
        if (fork.isEmpty()) {
            return Optional.empty();
        }
        String paths = git.run("diff-tree", "-r", "--name-only", "-z", fork, "HEAD");
        return Optional.of(new BranchBase(recorded, fork, paths.isEmpty() ? List.of() : List.of(paths.split("\0", 0))));
    }

    /** The commit that a pull request was merged with, and the branches that a checkout may have fetched. */
    private static List<String> targetsOf(Run<?, ?> run, Job<?, ?> reference) {
        List<String> targets = new ArrayList<>();
        for (SCMRevisionAction built : run.getActions(SCMRevisionAction.class)) {
            if (built.getRevision() instanceof ChangeRequestSCMRevision<?> request) {
                targets.add(request.getTarget().toString());
                targets.add(
                        "refs/remotes/origin/" + request.getTarget().getHead().getName());
            }
        }
        Optional.ofNullable(SCMHead.HeadByItem.findHead(reference))
                .ifPresent(head -> targets.add("refs/remotes/origin/" + head.getName()));
        return targets;
    }

    private static String mergeBase(String target, AgentGit git) throws InterruptedException {
        try {
            return git.run("merge-base", "--", target, "HEAD").strip();
        } catch (IOException notFetched) {
            return "";
        }
    }

    /** That of a job which builds several, as the Git plugin names it. Empty for the usual main branch. */
    private static String ownBranch(Run<?, ?> run, Job<?, ?> job) throws IOException, InterruptedException {
        return TrackedJobs.isBranch(job)
                ? ""
                : BranchNames.line(run.getEnvironment(TaskListener.NULL).get("GIT_BRANCH", ""));
    }

    static Build addTo(Build build, Path folder) {
        return in(folder)
                .map(base -> build.toBuilder()
                        .base(Util.fixEmpty(base.recorded))
                        .changedFiles(base.changedFiles)
                        .build())
                .orElse(build);
    }

    private static Optional<BranchBase> in(Path buildFolder) {
        return JsonFiles.read(buildFolder, FILE, text -> JsonMapper.shared().readValue(text, BranchBase.class));
    }
}
