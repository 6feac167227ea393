package io.fixdetect.ingest.format;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.InputLimits;
import io.fixdetect.ingest.files.XmlCursor;
import io.fixdetect.ingest.values.ClippedText;
import io.fixdetect.ingest.values.Numbers;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Walks the suites and cases of one file of {@link JUnitXml}. */
final class JUnitXmlParser {
    /** Some runners append the time to a suite's name, which would make it a new class in every build. */
    private static final Pattern TIME_SUFFIX =
            Pattern.compile("[-_ ](\\d{14}|\\d{4}-\\d\\d-\\d\\d[T _]\\d\\d[-:]\\d\\d[-:\\d.+Z]*)$");

    private static final Pattern FILE_AFFIXES = Pattern.compile("(?i)^TEST-(?=.+\\.xml)|(?<=.)\\.xml(\\.gz)?$");
    private static final Pattern COUNT = Pattern.compile("\\d{1,9}");
    private static final Pattern FINE_TIME = Pattern.compile("\\d++\\.\\d{4,}+");
    private static final Pattern SOURCE_FILE = Pattern.compile("\\.(?:[cm]?[jt]sx?|dll|feature|py|rb|t)$");
    private static final Pattern QUALIFIED = Pattern.compile("[\\w$/-]++(?:[.\\\\][\\w$/-]++)++");

    /** With fewer tests, it can be chance that all were retried equally often. */
    private static final int FEWEST_TESTS_ON_EACH_WORKER = 3;

    private final XmlCursor xml;
    private final String fileName;
    private final JUnitDialect fileProducer;
    private final Consumer<TestSuite> sink;
    /** After {@code --bail}, Vitest lists the tests that it did not run as passes that took no time at all. */
    private final boolean noTimeMeansNotRun;

    private int unnamedCases;
    private long listedCases;

    /** The elements and attributes read so far that report a failure. */
    private long failures;

    private String problem = "";

    private JUnitXmlParser(XmlCursor xml, String fileName, Consumer<TestSuite> sink) {
        this.xml = xml;
        this.fileName = fileName;
        this.fileProducer = JUnitDialect.ofRoot(xml);
        this.sink = sink;
        noTimeMeansNotRun = xml.attribute("name").equals("vitest tests")
                && count("failures") > 0
                && FINE_TIME.matcher(xml.attribute("time")).matches();
    }

    /**
     * Reads the root element that the cursor is in. The cases read in full reach the sink even if the file breaks.
     *
     * @return why the file does not tell how all of its tests ended, if it does not
     */
    static Optional<String> read(XmlCursor xml, String fileName, Consumer<TestSuite> sink) throws InputException {
        JUnitXmlParser reader = new JUnitXmlParser(xml, fileName, sink);
        reader.readSuite("");
        return Optional.of(reader.problem).filter(problem -> !problem.isEmpty());
    }

    private void readSuite(String enclosingName) throws InputException {
        String name = xml.name().equals("testsuite") ? suiteName(enclosingName) : enclosingName;
        String hostname = xml.attribute("hostname");
        JUnitDialect producer = fileProducer.ofSuite(name, hostname, xml.attribute("timestamp"));
        String suiteFile = xml.attribute("file");
        long counted = count("tests");
        long countedFailures = count("failures") + count("errors");
        long failuresBefore = failures;
        long casesBefore = listedCases;
        TestId id = TestId.of(orFileName(name), "");
        Map<String, ListedCases> casesByFile = new LinkedHashMap<>();
        List<Attempt> suiteFailures = new ArrayList<>();
        boolean interrupted = false;
        try {
            while (xml.nextChild()) {
                switch (xml.name()) {
                    case "testcase" -> {
                        // That is how pytest lists the test that Ctrl-C or the death of its worker ended.
                        interrupted = producer == JUnitDialect.PYTEST && !xml.hasAttribute("name");
                        ListedCases cases = casesByFile.computeIfAbsent(
                                xml.attribute("file"), unused -> new ListedCases(id, producer));
                        TestRun run = readCase(name, producer);
                        listedCases++;
                        if (!interrupted || !run.failures().isEmpty()) {
                            cases.add(run);
                        }
                    }
                    case "failure" -> suiteFailures.add(readFailure(Outcome.FAIL));
                    case "error" -> suiteFailures.add(readFailure(Outcome.ERROR));
                    case "properties", "system-out", "system-err" -> xml.skip();
                    default -> readSuite(name);
                }
            }
            problem = interrupted ? "the run was interrupted" : problem;
        } finally {
            String project = producer == JUnitDialect.PLAYWRIGHT ? hostname : "";
            casesByFile.forEach((file, cases) -> sink.accept(cases.toSuite(
                            origin(file.isEmpty() ? suiteFile : file, name, cases.asListed()),
                            producer != JUnitDialect.PYTEST || !ranOnEachWorker(cases.asListed(), counted))
                    .inProject(project)));
            firstNotRepeated(suiteFailures, casesByFile).ifPresent(failure -> addSuiteFailure(id, failure, project));
        }
        long uncarried = countedFailures - (failures - failuresBefore);
        failures += Math.max(0, uncarried);
        if (uncarried > 0 && counted > uncarried && listedCases == casesBefore) {
            // The failures are those of tests that the report has left out, not of the suite.
            problem = "a suite counts " + counted + " tests, with failures among them, but lists none";
        } else if (uncarried > 0) {
            String message = "The suite counts failures or errors that none of its test cases shows";
            addSuiteFailure(id, new Attempt(Outcome.ERROR, new Failure("", message, "")), "");
        }
    }

