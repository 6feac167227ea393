package io.fixdetect.cli.git;

import io.fixdetect.cli.git.Repository.Revision;
import io.fixdetect.history.BranchNames;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives builds the commits that they brought, and those of side branches their base. Test results cannot be had again, so
 * nothing that goes wrong in Git costs a build: it keeps what was read until then, and the warnings tell the rest.
 */
public final class GitChanges {
    private final Repository repository;
    private final MainCommits main;
    private final GitWarnings warnings;
    private final Map<String, String> latestByBranch = new HashMap<>();
    private int found;
    private Optional<MainBuild> latestOfMain = Optional.empty();
    private Optional<String> withoutChange = Optional.empty();

    public GitChanges(Repository repository, MainCommits main, GitWarnings warnings) {
        this.repository = repository;
        this.main = main;
        this.warnings = warnings;
    }

    /** For the builds of a history, in order. */
    public Build applyToNext(Build build) {
        String branch = BranchNames.line(build.branch().orElse(""));
        Build changed = applyTo(build, Optional.ofNullable(latestByBranch.get(branch)));
        changed.commit().ifPresent(commit -> latestByBranch.put(branch, commit));
        return changed;
    }

    /** The changes count from where a side branch left the main one, or else from the branch's previous commit, or the parent. */
    public Build applyTo(Build build, Optional<String> previous) {
        withoutChange = Optional.empty();
        Build.Builder changed = build.toBuilder();
        try {
            Optional<Revision> own = find(build.commit());
            own.ifPresent(revision -> changed.commit(revision.id()));
            boolean side = !main.add(changed.build());
            if (own.isPresent()) {
                found++;
                latestOfMain = side
                        ? latestOfMain
                        : Optional.of(
                                new MainBuild(build.id(), repository, own.get().id()));
                read(own.get(), previous, side, changed);
            }
        } catch (InputException e) {
            warnings.noChanges(e);
        }
        return changed.build();
    }

    private void read(Revision own, Optional<String> previous, boolean side, Build.Builder build)
            throws InputException {
        List<String> parents = repository.allParentsOf(own);
        if (!parents.isEmpty()) {
            build.parents(parents);
        }
        Optional<ForkPoint> fork =
                side ? ForkPoint.of(own.id(), find(build.build().base()), repository, main) : Optional.empty();
        fork.flatMap(ForkPoint::base).ifPresent(build::base);
        if (side && fork.isEmpty() && repository.isShallow()) {
            warnings.noFork(repository);
        }
        Optional<String> since = start(own, previous, fork);
        // An earlier commit of a side branch may have its break already.
        withoutChange = (side ? fork.map(ForkPoint::commit) : since).filter(commit -> !commit.equals(own.id()));
        if (since.equals(Optional.of(own.id()))) {
            build.changedFiles(List.of()).commits(List.of());
        } else if (since.isPresent()) {
            build.changedFiles(repository.changedFiles(since.get(), own.id()));
            build.commits(commits(since, own.id()));
        } else if (previous.isEmpty() && !repository.isShallow()) {
            build.commits(commits(since, own.id()));
        }
    }

    private Optional<String> start(Revision own, Optional<String> previous, Optional<ForkPoint> fork)
            throws InputException {
        if (fork.isPresent()) {
            return fork.map(ForkPoint::commit);
        }
        return previous.isEmpty()
                ? own.parents().stream().findFirst()
                : find(previous).map(Revision::id);
    }

    /** Contents that cannot be fetched are not asked for again, since each try may wait for a server. */
    private List<Commit> commits(Optional<String> since, String commit) throws InputException {
        if (!warnings.lacksMethods()) {
            try {
                return repository.commits(since, commit, true);
            } catch (InputException e) {
                warnings.noMethods(e);
            }
        }
        return repository.commits(since, commit, false);
    }

    private Optional<Revision> find(Optional<String> commit) throws InputException {
        if (commit.isEmpty()) {
            return Optional.empty();
        }
        Optional<Revision> revision = repository.find(commit.get());
        if (revision.isEmpty()) {
            warnings.noCommit(repository, commit.get());
        }
        return revision;
    }

    /** For the latest build, the commit that has all of its code but its own change. */
    public Optional<String> commitWithoutChange() {
        return withoutChange;
    }

    /** Of the builds so far whose commit the repository has. */
    public Optional<MainBuild> latestOfMain() {
        return latestOfMain;
    }

    /** How many builds had a commit that the repository has. */
    public int found() {
        return found;
    }
}
