package io.jenkins.plugins.fixdetect.experiment;

import hudson.Extension;
import hudson.model.Job;
import io.fixdetect.evaluation.JobOverview;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.PublishListener;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.model.Jenkins;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Starts the experiments of one job, and chooses their commits. The callers check permissions. */
@Restricted(NoExternalUse.class)
public record Experiments(Job<?, ?> job) {
    private static final Logger LOGGER = Logger.getLogger(Experiments.class.getName());

    /** Two callers must not both find that none is running. */
    private static final Object STARTING = new Object();

    /** Why the job can run none, or the empty string. */
    public String whyNone() {
        if (RerunSettings.of(job).isEmpty()) {
            return "This job does not say how to run its tests again.";
        }
        if (!job.isBuildable()) {
            return "This job is disabled.";
        }
        return Jenkins.get().getPlugin("git") == null ? "Running tests again needs the Git plugin." : "";
    }

    /** Whether a later build than its last failure could hold a fix. */
    public static boolean mayBeFixed(Issue issue) {
        return !latestBuild(issue).equals(issue.lastFailedBuild());
    }

    /** Verifies the code of the main branch's latest build. */
    public void verify(Issue issue, String cause) throws IOException {
        if (!mayBeFixed(issue)) {
            throw new IOException("The issue failed in the latest build, so there is no fix to verify yet.");
        }
        start(Experiment.verification(
                issue.id(), commitOf(latestBuild(issue)), claimOf(issue).orElse(""), cause));
    }

    /** Searches the range in which the history puts the issue's latest rise. */
    public void bisect(Issue issue, String cause) throws IOException {
        Blame rise = issue.causes().introduced();
        List<String> builds = issue.timeline().builds();
        int last = builds.lastIndexOf(rise.lastBuild());
        String failed = issue.timeline()
                .failedBuilds()
                .filter(build -> build >= last)
                .mapToObj(builds::get)
                .findFirst()
                .orElse(issue.lastFailedBuild());
        String bad = commitOf(failed);
        int first = builds.lastIndexOf(rise.firstBuild());
        Optional<String> before = first > 0
                ? findCommitOf(builds.get(first - 1)).filter(commit -> !commit.equals(bad))
                : Optional.empty();
        Optional<Experiment> earlier = new ExperimentFiles(job)
                .find(issue.id(), Experiment.Kind.BISECT)
                .filter(known -> known.commit().equals(bad));
        start(Experiment.bisection(
                issue.id(),
                bad,
                earlier.map(Experiment::goodCommit).or(() -> before).orElse(bad),
                earlier.map(Experiment::looksFurtherBack).orElse(before.isEmpty() || rise.mayBeEarlier()),
                cause));
    }

    /** Keeps the claim that someone has just made from starting a build, which that person may not do. */
    public void passOverNextClaim(Issue issue, String user) throws IOException {
        synchronized (STARTING) {
            if (whyNone().isEmpty() && !isUnderWay(issue.id(), Experiment.Kind.VERIFY)) {
                new ExperimentFiles(job)
                        .add(Experiment.verification(issue.id(), "", nextClaimOn(issue), "Claimed by " + user)
                                .endedWith("It was not started, since that user may not start builds."));
            }
        }
    }

    private static String nextClaimOn(Issue issue) {
        return "the next after " + issue.lastFailedBuild();
    }

    /** It takes the commit of the claimed build, so that its own confirmation makes no new claim. */
    private void verifyIfClaimed(Issue issue) throws IOException {
        Optional<String> claim = claimOf(issue);
        if (claim.isEmpty()) {
            return;
        }
        Optional<String> commit = findCommitOf(claim.get());
        ExperimentFiles files = new ExperimentFiles(job);
        synchronized (STARTING) {
            Optional<Experiment> latest = files.find(issue.id(), Experiment.Kind.VERIFY);
            boolean answered = latest.map(Experiment::claim).equals(claim)
                    || issue.triage().verifications().stream()
                            .anyMatch(done ->
                                    commit.equals(Optional.of(done.code().commit())));
            if (answered || isUnderWay(issue.id(), Experiment.Kind.VERIFY)) {
                return;
            }
            Experiment wanted = Experiment.verification(
                    issue.id(), commit.orElse(""), claim.get(), "Started by the claim of a fix");
            if (latest.isPresent() && latest.get().claim().equals(nextClaimOn(issue))) {
                files.save(Experiment.verification(
                                issue.id(), "", claim.get(), latest.get().cause())
                        .endedWith(latest.get().result()));
            } else if (commit.isEmpty()) {
                files.add(wanted.endedWith(noCommit(claim.get())));
            } else {
                start(wanted);
            }
        }
    }

    /** The build of the claim that stands, once the issue's tests have run on its code. */
    private Optional<String> claimOf(Issue issue) throws IOException {
        return issue.triage().claim().equals(Optional.of(Triage.ClaimStatus.VERIFYING))
                ? new JobHistory(job).read(store -> store.query(history -> history.claimedBuild(issue.id())))
                : Optional.empty();
    }

    private void start(Experiment experiment) throws IOException {
        synchronized (STARTING) {
            if (!whyNone().isEmpty()) {
                throw new IOException(whyNone());
            }
            if (!isUnderWay(experiment.issue(), experiment.kind())) {
                new ExperimentFiles(job).add(experiment);
                ExperimentQueue.add(job, experiment);
            }
        }
    }

    private boolean isUnderWay(String issue, Experiment.Kind kind) {
        return new ExperimentFiles(job)
                .find(issue, kind)
                .filter(known -> !known.hasEnded())
                .isPresent();
    }

    private static String latestBuild(Issue issue) {
        List<String> builds = issue.timeline().builds();
        return builds.get(builds.size() - 1);
    }

    private String commitOf(String build) throws IOException {
        return findCommitOf(build).orElseThrow(() -> new IOException(noCommit(build)));
    }

    private static String noCommit(String build) {
        return "It is not known which commit of Git " + Words.build(build) + " ran.";
    }

    private Optional<String> findCommitOf(String build) throws IOException {
        return new JobHistory(job)
                .read(store -> store.query(history -> history.commitsOf(Set.of(build)))).stream()
                        .filter(commit -> commit.matches("[0-9a-f]{40,64}"))
                        .findFirst();
    }

    /** Verifies each claimed fix once. */
    @Extension
    public static final class OnClaim implements PublishListener {
        @Override
        public void onPublished(Job<?, ?> job, JobOverview overview) {
            Experiments experiments = new Experiments(job);
            boolean wanted = experiments.whyNone().isEmpty()
                    && RerunSettings.of(job).filter(RerunSettings::isManual).isEmpty();
            if (!wanted || overview.counts().getOrDefault(State.CONFIRMING, 0) == 0) {
                return;
            }
            try {
                for (Issue issue :
                        new JobHistory(job).analysis().map(Analysis::issues).orElse(List.of())) {
                    if (issue.state() == State.CONFIRMING
                            && issue.fixEvidence().weakening().isEmpty()) {
                        experiments.verifyIfClaimed(issue);
                    }
                }
            } catch (IOException e) {
                LOGGER.log(Level.WARNING, e, () -> job.getFullName() + ": a claimed fix cannot be verified");
            }
        }
    }
}
