package io.fixdetect.benchmarks.accuracy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import tools.jackson.databind.MappingIterator;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

/** Reads the data sets' own tables, which are not histories. */
final class CsvRows {
    private CsvRows() {}

    /** A row under a header. */
    record Row(Path file, Map<String, String> cells) {
        String text(String column) {
            String cell = cells.get(column);
            if (cell == null) {
                throw new IllegalArgumentException(file + " has no column " + column);
            }
            return cell;
        }

        int number(String column) {
            return Integer.parseInt(text(column));
        }
    }

    static void read(Path file, Consumer<Row> rows) throws IOException {
        try (InputStream raw = Files.newInputStream(file);
                MappingIterator<Map<String, String>> cells = new CsvMapper()
                        .readerForMapOf(String.class)
                        .with(CsvSchema.emptySchema().withHeader())
                        .readValues(file.toString().endsWith(".gz") ? new GZIPInputStream(raw) : raw)) {
            cells.forEachRemaining(row -> rows.accept(new Row(file, row)));
        }
    }
}
