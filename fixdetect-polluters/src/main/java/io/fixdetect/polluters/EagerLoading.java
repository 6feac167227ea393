package io.fixdetect.polluters;

import io.fixdetect.polluters.filter.BlindSpots;
import io.fixdetect.polluters.filter.Globs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Initialises classes before the first test, so that the first test to use one is compared under its fields too. */
final class EagerLoading {
    private EagerLoading() {}

    /** Those in the class path's folders, and those of its jars that a pattern covers. */
    static void initialise(List<String> patterns, BlindSpots unseen) {
        if (patterns.equals(List.of("false"))) {
            return;
        }
        Globs wanted = new Globs(patterns);
        for (Path entry : AgentSettings.classPath()) {
            try {
                boolean own = Files.isDirectory(entry);
                for (String name : own ? ClassFiles.namesIn(entry) : namesInJar(entry)) {
                    if (own || wanted.cover(name)) {
                        initialise(name, unseen);
                    }
                }
            } catch (IOException e) {
                unseen.add("the classes of " + entry + " cannot be listed: " + e.getMessage());
            }
        }
    }

    private static List<String> namesInJar(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(ClassFiles::isClass)
                    .map(ClassFiles::nameOf)
                    .toList();
        }
    }

    private static void initialise(String name, BlindSpots unseen) {
        try {
            Class.forName(name, true, Thread.currentThread().getContextClassLoader());
        } catch (ClassNotFoundException | RuntimeException | Error e) {
            unseen.add(name + " could not be initialised eagerly: " + e);
        }
    }
}
