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
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "polluters",
        description = "Runs tests, and finds those that leave shared state behind.",
        footer = "  fixdetect polluters --classpath \"target/classes:$(cat cp.txt)\" --scan target/test-classes",
        subcommands = {ConfirmCommand.class, RunCommand.class, ReportCommand.class, AgentCommand.class})
public final class PollutersCommand implements Callable<Integer> {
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
        if (!failed.isEmpty() && results.runs().stream().noneMatch(run -> run.result() == Result.PASSED)) {
            found = found.stoppedBy(
                    List.of("no test passed, so check that --classpath is whole: " + firstLineOf(failed.get(0))));
        }
        return output.show(found, baseline, console);
    }

    private static String firstLineOf(TestRun failed) {
        return Secrets.mask(failed.failures().get(0).trace().lines().findFirst().orElse(""));
    }
}
