package io.fixdetect.cli.history;

import static java.util.Objects.requireNonNull;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.git.GitChanges;
import io.fixdetect.cli.git.GitWarnings;
import io.fixdetect.cli.git.MainBuild;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.cli.rerun.GateReruns;
import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.Settings;
import io.fixdetect.service.BuildEnd;
import io.fixdetect.service.Queries;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The code that a build tested: its commit and its changes. */
final class BuildOptions {
    @Option(names = "--commit", paramLabel = "SHA", description = "The commit that was built.")
    private @Nullable String commit;

    @Option(
            names = "--parents",
            split = "[ ,]+",
            splitSynopsisLabel = ",",
            paramLabel = "SHA",
            description = "The commit's parents.")
    private @Nullable List<String> parents;

    @Option(
            names = "--base",
            paramLabel = "SHA",
            description =
                    "For a side branch, the commit of the main one that it starts from (default: read from --repo).")
    private @Nullable String base;

    @Option(
            names = "--changed-files",
            paramLabel = "FILE",
            description = "The paths changed since the previous build, one a line, as from git diff --name-only.")
    private @Nullable Path changedFiles;

    @Option(
            names = "--changes",
            paramLabel = "CSV",
            description = "A CSV of build,path that lists the changed files, in place of --changed-files.")
    private @Nullable Path changes;

    @Option(
            names = "--repo",
            paramLabel = "DIR",
            description =
                    "A Git repository, from which to read the commit (default: HEAD), its parents, and the changes"
                            + " since the previous build, down to the method. For the main branch, also its CODEOWNERS.")
    private @Nullable Path repo;

    /**
     * A build with all that the options say of it.
     *
     * @param placesItself whether it has yet to take its order from its id
     */
    record Completed(
            Build build,
            boolean placesItself,
            BuildEnd end,
            Optional<GateReruns.Code> code,
            Optional<MainBuild> ofMain) {
        Build placedIn(StoredDetector store) {
            return placesItself
                    ? build.toBuilder()
                            .order(store.orderFor(build.id(), build.commit()))
                            .build()
                    : build;
        }
    }

    Optional<Path> repo() {
        return Optional.ofNullable(repo);
    }

    /** Adds the options to a build as it was read. They win over what its folder says. */
    Completed complete(Build read, BuildIdOptions ids, StoredDetector store, Console console) throws InputException {
        Build.Builder build = (changes == null ? read : withListed(read, changes, store, console)).toBuilder();
        if (changedFiles != null) {
            build.changedFiles(Changes.readPaths(changedFiles));
        }
        if (commit != null) {
            build.commit(commit.strip());
        }
        if (base != null) {
            build.base(base.strip());
        }
        if (ids.repeatsBuildIn(store)) {
            // The change came with the first attempt.
            build.changedFiles(List.of()).commits(List.of());
        }
        if (parents != null) {
            build.parents(parents.stream().filter(parent -> !parent.isBlank()).toList());
        }
        GitWarnings warnings = new GitWarnings();
        Optional<Repository> repository = openRepository(build, warnings);
        if (repository.isEmpty()) {
            // What is checked out, and where that has left the main branch, is better known to Git.
            Build given = build.build();
            build.commit(given.commit().orElse(ids.ci().commit()))
                    .base(given.base().orElse(ids.ci().base()));
        }
        Build complete = ids.applyTo(build.build(), store, console);
        Completed completed = repository
                .map(found -> withGitChanges(complete, ids, found, store, warnings))
                .orElseGet(() ->
                        new Completed(complete, ids.placesItself(), ids.end(), Optional.empty(), Optional.empty()));
        warnings.showOn(console);
        return completed;
    }

    /** Git is asked before the store is locked for writing, since it may wait for a server. */
    private Completed withGitChanges(
            Build build, BuildIdOptions ids, Repository repository, StoredDetector store, GitWarnings warnings) {
        Queries.Ancestry recorded = store.exists()
                ? store.query(history -> history.ancestryOf(build, ids.placesItself()))
                : Queries.Ancestry.none(Settings.DEFAULT);
        GitChanges git = new GitChanges(repository, new MainCommits(recorded), warnings);
        Build changed = git.applyTo(build, recorded.previousCommit());
        return new Completed(
                changed,
                ids.placesItself(),
                ids.end(),
                Optional.of(new GateReruns.Code(requireNonNull(repo), git.commitWithoutChange())),
                git.latestOfMain());
    }

    /** A file that leaves the build out says that it changed nothing, provided that it is about this job at all. */
    private static Build withListed(Build build, Path file, StoredDetector store, Console console)
            throws InputException {
        Changes listed = Changes.read(file, console::warn);
        Set<String> ids = listed.builds();
        if (!ids.isEmpty()
                && !ids.contains(build.id())
                && !(store.exists() && store.query(history -> history.hasAnyBuild(ids)))) {
            throw new InputException(
                    file.toString(),
                    "has neither build " + build.id() + " nor any in the store, but others such as '"
                            + ids.iterator().next() + "'; for a build that changed nothing, give a row with no path");
        }
        return listed.applyTo(build);
    }

    /** Also gives the build the whole id of its commit. The results are worth recording whatever Git says. */
    private Optional<Repository> openRepository(Build.Builder build, GitWarnings warnings) {
        if (repo == null) {
            return Optional.empty();
        }
        try {
            Repository repository = Repository.open(repo.toAbsolutePath().normalize());
            repository.find(build.build().commit().orElse("HEAD")).ifPresent(revision -> build.commit(revision.id()));
            return Optional.of(repository);
        } catch (InputException e) {
            warnings.noChanges(e);
            return Optional.empty();
        }
    }
}
