package io.fixdetect.cli.rerun;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.process.ScratchFolder;
import io.fixdetect.gate.rerun.Judge;
import io.fixdetect.gate.rerun.RerunLoop;
import io.fixdetect.model.Build;
import io.fixdetect.model.Result;
import io.fixdetect.parameters.GateParameters;
import io.fixdetect.view.text.Words;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of {@code record} with which its gate runs tests again. */
public final class GateReruns {
    @Mixin
    private RunLimits limits = new RunLimits(GateParameters.USUAL_BUDGET, "30m");

    @Option(
            names = "--no-base",
            description = "Never runs the code without the change, as where the tests use a server that has it.")
    private boolean noBase;

    /**
     * The repository of a build.
     *
     * @param base the commit without the build's change
     */
    public record Code(Path repository, Optional<String> base) {}

    /** Returns the build with its reruns. The reports are those of the first run again afterwards. */
    public Build settle(
            Build build, List<String> reports, List<String> command, Optional<Code> code, Judge judge, Console console)
            throws IOException {
        Path here = Path.of("").toRealPath();
        Path folder = code.isPresent() && !here.startsWith(code.get().repository.toRealPath())
                ? code.get().repository.toRealPath()
                : here;
        List<String> patterns = reports.stream()
                .map(text -> folder.equals(here) || new File(text).isAbsolute() ? text : here + "/" + text)
                .toList();
        TestCommand.Plan plan = limits.plan(command, patterns, folder);
        try (ScratchFolder scratch = new ScratchFolder(console::warn)) {
            Optional<String> base = code.flatMap(Code::base).filter(unused -> !noBase);
            Optional<String> environment = base.flatMap(
                    unused -> EnvironmentFiles.firstAmong(build.changedFiles().orElse(List.of())));
            GateRunner runner = new GateRunner(
                    new TestCommand(plan, scratch, console::warn),
                    folder,
                    base.filter(unused -> environment.isEmpty()),
                    build.base(),
                    scratch,
                    console);
            RerunLoop.Outcome outcome = RerunLoop.settle(build, judge, runner);
            if (environment.isPresent()
                    && outcome.build().reports().get(0).runs().stream()
                            .anyMatch(run -> run.result() == Result.FAILED)) {
                console.inform(EnvironmentFiles.whyNoBase(environment.get()));
            }
            if (!outcome.unfinished().isEmpty()) {
                console.warn(runner.whyStopped() + ", so "
                        + Words.count(outcome.unfinished().size(), "test")
                        + " had fewer reruns than the gate asked for");
            }
            return outcome.build();
        }
    }
}
