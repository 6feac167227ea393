package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.csv.RowOrder;
import io.fixdetect.ingest.values.Timestamps;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Warns of the cells of a history CSV that are passed over, once for each column. */
final class CellWarnings {
    private final String source;
    private final Consumer<Warning> warnings;
    private final Set<String> columns = new HashSet<>();

    CellWarnings(String source, Consumer<Warning> warnings) {
        this.source = source;
        this.warnings = warnings;
    }

    void ofTime(RowOrder.Label time) {
        if (columns.add("time")) {
            warnOfUnclear(time.line(), CsvTable.describe("time", time.text()), Timestamps.FORMS);
        }
    }

    void ofDuration(int line, CsvTable.Column duration) {
        if (columns.add("duration")) {
            warnOfUnclear(line, duration.describe(), "a plain number, such as 1.5");
        }
    }

    void ofBranch(Warning warning) {
        if (columns.add("branch")) {
            warnings.accept(warning);
        }
    }

    private void warnOfUnclear(int line, String cell, String forms) {
        warnings.accept(new Warning(
                source, line, cell + " is ignored, like any other unclear value in this column; use " + forms));
    }
}
