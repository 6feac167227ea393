package io.fixdetect.cli.rerun;

import io.fixdetect.cli.common.ReportGlob;
import io.fixdetect.cli.common.TimeSpans;
import io.fixdetect.cli.common.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How long the user's tests may be run again, and where their output goes. */
final class RunLimits {
    private static final String UNLIMITED = "none";

    @Option(
            names = "--max-runs",
            paramLabel = "N",
            description = "Gives up after so many runs of the command (default: ${DEFAULT-VALUE}).")
    private int maxRuns;

    @Option(
            names = "--max-time",
            paramLabel = "TIME",
            description = "Starts no run after so long, such as 2h (default: ${DEFAULT-VALUE}).")
    private String maxTime;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Ends a run that takes longer, such as 90s (default: 30m).")
    private String timeout = "30m";

    @Option(names = "--logs", paramLabel = "DIR", description = "Keeps the output of each run that was not clean.")
    private @Nullable Path logs;

    /** Takes the defaults. */
    RunLimits(int maxRuns, String maxTime) {
        this.maxRuns = maxRuns;
        this.maxTime = maxTime;
    }

    /** Takes the folder in which the command runs. */
    TestCommand.Plan plan(List<String> command, List<String> reports, Path folder) throws IOException {
        if (command.isEmpty()) {
            throw new UsageException("name the command that runs the tests, after --");
        }
        if (maxRuns < 1) {
            throw new UsageException("--max-runs must be at least 1");
        }
        return new TestCommand.Plan(
                command,
                UsageException.check(() -> reports.stream()
                        .map(text -> ReportGlob.parse(text, folder))
                        .toList()),
                TimeSpans.parse(timeout),
                maxRuns,
                Optional.of(maxTime).filter(time -> !time.equals(UNLIMITED)).map(TimeSpans::parse),
                logs == null ? Optional.empty() : Optional.of(created(logs)));
    }

    private static Path created(Path logs) throws IOException {
        try {
            return Files.createDirectories(logs);
        } catch (IOException e) {
            throw new IOException(logs + ": cannot be made a folder for the logs", e);
        }
    }
}
