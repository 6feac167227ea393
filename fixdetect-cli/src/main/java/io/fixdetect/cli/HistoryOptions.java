package io.fixdetect.cli;

import io.fixdetect.cli.git.GitChanges;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.CrashCsv;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.view.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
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

    void read(Consumer<Build> builds, Console console) throws InputException {
        if (CrashCsv.holdsCrashes(path)) {
            throw new InputException(
                    path.toString(), "holds crashes, not test results; 'fixdetect crashes' judges those");
        }
        if (repo == null) {
            readWithChangesFile(builds, console);
            return;
        }
        GitChanges git = new GitChanges(Repository.open(repo));
        List<InputException> problem = new ArrayList<>();
        readWithChangesFile(
                build -> {
                    try {
                        if (problem.isEmpty()) {
                            builds.accept(git.applyToNext(build));
                        }
                    } catch (InputException e) {
                        problem.add(e);
                    }
                },
                console);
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

    private void readWithChangesFile(Consumer<Build> builds, Console console) throws InputException {
        Changes changes = changesFile == null ? null : Changes.read(changesFile, console::warn);
        Set<String> unmatched = new LinkedHashSet<>(changes == null ? Set.of() : changes.builds());
        Progress progress = new Progress(console::inform, System::nanoTime);
        History.read(
                path,
                layout,
                build -> {
                    unmatched.remove(build.id());
                    builds.accept(changes == null ? build : changes.applyTo(build));
                    progress.read(build);
                },
                console::warn);
        if (changes != null && !unmatched.isEmpty()) {
            String example = ", such as '" + unmatched.iterator().next() + "'";
            if (unmatched.size() == changes.builds().size()) {
                throw new InputException(String.valueOf(changesFile), "none of its builds is in " + path + example);
            }
            console.warn(changesFile + ": names " + Words.count(unmatched.size(), "build") + " that " + path
                    + " does not have" + example);
        }
    }
}
