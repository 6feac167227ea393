package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.historycsv.HistoryIndex.Rows;
import io.fixdetect.ingest.values.BuildSequence;
import io.fixdetect.ingest.values.Timestamps;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Reads a history CSV: one row per attempt. A first reading finds the order of the builds. If that is the file's, a second one
 * holds one build at a time; otherwise the file is read again for each batch of builds that fits in memory.
 */
public final class HistoryCsvReader {
    /** A fifth of the heap, so that a larger file with more memory takes no more readings. */
    private static final long BATCH_BYTES = Runtime.getRuntime().maxMemory() / 5;

    private final InputFile file;
    private final Consumer<Warning> warnings;
    private final HistoryIndex index;
    private final BuildOrder order;
    private final BuildSequence sequence = new BuildSequence();
    private final CellWarnings cellWarnings;

    public HistoryCsvReader(InputFile file, Consumer<Warning> warnings) throws InputException {
        this.file = file;
        this.warnings = warnings;
        cellWarnings = new CellWarnings(warnings);
        try (CsvTable table = CsvTable.open(file, HistoryRow.COLUMNS)) {
            HistoryRow row = new HistoryRow(table);
            table.warnOfUnusedColumns(warnings);
            index = new HistoryIndex(row);
        }
        order = new BuildOrder(file.source(), index.builds());
    }

    public void read(Consumer<DetailedBuild> builds) throws InputException {
        read(builds, BATCH_BYTES);
    }

    public void read(Consumer<DetailedBuild> builds, long batchBytes) throws InputException {
        List<Rows> sorted = order.oldestFirst(warnings);
        boolean reordered = !sorted.equals(index.builds()) || sorted.stream().anyMatch(rows -> rows.resumedAt > 0);
        Deque<Rows> batch = new ArrayDeque<>();
        long bytes = 0;
        for (Rows rows : sorted) {
            if (reordered && bytes + rows.bytes > batchBytes && !batch.isEmpty()) {
                readBatch(batch, true, builds);
                bytes = 0;
            }
            batch.add(rows);
            bytes += rows.bytes;
        }
        readBatch(batch, reordered, builds);
    }

    /** Empties the batch, handing over each build as soon as it and all before it are whole. */
    private void readBatch(Deque<Rows> batch, boolean reordered, Consumer<DetailedBuild> builds) throws InputException {
        Map<String, BuildRows> open = new HashMap<>();
        batch.forEach(rows -> open.put(rows.id, new BuildRows(file.source(), index, rows, reordered, cellWarnings)));
        try (CsvTable table = CsvTable.open(file, HistoryRow.COLUMNS)) {
            HistoryRow row = new HistoryRow(table);

            BuildRows previous = null;
            while (!batch.isEmpty() && table.nextRow()) {
                BuildRows current = open.get(row.build.text());
                if (current != null) {
                    current.add(row, current != previous);
                    while (current.isWhole() && !batch.isEmpty() && handOver(batch.element(), open, builds)) {
                        batch.remove();
                    }
                }
                previous = current;
            }
        }
        if (!batch.isEmpty()) {
            throw file.error("changed while it was being read");
        }
    }

    private boolean handOver(Rows rows, Map<String, BuildRows> open, Consumer<DetailedBuild> builds)
            throws InputException {
        BuildRows collected = open.get(rows.id);
        if (collected == null || !collected.isWhole()) {
            return false;
        }
        open.remove(rows.id);
        builds.accept(collected.complete(sequence.next(rows.id).time(time(rows).orElse(null))));
        return true;
    }

    private Optional<Instant> time(Rows rows) {
        Optional<Instant> time = order.time(rows);
        if (time.isEmpty() && !rows.time.text().isEmpty()) {
            String problem = CsvTable.describe("time", rows.time.text()) + CellWarnings.UNCLEAR + Timestamps.FORMS;
            cellWarnings.add("time", new Warning(file.source(), rows.time.line(), problem));
        }
        return time;
    }
}
