package io.fixdetect.cli.history;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.MainCommits;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Settings;
import io.fixdetect.service.Import;
import io.fixdetect.service.Queries;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Words;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = "Adds a whole history to a store: all of it, or nothing. Announces no changes.",
        footer = "  fixdetect import --store ci.db examples/history")
public final class ImportCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Mixin
    private HistoryOptions history;

    @Option(names = "--replace", description = "Overwrites builds that are already recorded with other results.")
    private boolean replace;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws InputException {
        StoredDetector detector = store.detector();
        MainCommits main = detector.exists()
                ? new MainCommits(detector.query(Queries::ancestry))
                : new MainCommits(Settings.DEFAULT);
        Import.Summary done = UsageException.check(() -> detector.importFrom(history.source(main, console), replace));
        if (!done.sameSettings()) {
            console.warn("the store keeps its own settings, which differ from those in " + history.path()
                    + "; 'fixdetect config' changes them");
        }
        store.checkBranches(detector.settings(), console);
        console.print(
                () -> "Imported " + Words.count(done.builds(), "build")
                        + (done.known() == 0 ? "" : ", of which the store already had " + Words.number(done.known()))
                        + (done.decisions() == 0 ? "" : ", and " + Words.count(done.decisions(), "decision"))
                        + ".\n",
                () -> Json.document()
                        .put("imported", done.builds())
                        .put("alreadyRecorded", done.known())
                        .put("decisions", done.decisions()));
        return ExitStatus.DONE;
    }
}
