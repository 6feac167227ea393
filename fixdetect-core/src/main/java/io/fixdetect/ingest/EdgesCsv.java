package io.fixdetect.ingest;

import io.fixdetect.model.Internal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Reads a dependency graph: a CSV with the columns {@code node} and {@code dependency}.
 *
 * @hidden
 */
@Internal
public final class EdgesCsv {
    private EdgesCsv() {}

    /** Hands over each node with something that it depends on, or with the empty string if the row names nothing. */
    public static void read(Path csv, BiConsumer<String, String> edges) throws InputException {
        try (CsvTable table = CsvTable.open(DiskEntry.of(csv), List.of("node", "dependency"))) {
            CsvTable.Column node = table.column("node");
            CsvTable.Column dependency = table.column("dependency");
            if (!table.nextRow()) {
                throw table.fileError("has a header but no rows");
            }
            do {
                edges.accept(RepoPaths.normalise(node.required()), RepoPaths.normalise(dependency.text()));
            } while (table.nextRow());
        }
    }
}
