package io.fixdetect.cli;

import io.fixdetect.StoredDetector;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.view.JsonWriter;
import io.fixdetect.view.Words;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "import",
        description = "Adds a whole history to a store: all of it, or nothing. Announces no changes.",
        footer = "  fixdetect import --store ci.db examples/history")
final class ImportCommand implements Callable<Integer> {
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
        BuildSource source = into -> history.read(into, console);
        int builds = UsageException.check(() -> replace ? detector.replaceFrom(source) : detector.importFrom(source));
        store.checkBranches(detector.settings(), console);
        console.print(
                () -> "Imported " + Words.count(builds, "build") + ".\n",
                () -> JsonWriter.document(json -> json.put("imported", builds)));
        return Main.DONE;
    }
}
