package io.fixdetect.tracking;

import io.fixdetect.causal.Trial;
import io.fixdetect.changepoint.fix.Location;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Settings;
import java.util.List;
import java.util.Optional;

/** Finds the changes that began and ended one issue. */
record Blaming(
        TrackedIssue issue,
        List<Decision.Experiment> experiments,
        ChangeLog changes,
        Settings settings,
        List<String> builds) {
    /** An issue that was first taken for an outage began before its first counted failure, in the given build. */
    Blame introduced(int began) {
        Step step = issue.evidence().rise();
        if (began < issue.head().firstFailure()) {
            step = step.noLaterThan(began);
        }
        Candidates candidates = new Candidates(step, 1, issue.clues(), changes, experiments);
        double[] weights = candidates.weightsByBuild();
        Location range = Location.of(weights, weights.length, settings.confidence());
        int offset = step.firstBuild() - 1;
        return suspects(step, candidates)
                .blame(offset + Math.max(1, range.first()), offset + Math.max(1, range.last()), range.first() == 0);
    }

    /** The range is that of the issue's change point, which also weighs what the job has taught about its fixes. */
    Optional<Blame> ended() {
        RunLog log = issue.evidence().log();
        return issue.evidence()
                .fall()
                .map(fall -> ended(fall.step(), fall.probability(), log.buildsOf(fall.location())))
                .or(() -> experiments.stream().anyMatch(this::cures)
                        ? Optional.of(endedByExperimentAlone(log))
                        : Optional.empty());
    }

    private boolean cures(Decision.Experiment experiment) {
        return new Trial(experiment.without(), experiment.with()).confirms(settings.confidence());
    }

    private Blame endedByExperimentAlone(RunLog log) {
        int latest = builds.size() - 1;
        return ended(Step.unseenFall(log), 1, new Location(latest, latest, latest));
    }

    private Blame ended(Step step, double probability, Location range) {
        return suspects(step, new Candidates(step, probability, issue.clues(), changes, experiments))
                .blame(range.first(), range.last(), false);
    }

    private Suspects suspects(Step step, Candidates candidates) {
        return new Suspects(step, candidates, issue.clues(), settings, builds);
    }
}
