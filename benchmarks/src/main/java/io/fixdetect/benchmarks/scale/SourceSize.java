package io.fixdetect.benchmarks.scale;

import io.fixdetect.benchmarks.Targets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Checks that the core stays small enough to be read. The argument is the folder of its main sources. */
public final class SourceSize {

    /** A tenth fewer than release 0.1.0 had. */
    private static final int MOST_LINES = 26_460;

    private static final int MOST_FILES_OF_A_PACKAGE = 24;

    private SourceSize() {}

    public static void main(String[] args) throws IOException {
        Path root = Path.of(args[0]);
        int lines = 0;
        Map<String, Integer> packages = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".java")).toList()) {
                lines += Files.readAllLines(file).size();
                packages.merge(String.valueOf(root.relativize(file).getParent()), 1, Integer::sum);
            }
        }
        packages.values().removeIf(files -> files <= MOST_FILES_OF_A_PACKAGE);
        Targets targets = new Targets();
        targets.check("lines of the core's main sources", "at most " + MOST_LINES, lines, lines <= MOST_LINES);
        targets.check("packages of over " + MOST_FILES_OF_A_PACKAGE + " files", "none", packages, packages.isEmpty());
        System.exit(targets.report(System.out));
    }
}