    private void addSuiteFailure(TestId suite, Attempt failure, String project) {
        TestRun run = new TestRun(suite, List.of(failure), Optional.empty());
        sink.accept(TestSuite.of(suite, List.of(run)).inProject(project));
    }

    private long count(String attribute) {
        String text = xml.attribute(attribute);
        return COUNT.matcher(text).matches() ? Long.parseLong(text) : 0;
    }

    /** A qualified class tells its source by itself, and the suite that holds it may be named for a shard. */
    private static String origin(String file, String suiteName, List<TestRun> cases) {
        if (!file.isEmpty() || cases.isEmpty()) {
            return file.replace('\\', '/');
        }
        String className = cases.get(0).test().className();
        boolean tellsSource = QUALIFIED.matcher(className).matches() || RepeatedNames.isJvmClass(className);
        return tellsSource && !SOURCE_FILE.matcher(suiteName).find() ? "" : suiteName;
    }

    /** pytest-xdist can run every test on each worker. Unlike retries, all those runs are counted. */
    private static boolean ranOnEachWorker(List<TestRun> cases, long counted) {
        if (counted != cases.size()) {
            return false;
        }
        long tests = cases.stream().map(TestRun::test).distinct().count();
        return tests >= FEWEST_TESTS_ON_EACH_WORKER && cases.size() % tests == 0;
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
    private static Optional<Attempt> firstNotRepeated(List<Attempt> suiteFailures, Map<String, ListedCases> cases) {
        if (suiteFailures.isEmpty()) {
            return Optional.empty();
        }
        Set<String> known = new HashSet<>();
        cases.values().stream()
                .flatMap(listed -> listed.asListed().stream())
                .flatMap(run -> run.failures().stream())
                .forEach(failure -> Collections.addAll(known, "", failure.message(), failure.trace()));
        return suiteFailures.stream()
                .filter(attempt -> !known.contains(attempt.failure().trace()))
                .findFirst();
    }

    private TestRun readCase(String suiteName, JUnitDialect producer) throws InputException {
        TestId test = caseId(suiteName, producer);
        Optional<Duration> duration = CaseTimes.parse(xml.attribute("time"));
        CaseStatus status = new CaseStatus();
        status.addAttribute("status", xml.attribute("status"));
        status.addAttribute("result", xml.attribute("result"));
        boolean notRun = noTimeMeansNotRun && xml.attribute("time").equals("0");
        // Firebase Test Lab and Flank list the failed attempts of a test that passed in the end as plain failures.
        boolean flaky = xml.attribute("flaky").equals("true");
        CaseAttempts attempts = new CaseAttempts();
        Consumer<Attempt> failed = flaky ? attempts::addFlaky : attempts::addFailure;
        long failuresBefore = failures;
        while (xml.nextChild()) {
            switch (xml.name()) {
                case "failure" -> failed.accept(readFailure(Outcome.FAIL));
                case "error" -> failed.accept(readFailure(Outcome.ERROR));
                case "flakyFailure" -> attempts.addFlaky(readFailure(Outcome.FAIL));
                case "flakyError" -> attempts.addFlaky(readFailure(Outcome.ERROR));
                case "rerunFailure" -> attempts.addRerun(readFailure(Outcome.FAIL));
                case "rerunError" -> attempts.addRerun(readFailure(Outcome.ERROR));
                case "time" -> duration = Numbers.seconds(xml.text());
                default -> {
                    Optional<Outcome> failure = status.addChild(xml.name()).filter(Outcome::isFailure);
                    if (failure.isPresent()) {
                        attempts.addFailure(readFailure(failure.get()));
                    } else {
                        xml.skip();
                    }
                }
            }
        }
        if (status.outcome() == Outcome.SKIP || (notRun && failures == failuresBefore)) {
            attempts.markSkipped();
        } else if (status.outcome().isFailure()) {
            attempts.addFailure(new Attempt(status.outcome(), Failure.UNKNOWN));
            failures = Math.max(failures, failuresBefore + 1);
        }
        if (!status.notUnderstood().isEmpty() && failures == failuresBefore && problem.isEmpty()) {
            problem = "a test case has " + status.notUnderstood()
                    + ", which says neither that it passed nor that it failed";
        }
        return new TestRun(test, attempts.inOrder(), duration);
    }

    private TestId caseId(String suiteName, JUnitDialect producer) {
        String usual = xml.attributes("classname", '#', "name");
        if (!usual.isEmpty()) {
            return new TestId(usual);
        }
        String className = xml.attribute("classname");
        if (className.isEmpty()) {
            className = xml.attribute("class");
        }
        if (className.isEmpty() && !xml.hasAttribute("name")) {
            // Only the position tells these apart, and they must not pass for retries of each other.
            return TestId.of(orFileName(suiteName), "case " + ++unnamedCases);
        }
        String name = xml.attribute("name");
        if (className.isEmpty() && producer == JUnitDialect.PYTEST && !name.isEmpty()) {
            // A module or package that could not be collected.
            return new TestId(name);
        }
        String owner = className.isEmpty() ? suiteName : className;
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
        failures++;
        String type = xml.attribute("type");
        String message = xml.attribute("message");
        ClippedText ownText = new ClippedText(InputLimits.KEPT_TRACE_CHARS);
        String trace = "";
        while (xml.nextChild(ownText)) {
            if (xml.name().equals("stackTrace")) {
                trace = xml.text(InputLimits.KEPT_TRACE_CHARS);
            } else {
                xml.skip();
            }
        }
        return CaseAttempts.failed(outcome, type, message, trace.isEmpty() ? ownText.toString() : trace);
    }
}
