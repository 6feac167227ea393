package io.fixdetect.cli.git;

import io.fixdetect.StoredDetector;
import io.fixdetect.history.BranchNames;
import io.fixdetect.model.Build;
import io.fixdetect.model.Settings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commits that the main branch has built, from which side branches fork. */
public final class MainCommits {
    private final Optional<String> named;
    private final CommitIds commits = new CommitIds(List.of());
    private @Nullable String latest;
    private boolean hasMain;
    private String standIn = "";

    public MainCommits(Settings settings) {
        named = settings.mainBranch().map(BranchNames::plain);
    }

    public static MainCommits of(StoredDetector store) {
        Set<String> branches = store.mainBranches();
        MainCommits main = new MainCommits(store.settings());
        main.hasMain = !branches.isEmpty();
        branches.stream().map(BranchNames::line).filter(name -> !name.isEmpty()).forEach(name -> main.standIn = name);
        store.mainCommits().forEach(main.commits::add);
        return main;
    }

    /** Reads the recorded builds only if this one may be of a side branch. The store must exist. */
    public static MainCommits before(Build build, StoredDetector store) {
        MainCommits none = new MainCommits(store.settings());
        none.hasMain = true;
        return none.add(build) ? none : of(store);
    }

    /** Notes a build, and says whether it is of the main branch, by the rule that the tracker has. */
    boolean add(Build build) {
        boolean main = build.branch().map(BranchNames::plain).map(this::isMain).orElse(true);
        if (main) {
            hasMain = true;
            build.commit().ifPresent(this::add);
        }
        return main;
    }

    private boolean isMain(String branch) {
        if (named.isPresent()) {
            return named.get().equals(branch);
        }
        if (BranchNames.isUsualMain(branch)) {
            standIn = "";
            return true;
        }
        if (!hasMain && !BranchNames.isShortLived(branch)) {
            standIn = branch;
        }
        return branch.equals(standIn);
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
        return Stream.concat(
                        Stream.ofNullable(latest),
                        named.map(List::of).orElse(List.of("main", "master", "trunk")).stream()
                                .flatMap(name -> Stream.of("refs/remotes/origin/" + name, "refs/heads/" + name)))
                .toList();
    }
}
