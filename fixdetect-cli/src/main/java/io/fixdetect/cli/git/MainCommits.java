package io.fixdetect.cli.git;

import io.fixdetect.history.BranchNames;
import io.fixdetect.history.MainBranchRule;
import io.fixdetect.model.Build;
import io.fixdetect.model.Settings;
import io.fixdetect.service.Queries;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commits that the main branch has built, from which side branches fork. */
public final class MainCommits {

    private final Settings settings;
    private final MainBranchRule mainBranch;
    private final CommitIds commits = new CommitIds(List.of());
    private @Nullable String latest;

    /** Goes on from what a store has. */
    public MainCommits(Queries.Ancestry recorded) {
        settings = recorded.settings();
        mainBranch = recorded.mainBranch();
        recorded.mainCommits().forEach(this::add);
    }

    public MainCommits(Settings settings) {
        this(Queries.Ancestry.none(settings));
    }

    /** Notes a build, and says whether it is of the main branch. */
    boolean add(Build build) {
        boolean main = mainBranch.add(build, settings);
        if (main) {
            build.commit().ifPresent(this::add);
        }
        return main;
    }

    private void add(String commit) {
        commits.add(commit);
        latest = commit;
    }

    CommitIds commits() {
        return commits;
    }

    /** What may name the head of the main branch in a repository, the best first. */
    List<String> heads() {
        return Stream.concat(Stream.ofNullable(latest), references().stream()).toList();
    }

    List<String> references() {
        return settings
                .mainBranch()
                .map(BranchNames::plain)
                .map(List::of)
                .orElse(List.of("main", "master", "trunk"))
                .stream()
                .flatMap(name -> Stream.of("refs/remotes/origin/" + name, "refs/heads/" + name))
                .toList();
    }
}
