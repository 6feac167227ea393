package io.fixdetect.release010;

import io.fixdetect.FixDetector;
import io.fixdetect.ingest.History;
import java.nio.file.Path;

public class Example {
    public static void main(String[] args) throws Exception {
        FixDetector detector = FixDetector.inMemory();
        History.read(Path.of("examples/history"), detector::record, System.err::println);
        detector.issues().forEach(issue -> System.out.println(issue.state() + " " + issue.title()));
    }
}
