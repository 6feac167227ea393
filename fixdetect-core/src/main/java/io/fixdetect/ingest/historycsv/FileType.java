package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.CsvHeader;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.TextFile;
import java.nio.file.Path;

/** Tells what a file is from how it starts. */
public final class FileType {

    private FileType() {}

    /** The start of the file, unpacked and decoded. */
    public static String of(Path file) throws InputException {
        return TextFile.startOf(DiskFile.of(file));
    }

    public static boolean isDatabase(Path file) throws InputException {
        return of(file).startsWith(CsvHeader.DATABASE);
    }

    /** Whether it is a history CSV that has what a store needs to be the same again. */
    public static boolean isExport(Path file) {
        return CsvTable.hasHeader(file, HistoryRow.COLUMNS.required(ExportCells.COLUMN));
    }
}
