package io.fixdetect.cli.polluters;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.ingest.results.PolluterBaseline;
import io.fixdetect.model.Result;
import io.fixdetect.model.StateChanges;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.secrets.Secrets;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "polluters",
        description = "Runs tests, and finds those that leave shared state behind.",
        footer = "  fixdetect polluters --classpath \"target/classes:$(cat cp.txt)\" --scan target/test-classes",
        subcommands = {ConfirmCommand.class, RunCommand.class, ReportCommand.class, AgentCommand.class})
public final class PollutersCommand implements Callable<Integer> {
    private static final Pattern MISSING_CLASS = Pattern.compile("java\\.lang\\.NoClassDefFoundError: \\S+");
    private static final Pattern NAMED_AS_A_TEST = Pattern.compile("(?:^|\\.)Test[^.$]*$|(?:Tests?|TestCase|IT)$");

    @Mixin
    private TestJvmOptions options;

    @Mixin
    private PolluterOutput output;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Optional<PolluterBaseline> baseline = output.baseline(console);
        TestJvm.Watched scan;
        try (ScratchFolder scratch = new ScratchFolder(console::warn)) {
            scan = options.open(scratch, console).scan(options.classes());
        }
        JvmResults results = scan.results();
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
        return output.show(found.stoppedBy(signsOfABrokenClassPath(results, failed)), baseline, console);
    }

    /** A test that stops at a missing class leaves nothing behind, and would pass the gate unjudged. */
    private static List<String> signsOfABrokenClassPath(JvmResults results, List<TestRun> failed) {
        if (!failed.isEmpty() && results.runs().stream().noneMatch(run -> run.result() == Result.PASSED)) {
            return List.of("no test passed, so check that --classpath is whole: " + firstLineOf(failed.get(0)));
        }
        // A helper that cannot be loaded may belong to an optional library.
        return failed.stream()
                .filter(run -> !JvmResults.isUnloadable(run)
                        || NAMED_AS_A_TEST.matcher(run.test().className()).find())
                .filter(run -> MISSING_CLASS.matcher(firstLineOf(run)).matches())
                .limit(1)
                .map(run -> run.test().className() + " lacks a class, so check that --classpath is whole: "
                        + firstLineOf(run))
                .toList();
    }

    private static String firstLineOf(TestRun failed) {
        return Secrets.mask(failed.failures().get(0).trace().lines().findFirst().orElse(""));
    }
}
