package io.fixdetect.ingest;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads the {@code junitResult.xml} in which Jenkins' JUnit plugin keeps a build's results. */
final class JenkinsResultXml {
    static final String FILE_NAME = "junitResult.xml";
    static final String ROOT = "result";

    /** The failed cases that Jenkins makes up for a report that it could not read. */
    private static final Set<String> UNREAD_REPORT = Set.of("[failed-to-read]", "[empty]");

    private final XmlCursor xml;
    private final Consumer<TestRun> sink;
    private final List<String> unreadReports = new ArrayList<>();

    private JenkinsResultXml(XmlCursor xml, Consumer<TestRun> sink) {
        this.xml = xml;
        this.sink = sink;
    }

    static Optional<Entry> in(Entry folder) {
        return folder.child(FILE_NAME).filter(file -> XmlCursor.rootName(file).equals(ROOT));
    }

    /** Reads the root element that the cursor is in, and returns the reports that Jenkins itself could not read. */
    static List<String> read(XmlCursor xml, Consumer<TestRun> sink) throws InputException {
        JenkinsResultXml reader = new JenkinsResultXml(xml, sink);
        reader.forEach("suites", () -> reader.forEach("suite", reader::readSuite));
        return reader.unreadReports;
    }

    /** Jenkins keeps the suites of different {@code junit} steps apart, so only a repeat within one is a retry. */
    private void readSuite() throws InputException {
        RunTable cases = new RunTable();
        try {
            forEach("cases", () -> forEach("case", () -> readCase(cases)));
        } finally {
            cases.joinAsRetries().forEach(sink);
        }
    }

    private void readCase(RunTable cases) throws InputException {
        Map<String, String> fields = new HashMap<>();
        CaseAttempts attempts = new CaseAttempts();
        while (xml.nextChild()) {
            String field = xml.name();
            switch (field) {
                case "flakyFailures" -> forEach("failure", () -> attempts.addFlaky(readRetry()));
                case "rerunFailures" -> forEach("failure", () -> attempts.addRerun(readRetry()));
                default -> readField(fields);
            }
        }
        String className = fields.getOrDefault("className", "");
        String name = fields.getOrDefault("testName", "");
        if (UNREAD_REPORT.contains(name)) {
            unreadReports.add(className);
            return;
        }
        if (fields.containsKey("errorStackTrace") || fields.containsKey("errorDetails")) {
            attempts.addFailure(CaseAttempts.failed(
                    "false".equals(fields.get("isProperFailure")) ? Outcome.ERROR : Outcome.FAIL,
                    "",
                    fields.getOrDefault("errorDetails", ""),
                    fields.getOrDefault("errorStackTrace", "")));
        }
        if (Boolean.parseBoolean(fields.get("skipped"))) {
            attempts.markSkipped();
        }
        Optional<Duration> duration = Durations.parse(fields.getOrDefault("duration", ""));
        cases.add(new TestRun(testId(className, name), attempts.inOrder(), duration));
    }

    private static TestId testId(String className, String name) {
        // Jenkins records an error of the whole suite as a case "<init>".
        boolean wholeClass = name.isEmpty() || name.equals("<init>");
        return TestId.of(wholeClass && className.isEmpty() ? "unnamed" : className, wholeClass ? "" : name);
    }

    private Attempt readRetry() throws InputException {
        Map<String, String> fields = new HashMap<>();
        while (xml.nextChild()) {
            readField(fields);
        }
        return CaseAttempts.failed(
                Outcome.FAIL,
                fields.getOrDefault("type", ""),
                fields.getOrDefault("message", ""),
                fields.getOrDefault("stackTrace", ""));
    }

    private void readField(Map<String, String> fields) throws InputException {
        String field = xml.name();
        switch (field) {
            case "stdout", "stderr", "properties" -> xml.skip();
            default -> fields.put(field, xml.text(Limits.KEPT_TRACE_CHARS));
        }
    }

    private void forEach(String element, ElementReader reader) throws InputException {
        while (xml.nextChild()) {
            if (xml.name().equals(element)) {
                reader.read();
            } else {
                xml.skip();
            }
        }
    }

    private interface ElementReader {
        void read() throws InputException;
    }
}
