package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.TextFiles;
import io.fixdetect.model.Internal;
import java.nio.file.Path;

/**
 * Tells what a file is from how it starts.
 *
 * @hidden
 */
@Internal
public final class FileType {
    public static final String DATABASE = "SQLite format 3";

    private FileType() {}

    /** The first few thousand characters, unpacked and decoded. */
    public static String of(Path file) throws InputException {
        return TextFiles.start(DiskFile.of(file));
    }

    public static boolean isDatabase(Path file) throws InputException {
        return of(file).startsWith(DATABASE);
    }

    /** Whether it is a history CSV that has what a store needs to be the same again. */
    public static boolean isExport(Path file) {
        return CsvTable.hasHeader(file, HistoryRow.COLUMNS.required(DetailCells.COLUMN));
    }
}
