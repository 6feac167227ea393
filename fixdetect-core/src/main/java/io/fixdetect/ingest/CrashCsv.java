package io.fixdetect.ingest;

import io.fixdetect.ingest.csv.CsvColumns;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.csv.FailureCells;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.historycsv.HistoryRow;
import io.fixdetect.ingest.series.CrashOrder;
import io.fixdetect.ingest.values.Numbers;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads a stream of crashes: a row for each kind of crash in a version or period, with the exposure of all of that. */
public final class CrashCsv {
    private static final CsvColumns COLUMNS = CsvColumns.NONE
            .required(
                    "exposure",
                    "sessions",
                    "total sessions",
                    "session count",
                    "executions",
                    "execs",
                    "launches",
                    "requests",
                    "usage hours",
                    "hours",
                    "runs")
            .required("crashes", "crash count", "number of crashes", "occurrences", "events", "event count", "count");

    /** Far above any real count, and far enough below the end of a long for sums. */
    private static final double MOST = 1e15;

    private record Key(String version, String period) {}

    /** The rows of one version and period, with the line and the ignored cells of the first. */
    private record Rows(double exposure, int line, List<String> ignored, Map<CrashPeriod.Crash, Long> counts) {}

    private final CsvTable table;
    private final CsvTable.Column version;
    private final CsvTable.Column period;
    private final CsvTable.Column time;
    private final CsvTable.Column exposure;
    private final CsvTable.Column crashes;
    private final CsvTable.Column signature;
    private final FailureCells failure;
    private final Map<Key, Rows> periods = new LinkedHashMap<>();

    /** A trace comes again in every period, and is kept once. */
    private final Map<CrashPeriod.Crash, CrashPeriod.Crash> kinds = new LinkedHashMap<>();

    private CrashCsv(CsvTable table) throws InputException {
        this.table = table;
        version =
                table.column("version", "app version", "version name", "version number", "release", "release version");
        period = table.column(
                "period", "timestamp", "date time", "date", "event date", "day", "week", "month", "campaign");
        time = period.exists() && !period.isRenamed() ? table.noColumn() : table.column("time", "hour");
        exposure = table.column("exposure");
        crashes = table.column("crashes");
        signature = table.column("signature", "crash signature", "fingerprint", "bucket", "crash group", "issue id");
        failure = new FailureCells(table);
    }

    /** Whether a path is a CSV with the columns of crashes. */
    public static boolean holdsCrashes(Path path) {
        return CsvTable.hasHeader(path, COLUMNS) && !CsvTable.hasHeader(path, HistoryRow.COLUMNS);
    }

    /** As {@link #read(Path, Consumer)}, without the warnings. */
    public static List<CrashPeriod> read(Path path) throws InputException {
        return read(path, warning -> {});
    }

    /**
     * The periods, version by version and oldest first. Version numbers, dates and numbers are sorted; names that say nothing of
     * their order are taken in that of the file.
     */
    public static List<CrashPeriod> read(Path path, Consumer<Warning> warnings) throws InputException {
        try (CsvTable table = CsvTable.open(DiskFile.of(path), COLUMNS)) {
            CrashCsv csv = new CrashCsv(table);
            table.warnOfUnusedColumns(warnings);
            while (table.nextRow()) {
                csv.addRow();
            }
            if (csv.periods.isEmpty()) {
                throw new InputException(path.toString(), "has a header but no rows");
            }
            return csv.inOrder(path.toString());
        }
    }

    private void addRow() throws InputException {
        Key key = new Key(version.text(), (period.text() + " " + time.text()).strip());
        if (key.version.isEmpty() && key.period.isEmpty()) {
            throw table.error("the row has neither a version nor a period");
        }
        Key first = periods.keySet().stream().findFirst().orElse(key);
        if (CsvTable.saysTotal(key.version) || CsvTable.saysTotal(key.period)) {
            throw table.error("the row is a total, which would count as one more version or period; remove it");
        }
        if (key.version.isEmpty() != first.version.isEmpty() || key.period.isEmpty() != first.period.isEmpty()) {
            throw table.error(
                    "some rows have a " + (key.period.isEmpty() == first.period.isEmpty() ? "version" : "period")
                            + " and others none; remove any row of totals");
        }
        double amount = number(exposure);
        double count = number(crashes);
        Rows rows = periods.computeIfAbsent(
                key, unused -> new Rows(amount, table.line(), table.unusedCells(), new LinkedHashMap<>()));
        if (rows.exposure != amount) {
            throw table.error(exposure.describe() + " differs from that in line " + rows.line
                    + "; every row of a version and period gives the exposure of all of it");
        }
        if (!failure.exist() && !signature.exists() && !rows.ignored.equals(table.unusedCells())) {
            throw table.error("the row differs from line " + rows.line + " in a column that is not known ("
                    + String.join(", ", table.unusedColumns())
                    + "), so all crashes would be one issue; name it type, message, trace or signature");
        }
        if (count != Math.rint(count)) {
            throw table.error(crashes.describe() + " is not a whole number");
        }
        if (count > 0 && amount == 0) {
            throw table.error("there are crashes but no exposure");
        }
        if (count > 0) {
            CrashPeriod.Crash kind =
                    new CrashPeriod.Crash(failure.attempt(Outcome.FAIL).failure(), signature.text(), 1);
            rows.counts.merge(kinds.computeIfAbsent(kind, Function.identity()), (long) count, Long::sum);
        }
    }

    private double number(CsvTable.Column column) throws InputException {
        double number = Numbers.parse(column.required(), table.hasDecimalCommas());
        if (!(number >= 0 && number <= MOST)) {
            throw table.error(column.describe() + " is no clear number from 0 to 1e15; write it as 1200 or 1200.5");
        }
        return number;
    }

    private List<CrashPeriod> inOrder(String source) throws InputException {
        List<CrashOrder.Place> places = new ArrayList<>();
        periods.forEach((key, rows) -> places.add(new CrashOrder.Place(key.version, key.period, rows.line)));
        List<CrashPeriod> ordered = new ArrayList<>();
        for (CrashOrder.Place place : CrashOrder.oldestFirst(source, places)) {
            Rows rows = Objects.requireNonNull(periods.get(new Key(place.version(), place.period())));
            List<CrashPeriod.Crash> counted = new ArrayList<>();
            rows.counts.forEach(
                    (kind, count) -> counted.add(new CrashPeriod.Crash(kind.failure(), kind.signature(), count)));
            ordered.add(new CrashPeriod(place.version(), place.period(), rows.exposure, counted));
        }
        return ordered;
    }
}
