package io.fixdetect.blame;

import static io.fixdetect.parameters.BlameParameters.NAMED;
import static io.fixdetect.parameters.BlameParameters.NAMED_FIX;

import io.fixdetect.blame.CandidateCommits.Candidate;
import io.fixdetect.causal.Contingency;
import io.fixdetect.causal.Measure;
import io.fixdetect.causal.Trial;
import io.fixdetect.history.ChangedPath;
import io.fixdetect.issue.MentionedCode;
import io.fixdetect.issue.RateStep;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Suspect.Overlap;
import io.fixdetect.model.Tally;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Ranks the commits behind one step, and shares the probability of each among its files and methods. */
final class SuspectRanking {
    private static final int MOST_LISTED = 5;
    private static final double LEAST_LISTED = 0.01;

    /** Files are not looked at in commits that are less probable. */
    private static final double LEAST_OPENED = 0.001;

    /** Something that was changed, the likeliest commit that changed it, and the probability over all of them. */
    private record Share(String name, Candidate commit, Overlap overlap, double probability) {
        Share plus(Share lessLikely) {
            return new Share(name, commit, overlap, probability + lessLikely.probability);
        }
    }

    private final RateStep step;
    private final CandidateCommits candidates;
    private final MentionedCode mentionedCode;
    private final Settings settings;
    private final Measure measure;
    private final List<String> builds;
    private final List<Share> commits = new ArrayList<>();
    private final Map<String, Share> files = new LinkedHashMap<>();
    private final Map<String, Share> methods = new LinkedHashMap<>();

    SuspectRanking(
            RateStep step,
            CandidateCommits candidates,
            MentionedCode mentionedCode,
            Settings settings,
            List<String> builds) {
        this.step = step;
        this.candidates = candidates;
        this.mentionedCode = mentionedCode;
        this.settings = settings;
        this.measure = Measure.named(settings.measure());
        this.builds = builds;
        double total = candidates.total();
        for (Candidate candidate : candidates.commits()) {
            Commit commit = candidate.change().commit();
            double probability = candidate.weight() / total;
            boolean isSomething = !commit.id().isEmpty() || !commit.files().isEmpty();
            if (isSomething && probability >= LEAST_OPENED) {
                commits.add(new Share(commit.id(), candidate, candidate.overlap(), probability));
            }
        }
        commits.sort(Comparator.comparingDouble(Share::probability).reversed());
        commits.forEach(this::shareAmongFiles);
    }

    /** The range is in indexes of builds. It is widened if it misses the commit that is named. */
    Blame blame(Blame.Step kind, int first, int last, boolean mayBeEarlier) {
        List<Suspect> ranked = ranked(commits);
        boolean known = !ranked.isEmpty()
                && ranked.get(0).probability() > (step.rises() ? NAMED : NAMED_FIX)
                && ranked.get(0).degree().low() > Measure.boundOf(settings);
        int named = known && commits.get(0).commit.build() != CandidateCommits.NO_BUILD
                ? commits.get(0).commit.build()
                : first;
        return new Blame(
                kind,
                builds.get(Math.min(first, named)),
                builds.get(Math.max(last, named)),
                mayBeEarlier,
                known,
                ranked,
                ranked(List.copyOf(files.values())),
                ranked(List.copyOf(methods.values())));
    }

    private void shareAmongFiles(Share commit) {
        BuildCommits.ParsedCommit change = commit.commit.change();
        List<Overlap> overlaps = new ArrayList<>();
        for (int file = 0; file < change.paths().size(); file++) {
            overlaps.add(candidates.overlapOf(change, file));
        }
        double perWeight = commit.probability / weightOf(overlaps);
        for (int i = 0; i < overlaps.size(); i++) {
            Commit.File file = change.commit().files().get(i);
            Share share = new Share(
                    file.path(), commit.commit, overlaps.get(i), perWeight * OverlapPrior.usual(overlaps.get(i)));
            files.merge(file.path(), share, Share::plus);
            shareAmongMethods(share, change.paths().get(i), file.methods());
        }
    }

    private void shareAmongMethods(Share file, ChangedPath path, List<String> names) {
        List<Overlap> overlaps = names.stream()
                .map(method -> mentionedCode.overlapWith(path, method))
                .toList();
        double perWeight = file.probability / weightOf(overlaps);
        for (int i = 0; i < names.size(); i++) {
            String name = file.name + '#' + names.get(i);
            Overlap overlap = overlaps.get(i);
            methods.merge(
                    name, new Share(name, file.commit, overlap, perWeight * OverlapPrior.usual(overlap)), Share::plus);
        }
    }

    private static double weightOf(List<Overlap> overlaps) {
        return overlaps.stream().mapToDouble(OverlapPrior::usual).sum();
    }

    private List<Suspect> ranked(List<Share> shares) {
        return shares.stream()
                .filter(share -> share.probability >= LEAST_LISTED)
                .sorted(Comparator.comparingDouble(Share::probability).reversed())
                .limit(MOST_LISTED)
                .map(this::suspect)
                .toList();
    }

    private Suspect suspect(Share share) {
        Candidate commit = share.commit;
        int build = commit.build();
        Trial runs = commit.trial()
                .orElseGet(() -> step.rises()
                        ? new Trial(step.after(build), step.before(build))
                        : new Trial(step.before(build), step.after(build)));
        Tally before = step.rises() ? runs.without() : runs.with();
        Tally after = step.rises() ? runs.with() : runs.without();
        return new Suspect(
                share.name,
                commit.change().commit(),
                commit.change().wholeBuild() && commit.trial().isEmpty(),
                build == CandidateCommits.NO_BUILD ? "" : builds.get(build),
                Math.min(1, share.probability),
                share.overlap,
                commit.trial().isPresent() ? Suspect.Basis.EXPERIMENT : Suspect.Basis.OBSERVED,
                before,
                after,
                measure.estimate(Contingency.of(runs.with(), runs.without()), settings.confidence()));
    }
}
