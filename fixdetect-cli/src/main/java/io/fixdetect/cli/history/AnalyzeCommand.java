package io.fixdetect.cli.history;

import io.fixdetect.FixDetector;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.SqliteLibrary;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.historycsv.FileType;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Settings;
import io.fixdetect.service.Import;
import io.fixdetect.service.Queries;
import io.fixdetect.store.sqlite.SqliteStore;
import java.io.IOException;
import java.time.Instant;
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

    private final Map<String, Integer> buildsByBranch = new HashMap<>();

    @Override
    public Integer call() throws IOException {
        Analysis analysis = FileType.isExport(history.path()) ? ofExport() : ofHistory();
        settings.requireMainBranchIn(buildsByBranch.keySet());
        BranchCheck.warn(buildsByBranch, analysis.settings(), console);
        output.show(analysis, history.path(), console);
        return ExitStatus.DONE;
    }

    private Analysis ofHistory() throws InputException {
        Settings chosen = settings.applyTo(Settings.DEFAULT);
        FixDetector detector = FixDetector.inMemory(chosen);
        history.source(new MainCommits(chosen), console).read(build -> {
            detector.record(build);
            buildsByBranch.merge(build.branch().orElse(""), 1, Integer::sum);
        });
        return detector.analysis();
    }

    /** Only a store can apply the decisions and count the thinned-out builds. */
    private Analysis ofExport() throws InputException {
        SqliteLibrary.load();
        return UsageException.check(() -> new SqliteStore(history.path()).inMemory(tables -> {
            new Import(tables, false, Instant.now())
                    .from(history.source(new MainCommits(settings.applyTo(Settings.DEFAULT)), console));
            Queries imported = new Queries(tables, Instant.now());
            buildsByBranch.putAll(imported.buildsByBranch());
            return imported.analysis(settings::applyTo);
        }));
    }
}
