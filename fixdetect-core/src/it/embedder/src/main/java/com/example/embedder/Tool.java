package com.example.embedder;

import io.fixdetect.FixDetector;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Issue;
import java.nio.file.Path;
import java.util.List;

final class Tool {
    private Tool() {}

    static List<Issue> issuesOf(Path history) throws InputException {
        FixDetector detector = FixDetector.inMemory();
        History.read(history, detector::record, System.err::println);
        return detector.issues();
    }
}
