package io.fixdetect.cli;

import io.fixdetect.cli.polluters.BundledJars;
import io.fixdetect.cli.polluters.Confirmation;
import io.fixdetect.cli.polluters.JvmRun;
import io.fixdetect.cli.polluters.TestJvm;
import io.fixdetect.cli.polluters.VictimSearch;
import io.fixdetect.cli.rerun.Scratch;
import io.fixdetect.grouping.Secrets;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.PolluterBaseline;
import io.fixdetect.ingest.PolluterReports;
import io.fixdetect.model.Result;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestRun;
import io.fixdetect.view.JsonWriter;
import io.fixdetect.view.Lines;
import io.fixdetect.view.Printable;
import io.fixdetect.view.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "polluters",
        description = "Runs tests, and finds those that leave shared state behind.",
        footer = "  fixdetect polluters --classpath \"target/classes:$(cat cp.txt)\" --scan target/test-classes",
        subcommands = {
            PollutersCommand.Confirm.class,
            PollutersCommand.Run.class,
            PollutersCommand.Read.class,
            PollutersCommand.Agent.class
        })
final class PollutersCommand implements Callable<Integer> {
    @Mixin
    private TestJvmOptions options;

    @Mixin
    private PolluterOutput output;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Optional<PolluterBaseline> baseline = output.baseline();
        TestJvm.Watched scan;
        try (Scratch scratch = new Scratch(console::warn)) {
            scan = options.open(scratch, console).scan(options.classes());
        }
        JvmRun results = scan.results();
        results.unloadable()
                .forEach(run -> console.warn(run.test().className() + " cannot be loaded: " + firstLineOf(run)));
        List<TestRun> failed =
                results.runs().stream().filter(run -> !run.failures().isEmpty()).toList();
        if (!failed.isEmpty()) {
            console.inform(Words.count(failed.size(), "test") + " failed, such as "
                    + failed.get(0).test() + " (" + firstLineOf(failed.get(0)) + "); --log keeps the tests' output");
        }
        StateChanges found = scan.changes()
                .orElseThrow(() -> new UsageException(
                        "no test ran; check that --scan has JUnit tests, and that --classpath is whole"));
        if (!failed.isEmpty() && results.runs().stream().noneMatch(run -> run.result() == Result.PASSED)) {
            found = found.stoppedBy(
                    List.of("no test passed, so check that --classpath is whole: " + firstLineOf(failed.get(0))));
        }
        return output.show(found, baseline, console);
    }

    private static String firstLineOf(TestRun failed) {
        return Secrets.mask(failed.failures().get(0).trace().lines().findFirst().orElse(""));
    }

    @Command(
            name = "confirm",
            description =
                    "Runs orders in fresh JVMs to tell whether a failing test is a victim, and of which polluter. Exits with 1 if it is none.",
            footer =
                    "  fixdetect polluters confirm 'shop.CartTest#startsEmpty' --classpath @cp.txt --scan target/test-classes")
    static final class Confirm implements Callable<Integer> {
        @Parameters(paramLabel = "TEST", description = "The failing test, as pkg.Class#method.")
        private String test;

        @Mixin
        private TestJvmOptions options;

        @Option(
                names = "--repeat",
                paramLabel = "N",
                description = "How often it must pass alone, and fail after the polluter (default: 4).")
        private int repeats = 4;

        @Option(
                names = "--max-runs",
                paramLabel = "N",
                description =
                        "After how many JVMs no further order is tried (default: 200). Proving a find takes some more.")
        private int mostJvms = 200;

        @Mixin
        private Console console;

        @Override
        public Integer call() throws IOException {
            if (repeats < 1 || mostJvms < 1 || !test.contains("#")) {
                throw new UsageException(
                        "write the test as pkg.Class#method, and give --repeat and --max-runs as 1 or more");
            }
            Confirmation found;
            try (Scratch scratch = new Scratch(console::warn)) {
                found = new VictimSearch(
                                options.open(scratch, console),
                                methodOf(test),
                                new VictimSearch.Effort(repeats, mostJvms),
                                console::inform)
                        .run(options.classes(), options::commandToRun);
            }
            console.print(found::text, found::json);
            return found.pollution().isPresent() ? Main.DONE : Main.GATE_FAILED;
        }
    }

    /** Reports add a method's parameters and the number of its invocation. */
    private static String methodOf(String test) {
        if (test.isBlank() || test.chars().anyMatch(Character::isISOControl)) {
            throw new UsageException("'" + test + "' is not the name of a test");
        }
        return test.strip().replaceFirst("(#[^(\\[{]+)[(\\[{].*", "$1");
    }

    @Command(
            name = "run",
            description = "Runs tests in the given order in one JVM, without the agent. Exits with 1 if any fails.",
            footer = "  fixdetect polluters run --classpath @cp.txt 'shop.SaleTest#opens' 'shop.CartTest#startsEmpty'")
    static final class Run implements Callable<Integer> {
        @Parameters(paramLabel = "TEST", arity = "1..*", description = "As pkg.Class#method.")
        private List<String> tests;

        @Mixin
        private TestJvmOptions options;

        @Mixin
        private Console console;

        @Override
        public Integer call() throws IOException {
            List<String> order = tests.stream().map(PollutersCommand::methodOf).toList();
            JvmRun results;
            try (Scratch scratch = new Scratch(console::warn)) {
                results = options.open(scratch, console).run(order);
            }
            for (String test : order) {
                if (results.resultOf(test) == Result.SKIPPED) {
                    throw new UsageException(test + " did not run"
                            + results.problem()
                                    .map(why -> ": its JVM " + why)
                                    .orElse("; write an enabled test as pkg.Class#method"));
                }
            }
            console.print(
                    () -> text(order, results),
                    () -> JsonWriter.document(json -> json.putObjects(
                            "tests",
                            order,
                            test -> json.put("test", test)
                                    .put("result", results.resultOf(test).name())
                                    .put(
                                            "trace",
                                            results.failureOf(test).map(failure -> Secrets.mask(failure.trace()))))));
            return order.stream().anyMatch(test -> results.resultOf(test) == Result.FAILED)
                    ? Main.GATE_FAILED
                    : Main.DONE;
        }

        private static String text(List<String> order, JvmRun results) {
            Lines out = new Lines();
            for (String test : order) {
                out.labelled(results.resultOf(test).name(), test);
                results.failureOf(test)
                        .ifPresent(failure ->
                                Secrets.mask(failure.trace()).lines().limit(12).forEach(out::indented));
            }
            return out.toString();
        }
    }

    @Command(
            name = "report",
            description = "Shows what the agent found in a Maven or Gradle build.",
            footer = "  fixdetect polluters report . --baseline polluters.csv")
    static final class Read implements Callable<Integer> {
        @Parameters(
                paramLabel = "PATH",
                arity = "1..*",
                description = "Folders with the agent's POLLUTERS-*.json at any depth.")
        private List<Path> paths;

        @Mixin
        private PolluterOutput output;

        @Mixin
        private Console console;

        @Override
        public Integer call() throws IOException {
            StateChanges found = PolluterReports.read(paths)
                    .orElseThrow(() -> new InputException(
                            paths.get(0).toString(), "has no POLLUTERS-*.json; did the tests run with the agent?"));
            return output.show(found, output.baseline(), console);
        }
    }

    @Command(
            name = "agent",
            description = "Writes the agent's jar, for -javaagent in a Maven or Gradle build.",
            footer = "  fixdetect polluters agent tools/fixdetect-polluters.jar")
    static final class Agent implements Callable<Integer> {
        @Parameters(paramLabel = "JAR", description = "The file to write.")
        private Path jar;

        @Mixin
        private Console console;

        @Override
        public Integer call() throws IOException {
            if (!jar.toString().endsWith(".jar")) {
                throw new UsageException(jar + ": must end in .jar");
            }
            try (DraftFile draft = new DraftFile(jar)) {
                try (InputStream in = BundledJars.agent();
                        OutputStream out = draft.openBytes()) {
                    in.transferTo(out);
                }
                draft.publish();
            }
            String option = "-javaagent:" + jar.toAbsolutePath().normalize();
            console.print(
                    () -> Printable.line(option) + "\n", () -> JsonWriter.document(json -> json.put("option", option)));
            return Main.DONE;
        }
    }
}
