package io.fixdetect.ingest.historycsv;

import io.fixdetect.ingest.Warning;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Warns of the cells of a history CSV that are passed over, once for each column. */
final class CellWarnings {
    static final String UNCLEAR = " is ignored, like any other unclear value in this column; use ";

    private final Consumer<Warning> warnings;
    private final Set<String> columns = new HashSet<>();

    CellWarnings(Consumer<Warning> warnings) {
        this.warnings = warnings;
    }

    void add(String column, Warning warning) {
        if (columns.add(column)) {
            warnings.accept(warning);
        }
    }
}
