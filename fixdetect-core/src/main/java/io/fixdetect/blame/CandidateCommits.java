package io.fixdetect.blame;

import static io.fixdetect.parameters.BlameParameters.AIMED;
import static io.fixdetect.parameters.BlameParameters.BEFORE_A_FAILING_CONTROL;
import static io.fixdetect.parameters.BlameParameters.CLAIMED;
import static io.fixdetect.parameters.BlameParameters.EARLIER;
import static io.fixdetect.parameters.BlameParameters.EARLIER_THAN_A_NEW_TEST;
import static io.fixdetect.parameters.BlameParameters.ENVIRONMENT;
import static io.fixdetect.parameters.BlameParameters.IN_PASSING;
import static io.fixdetect.parameters.BlameParameters.LEAST_BUILDS_AROUND;
import static io.fixdetect.parameters.IssueParameters.MOST_FILES_WHEN_AIMED;

import io.fixdetect.causal.Trial;
import io.fixdetect.history.ChangedPath;
import io.fixdetect.history.CommitClaim;
import io.fixdetect.issue.MentionedCode;
import io.fixdetect.issue.RateStep;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Suspect.Overlap;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Verification;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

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

    /** The weight of what {@link #keepBetween} has left out. */
    private double elsewhere;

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
        double usual = overlapPrior.of(candidate.overlap);
        if (step.rises() || candidate.overlap.compareTo(Overlap.TRACE) < 0) {
            return usual;
        }
        return files > MOST_FILES_WHEN_AIMED
                ? Math.max(IN_PASSING * usual, overlapPrior.of(Overlap.NEARBY))
                : AIMED * usual;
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
        addUnbuilt(experiment.commit(), unit, trial);
    }

    private void addUnbuilt(String id, double prior, Trial trial) {
        BuildCommits.ParsedCommit unseen = new BuildCommits.ParsedCommit(Commit.of(id, List.of()), List.of(), false);
        commits.add(new Candidate(unseen, NO_BUILD, Overlap.NONE, prior * trial.bayesFactor(), Optional.of(trial)));
    }

    /** Of the commits of a build in which a fix was claimed, those that speak of it are meant, or else all. */
    void applyClaims(IntPredicate claimedIn, Optional<String> ticket) {
        Set<Integer> named = new HashSet<>();
        commits.stream()
                .filter(commit -> claimedIn.test(commit.build) && speaksOfIt(commit, ticket))
                .forEach(commit -> named.add(commit.build));
        commits.replaceAll(
                commit -> claimedIn.test(commit.build) && (!named.contains(commit.build) || speaksOfIt(commit, ticket))
                        ? scaled(commit, CLAIMED, commit.trial)
                        : commit);
    }

    private static boolean speaksOfIt(Candidate candidate, Optional<String> ticket) {
        CommitClaim claim = CommitClaim.of(candidate.change.commit());
        return !claim.issues().isEmpty()
                || !claim.names().isEmpty()
                || ticket.filter(claim::namesTicket).isPresent();
    }

    /**
     * The failure showed at the control and not at the verified commit, so one of the commits between ended it. A verified
     * commit that no build names, such as one from before a squash, stands for its change, unless the issue has failed since.
     */
    void apply(Verification verified, boolean sinceLastFailure) {
        int control = indexOf(verified.code().control());
        int fixed = indexOf(verified.code().commit());
        Trial trial = new Trial(verified.before(), verified.after());
        for (int i = 0; i < commits.size(); i++) {
            Candidate commit = commits.get(i);
            if (i <= control) {
                commits.set(i, scaled(commit, BEFORE_A_FAILING_CONTROL, commit.trial));
            } else if (i <= fixed) {
                commits.set(
                        i,
                        scaled(commit, trial.bayesFactor(), fixed == control + 1 ? Optional.of(trial) : commit.trial));
            }
        }
        for (int build = step.firstBuild(); control >= 0 && build <= commits.get(control).build; build++) {
            others[build - step.firstBuild() + 1] *= BEFORE_A_FAILING_CONTROL;
        }
        if (fixed < 0 && sinceLastFailure) {
            addUnbuilt(verified.code().commit(), total(), trial);
        }
    }

    private int indexOf(String id) {
        return IntStream.range(0, commits.size())
                .filter(i -> commits.get(i).build != NO_BUILD
                        && Commit.isSame(commits.get(i).change.commit().id(), id))
                .findFirst()
                .orElse(-1);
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

    /** The share of the weight that is in the builds from one to another, both included. */
    double shareBetween(int from, int to) {
        double[] weights = weightsByBuild();
        return IntStream.range(1, weights.length)
                        .filter(i -> isBetween(step.firstBuild() + i - 1, from, to))
                        .mapToDouble(i -> weights[i])
                        .sum()
                / total();
    }

    /** Leaves out the other builds. Their weight still counts, so that no commit gains by it. */
    void keepBetween(int from, int to) {
        double before = total();
        commits.removeIf(commit -> commit.build != NO_BUILD && !isBetween(commit.build, from, to));
        for (int i = 1; i < others.length; i++) {
            others[i] = isBetween(step.firstBuild() + i - 1, from, to) ? others[i] : 0;
        }
        elsewhere += before - total();
    }

    private static boolean isBetween(int build, int from, int to) {
        return from <= build && build <= to;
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
        double total = elsewhere;
        for (double weight : weightsByBuild()) {
            total += weight;
        }
        return total;
    }
}
