package io.fixdetect.ingest;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Reads the JUnit XML of any producer. */
final class JUnitXml {
    /** Some runners append the time to a suite's name, which would make it a new class in every build. */
    private static final Pattern TIME_SUFFIX =
            Pattern.compile("[-_ ](\\d{14}|\\d{4}-\\d\\d-\\d\\d[T _]\\d\\d[-:]\\d\\d[-:\\d.+Z]*)$");

    private static final Pattern FILE_AFFIXES = Pattern.compile("(?i)^TEST-(?=.+\\.xml)|(?<=.)\\.xml(\\.gz)?$");

    private final XmlCursor xml;
    private final String fileName;
    private final Consumer<TestRun> sink;
    private int unnamedCases;

    private JUnitXml(XmlCursor xml, String fileName, Consumer<TestRun> sink) {
        this.xml = xml;
        this.fileName = fileName;
        this.sink = sink;
    }

    static boolean isRoot(String element) {
        return element.equals("testsuite") || element.equals("testsuites") || element.equals("testrun");
    }

    /** Reads the root element that the cursor is in. The cases read in full reach the sink even if the file breaks. */
    static void read(XmlCursor xml, String fileName, Consumer<TestRun> sink) throws InputException {
        new JUnitXml(xml, fileName, sink).readSuite("");
    }

    private void readSuite(String enclosingName) throws InputException {
        String name = xml.name().equals("testsuite") ? suiteName(enclosingName) : enclosingName;
        RunTable cases = new RunTable();
        List<Attempt> suiteFailures = new ArrayList<>();
        try {
            while (xml.nextChild()) {
                switch (xml.name()) {
                    case "testcase" -> cases.add(readCase(name));
                    case "failure" -> suiteFailures.add(readFailure(Outcome.FAIL));
                    case "error" -> suiteFailures.add(readFailure(Outcome.ERROR));
                    case "properties", "system-out", "system-err" -> xml.skip();
                    default -> readSuite(name);
                }
            }
        } finally {
            List<TestRun> runs = cases.joinAsRetries();
            runs.forEach(sink);
            firstNotRepeated(suiteFailures, runs)
                    .ifPresent(failure -> sink.accept(
                            new TestRun(TestId.of(orFileName(name), ""), List.of(failure), Optional.empty())));
        }
    }

    private String suiteName(String enclosingName) {
        String name = TIME_SUFFIX.matcher(xml.attribute("name")).replaceFirst("");
        if (name.isEmpty()) {
            return enclosingName;
        }
        // Ant's merged report splits the class name that its single reports give whole.
        String prefix = xml.attribute("package");
        return prefix.isEmpty() || name.equals(prefix) || name.startsWith(prefix + '.') ? name : prefix + '.' + name;
    }

    /** Beside failed cases, a suite's failure is news only if it has a trace, and one that no case has. */
    private static Optional<Attempt> firstNotRepeated(List<Attempt> suiteFailures, List<TestRun> cases) {
        if (suiteFailures.isEmpty()) {
            return Optional.empty();
        }
        Set<String> known = new HashSet<>();
        cases.stream()
                .flatMap(run -> run.attempts().stream())
                .filter(attempt -> attempt.outcome().isFailure())
                .map(Attempt::failure)
                .forEach(failure -> Collections.addAll(known, "", failure.message(), failure.trace()));
        return suiteFailures.stream()
                .filter(attempt -> !known.contains(attempt.failure().trace()))
                .findFirst();
    }

    private TestRun readCase(String suiteName) throws InputException {
        TestId test = caseId(suiteName);
        Optional<Duration> duration = Durations.parse(xml.attribute("time"));
        Outcome status = Outcomes.parse(xml.attribute("status"))
                .or(() -> Outcomes.parse(xml.attribute("result")))
                .orElse(Outcome.PASS);
        CaseAttempts attempts = new CaseAttempts();
        while (xml.nextChild()) {
            switch (xml.name()) {
                case "failure" -> attempts.addFailure(readFailure(Outcome.FAIL));
                case "error" -> attempts.addFailure(readFailure(Outcome.ERROR));
                case "flakyFailure" -> attempts.addFlaky(readFailure(Outcome.FAIL));
                case "flakyError" -> attempts.addFlaky(readFailure(Outcome.ERROR));
                case "rerunFailure" -> attempts.addRerun(readFailure(Outcome.FAIL));
                case "rerunError" -> attempts.addRerun(readFailure(Outcome.ERROR));
                case "skipped", "ignored" -> {
                    status = Outcome.SKIP;
                    xml.skip();
                }
                case "time" -> duration = Durations.parse(xml.text());
                default -> xml.skip();
            }
        }
        if (status == Outcome.SKIP) {
            attempts.markSkipped();
        } else if (status.isFailure()) {
            attempts.addFailure(new Attempt(status, Failure.UNKNOWN));
        }
        return new TestRun(test, attempts.inOrder(), duration);
    }

    private TestId caseId(String suiteName) {
        String className = xml.attribute("classname");
        if (className.isEmpty()) {
            className = xml.attribute("class");
        }
        if (className.isEmpty() && !xml.hasAttribute("name")) {
            // Only the position tells these apart, and they must not pass for retries of each other.
            return TestId.of(orFileName(suiteName), "case " + ++unnamedCases);
        }
        String owner = className.isEmpty() ? suiteName : className;
        String name = xml.attribute("name");
        return TestId.of(name.isEmpty() ? orFileName(owner) : owner, name);
    }

    private String orFileName(String name) {
        if (!name.isBlank()) {
            return name;
        }
        String stem = FILE_AFFIXES.matcher(fileName).replaceAll("");
        return stem.isBlank() ? "unnamed" : stem;
    }

    private Attempt readFailure(Outcome outcome) throws InputException {
        String type = xml.attribute("type");
        String message = xml.attribute("message");
        ClippedText ownText = new ClippedText(Limits.KEPT_TRACE_CHARS);
        String trace = "";
        while (xml.nextChild(ownText)) {
            if (xml.name().equals("stackTrace")) {
                trace = xml.text(Limits.KEPT_TRACE_CHARS);
            } else {
                xml.skip();
            }
        }
        return CaseAttempts.failed(outcome, type, message, trace.isEmpty() ? ownText.toString() : trace);
    }
}
