package io.fixdetect.ingest;

import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Outcome;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a stream of crashes: a row for each kind of crash in a version or period, with the exposure of all of that. */
public final class CrashCsv {
    private static final List<String> REQUIRED = List.of("exposure", "crashes");
    private static final Pattern VERSION_NUMBER = Pattern.compile("[vV]?\\d++(?:\\.\\d++)*+");
    private static final Pattern NUMBER_OR_TIME =
            Pattern.compile("\\d++|\\d{4}-W?\\d\\d(?:-\\d\\d(?:[T ][\\d:.]++Z?)?)?");

    /** Far above any real count, and far enough below the end of a long for sums. */
    private static final double MOST = 1e15;

    private record Key(String version, String period) {}

    private record Rows(double exposure, int line, Map<CrashPeriod.Crash, Long> counts) {}

    private final CsvTable table;
    private final Map<Key, Rows> periods = new LinkedHashMap<>();

    /** A trace comes again in every period, and is kept once. */
    private final Map<CrashPeriod.Crash, CrashPeriod.Crash> kinds = new LinkedHashMap<>();

    private CrashCsv(CsvTable table) {
        this.table = table;
    }

    /** Whether a path is a CSV with the columns of crashes. */
    public static boolean holdsCrashes(Path path) {
        try (Reader text = Text.open(DiskEntry.of(path))) {
            CsvHeader.find(Text.upTo(CsvHeader.SEARCHED_CHARS, text), REQUIRED, path.toString());
            return true;
        } catch (IOException other) {
            return false;
        }
    }

    /**
     * The periods, oldest first. Versions that are all dotted numbers are sorted, as are periods that are all numbers or ISO
     * dates; any others are taken in the order of the file.
     */
    public static List<CrashPeriod> read(Path path) throws InputException {
        try (CsvTable table = CsvTable.open(DiskEntry.of(path), REQUIRED)) {
            CrashCsv csv = new CrashCsv(table);
            while (table.nextRow()) {
                csv.addRow();
            }
            if (csv.periods.isEmpty()) {
                throw new InputException(path.toString(), "has a header but no rows");
            }
            return csv.inOrder();
        }
    }

    private void addRow() throws InputException {
        Key key = new Key(table.column("version").text(), table.column("period").text());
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
        double exposure = number(table.column("exposure"));
        double count = number(table.column("crashes"));
        Rows rows = periods.computeIfAbsent(key, unused -> new Rows(exposure, table.line(), new LinkedHashMap<>()));
        if (rows.exposure != exposure) {
            throw table.error(table.column("exposure").describe() + " differs from that in line " + rows.line
                    + "; every row of a version and period gives the exposure of all of it");
        }
        if (count != Math.rint(count)) {
            throw table.error(table.column("crashes").describe() + " is not a whole number");
        }
        if (count > 0 && exposure == 0) {
            throw table.error("there are crashes but no exposure");
        }
        if (count > 0) {
            Failure failure = CaseAttempts.failed(
                            Outcome.FAIL,
                            table.column("type").text(),
                            table.column("message").lines(),
                            table.column("trace").lines())
                    .failure();
            CrashPeriod.Crash kind =
                    new CrashPeriod.Crash(failure, table.column("signature").text(), 1);
            rows.counts.merge(kinds.computeIfAbsent(kind, Function.identity()), (long) count, Long::sum);
        }
    }

    private double number(CsvTable.Column column) throws InputException {
        double number = Amounts.parse(column.required(), table.hasDecimalCommas());
        if (!(number <= MOST)) {
            throw table.error(column.describe() + " is no clear number from 0 to 1e15; write it as 1200 or 1200.5");
        }
        return number;
    }

    private List<CrashPeriod> inOrder() {
        List<Key> keys = new ArrayList<>(periods.keySet());
        sortIfAllMatch(keys, Key::period, NUMBER_OR_TIME);
        sortIfAllMatch(keys, key -> key.version.replaceFirst("^[vV]", ""), VERSION_NUMBER);
        List<CrashPeriod> ordered = new ArrayList<>();
        for (Key key : keys) {
            Rows rows = Objects.requireNonNull(periods.get(key));
            List<CrashPeriod.Crash> crashes = new ArrayList<>();
            rows.counts.forEach(
                    (kind, count) -> crashes.add(new CrashPeriod.Crash(kind.failure(), kind.signature(), count)));
            ordered.add(new CrashPeriod(key.version, key.period, rows.exposure, crashes));
        }
        return ordered;
    }

    private static void sortIfAllMatch(List<Key> keys, Function<Key, String> name, Pattern form) {
        if (keys.stream().map(name).allMatch(form.asMatchPredicate())) {
            keys.sort(Comparator.comparing(name, NaturalOrder::compare));
        }
    }
}
