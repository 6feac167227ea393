package io.fixdetect.cli;

import io.fixdetect.ingest.InputException;
import io.fixdetect.view.JsonWriter;
import io.fixdetect.view.Words;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "import",
        description = "Adds a whole history to a store: all of it, or nothing. Announces no changes.",
        footer = "  fixdetect import --store ci.db examples/history")
final class ImportCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Mixin
    private HistoryOptions history;

    @Mixin
    private Console console;

    @Override
    public Integer call() throws InputException {
        int builds = UsageException.check(() -> store.detector().importFrom(into -> history.read(into, console)));
        console.print(
                () -> "Imported " + Words.count(builds, "build") + ".\n",
                () -> JsonWriter.document(json -> json.put("imported", builds)));
        return Main.DONE;
    }
}
