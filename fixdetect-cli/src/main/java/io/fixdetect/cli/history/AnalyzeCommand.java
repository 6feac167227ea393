package io.fixdetect.cli.history;

import io.fixdetect.FixDetector;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.model.Settings;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "analyze",
        description = "Finds the issues in a whole history and says which are fixed. Stores nothing.",
        footer = "  fixdetect analyze history.csv.gz --changes changes.csv --format json")
public final class AnalyzeCommand implements Callable<Integer> {
    @Mixin
    private HistoryOptions history;

    @Mixin
    private SettingsOptions settings;

    @Mixin
    private AnalysisOutput output;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws IOException {
        Settings chosen = settings.applyTo(Settings.DEFAULT);
        FixDetector detector = FixDetector.inMemory(chosen);
        Map<String, Integer> buildsByBranch = new HashMap<>();
        history.read(
                new MainCommits(chosen),
                build -> {
                    detector.record(build);
                    buildsByBranch.merge(build.branch().orElse(""), 1, Integer::sum);
                },
                console);
        BranchCheck.warn(buildsByBranch, chosen, console);
        output.show(detector.analysis(), history.path(), console);
        return ExitStatus.DONE;
    }
}
