package io.fixdetect.cli.history;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.HistoryFiles;
import io.fixdetect.cli.git.GitChanges;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.ingest.DetailedBuild;
import io.fixdetect.ingest.DetailedSource;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    private Path path;

    @Option(
            names = "--changes",
            paramLabel = "CSV",
            description = "The files that each build changed (build,path). Fixes are confirmed sooner with them.")
    private @Nullable Path changesFile;

    @Option(
            names = "--repo",
            paramLabel = "DIR",
            description = "A Git repository that has the builds' commits. Their changes are read from it, down to the"
                    + " method.")
    private @Nullable Path repo;

    @Option(
            names = "--layout",
            paramLabel = "LAYOUT",
            description = "What the sub-folders of PATH are: builds, parts of a single build, or auto (the default).")
    private History.Layout layout = History.Layout.AUTO;

    Path path() {
        return path;
    }

    DetailedSource source(Console console) {
        return builds -> read(builds, console);
    }

    private void read(Consumer<DetailedBuild> builds, Console console) throws InputException {
        HistoryFiles files = new HistoryFiles(path, changesFile, layout, console::warn, console::inform);
        if (repo == null) {
            files.readDetailed(builds);
            return;
        }
        GitChanges git = new GitChanges(Repository.open(repo));
        List<InputException> problem = new ArrayList<>();
        files.readDetailed(detailed -> {
            try {
                if (problem.isEmpty()) {
                    builds.accept(detailed.with(git.applyToNext(detailed.build())));
                }
            } catch (InputException e) {
                problem.add(e);
            }
        });
        if (!problem.isEmpty()) {
            throw problem.get(0);
        }
        if (git.found() == 0) {
            throw new InputException(
                    repo.toString(),
                    git.shortfall().isPresent()
                            ? "has none of the commits of " + path
                            : "is of no use, since no build of " + path + " names its commit");
        }
        git.shortfall().ifPresent(shortfall -> console.warn(repo + ": " + shortfall));
    }
}
