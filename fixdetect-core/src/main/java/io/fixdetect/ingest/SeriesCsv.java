package io.fixdetect.ingest;

import io.fixdetect.changepoint.Series;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One column of numbers from a CSV. Rows whose value is missing are left out of the series, but keep their numbers. */
public final class SeriesCsv {
    private static final String USUAL_COLUMN = "value";

    private static final Pattern ISO_DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");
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
     * Reads the file as people save it, with a header or without.
     *
     * @param column if null, the one named value, or else the only one with numbers apart from the first
     * @param exposure a column that says out of how much each value is counted, or null
     */
    public static SeriesCsv read(
            Path path, @Nullable String column, @Nullable String exposure, Consumer<Warning> warnings)
            throws InputException {
        // One cell anywhere can show that commas are decimal marks, so the file is read twice.
        Columns columns;
        boolean decimalCommas;
        try (CsvTable table = open(path)) {
            columns = Columns.choose(table, column, exposure);
            decimalCommas = hasDecimalCommas(table, table.column(columns.value));
        }
        Consumer<String> warn = warning -> warnings.accept(new Warning(path.toString(), 0, warning));
        try (CsvTable table = open(path)) {
            SeriesCsv csv = readRows(table, columns, decimalCommas, warn);
            if (column == null
                    && !columns.value.equals(USUAL_COLUMN)
                    && table.names().size() > 1
                    && csv.onlyRises()) {
                warn.accept("took the column " + csv.name
                        + ", which only rises, as builds and times do; name another if you meant that");
            }
            if (csv.hasFallingDates()) {
                warn.accept("the dates fall, but rows are taken as oldest first, so up and down are swapped");
            }
            return csv;
        }
    }

    private boolean onlyRises() {
        return series.length() >= FEWEST_OF_A_COUNTER
                && IntStream.range(1, series.length()).allMatch(i -> series.value(i) > series.value(i - 1));
    }

    private boolean hasFallingDates() {
        return labels.size() > 1
                && labels.stream().allMatch(label -> ISO_DATE.matcher(label).lookingAt())
                && labels.get(0).compareTo(labels.get(labels.size() - 1)) > 0;
    }

    private static CsvTable open(Path path) throws InputException {
        if (Files.isDirectory(path)) {
            throw new InputException(path.toString(), "is a folder, not a CSV");
        }
        return CsvTable.open(DiskEntry.of(path), NumbersHeader::find);
    }

    private record Columns(
            String value,
            @Nullable String exposure,
            @Nullable String label) {
        /** Leaves the table at its first row. */
        static Columns choose(CsvTable table, @Nullable String column, @Nullable String exposure)
                throws InputException {
            table.nextRow();
            String ofExposure = exposure == null ? null : existing(table, exposure);
            String ofValue = column == null ? guess(table, ofExposure) : existing(table, column);
            if (ofValue.equals(ofExposure)) {
                throw table.fileError("the column " + ofValue + " cannot be its own exposure");
            }
            for (String name : table.names()) {
                if (!name.equals(ofValue)
                        && !name.equals(ofExposure)
                        && (name.equals(table.names().get(0)) || !mayBeNumbers(table, name))) {
                    return new Columns(ofValue, ofExposure, name);
                }
            }
            return new Columns(ofValue, ofExposure, null);
        }

        private static boolean mayBeNumbers(CsvTable table, String name) throws InputException {
            String cell = table.column(name).text();
            return Measurements.isNumber(cell) || Measurements.isMissing(cell);
        }

        private static String existing(CsvTable table, String column) throws InputException {
            String name = CsvHeader.columnName(column);
            if (!table.names().contains(name)) {
                throw table.fileError("has no column " + column + ", only " + String.join(", ", table.names()));
            }
            return name;
        }

        private static String guess(CsvTable table, @Nullable String exposure) throws InputException {
            if (table.names().contains(USUAL_COLUMN)) {
                return USUAL_COLUMN;
            }
            List<String> numeric = new ArrayList<>();
            for (String name : table.names()) {
                if (!name.equals(exposure) && mayBeNumbers(table, name)) {
                    numeric.add(name);
                }
            }
            if (numeric.isEmpty() && table.names().size() <= 2) {
                // The first value is spoilt, and reading it says how.
                return table.names().get(table.names().size() - 1);
            }
            if (numeric.size() > 1) {
                numeric.remove(table.names().get(0));
            }
            if (numeric.size() != 1) {
                throw table.fileError("name the column to read, one of " + String.join(", ", table.names()));
            }
            return numeric.get(0);
        }
    }

