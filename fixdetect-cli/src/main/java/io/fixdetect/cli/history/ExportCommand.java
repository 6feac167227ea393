package io.fixdetect.cli.history;

import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.DraftFile;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.Progress;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.ingest.HistoryCsvWriter;
import io.fixdetect.model.Build;
import io.fixdetect.view.JsonWriter;
import io.fixdetect.view.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Writes the builds of a store as a history CSV.",
        footer = "  fixdetect export --store ci.db history.csv.gz --changes changes.csv")
public final class ExportCommand implements Callable<Integer> {
    @Mixin
    private StoreOption store;

    @Parameters(paramLabel = "CSV", description = "The file to write; gzipped if its name ends in .gz.")
    private Path historyFile;

    @Option(names = "--changes", paramLabel = "CSV", description = "Also writes the changed files, to this file.")
    private @Nullable Path changesFile;

    @Mixin
    private Console console;

    private int exported;

    @Override
    public Integer call() throws IOException {
        if (DraftFile.isSame(historyFile, store.file())
                || (changesFile != null
                        && (DraftFile.isSame(changesFile, store.file())
                                || DraftFile.isSame(changesFile, historyFile)))) {
            throw new UsageException("the store, the history CSV and the changes CSV must be different files");
        }
        int thinned;
        try (DraftFile history = new DraftFile(historyFile);
                DraftFile changes = changesFile == null ? null : new DraftFile(changesFile)) {
            thinned = write(history.open(), changes == null ? Writer.nullWriter() : changes.open());
            history.publish();
            if (changes != null) {
                changes.publish();
            }
        }
        if (thinned > 0) {
            console.warn("left out " + Words.count(thinned, "older build") + ", which retention has thinned out");
        }
        console.print(
                () -> "Exported " + Words.count(exported, "build") + ".\n",
                () -> JsonWriter.document(json -> json.put("exported", exported).put("leftOut", thinned)));
        return ExitStatus.DONE;
    }

    private int write(Writer history, Writer changes) throws IOException {
        Progress progress = new Progress(console::inform, System::nanoTime);
        try (HistoryCsvWriter csv = new HistoryCsvWriter(history, changes)) {
            return store.detector().export(build -> {
                write(build, csv);
                progress.read(build);
            });
        } catch (IOException | UncheckedIOException e) {
            Throwable cause = e instanceof UncheckedIOException unchecked ? unchecked.getCause() : e;
            throw new IOException(historyFile + ": cannot be written (" + cause + ")", e);
        }
    }

    private void write(Build build, HistoryCsvWriter csv) {
        try {
            csv.write(build);
            exported++;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
