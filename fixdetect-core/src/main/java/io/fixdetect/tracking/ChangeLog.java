package io.fixdetect.tracking;

import io.fixdetect.changepoint.Cue;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The commits that came with each main build. They are looked up when asked for, and so burden no checkpoint. */
final class ChangeLog {
    /** A commit, and its files' paths in their order. */
    record Change(Commit commit, List<ChangedPath> paths) {}

    private final MainBuilds builds;
    private final Function<String, Build> facts;
    private final Map<Integer, List<Change>> byBuild = new HashMap<>();
    private final Map<String, ChangedPath> paths = new HashMap<>();

    ChangeLog(MainBuilds builds, Function<String, Build> facts) {
        this.builds = builds;
        this.facts = facts;
    }

    /** None if the code was the same. Where the commits are not known, one stands for all of them. */
    List<Change> in(int build) {
        return byBuild.computeIfAbsent(
                build, unused -> commitsIn(build).stream().map(this::change).toList());
    }

    private List<Commit> commitsIn(int index) {
        if (builds.background(index) == Cue.UNCHANGED) {
            return List.of();
        }
        Build build = facts.apply(builds.ids().get(index));
        List<Commit> commits = build.commits().isEmpty()
                ? List.of(Commit.of("", build.changedFiles().orElse(List.of())))
                : build.commits();
        Commit first = commits.get(0);
        return commits.size() == 1 && first.id().isEmpty()
                ? List.of(new Commit(build.commit().orElse(""), first.subject(), first.author(), first.files()))
                : commits;
    }

    private Change change(Commit commit) {
        return new Change(
                commit,
                commit.files().stream()
                        .map(file -> paths.computeIfAbsent(file.path(), ChangedPath::of))
                        .toList());
    }
}
