package io.fixdetect.ingest;

import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What each build changed, from a CSV with the columns {@code build} and {@code path}, and optionally {@code commit},
 * {@code method}, {@code subject} and {@code author}. Immutable.
 */
public final class Changes {
    /** In place of a path, says that a build's changes are not known. */
    static final String UNKNOWN = "?";

    /** Where a build's rows name no commit, it has one with an empty id. */
    private final Map<String, List<Commit>> commitsByBuild = new LinkedHashMap<>();

    private Changes(Map<String, CommitCollector> commits) {
        commits.forEach((build, collected) -> commitsByBuild.put(build, collected.commits()));
    }

    /** Reads a plain or gzipped file, whose rows may come in any order. */
    public static Changes read(Path csv, Consumer<Warning> warnings) throws InputException {
        Entry file = DiskEntry.of(csv);
        Map<String, CommitCollector> commits = new LinkedHashMap<>();
        Map<String, String> sharedPaths = new HashMap<>();
        try (CsvTable table = CsvTable.open(file, List.of("build", "path"))) {
            CsvTable.Column build = table.column("build");
            CsvTable.Column path = table.column("path");
            CsvTable.Column commit = table.column("commit");
            CsvTable.Column method = table.column("method");
            CsvTable.Column subject = table.column("subject");
            CsvTable.Column author = table.column("author");
            while (table.nextRow()) {
                CommitCollector changed = commits.computeIfAbsent(build.required(), id -> new CommitCollector());
                if (!path.text().isEmpty()) {
                    changed.describe(commit.text(), subject.text(), author.text());
                    changed.add(
                            commit.text(),
                            sharedPaths.computeIfAbsent(path.text(), RepoPaths::normalise),
                            method.text());
                }
            }
        }
        if (commits.isEmpty()) {
            warnings.accept(new Warning(file.source(), 0, "has no rows, so every build counts as changing nothing"));
        }
        return new Changes(commits);
    }

    /** Reads the changed files of one build: one path a line, as {@code git diff --name-only} prints them. */
    public static List<String> readPaths(Path file) throws InputException {
        return file.equals(Path.of("/dev/null")) ? List.of() : RepoPaths.readList(DiskEntry.of(file));
    }

    /** A listed build gets its changes. Any other changed nothing, unless it already knows better. */
    public Build applyTo(Build build) {
        List<Commit> commits = commitsByBuild.get(build.id());
        if (commits == null) {
            return build.changedFiles().isPresent()
                    ? build
                    : build.toBuilder().changedFiles(List.of()).build();
        }
        List<String> paths = Commit.pathsOf(commits);
        if (paths.equals(List.of(UNKNOWN))) {
            return build;
        }
        // Mere paths need no commit to hold them.
        boolean plain = commits.equals(List.of(Commit.of("", paths)));
        return build.toBuilder()
                .changedFiles(paths)
                .commits(plain ? List.of() : commits)
                .build();
    }

    /** The ids of the listed builds, in the file's order. */
    public Set<String> builds() {
        return Collections.unmodifiableSet(commitsByBuild.keySet());
    }
}
