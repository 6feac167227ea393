package io.fixdetect.cli.history;

import io.fixdetect.cli.common.AtomicFile;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.Progress;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.ingest.HistoryCsvWriter;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Words;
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
        description = "Writes a job to a CSV file, which import can restore.",
        footer = "  fixdetect export --store ci.db history.csv.gz")
public final class ExportCommand implements Callable<Integer> {
    private static final String HISTORY_HEADER =
            "build,test,outcome,time,duration,commit,parents,branch,variant,shard,";
    private static final String CHANGES_HEADER = "build,path,commit,method,subject,author";

    @Mixin
    private StoreOption store;

    @Parameters(
            paramLabel = "CSV",
            description = "The file to write, gzipped if its name ends in .gz; or - for standard output.")
    private String target;

    @Option(
            names = "--changes",
            paramLabel = "CSV",
            description = "Also writes the changed files as a table of their own, to this file.")
    private @Nullable Path changesFile;

    @Mixin
    private Console console;

    private int exported;
    private int thinned;

    @Override
    public Integer call() throws IOException {
        if (target.isEmpty()) {
            throw new UsageException("the name of the file to write is empty");
        }
        Path historyFile = target.equals("-") ? null : Path.of(target);
        requireApart(historyFile, store.file().orElse(null));
        requireApart(changesFile, store.file().orElse(null));
        requireApart(changesFile, historyFile);
        boolean replaces =
                historyFile != null && AtomicFile.requireCsv(historyFile, HISTORY_HEADER, "an earlier export");
        boolean replacesChanges = changesFile != null
                && AtomicFile.requireCsv(changesFile, CHANGES_HEADER, "an earlier export of changes");
        // Not even the header is printed for a store that cannot be read.
        store.detector().settings();
        try (AtomicFile history = historyFile == null ? null : new AtomicFile(historyFile);
                AtomicFile changes = changesFile == null ? null : new AtomicFile(changesFile)) {
            write(
                    history == null ? console.out() : history.open(),
                    changes == null ? Writer.nullWriter() : changes.open());
            if (history != null) {
                publish(history, historyFile, replaces);
            }
            if (changes != null) {
                publish(changes, changesFile, replacesChanges);
            }
        }
        String summary = "Exported " + Words.count(exported, "build")
                + (thinned == 0 ? "" : ", of which retention has thinned out " + Words.number(thinned)) + ".";
        if (historyFile == null) {
            console.inform(summary);
        } else {
            console.print(
                    () -> summary + "\n",
                    () -> Json.document()
                            .put("exported", exported)
                            .put("leftOut", 0)
                            .put("thinned", thinned));
        }
        return ExitStatus.DONE;
    }

    private static void requireApart(@Nullable Path one, @Nullable Path other) throws IOException {
        if (one != null && other != null && AtomicFile.isSame(one, other)) {
            throw new UsageException("the store, the history CSV and the changes CSV must be different files");
        }
    }

    private void publish(AtomicFile draft, @Nullable Path file, boolean replaces) throws IOException {
        draft.publish();
        if (replaces) {
            console.inform("replaced the earlier export " + file);
        }
    }

    private void write(Writer history, Writer changes) throws IOException {
        Progress progress = new Progress(console::inform, System::nanoTime);
        try (HistoryCsvWriter csv = new HistoryCsvWriter(history, changes)) {
            store.detector().exportWhole(detailed -> {
                write(detailed, csv);
                progress.read(detailed.build());
            });
        } catch (IOException | UncheckedIOException e) {
            Throwable cause = e instanceof UncheckedIOException unchecked ? unchecked.getCause() : e;
            throw new IOException(target + ": cannot be written (" + cause + ")", e);
        }
    }

    private void write(DetailedBuild build, HistoryCsvWriter csv) {
        try {
            csv.write(build);
            exported++;
            thinned += build.thinned() ? 1 : 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
