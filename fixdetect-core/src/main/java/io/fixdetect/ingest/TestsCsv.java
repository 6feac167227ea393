package io.fixdetect.ingest;

import io.fixdetect.ingest.csv.CsvColumns;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.ingest.values.Numbers;
import io.fixdetect.model.TestId;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads a list of tests: a CSV with the columns {@code test} and {@code path}, and optionally a duration. */
public final class TestsCsv {
    /**
     * One test.
     *
     * @param path of its source file, from the root of the repository; empty if it is not known
     * @param duration how long it usually takes
     */
    public record Row(TestId test, String path, Optional<Duration> duration) {}

    private static final CsvColumns COLUMNS = CsvColumns.NONE
            .required("test", "test name", "test id", "test case", "test class", "name")
            .required("path", "file path", "test path", "test file", "source file", "file name", "file");

    private TestsCsv() {}

    /** As {@link #read(Path, Consumer)}, without the warnings. */
    public static List<Row> read(Path csv) throws InputException {
        return read(csv, warning -> {});
    }

    public static List<Row> read(Path csv, Consumer<Warning> warnings) throws InputException {
        List<Row> rows = new ArrayList<>();
        try (CsvTable table = CsvTable.open(DiskFile.of(csv), COLUMNS)) {
            CsvTable.Column test = table.column("test");
            CsvTable.Column path = table.column("path");
            CsvTable.Column duration = table.column("median_duration");
            duration = duration.exists()
                    ? duration
                    : table.column("duration", "duration s", "duration seconds", "seconds", "time s");
            table.warnOfUnusedColumns(warnings);
            while (table.nextRow()) {
                if (path.text().isEmpty() && test.text().equalsIgnoreCase("total")) {
                    throw table.error("the row is a total, which would count as one more test; remove it");
                }
                rows.add(new Row(
                        new TestId(test.required()), RepoPaths.normalise(path.text()), durationIn(duration, table)));
            }
            if (rows.isEmpty()) {
                throw table.fileError("has a header but no rows");
            }
        }
        return rows;
    }

    private static Optional<Duration> durationIn(CsvTable.Column column, CsvTable table) throws InputException {
        Optional<Duration> duration = Numbers.seconds(column.text(), table.hasDecimalCommas());
        if (duration.isEmpty() && !Numbers.isMissing(column.text())) {
            throw table.error(column.describe() + " is not clear; use seconds, such as 1.5");
        }
        return duration;
    }
}