    private static boolean hasDecimalCommas(CsvTable table, CsvTable.Column column) throws InputException {
        do {
            String text = column.text();
            if (text.indexOf(',') >= 0
                    && !Double.isNaN(Measurements.parse(text, true))
                    && (table.hasDecimalCommas() || Double.isNaN(Measurements.parse(text, false)))) {
                return true;
            }
        } while (table.nextRow());
        return false;
    }

    private static SeriesCsv readRows(CsvTable table, Columns columns, boolean decimalCommas, Consumer<String> warnings)
            throws InputException {
        CsvTable.Column value = table.column(columns.value);
        CsvTable.Column exposure = columns.exposure == null ? null : table.column(columns.exposure);
        CsvTable.Column label = columns.label == null ? null : table.column(columns.label);
        DoubleStream.Builder values = DoubleStream.builder();
        DoubleStream.Builder exposures = DoubleStream.builder();
        IntStream.Builder rows = IntStream.builder();
        List<String> labels = new ArrayList<>();
        int row = 0;
        int firstLine = 0;
        int lastLine = 0;
        for (; table.nextRow(); row++) {
            lastLine = table.line();
            firstLine = row == 0 ? lastLine : firstLine;
            if (Measurements.isMissing(value.text()) || (exposure != null && Measurements.isMissing(exposure.text()))) {
                continue;
            }
            if (label != null && CsvTable.saysTotal(label.text())) {
                throw table.error("the row sums up the others, but would count as one more value; remove it");
            }
            double count = number(table, value, decimalCommas);
            if (exposure != null) {
                double amount = number(table, exposure, decimalCommas || table.hasDecimalCommas());
                if (amount == 0 && count == 0) {
                    continue;
                }
                if (count < 0 || amount <= 0) {
                    throw table.error(value.describe() + " cannot be a count out of " + exposure.describe());
                }
                exposures.add(amount);
            }
            values.add(count);
            rows.add(row);
            if (label != null) {
                labels.add(label.text());
            }
        }
        double[] all = values.build().toArray();
        if (all.length == 0) {
            throw table.fileError("the column " + columns.value + " has no number");
        }
        if (all.length < row) {
            warnings.accept("left out " + (row - all.length) + " of " + row + " rows, which have no value"
                    + (exposure == null ? "" : " or exposure"));
        }
        if (table.names().size() == 1 && lastLine - firstLine >= row) {
            warnings.accept("indexes do not count the empty rows between the values; write NaN for a missing value");
        }
        try {
            Series series = exposure == null
                    ? Series.of(all)
                    : Series.ofCounts(all, exposures.build().toArray());
            return new SeriesCsv(
                    table.title(columns.value), series, rows.build().toArray(), labels);
        } catch (IllegalArgumentException e) {
            throw table.fileError(String.valueOf(e.getMessage()));
        }
    }

    private static double number(CsvTable table, CsvTable.Column column, boolean decimalCommas) throws InputException {
        double number = Measurements.parse(column.text(), decimalCommas);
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

    /** The 0-based number of the row that has this index in the series. Blank rows are not counted. */
    public int row(int index) {
        return rows[index];
    }

    /** What that row has in the first column, such as a date or a build; if that is the series, in the first one of text. */
    public Optional<String> label(int index) {
        return labels.isEmpty() ? Optional.empty() : Optional.of(labels.get(index));
    }
}
