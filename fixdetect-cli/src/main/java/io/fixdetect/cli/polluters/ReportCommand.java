package io.fixdetect.cli.polluters;

import io.fixdetect.cli.common.Console;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.results.PolluterReports;
import io.fixdetect.model.StateChanges;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        description = "Shows what the agent found in a Maven or Gradle build.",
        footer = "  fixdetect polluters report . --baseline polluters.csv")
final class ReportCommand implements Callable<Integer> {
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
        return output.show(found, output.baseline(console), console);
    }
}
