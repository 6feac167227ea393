package io.fixdetect;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The public data sets, which live outside the repository. */
public final class SharedData {
    private SharedData() {}

    /** Resolves a file or folder of the data, and skips the calling test if it is absent. */
    public static Path require(String relativePath) {
        Path path = Path.of(System.getProperty("fixdetect.data", "../../shared/data"), relativePath);
        assumeTrue(Files.exists(path), () -> path + " is absent; set -Dfixdetect.data to run this test");
        return path;
    }
}
