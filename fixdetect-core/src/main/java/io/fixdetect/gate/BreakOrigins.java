package io.fixdetect.gate;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.history.ChangedPath;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.MentionedCode;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Suspect;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Names the build in which a break of the main branch began, and the likeliest of that build's commits. */
final class BreakOrigins {
    private record Candidate(Commit commit, List<ChangedPath> paths) {}

    private final MainBuilds builds;
    private final Function<String, Build> facts;
    private final Map<Integer, List<Candidate>> candidates = new HashMap<>();

    BreakOrigins(MainBuilds builds, Function<String, Build> facts) {
        this.builds = builds;
        this.facts = facts;
    }

    Evidence.Origin of(int build, Occurrence failure) {
        MentionedCode code = new MentionedCode(failure);
        return new Evidence.Origin(
                builds.id(build),
                candidates.computeIfAbsent(build, this::read).stream()
                        .max(Comparator.comparing(candidate -> candidate.paths.stream()
                                .map(code::overlapWith)
                                .reduce(Suspect.Overlap.DOCS, MentionedCode::greater)))
                        .map(Candidate::commit));
    }

    /** The first build of a history has no change to suspect, and neither has one of unchanged code. */
    private List<Candidate> read(int index) {
        if (index == 0 || builds.background(index) == Cue.UNCHANGED) {
            return List.of();
        }
        Build build = facts.apply(builds.id(index));
        List<Commit> commits = build.commits().stream()
                .filter(commit -> !commit.id().isEmpty())
                .toList();
        return (commits.isEmpty() ? build.commit().stream().map(id -> Commit.of(id, List.of())) : commits.stream())
                .map(commit -> new Candidate(
                        new Commit(commit.id(), commit.subject(), commit.author(), List.of()),
                        commit.files().stream()
                                .map(file -> ChangedPath.of(file.path()))
                                .toList()))
                .toList();
    }
}
