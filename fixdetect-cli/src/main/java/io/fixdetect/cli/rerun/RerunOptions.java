package io.fixdetect.cli.rerun;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ReportGlob;
import io.fixdetect.cli.common.TimeSpans;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.experiment.Observation;
import io.fixdetect.model.TestId;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How the user's tests are run again. */
final class RerunOptions {
    static final String COMMAND = "After --, what runs the tests once. $FIXDETECT_TESTS lists them.";

    private static final int MOST_NAMED = 10;

    @Option(
            names = "--reports",
            required = true,
            paramLabel = "GLOB",
            description = "Where the command writes JUnit XML: a file, a folder or a pattern in quotes. Repeatable.")
    private List<String> reports = new ArrayList<>();

    @Option(
            names = "--test",
            paramLabel = "NAME",
            description = "A test (pkg.Class#name) or class to watch, in place of the issue's. Repeatable.")
    private List<String> tests = new ArrayList<>();

    @Option(
            names = {"--dir", "--repo"},
            paramLabel = "DIR",
            description = "The folder that the command runs in (default: this one).")
    private Path folder = Path.of("");

    @Option(names = "--max-runs", paramLabel = "N", description = "Gives up after so many runs in all (default: 500).")
    private int maxRuns = 500;

    @Option(names = "--max-time", paramLabel = "TIME", description = "Starts no run after so long, such as 2h.")
    private @Nullable String maxTime;

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "Ends a run that takes longer, such as 90s (default: 30m).")
    private String timeout = "30m";

    @Option(names = "--logs", paramLabel = "DIR", description = "Keeps the output of each run that was not clean.")
    private @Nullable Path logs;

    Path folder() throws IOException {
        if (!Files.isDirectory(folder.toAbsolutePath())) {
            throw new UsageException(folder + ": no such folder");
        }
        return folder.toRealPath();
    }

    List<TestId> tests() {
        return UsageException.check(() -> tests.stream().map(TestId::new).toList());
    }

    Rerunner.Plan plan(List<String> command) throws IOException {
        if (command.isEmpty()) {
            throw new UsageException("name the command that runs the tests, after --");
        }
        if (maxRuns < 1) {
            throw new UsageException("--max-runs must be at least 1");
        }
        Path root = folder();
        return new Rerunner.Plan(
                command,
                UsageException.check(() -> reports.stream()
                        .map(text -> ReportGlob.parse(text, root))
                        .toList()),
                TimeSpans.parse(timeout),
                maxRuns,
                Optional.ofNullable(maxTime).map(TimeSpans::parse),
                logs == null ? Optional.empty() : Optional.of(created(logs)));
    }

    private static Path created(Path logs) throws IOException {
        try {
            return Files.createDirectories(logs);
        } catch (IOException e) {
            throw new IOException(logs + ": cannot be made a folder for the logs", e);
        }
    }

    /** One run, for a line of progress. */
    static String describe(Observation seen) {
        return switch (seen.kind()) {
            case CLEAN -> "passed";
            case OCCURRED -> "failed (" + seen.detail() + ")";
            case FAILED_OTHERWISE -> "failed in another way (" + seen.detail() + ")";
            case OTHER_ISSUE -> "failed by another issue (" + seen.detail() + ")";
            case NOT_RUN -> "did not run (" + seen.detail() + ")";
        };
    }

    /** For tests that did not run, or failed in a new way. */
    static void showLastOutput(Rerunner rerunner, List<String> leftOut, Console console) throws IOException {
        List<String> lines = rerunner.lastOutput();
        if (!lines.isEmpty()) {
            console.inform("the command's last output:");
            lines.forEach(line -> console.inform("  | " + line));
        }
        if (!leftOut.isEmpty()) {
            console.inform("it ran in a worktree without these ignored paths, which it must build if it needs them: "
                    + Words.some(leftOut, MOST_NAMED));
        }
    }
}
