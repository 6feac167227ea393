package io.fixdetect.ingest;

import io.fixdetect.changepoint.Series;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.csv.RowOrder;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.series.NumbersHeader;
import io.fixdetect.ingest.series.SeriesColumns;
import io.fixdetect.ingest.values.NaturalOrder;
import io.fixdetect.ingest.values.Numbers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One column of numbers from a CSV. Rows whose value is missing are left out of the series, but keep their numbers. */
public final class SeriesCsv {
    private static final Pattern VERSION = Pattern.compile("version|release");
    private static final Pattern POINT_BEFORE_THREE_DIGITS = Pattern.compile("[-+]?[1-9]\\d{0,2}\\.\\d{3}");
    private static final Pattern THREE_DIGITS = Pattern.compile("[-+]?[1-9]\\d\\d");
    private static final int FEWEST_OF_A_COUNTER = 10;

    private final String name;
    private final Series series;
    private final int[] rows;
    private final List<String> labels;

    private SeriesCsv(String name, Series series, int[] rows, List<String> labels) {
        this.name = name;
        this.series = series;
        this.rows = rows;
        this.labels = labels;
    }

    /**
     * Reads the file as people save it, with a header or without, and puts dated or numbered rows oldest first.
     *
     * @param column if null, the one named value, or else the only one with numbers apart from the first
     * @param exposure a column that says out of how much each value is counted, or null
     */
    public static SeriesCsv read(
            Path path, @Nullable String column, @Nullable String exposure, Consumer<Warning> warnings)
            throws InputException {
        // One cell anywhere can show that commas are decimal marks, so the file is read twice.
        SeriesColumns columns;
        boolean decimalCommas;
        try (CsvTable table = open(path)) {
            columns = SeriesColumns.choose(table, column, exposure);
            decimalCommas = hasDecimalCommas(table, table.column(columns.value()));
        }
        try (CsvTable table = open(path)) {
            List<Row> rows = readRows(table, columns, decimalCommas, warnings);
            if (column == null) {
                requireNoCounter(table, columns, rows);
                table.warnOfUnusedColumns(warnings);
            }
            return of(table, columns, inOrder(path.toString(), columns, rows, warnings));
        }
    }

    /**
     * A row of the file.
     *
     * @param value NaN if it has none
     * @param date what it has in the column by which rows are sorted
     */
    private record Row(double value, double exposure, String label, String date, int line) {
        boolean hasValue() {
            return !Double.isNaN(value);
        }
    }

    /** Of two columns of numbers the second is taken, unless it looks like the counter and the first does not. */
    private static void requireNoCounter(CsvTable table, SeriesColumns columns, List<Row> rows) throws InputException {
        List<Row> filled = rows.stream().filter(Row::hasValue).toList();
        if (columns.label() == null
                || columns.value().equals(SeriesColumns.USUAL_COLUMN)
                || SeriesColumns.isCounter(columns.label())
                || filled.size() < FEWEST_OF_A_COUNTER
                || !filled.stream().allMatch(row -> Numbers.isNumber(row.label))) {
            return;
        }
        RowOrder.Trend values = RowOrder.Trend.of(filled, Comparator.comparingDouble(Row::value));
        RowOrder.Trend labels = RowOrder.Trend.of(filled, Comparator.comparing(Row::label, NaturalOrder::compare));
        if (Math.max(values.rises(), values.falls()) == filled.size() - 1 && labels.rises() > 0 && labels.falls() > 0) {
            throw table.fileError("the column " + columns.value() + " counts up or down, as builds and times do;"
                    + " name the column to read, one of " + String.join(", ", table.names()));
        }
    }

    private static List<Row> inOrder(String source, SeriesColumns columns, List<Row> rows, Consumer<Warning> warnings)
            throws InputException {
        if (columns.date() == null) {
            return rows;
        }
        RowOrder<Row> order =
                new RowOrder<>(source, columns.date(), rows, row -> new RowOrder.Label(row.date, row.line));
        // As numbers, the versions 1.9 and 1.10 would fall.
        if (VERSION.matcher(columns.date()).find() || !rows.stream().allMatch(row -> Numbers.isNumber(row.date))) {
            return order.oldestFirst(rows);
        }
        RowOrder.Trend trend = RowOrder.Trend.of(rows, Comparator.comparingDouble(row -> Numbers.parse(row.date)));
        if (SeriesColumns.isCounter(columns.date())
                || (columns.date().equals("time") && (order.hasDates() || trend.onlyFalls()))) {
            return trend.onlyFalls() ? RowOrder.reversed(rows) : order.oldestFirst(rows);
        }
        // Any other column of numbers may be a second measurement.
        if (trend.onlyFalls() && rows.size() >= FEWEST_OF_A_COUNTER) {
            warnings.accept(new Warning(
                    source,
                    0,
                    "the column " + columns.date() + " only falls; if that means newest first, name it build or date"));
        }
        return rows;
    }

