package io.fixdetect.benchmarks.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** The reports of one build. */
public enum Workload {
    /** A file for each class, as Surefire writes them. */
    SMALL_FILES(500, 10, true),
    /** One class of parameterised tests. */
    LARGE_FILE(1, 50_000, true),
    /** The same without failures or output, which leaves a reader nothing to skip. */
    LARGE_FILE_OF_PASSES(1, 50_000, false);

    private final int files;
    private final int casesPerFile;
    private final boolean eventful;

    Workload(int files, int casesPerFile, boolean eventful) {
        this.files = files;
        this.casesPerFile = casesPerFile;
        this.eventful = eventful;
    }

    int cases() {
        return files * casesPerFile;
    }

    /** Writes the same files every time. */
    List<Path> writeTo(Path folder) throws IOException {
        SurefireXml xml = new SurefireXml(new SplittableRandom(1), eventful);
        List<Path> written = new ArrayList<>();
        for (int i = 0; i < files; i++) {
            String className = "com.example.shop.module" + i % 20 + ".OrderService" + i + "Test";
            written.add(Files.writeString(
                    folder.resolve("TEST-" + className + ".xml"), xml.suite(className, casesPerFile)));
        }
        return written;
    }
}
