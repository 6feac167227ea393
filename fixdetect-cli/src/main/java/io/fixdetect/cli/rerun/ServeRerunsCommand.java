package io.fixdetect.cli.rerun;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.ReportGlob;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.gate.rerun.RunnerPipe;
import io.fixdetect.gate.rerun.RunnerPipe.Exit;
import io.fixdetect.gate.rerun.RunnerPipe.Launch;
import io.fixdetect.gate.rerun.RunnerPipe.Reply;
import io.fixdetect.gate.rerun.RunnerPipe.Request;
import io.fixdetect.gate.rerun.RunnerPipe.Setup;
import io.fixdetect.gate.rerun.TestRunner;
import io.fixdetect.model.Report;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The agent's end of a {@link RunnerPipe}. It ends, and tidies up, when the controller closes the pipe or is gone. */
@Command(name = "serve-reruns", hidden = true, description = "Prepares and reads the reruns of a gate in Jenkins.")
public final class ServeRerunsCommand implements Callable<Integer> {
    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        RunnerPipe pipe = new RunnerPipe(
                new BufferedReader(new InputStreamReader(System.in, UTF_8)), console.out(), console::warn);
        try (ScratchFolder scratch = new ScratchFolder(console::warn)) {
            GateRunner runner = runnerFor(pipe, scratch);
            Optional<Report> report = Optional.empty();
            while (true) {
                pipe.send(
                        new Reply(Optional.empty(), report, runner.base(), runner.mayRun() ? "" : runner.whyStopped()));
                Request request = pipe.receive(Request.class);
                report = runner.run(request.tests(), request.onBase());
            }
        } catch (EOFException | InterruptedIOException closed) {
            return ExitStatus.DONE;
        }
    }

    private GateRunner runnerFor(RunnerPipe pipe, ScratchFolder scratch) throws IOException {
        Setup setup = pipe.receive(Setup.class);
        Path folder = Path.of("").toRealPath();
        TestCommand.Plan plan = new TestCommand.Plan(
                setup.command(),
                UsageException.check(() -> setup.reports().stream()
                        .map(text -> ReportGlob.parse(text, folder))
                        .toList()),
                setup.maxTime(),
                setup.maxRuns(),
                Optional.of(setup.maxTime()),
                Optional.empty());
        Optional<String> environment =
                setup.withoutChange().flatMap(unused -> EnvironmentFiles.firstAmong(setup.changedFiles()));
        environment.map(EnvironmentFiles::whyNoBase).ifPresent(console::inform);
        TestCommand.Launcher byController = (tree, variables, log) -> {
            // The output goes to the build's own log.
            Files.writeString(log, "");
            Launch launch = new Launch(tree.folder().toString(), changed(variables), plan.timeout());
            pipe.send(new Reply(Optional.of(launch), Optional.empty(), TestRunner.Base.NONE, ""));
            try {
                return pipe.receive(Exit.class).status();
            } catch (EOFException aborted) {
                // The runner would take any other fault for a run without a result, and go on.
                throw new InterruptedIOException("the build was aborted");
            }
        };
        return new GateRunner(
                new TestCommand(plan, byController, scratch, console::warn),
                folder,
                setup.withoutChange().filter(unused -> environment.isEmpty()),
                setup.recordedBase(),
                scratch,
                console);
    }

    /** The command may run in a container, which must keep its own PATH. */
    private static Map<String, String> changed(Map<String, String> variables) {
        Map<String, String> changed = new HashMap<>(variables);
        changed.entrySet().removeIf(variable -> variable.getValue().equals(System.getenv(variable.getKey())));
        return changed;
    }
}
