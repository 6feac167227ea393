package io.fixdetect.ingest.csv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.RepoPaths;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Reads a dependency graph: a CSV with the columns {@code node} and {@code dependency}. */
public final class EdgesCsv {
    /** Not "from" and "to", since tools draw the arrow either way. */
    private static final CsvColumns COLUMNS =
            CsvColumns.NONE.required("node", "dependent").required("dependency", "depends on");

    private EdgesCsv() {}

    /** Hands over each node with something that it depends on, or with the empty string if the row names nothing. */
    public static void read(Path csv, BiConsumer<String, String> edges, Consumer<Warning> warnings)
            throws InputException {
        try (CsvTable table = CsvTable.open(DiskFile.of(csv), COLUMNS)) {
            CsvTable.Column node = table.column("node");
            CsvTable.Column dependency = table.column("dependency");
            table.warnOfUnusedColumns(warnings);
            if (!table.nextRow()) {
                throw table.fileError("has a header but no rows");
            }
            do {
                edges.accept(RepoPaths.normalise(node.required()), RepoPaths.normalise(dependency.text()));
            } while (table.nextRow());
        }
    }
}
