package io.fixdetect.benchmarks.store;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.model.Retention;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A temporary store on disk, filled with the first builds of a job. */
final class ScratchStore implements AutoCloseable {
    private final Path file = Files.createTempFile("fixdetect-store", ".db");

    ScratchStore(LargeJob job, int builds, boolean timed) throws IOException {
        detector().importFrom(into -> {
            for (int number = 1; number <= builds; number++) {
                // Retention would drop the durations of older builds anyway.
                into.accept(job.build(number, timed && number > builds - Retention.DEFAULT.durations()));
            }
        });
    }

    StoredDetector detector() {
        return FixDetector.stored(file);
    }

    long bytes() throws IOException {
        return Files.size(file);
    }

    @Override
    public void close() throws IOException {
        Files.delete(file);
    }
}
