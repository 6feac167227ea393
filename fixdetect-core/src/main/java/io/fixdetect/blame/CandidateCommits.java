package io.fixdetect.blame;

import static io.fixdetect.parameters.BlameParameters.EARLIER;
import static io.fixdetect.parameters.BlameParameters.EARLIER_THAN_A_NEW_TEST;
import static io.fixdetect.parameters.BlameParameters.ENVIRONMENT;
import static io.fixdetect.parameters.BlameParameters.IN_PASSING;
import static io.fixdetect.parameters.BlameParameters.LEAST_BUILDS_AROUND;
import static io.fixdetect.parameters.IssueParameters.MOST_FILES_WHEN_AIMED;

import io.fixdetect.causal.Trial;
import io.fixdetect.history.ChangedPath;
import io.fixdetect.issue.MentionedCode;
import io.fixdetect.issue.RateStep;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Suspect.Overlap;
import io.fixdetect.model.Tally;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The posterior over what made a step: the likelihood of each build, times the prior of each commit in it. */
final class CandidateCommits {
    static final int NO_BUILD = -1;

    /**
     * A commit that may have made the step.
     *
     * @param trial the experiments on it, with the side that should fail more as {@code with}
     */
    record Candidate(
            BuildCommits.ParsedCommit change, int build, Overlap overlap, double weight, Optional<Trial> trial) {}

    private final RateStep step;
    private final MentionedCode mentionedCode;
    private final List<Candidate> commits = new ArrayList<>();

    /** The weight of no commit in each build; the first is that of all that lies outside them. */
    private final double[] others;

    /** The probability is that there is a step at all. */
    CandidateCommits(
            RateStep step,
            double probability,
            MentionedCode mentionedCode,
            BuildCommits log,
            List<Decision.Experiment> experiments) {
        this.step = step;
        this.mentionedCode = mentionedCode;
        others = new double[step.builds() + 1];
        weigh(log);
        double seen = total();
        others[0] += seen == 0 ? 1 : seen * (1 / probability - 1);
        double unit = total() / EARLIER;
        experiments.forEach(experiment -> apply(experiment, unit));
    }

    private void weigh(BuildCommits log) {
        int end = step.firstBuild() + step.builds();
        List<Overlap> around = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        List<Candidate> unweighed = new ArrayList<>();
        for (int build = Math.max(0, Math.min(step.firstBuild(), end - LEAST_BUILDS_AROUND)); build < end; build++) {
            for (BuildCommits.ParsedCommit change : log.in(build)) {
                // After a rebuild of an old commit, the next build brings those in between a second time.
                if (!change.commit().id().isEmpty() && !seen.add(change.commit().id())) {
                    continue;
                }
                Overlap overlap = overlapOf(change);
                around.add(overlap);
                if (build >= step.firstBuild()) {
                    unweighed.add(new Candidate(change, build, overlap, step.likelihood(build), Optional.empty()));
                }
            }
            if (build >= step.firstBuild()) {
                others[build - step.firstBuild() + 1] = ENVIRONMENT * step.likelihood(build);
            }
        }
        OverlapPrior overlapPrior = new OverlapPrior(around);
        unweighed.forEach(
                candidate -> commits.add(scaled(candidate, prior(candidate, overlapPrior), Optional.empty())));
        boolean newTest = commits.stream()
                .anyMatch(commit -> commit.build == step.firstBuild()
                        && commit.build > 0
                        && commit.overlap.compareTo(Overlap.TEST) >= 0);
        others[0] = step.earlier() * (newTest ? EARLIER_THAN_A_NEW_TEST : EARLIER);
    }

    private double prior(Candidate candidate, OverlapPrior overlapPrior) {
        int files = candidate.change.paths().size();
        if (files == 0) {
            return 1;
        }
        boolean inPassing =
                !step.rises() && files > MOST_FILES_WHEN_AIMED && candidate.overlap.compareTo(Overlap.TRACE) >= 0;
        return inPassing
                ? Math.max(IN_PASSING * overlapPrior.of(candidate.overlap), overlapPrior.of(Overlap.NEARBY))
                : overlapPrior.of(candidate.overlap);
    }

    private Overlap overlapOf(BuildCommits.ParsedCommit change) {
        Overlap overlap = change.paths().isEmpty() ? Overlap.NONE : Overlap.DOCS;
        for (int file = 0; file < change.paths().size(); file++) {
            overlap = MentionedCode.greater(overlap, overlapOf(change, file));
        }
        return overlap;
    }

    /** Of one file of a commit, with its methods. */
    Overlap overlapOf(BuildCommits.ParsedCommit change, int file) {
        ChangedPath path = change.paths().get(file);
        Overlap overlap = mentionedCode.overlapWith(path);
        if (overlap.compareTo(Overlap.TRACE) >= 0) {
            for (String method : change.commit().files().get(file).methods()) {
                overlap = MentionedCode.greater(overlap, mentionedCode.overlapWith(path, method));
            }
        }
        return overlap;
    }

    private void apply(Decision.Experiment experiment, double unit) {
        Trial done = new Trial(experiment.with(), experiment.without());
        Trial trial = step.rises() ? done : done.reversed();
        for (int i = 0; i < commits.size(); i++) {
            Candidate commit = commits.get(i);
            if (Commit.isSame(commit.change.commit().id(), experiment.commit())) {
                Trial all = commit.trial.map(earlier -> sum(earlier, trial)).orElse(trial);
                double counted = commit.trial.map(Trial::bayesFactor).orElse(1.0);
                commits.set(i, scaled(commit, all.bayesFactor() / counted, Optional.of(all)));
                return;
            }
        }
        BuildCommits.ParsedCommit unseen =
                new BuildCommits.ParsedCommit(Commit.of(experiment.commit(), List.of()), List.of(), false);
        commits.add(new Candidate(unseen, NO_BUILD, Overlap.NONE, unit * trial.bayesFactor(), Optional.of(trial)));
    }

    private static Trial sum(Trial one, Trial other) {
        return new Trial(sum(one.with(), other.with()), sum(one.without(), other.without()));
    }

    private static Tally sum(Tally one, Tally other) {
        return new Tally(one.failed() + other.failed(), one.runs() + other.runs());
    }

    private static Candidate scaled(Candidate candidate, double factor, Optional<Trial> trial) {
        return new Candidate(candidate.change, candidate.build, candidate.overlap, candidate.weight * factor, trial);
    }

    List<Candidate> commits() {
        return commits;
    }

    /** The first is that of all that lies outside the step's builds. */
    double[] weightsByBuild() {
        double[] weights = others.clone();
        commits.forEach(commit ->
                weights[commit.build == NO_BUILD ? 0 : commit.build - step.firstBuild() + 1] += commit.weight);
        return weights;
    }

    double total() {
        double total = 0;
        for (double weight : weightsByBuild()) {
            total += weight;
        }
        return total;
    }
}