    private static CsvTable open(Path path) throws InputException {
        if (Files.isDirectory(path)) {
            throw new InputException(path.toString(), "is a folder, not a CSV");
        }
        return CsvTable.open(DiskFile.of(path), NumbersHeader::find);
    }

    private static boolean hasDecimalCommas(CsvTable table, CsvTable.Column column) throws InputException {
        InputException unclear = null;
        boolean hundreds = false;
        boolean decimalPoints = false;
        do {
            String text = column.text();
            if (text.indexOf(',') >= 0
                    && !Double.isNaN(Numbers.parse(text, true))
                    && (table.hasDecimalCommas() || Double.isNaN(Numbers.parse(text, false)))) {
                return true;
            }
            if (table.hasDecimalCommas()) {
                boolean grouped = POINT_BEFORE_THREE_DIGITS.matcher(text).matches();
                if (grouped && unclear == null) {
                    unclear = table.error(column.describe()
                            + " may have a decimal point or one between the thousands; write it as 1200 or 1,2");
                }
                hundreds |= THREE_DIGITS.matcher(text).matches();
                decimalPoints |= !grouped && text.contains(".");
            }
        } while (table.nextRow());
        // Read as a fraction, 1.002 would make a step of the rise from 998.
        if (unclear != null && hundreds && !decimalPoints) {
            throw unclear;
        }
        return false;
    }

    private static List<Row> readRows(
            CsvTable table, SeriesColumns columns, boolean decimalCommas, Consumer<Warning> warnings)
            throws InputException {
        CsvTable.Column value = table.column(columns.value());
        CsvTable.Column exposure = columns.exposure() == null ? table.noColumn() : table.column(columns.exposure());
        CsvTable.Column label = columns.label() == null ? table.noColumn() : table.column(columns.label());
        CsvTable.Column date = columns.date() == null ? table.noColumn() : table.column(columns.date());
        List<Row> rows = new ArrayList<>();
        while (table.nextRow()) {
            double count = Double.NaN;
            double amount = 1;
            if (!Numbers.isMissing(value.text()) && !(exposure.exists() && Numbers.isMissing(exposure.text()))) {
                if (CsvTable.saysTotal(label.text())) {
                    throw table.error("the row sums up the others, but would count as one more value; remove it");
                }
                count = number(table, value, decimalCommas);
                amount = exposure.exists() ? number(table, exposure, decimalCommas || table.hasDecimalCommas()) : 1;
                if (amount == 0 && count == 0) {
                    count = Double.NaN;
                } else if (exposure.exists() && (count < 0 || amount <= 0)) {
                    throw table.error(value.describe() + " cannot be a count out of " + exposure.describe());
                }
            }
            rows.add(new Row(count, amount, label.text(), date.text(), table.line()));
        }
        long empty = rows.stream().filter(row -> !row.hasValue()).count();
        if (empty == rows.size()) {
            throw table.fileError("the column " + columns.value() + " has no number");
        }
        if (empty > 0) {
            warnings.accept(table.fileWarning("left out " + empty + " of " + rows.size() + " rows, which have no value"
                    + (exposure.exists() ? " or exposure" : "")));
        }
        if (table.names().size() == 1 && rows.get(rows.size() - 1).line - rows.get(0).line >= rows.size()) {
            warnings.accept(table.fileWarning(
                    "indexes do not count the empty rows between the values; write NaN for a missing value"));
        }
        return rows;
    }

    private static SeriesCsv of(CsvTable table, SeriesColumns columns, List<Row> rows) throws InputException {
        List<Row> filled = rows.stream().filter(Row::hasValue).toList();
        double[] values = filled.stream().mapToDouble(Row::value).toArray();
        try {
            return new SeriesCsv(
                    table.title(columns.value()),
                    columns.exposure() == null
                            ? Series.of(values)
                            : Series.ofCounts(
                                    values,
                                    filled.stream().mapToDouble(Row::exposure).toArray()),
                    IntStream.range(0, rows.size())
                            .filter(index -> rows.get(index).hasValue())
                            .toArray(),
                    columns.label() == null
                            ? List.of()
                            : filled.stream().map(Row::label).toList());
        } catch (IllegalArgumentException e) {
            throw table.fileError(String.valueOf(e.getMessage()));
        }
    }

    private static double number(CsvTable table, CsvTable.Column column, boolean decimalCommas) throws InputException {
        double number = Numbers.parse(column.text(), decimalCommas);
        if (!(Math.abs(number) <= Series.LARGEST)) {
            throw table.error(column.describe() + " is no clear number up to 1e100; write it as 1200 or -0.5");
        }
        return number;
    }

    /** Of the column, as the header spells it. */
    public String name() {
        return name;
    }

    public Series series() {
        return series;
    }

    /** The 0-based number, counted from the oldest, of the row that has this index in the series. Blank rows are not counted. */
    public int row(int index) {
        return rows[index];
    }

    /** What that row has in the first column, such as a date or a build; if that is the series, in the first one of text. */
    public Optional<String> label(int index) {
        return labels.isEmpty() ? Optional.empty() : Optional.of(labels.get(index));
    }
}
