package io.fixdetect.ingest;

import io.fixdetect.model.Build;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The files that each build changed, from a CSV with the columns {@code build} and {@code path}. Immutable. */
public final class Changes {
    private final Map<String, List<String>> pathsByBuild = new LinkedHashMap<>();

    private Changes(Map<String, Set<String>> paths) {
        paths.forEach((build, changed) -> pathsByBuild.put(build, List.copyOf(changed)));
    }

    /** Reads a plain or gzipped file, whose rows may come in any order. */
    public static Changes read(Path csv, Consumer<Warning> warnings) throws InputException {
        Entry file = DiskEntry.of(csv);
        Map<String, Set<String>> paths = new LinkedHashMap<>();
        Map<String, String> sharedPaths = new HashMap<>();
        try (CsvTable table = CsvTable.open(file, List.of("build", "path"))) {
            CsvTable.Column build = table.column("build");
            CsvTable.Column path = table.column("path");
            while (table.nextRow()) {
                Set<String> changed = paths.computeIfAbsent(build.required(), id -> new LinkedHashSet<>());
                if (!path.text().isEmpty()) {
                    changed.add(sharedPaths.computeIfAbsent(path.text(), RepoPaths::normalise));
                }
            }
        }
        if (paths.isEmpty()) {
            warnings.accept(new Warning(file.source(), 0, "has no rows, so every build counts as changing nothing"));
        }
        return new Changes(paths);
    }

    /** Reads the changed files of one build: one path a line, as {@code git diff --name-only} prints them. */
    public static List<String> readPaths(Path file) throws InputException {
        return RepoPaths.readList(DiskEntry.of(file));
    }

    /** A listed build gets its paths. Any other changed nothing, unless it already knows better. */
    public Build applyTo(Build build) {
        List<String> paths = pathsByBuild.get(build.id());
        if (paths == null && build.changedFiles().isPresent()) {
            return build;
        }
        return build.toBuilder().changedFiles(paths == null ? List.of() : paths).build();
    }

    /** The ids of the listed builds, in the file's order. */
    public Set<String> builds() {
        return Collections.unmodifiableSet(pathsByBuild.keySet());
    }
}
