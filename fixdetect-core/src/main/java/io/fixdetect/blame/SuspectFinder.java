package io.fixdetect.blame;

import static io.fixdetect.parameters.BlameParameters.CLEAR_SIDE;
import static io.fixdetect.parameters.BlameParameters.NAMED_FIX;

import io.fixdetect.causal.Trial;
import io.fixdetect.changepoint.fix.Location;
import io.fixdetect.issue.Breaks;
import io.fixdetect.issue.ExposureLog;
import io.fixdetect.issue.IssueStateMachine;
import io.fixdetect.issue.RateStep;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Verification;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;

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

    /**
     * Blames the issue's latest rise. An issue that was first taken for an outage began before its first counted failure, in
     * the given build.
     */
    public Blame introduced(int began) {
        IssueStateMachine machine = issue.machine();
        RateStep step = machine.rise();
        if (began < issue.head().firstFailure()) {
            step = step.noLaterThan(began);
        }
        if (!machine.wasReopened() && began == issue.head().firstFailure()) {
            step = step.ofBreak(Breaks.runsOfFirst(issue, changes.builds()));
        }
        CandidateCommits candidates = new CandidateCommits(step, 1, issue.mentionedCode(), changes, experiments);
        int onset = machine.wasReopened() ? machine.onset() : began;
        // A failure of the same look may have been rare before the rise.
        double later = step.firstBuild() > onset ? 1 : candidates.shareBetween(onset + 1, latest());
        boolean worse = later >= CLEAR_SIDE;
        if (!worse && later > 1 - CLEAR_SIDE) {
            Blame either =
                    blame(Blame.Step.BEGAN_OR_GOT_WORSE, step, candidates, machine.quietFrom(), issue.lastFailure());
            if (!either.known()) {
                return either;
            }
            worse = builds.lastIndexOf(either.commits().get(0).build()) > onset;
        }
        return worse
                ? blame(Blame.Step.GOT_WORSE, step, candidates, onset + 1, issue.lastFailure())
                : blame(
                        machine.wasReopened() ? Blame.Step.CAME_BACK : Blame.Step.BEGAN,
                        step,
                        candidates,
                        machine.quietFrom(),
                        onset);
    }

    /** Of a step that can only lie in the builds from one to another. */
    private Blame blame(Blame.Step kind, RateStep step, CandidateCommits candidates, int from, int to) {
        candidates.keepBetween(from, to);
        double[] weights = candidates.weightsByBuild();
        Location range = Location.of(weights, weights.length, settings.confidence());
        boolean earlier = range.first() == 0;
        IntUnaryOperator buildAt = index -> Math.max(from, Math.min(to, step.firstBuild() - 1 + Math.max(1, index)));
        // Only a beginning has no failure before it that bounds it.
        boolean open = earlier && from == 0 && step.rises();
        return suspects(step, candidates)
                .blame(
                        kind,
                        earlier && !open ? from : buildAt.applyAsInt(range.first()),
                        buildAt.applyAsInt(range.last()),
                        open);
    }

    /** The range is that of the issue's change point, which also weighs what the job has taught about its fixes. */
    public Optional<Blame> ended() {
        ExposureLog log = issue.machine().log();
        return issue.machine()
                .fall()
                .map(fall -> ended(
                        fall.step(),
                        fall.probability(),
                        log.buildsOf(fall.location()),
                        issue.machine().fix().isPresent()))
                .or(() -> experiments.stream().anyMatch(this::cures)
                        ? Optional.of(
                                ended(RateStep.unseenFall(log), 1, new Location(latest(), latest(), latest()), true))
                        : Optional.empty());
    }

    private int latest() {
        return builds.size() - 1;
    }

    private boolean cures(Decision.Experiment experiment) {
        return new Trial(experiment.without(), experiment.with()).confirms(settings.confidence());
    }

    private Blame ended(RateStep step, double probability, Location range, boolean stopped) {
        CandidateCommits candidates =
                new CandidateCommits(step, probability, issue.mentionedCode(), changes, experiments);
        candidates.applyClaims(issue.cues()::isClaimedIn, ticket);
        confirmed.ifPresent(fix -> candidates.apply(fix.verification, fix.after >= issue.lastFailure()));
        int lastFailure = issue.lastFailure();
        if (stopped && candidates.shareBetween(0, lastFailure) >= NAMED_FIX) {
            // The change that mattered left a few failures behind it, so it is not called the fix.
            return blame(Blame.Step.IMPROVED, step, candidates, step.firstBuild(), lastFailure);
        }
        candidates.keepBetween(stopped ? lastFailure + 1 : 0, stopped ? latest() : lastFailure);
        return suspects(step, candidates)
                .blame(stopped ? Blame.Step.STOPPED : Blame.Step.IMPROVED, range.first(), range.last(), false);
    }

    private SuspectRanking suspects(RateStep step, CandidateCommits candidates) {
        return new SuspectRanking(step, candidates, issue.mentionedCode(), settings, builds);
    }
}
