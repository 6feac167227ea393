package io.fixdetect.ingest.format;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.InputLimits;
import io.fixdetect.ingest.files.XmlCursor;
import io.fixdetect.ingest.values.Durations;
import io.fixdetect.model.Failure;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads the {@code junitResult.xml} in which Jenkins' JUnit plugin keeps a build's results. */
public final class JenkinsResultXml {
    public static final String FILE_NAME = "junitResult.xml";
    public static final String ROOT = "result";

    private final XmlCursor xml;

    private JenkinsResultXml(XmlCursor xml) {
        this.xml = xml;
    }

    public static Optional<InputFile> in(InputFile folder) {
        return folder.child(FILE_NAME).filter(file -> XmlCursor.rootName(file).equals(ROOT));
    }

    /** Reads the root element that the cursor is in. A suite that is cut off is handed over as far as it goes. */
    public static void read(XmlCursor xml, Consumer<JenkinsSuite> suites) throws InputException {
        JenkinsResultXml reader = new JenkinsResultXml(xml);
        reader.forEach("suites", () -> reader.forEach("suite", () -> reader.readSuite(suites)));
    }

    private void readSuite(Consumer<JenkinsSuite> suites) throws InputException {
        Map<String, String> fields = new HashMap<>();
        List<String> stages = new ArrayList<>();
        List<JenkinsSuite.Case> cases = new ArrayList<>();
        try {
            while (xml.nextChild()) {
                switch (xml.name()) {
                    case "name", "file", "timestamp", "time", "duration", "nodeId" -> readField(fields);
                    case "enclosingBlockNames" ->
                        forEach("string", () -> stages.add(xml.text(InputLimits.KEPT_MESSAGE_CHARS)));
                    case "cases" -> forEach("case", () -> cases.add(readCase()));
                    default -> xml.skip();
                }
            }
        } finally {
            suites.accept(new JenkinsSuite(
                    fields.getOrDefault("name", ""),
                    fields.getOrDefault("file", ""),
                    fields.getOrDefault("timestamp", ""),
                    Durations.parse(fields.getOrDefault("time", "")),
                    Durations.parse(fields.getOrDefault("duration", "")),
                    fields.getOrDefault("nodeId", ""),
                    stages,
                    cases));
        }
    }

    private JenkinsSuite.Case readCase() throws InputException {
        Map<String, String> fields = new HashMap<>();
        List<Failure> flaky = new ArrayList<>();
        List<Failure> reruns = new ArrayList<>();
        while (xml.nextChild()) {
            switch (xml.name()) {
                case "flakyFailures" -> forEach("failure", () -> flaky.add(readRetry()));
                case "rerunFailures" -> forEach("failure", () -> reruns.add(readRetry()));
                default -> readField(fields);
            }
        }
        boolean failed = fields.containsKey("errorStackTrace") || fields.containsKey("errorDetails");
        return new JenkinsSuite.Case(
                fields.getOrDefault("className", ""),
                fields.getOrDefault("testName", ""),
                Durations.parse(fields.getOrDefault("duration", "")),
                Boolean.parseBoolean(fields.get("skipped")),
                failed
                        ? Optional.of(new Failure(
                                "",
                                fields.getOrDefault("errorDetails", ""),
                                fields.getOrDefault("errorStackTrace", "")))
                        : Optional.empty(),
                flaky,
                reruns);
    }

    private Failure readRetry() throws InputException {
        Map<String, String> fields = new HashMap<>();
        while (xml.nextChild()) {
            readField(fields);
        }
        return new Failure(
                fields.getOrDefault("type", ""),
                fields.getOrDefault("message", ""),
                fields.getOrDefault("stackTrace", ""));
    }

    private void readField(Map<String, String> fields) throws InputException {
        String field = xml.name();
        switch (field) {
            case "stdout", "stderr", "properties" -> xml.skip();
            default -> fields.put(field, xml.text(InputLimits.KEPT_TRACE_CHARS));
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
