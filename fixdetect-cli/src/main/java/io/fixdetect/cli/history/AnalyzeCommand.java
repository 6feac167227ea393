package io.fixdetect.cli.history;

import io.fixdetect.FixDetector;
import io.fixdetect.cli.common.BranchCheck;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.SqliteLibrary;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.gate.GateReplay;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.historycsv.FileType;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Settings;
import io.fixdetect.service.Decider;
import io.fixdetect.service.Import;
import io.fixdetect.service.Queries;
import io.fixdetect.store.sqlite.SqliteStore;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "analyze",
        description = {"Reads a history of builds, and says which failures are fixed.", "It stores nothing."},
        footer = "  fixdetect analyze history.csv.gz --changes changes.csv --format json")
public final class AnalyzeCommand implements Callable<Integer> {
    @Mixin
    private HistoryOptions history;

    @Mixin
    private SettingsOptions settings;

    @Option(
            names = "--fail-on",
            split = ",",
            paramLabel = "KIND",
            description =
                    "Also says what a gate with this --fail-on would have done to each build. The exit status stays 0.")
    private @Nullable Set<Gate.Condition> failOn;

    @Mixin
    private AnalysisOutput output;

    @Mixin
    private OwnersOptions codeOwners;

    @Mixin
    private Console console;

    private final Map<String, Integer> buildsByBranch = new HashMap<>();

    @Override
    public Integer call() throws IOException {
        Optional<GateReplay> replay = Optional.ofNullable(failOn).map(Gate::new).map(GateReplay::new);
        boolean named = codeOwners.read(console);
        Analysis read = FileType.isExport(history.path()) ? ofExport(replay) : ofHistory(replay);
        Analysis analysis = named
                ? codeOwners.applyTo(read, history::knownFiles, console)
                : history.latestOfMain()
                        .flatMap(main -> main.owners(console))
                        .map(owners -> owners.applyTo(read))
                        .orElse(read);
        settings.requireMainBranchIn(buildsByBranch.keySet());
        BranchCheck.warn(buildsByBranch, analysis.settings(), console);
        output.show(analysis, replay, Optional.of(history.path()), console);
        return ExitStatus.DONE;
    }

    private Analysis ofHistory(Optional<GateReplay> replay) throws InputException {
        Settings chosen = settings.applyTo(Settings.DEFAULT);
        FixDetector detector = FixDetector.inMemory(chosen);
        history.source(new MainCommits(chosen), console).read(build -> {
            BuildReview review = detector.record(build);
            replay.ifPresent(gate -> gate.add(review));
            buildsByBranch.merge(build.branch().orElse(""), 1, Integer::sum);
        });
        return detector.analysis();
    }

    /** Only a store can apply the decisions and count the thinned-out builds. */
    private Analysis ofExport(Optional<GateReplay> replay) throws InputException {
        SqliteLibrary.load();
        return UsageException.check(() -> new SqliteStore(history.path()).inMemory(tables -> {
            new Import(tables, false, Instant.now())
                    .from(history.source(new MainCommits(settings.applyTo(Settings.DEFAULT)), console));
            Queries imported = new Queries(tables, Instant.now());
            buildsByBranch.putAll(imported.buildsByBranch());
            if (replay.isPresent()) {
                new Decider(tables, Instant.now()).configure(settings::applyTo, UnaryOperator.identity());
                imported.replay(Optional.empty(), build -> replay.get().add(build.review()));
            }
            return imported.analysis(settings::applyTo);
        }));
    }
}
