package io.fixdetect.blame;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.history.ChangedPath;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The commits that came with each main build. They are looked up when asked for, and so burden no saved state. */
public final class BuildCommits {
    /**
     * A commit, and its files' paths in their order.
     *
     * @param wholeBuild whether it stands for all of a build's commits, which are not known one by one
     */
    record ParsedCommit(Commit commit, List<ChangedPath> paths, boolean wholeBuild) {}

    private final MainBuilds builds;
    private final Function<String, Build> facts;
    private final Map<Integer, List<ParsedCommit>> byBuild = new HashMap<>();
    private final Map<String, ChangedPath> paths = new HashMap<>();

    public BuildCommits(MainBuilds builds, Function<String, Build> facts) {
        this.builds = builds;
        this.facts = facts;
    }

    MainBuilds builds() {
        return builds;
    }

    /** None if the code was the same. Where the commits are not known, one stands for all of them. */
    List<ParsedCommit> in(int build) {
        return byBuild.computeIfAbsent(build, this::read);
    }

    private List<ParsedCommit> read(int index) {
        if (builds.background(index) == Cue.UNCHANGED) {
            return List.of();
        }
        Build build = facts.apply(builds.id(index));
        List<Commit> commits = build.commits().isEmpty()
                ? List.of(Commit.of("", build.changedFiles().orElse(List.of())))
                : build.commits();
        Commit first = commits.get(0);
        if (commits.size() == 1 && first.id().isEmpty()) {
            return List.of(change(
                    new Commit(build.commit().orElse(""), first.subject(), first.author(), first.files()), true));
        }
        return commits.stream().map(commit -> change(commit, false)).toList();
    }

    private ParsedCommit change(Commit commit, boolean wholeBuild) {
        return new ParsedCommit(
                commit,
                commit.files().stream()
                        .map(file -> paths.computeIfAbsent(file.path(), ChangedPath::of))
                        .toList(),
                wholeBuild);
    }
}
