package io.fixdetect.polluters;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds compiled classes. */
final class ClassFiles {
    private static final String SUFFIX = ".class";

    private ClassFiles() {}

    /** Sorted. */
    static List<String> namesIn(Path folder) throws IOException {
        Path real = folder.toRealPath();
        try (Stream<Path> files = Files.walk(real)) {
            return files.map(file -> real.relativize(file).toString().replace(File.separatorChar, '/'))
                    .filter(ClassFiles::isClass)
                    .map(ClassFiles::nameOf)
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    static boolean isClass(String path) {
        return path.endsWith(SUFFIX) && path.indexOf('-') < 0;
    }

    static String nameOf(String path) {
        return path.substring(0, path.length() - SUFFIX.length()).replace('/', '.');
    }
}
