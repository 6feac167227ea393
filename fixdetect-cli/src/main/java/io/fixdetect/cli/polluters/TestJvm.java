package io.fixdetect.cli.polluters;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.cli.process.TestProcess;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.results.PolluterReports;
import io.fixdetect.model.Build;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Starts fresh JVMs that run tests, one at a time. */
final class TestJvm {
    private static final String RUNNER = "io.fixdetect.polluters.run.Runner";
    private static final String END = "(end)";
    private static final int LINES_OF_LOG = 3;

    /**
     * How to start one.
     *
     * @param options for the JVM
     * @param agentOptions for those that have the agent
     * @param log where to add the tests' own output
     */
    record Setup(
            ClassPath classPath,
            Path java,
            List<String> options,
            List<String> agentOptions,
            Path folder,
            Duration timeout,
            Optional<Path> log) {}

    /** A run with the agent. */
    record Watched(JvmResults results, Optional<StateChanges> changes) {}

    private final Setup setup;
    private final ScratchFolder scratch;
    private final Consumer<String> news;
    private final Path agent;
    private final ClassPath classPath;
    private int started;

    TestJvm(Setup setup, ScratchFolder scratch, Consumer<String> news) throws IOException {
        this.setup = setup;
        this.scratch = scratch;
        this.news = news;
        this.agent = BundledJars.agentIn(scratch.folder());
        this.classPath = setup.classPath.runnable(scratch.folder(), news);
    }

    int started() {
        return started;
    }

    /** Runs whole classes under the agent. After one that ends its JVM, the rest go on in another. */
    Watched scan(List<String> classes) throws IOException {
        Path reports = Files.createTempDirectory(scratch.folder(), "reports");
        List<TestRun> runs = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        for (int next = 0; next < classes.size(); ) {
            JvmResults results = start(classes.subList(next, classes.size()), agentOptions(reports));
            runs.addAll(results.runs());
            next += results.started();
            if (results.problem().isEmpty()) {
                break;
            }
            problems.add(classes.get(next - 1) + " was not judged to its end: its JVM "
                    + results.problem().get());
            news.accept("warning: " + problems.get(problems.size() - 1));
        }
        Optional<StateChanges> found = PolluterReports.read(List.of(reports))
                .or(() -> Optional.of(StateChanges.NONE).filter(unused -> !problems.isEmpty()))
                .map(own -> own.stoppedBy(problems));
        return new Watched(
                new JvmResults(runs, classes.size(), problems.stream().findFirst()), found);
    }

    /** Without the first use, only the state of classes that an earlier test has used is compared. */
    Watched watch(List<String> tests, boolean withFirstUse) throws IOException {
        Path reports = Files.createTempDirectory(scratch.folder(), "reports");
        List<String> options = new ArrayList<>(agentOptions(reports));
        options.add("-Dfixdetect.polluters.firstUse=" + withFirstUse);
        return new Watched(inOrder(tests, options), PolluterReports.read(List.of(reports)));
    }

    /** Runs tests, or whole classes, in the given order and without the agent. */
    JvmResults run(List<String> tests) throws IOException {
        return inOrder(tests, List.of());
    }

    /** Neighbours of one class share its set-up, as in a build, unless the class insists on another order. */
    private JvmResults inOrder(List<String> tests, List<String> options) throws IOException {
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < tests.size(); i++) {
            TestId test = new TestId(tests.get(i));
            boolean joins = i > 0 && !test.name().isEmpty() && tests.get(i - 1).startsWith(test.className() + "#");
            lines.add(joins ? lines.remove(lines.size() - 1) + "\t" + test : test.value());
        }
        JvmResults results = start(lines, options);
        List<String> ran = results.order();
        String last = tests.get(tests.size() - 1);
        return lines.size() < tests.size()
                        && ran.contains(last)
                        && !ran.get(ran.size() - 1).equals(last)
                ? start(
                        Stream.concat(
                                        lines.stream().limit(lines.size() - 1L),
                                        Stream.of(lines.get(lines.size() - 1).split("\t")))
                                .toList(),
                        options)
                : results;
    }

    private List<String> agentOptions(Path reports) {
        return Stream.concat(
                        Stream.of("-javaagent:" + agent, "-Dfixdetect.polluters.reports=" + reports),
                        setup.agentOptions.stream())
                .toList();
    }

    private JvmResults start(List<String> plan, List<String> options) throws IOException {
        started++;
        Path journal = scratch.folder().resolve("journal.csv");
        Path log = scratch.folder().resolve("output.log");
        Files.deleteIfExists(journal);
        List<String> command = new ArrayList<>(List.of(setup.java.toString(), "-ea"));
        command.addAll(setup.options);
        command.addAll(options);
        command.addAll(List.of(
                "@" + classPathFile(),
                RUNNER,
                Files.write(scratch.folder().resolve("plan.txt"), plan).toString(),
                journal.toString()));
        OptionalInt status = new TestProcess(command, scratch).run(setup.folder, Map.of(), log, setup.timeout);
        if (setup.log.isPresent()) {
            try (OutputStream out =
                    Files.newOutputStream(setup.log.get(), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
                Files.copy(log, out);
            }
        }
        return read(
                journal,
                status.isEmpty() ? "took too long; see --timeout" : "ended with status " + status.getAsInt(),
                log);
    }

    /** A class path can be longer than a command may. */
    private Path classPathFile() throws IOException {
        String path = Stream.concat(classPath.entries().stream(), Stream.of(agent))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        return Files.writeString(
                scratch.folder().resolve("classpath.txt"),
                "-cp \"" + path.replace("\\", "\\\\").replace("\"", "\\\"") + "\"\n");
    }

    private static JvmResults read(Path journal, String end, Path log) throws IOException {
        List<Build> classes = new ArrayList<>();
        if (Files.exists(journal) && hasRows(journal)) {
            History.read(journal, classes::add, unused -> {});
        }
        if (classes.isEmpty()) {
            throw new IOException("the tests' JVM " + end + " before any test: " + firstLines(log));
        }
        List<TestRun> runs = classes.stream()
                .flatMap(each -> each.reports().stream())
                .flatMap(report -> report.runs().stream())
                .toList();
        boolean whole = runs.get(runs.size() - 1).test().value().equals(END);
        return new JvmResults(runs, classes.size() - (whole ? 1 : 0), whole ? Optional.empty() : Optional.of(end));
    }

    private static boolean hasRows(Path journal) throws IOException {
        try (Stream<String> lines = Files.lines(journal, ISO_8859_1)) {
            return lines.skip(1).findAny().isPresent();
        }
    }

    private static String firstLines(Path log) throws IOException {
        try (Stream<String> lines = Files.lines(log, ISO_8859_1)) {
            return lines.filter(line -> !line.startsWith("\tat "))
                    .limit(LINES_OF_LOG)
                    .collect(Collectors.joining(" "));
        }
    }
}
