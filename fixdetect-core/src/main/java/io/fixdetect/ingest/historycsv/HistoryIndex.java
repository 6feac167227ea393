package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.RowOrder;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What a first reading of a history CSV shows: which builds it has and where, and how it spells their branches and variants. */
final class HistoryIndex {
    /** What a run takes in memory apart from its text. */
    private static final int ROW_BYTES = 150;

    /** The rows of one build. */
    static final class Rows {
        final String id;
        final int line;
        RowOrder.Label time;
        Optional<ExportCells.Place> place = Optional.empty();
        long count;
        long bytes;

        /** The first line that comes after another build's rows, or 0 if they are all together. */
        int resumedAt;

        private Rows(String id, int line) {
            this.id = id;
            this.line = line;
            time = new RowOrder.Label("", line);
        }
    }

    private final Map<String, Rows> builds = new LinkedHashMap<>();
    private final Spellings branches = new Spellings();
    private final Spellings variants = new Spellings();

    HistoryIndex(HistoryRow row) throws InputException {
        Rows rows = null;
        while (row.table.nextRow()) {
            int line = row.table.line();
            if (rows == null || !rows.id.equals(row.build.text())) {
                rows = builds.computeIfAbsent(row.build.required(), id -> new Rows(id, line));
                rows.resumedAt = rows.resumedAt == 0 && rows.count > 0 ? line : rows.resumedAt;
            }
            rows.count++;
            rows.bytes += ROW_BYTES + row.table.rowLength();
            if (rows.time.text().isEmpty()) {
                rows.time = new RowOrder.Label(row.time(), line);
            }
            if (!row.isExport()) {
                branches.count(row.branch.text());
                variants.count(row.variant());
            } else if (rows.place.isEmpty() && !row.details.text().isEmpty()) {
                rows.place = Optional.of(ExportCells.read(row).place());
            }
        }
        if (builds.isEmpty()) {
            throw row.table.fileError("has a header but no rows");
        }
    }

    /** In the order in which they first come. */
    List<Rows> builds() {
        return List.copyOf(builds.values());
    }

    String branch(String cell) {
        return branches.usual(cell);
    }

    String variant(String cell) {
        return variants.usual(cell);
    }

    /** Names that differ only in letter case are one name, typed in two ways. */
    private static final class Spellings {
        private final Map<String, Map<String, Long>> counts = new HashMap<>();
        private final Map<String, String> usual = new HashMap<>();

        void count(String name) {
            if (!name.isEmpty()) {
                counts.computeIfAbsent(name.toLowerCase(Locale.ROOT), unused -> new LinkedHashMap<>())
                        .merge(name, 1L, Long::sum);
            }
        }

        String usual(String name) {
            return usual.computeIfAbsent(
                    name,
                    unused -> Collections.max(
                                    counts.getOrDefault(name.toLowerCase(Locale.ROOT), Map.of(name, 1L))
                                            .entrySet(),
                                    Map.Entry.comparingByValue())
                            .getKey());
        }
    }
}
