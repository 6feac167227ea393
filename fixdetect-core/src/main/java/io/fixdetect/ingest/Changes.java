package io.fixdetect.ingest;

import io.fixdetect.ingest.csv.CsvColumns;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.ingest.historycsv.HistoryRow;
import io.fixdetect.ingest.values.CommitCollector;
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

    private static final CsvColumns COLUMNS =
            HistoryRow.BUILD.required("path", "file path", "changed file", "changed path", "file name", "file");

    /** Where a build's rows name no commit, it has one with an empty id. */
    private final Map<String, List<Commit>> commitsByBuild = new LinkedHashMap<>();

    private Changes(Map<String, CommitCollector> commits) {
        commits.forEach((build, collected) -> commitsByBuild.put(build, collected.commits()));
    }

    /** Reads a plain or gzipped file, whose rows may come in any order. */
    public static Changes read(Path csv, Consumer<Warning> warnings) throws InputException {
        InputFile file = DiskFile.of(csv);
        Map<String, CommitCollector> commits = new LinkedHashMap<>();
        Map<String, String> sharedPaths = new HashMap<>();
        try (CsvTable table = CsvTable.open(file, COLUMNS)) {
            CsvTable.Column build = table.column("build");
            CsvTable.Column path = table.column("path");
            CsvTable.Column commit = HistoryRow.commitColumn(table);
            CsvTable.Column method =
                    table.column("method", "method name", "changed method", "function", "function name");
            CsvTable.Column subject =
                    table.column("subject", "commit subject", "commit message", "commit title", "message", "title");
            CsvTable.Column author = table.column("author", "author name", "commit author", "committer");
            table.warnOfUnusedColumns(warnings);
            while (table.nextRow()) {
                CommitCollector changed = commits.computeIfAbsent(build.required(), id -> new CommitCollector());
                if (!path.text().isEmpty()) {
                    changed.describe(commit.text(), subject.lines(), author.text());
                    changed.add(
                            commit.text(),
                            sharedPaths.computeIfAbsent(path.text(), RepoPaths::normalise),
                            method.text());
                }
            }
        }
        if (commits.isEmpty()) {
            warnings.accept(file.warning("has no rows, so every build counts as changing nothing"));
        }
        return new Changes(commits);
    }

    /** Reads the changed files of one build: one path a line, as {@code git diff --name-only} prints them. */
    public static List<String> readPaths(Path file) throws InputException {
        return file.equals(Path.of("/dev/null")) ? List.of() : RepoPaths.readList(DiskFile.of(file));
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
        // An export knows more than its changes CSV can say, such as the commits that changed no file.
        if (paths.equals(List.of(UNKNOWN)) || commits.equals(listed(build))) {
            return build;
        }
        // Mere paths need no commit to hold them.
        boolean plain = commits.equals(List.of(Commit.of("", paths)));
        return build.toBuilder()
                .changedFiles(paths)
                .commits(plain ? List.of() : commits)
                .build();
    }

    /** What a changes CSV says of a build. */
    static List<Commit> listed(Build build) {
        return build.commits().isEmpty() || build.changedFiles().isEmpty()
                ? List.of(Commit.of("", build.changedFiles().orElse(List.of(UNKNOWN))))
                : build.commits().stream()
                        .filter(commit -> !commit.files().isEmpty())
                        .toList();
    }

    /** The ids of the listed builds, in the file's order. */
    public Set<String> builds() {
        return Collections.unmodifiableSet(commitsByBuild.keySet());
    }
}
