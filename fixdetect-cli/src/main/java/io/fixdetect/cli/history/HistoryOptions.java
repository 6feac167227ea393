package io.fixdetect.cli.history;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.HistoryFiles;
import io.fixdetect.cli.common.StoreLocation;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.GitChanges;
import io.fixdetect.cli.git.GitWarnings;
import io.fixdetect.cli.git.MainBuild;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.ingest.historycsv.DetailedSource;
import io.fixdetect.ingest.historycsv.FileType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A whole history to read. */
final class HistoryOptions {
    @Parameters(
            paramLabel = "PATH",
            description = "A report, a folder or zip whose sub-folders are builds, a Jenkins job folder, or a history"
                    + " CSV (build,test,outcome), plain or gzipped.")
    private String argument;

    @Option(
            names = "--changes",
            paramLabel = "CSV",
            description = "The files that each build changed (build,path). Fixes are confirmed sooner with them.")
    private @Nullable Path changesFile;

    @Option(
            names = "--repo",
            paramLabel = "DIR",
            description = "A Git repository that has the builds' commits. Their changes are read from it, down to the"
                    + " method, and the owners from its CODEOWNERS.")
    private @Nullable Path repo;

    @Option(
            names = "--layout",
            paramLabel = "LAYOUT",
            description = "What the sub-folders of PATH are: builds, parts of a single build, or auto (the default).")
    private History.Layout layout = History.Layout.AUTO;

    /** These two are known once the history has been read. */
    private Optional<MainBuild> latestOfMain = Optional.empty();

    private final Set<String> changedFiles = new HashSet<>();

    Path path() {
        if (argument.isEmpty()
                || argument.equals("-")
                || asStore(Map.of()).file().isEmpty()) {
            throw new UsageException(
                    argument.isEmpty()
                            ? "PATH: the name is empty"
                            : "standard input and addresses cannot be used here; name a file");
        }
        return Path.of(argument);
    }

    private StoreLocation asStore(Map<String, String> variables) {
        return new StoreLocation(argument, variables);
    }

    /** The history, if it is itself a store. */
    Optional<StoreLocation> store(Map<String, String> variables) throws InputException {
        boolean server = !argument.isEmpty()
                && !argument.equals("-")
                && asStore(variables).file().isEmpty();
        if (!server && !(Files.isRegularFile(path()) && FileType.isDatabase(path()))) {
            return Optional.empty();
        }
        if (changesFile != null || repo != null) {
            throw new UsageException("a store is copied as it is, so --changes and --repo cannot be used");
        }
        return Optional.of(asStore(variables));
    }

    Optional<String> repositoryName() {
        return Optional.ofNullable(repo).flatMap(Repository::nameOf);
    }

    /** Takes the main builds that come before the history. */
    DetailedSource source(MainCommits main, Console console) {
        return builds -> read(
                main,
                builds.andThen(detailed -> detailed.build().changedFiles().ifPresent(changedFiles::addAll)),
                console);
    }

    /** The last build of the main branch that --repo has. */
    Optional<MainBuild> latestOfMain() {
        return latestOfMain;
    }

    /** Those of that build or, without one, all that the builds have changed. */
    Collection<String> knownFiles() throws InputException {
        return latestOfMain.isPresent() ? latestOfMain.get().files() : changedFiles;
    }

    private void read(MainCommits main, Consumer<DetailedBuild> builds, Console console) throws InputException {
        Path path = path();
        HistoryFiles files = new HistoryFiles(path, changesFile, layout, console::warn, console::inform);
        if (repo == null) {
            files.readDetailed(builds);
            return;
        }
        GitWarnings warnings = new GitWarnings();
        GitChanges git = new GitChanges(Repository.open(repo), main, warnings);
        files.readDetailed(detailed -> builds.accept(detailed.with(git.applyToNext(detailed.build()))));
        if (git.found() == 0 && !warnings.hasErrors()) {
            throw new InputException(
                    repo.toString(),
                    warnings.lacksCommits()
                            ? "has none of the commits of " + path
                            : "is of no use, since no build of " + path + " names its commit");
        }
        warnings.showOn(console);
        latestOfMain = git.latestOfMain();
    }
}
