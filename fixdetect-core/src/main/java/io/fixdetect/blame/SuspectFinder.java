package io.fixdetect.blame;

import io.fixdetect.causal.Trial;
import io.fixdetect.changepoint.fix.Location;
import io.fixdetect.issue.ExposureLog;
import io.fixdetect.issue.RateStep;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Verification;
import java.util.List;
import java.util.Optional;

/** Finds the changes that began and ended one issue. */
public record SuspectFinder(
        TrackedIssue issue,
        List<Decision.Experiment> experiments,
        Optional<ConfirmedFix> confirmed,
        Optional<String> ticket,
        BuildCommits changes,
        Settings settings,
        List<String> builds) {
    /** A verification, with the index of the latest main build at its time. */
    public record ConfirmedFix(Verification verification, int after) {}

    /** An issue that was first taken for an outage began before its first counted failure, in the given build. */
    public Blame introduced(int began) {
        RateStep step = issue.machine().rise();
        if (began < issue.head().firstFailure()) {
            step = step.noLaterThan(began);
        }
        CandidateCommits candidates = new CandidateCommits(step, 1, issue.mentionedCode(), changes, experiments);
        double[] weights = candidates.weightsByBuild();
        Location range = Location.of(weights, weights.length, settings.confidence());
        int offset = step.firstBuild() - 1;
        return suspects(step, candidates)
                .blame(offset + Math.max(1, range.first()), offset + Math.max(1, range.last()), range.first() == 0);
    }

    /** The range is that of the issue's change point, which also weighs what the job has taught about its fixes. */
    public Optional<Blame> ended() {
        ExposureLog log = issue.machine().log();
        return issue.machine()
                .fall()
                .map(fall -> ended(fall.step(), fall.probability(), log.buildsOf(fall.location())))
                .or(() -> experiments.stream().anyMatch(this::cures)
                        ? Optional.of(endedByExperimentAlone(log))
                        : Optional.empty());
    }

    private boolean cures(Decision.Experiment experiment) {
        return new Trial(experiment.without(), experiment.with()).confirms(settings.confidence());
    }

    private Blame endedByExperimentAlone(ExposureLog log) {
        int latest = builds.size() - 1;
        return ended(RateStep.unseenFall(log), 1, new Location(latest, latest, latest));
    }

    private Blame ended(RateStep step, double probability, Location range) {
        CandidateCommits candidates =
                new CandidateCommits(step, probability, issue.mentionedCode(), changes, experiments);
        candidates.applyClaims(issue.cues()::isClaimedIn, ticket);
        confirmed.ifPresent(fix -> candidates.apply(fix.verification, fix.after >= issue.lastFailure()));
        return suspects(step, candidates).blame(range.first(), range.last(), false);
    }

    private SuspectRanking suspects(RateStep step, CandidateCommits candidates) {
        return new SuspectRanking(step, candidates, issue.mentionedCode(), settings, builds);
    }
}
