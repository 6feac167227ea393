package io.fixdetect.cli.polluters;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The jars that the command line carries for the tests' JVM. */
final class BundledJars {
    private static final List<String> JUNIT = List.of(
            "junit-platform-launcher",
            "junit-platform-engine",
            "junit-platform-commons",
            "junit-jupiter-engine",
            "junit-jupiter-api",
            "junit-jupiter-params",
            "opentest4j");

    private BundledJars() {}

    static InputStream agent() {
        return open("fixdetect-polluters");
    }

    static Path agentIn(Path folder) throws IOException {
        return copy("fixdetect-polluters", folder);
    }

    /** A whole JUnit 5, since the parts of one version do not work with those of another. */
    static List<Path> junitIn(Path folder) throws IOException {
        List<Path> jars = new ArrayList<>();
        for (String name : JUNIT) {
            jars.add(copy(name, folder));
        }
        return jars;
    }

    private static Path copy(String name, Path folder) throws IOException {
        try (InputStream in = open(name)) {
            Path jar = folder.resolve(name + ".jar");
            Files.copy(in, jar);
            return jar;
        }
    }

    private static InputStream open(String name) {
        return requireNonNull(
                BundledJars.class.getResourceAsStream(name + ".jar"), name + " is added when the jar is packaged");
    }
}
