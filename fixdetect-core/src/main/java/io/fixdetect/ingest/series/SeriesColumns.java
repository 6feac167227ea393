package io.fixdetect.ingest.series;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.CsvColumns;
import io.fixdetect.ingest.csv.CsvHeader;
import io.fixdetect.ingest.csv.CsvTable;
import io.fixdetect.ingest.values.Dates;
import io.fixdetect.ingest.values.Numbers;
import io.fixdetect.ingest.values.Timestamps;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which columns of a CSV make up a series.
 *
 * @param label the one that names the rows
 * @param date the one by which they are sorted
 */
public record SeriesColumns(
        String value,
        @Nullable String exposure,
        @Nullable String label,
        @Nullable String date) {
    public static final String USUAL_COLUMN = "value";

    /** The names of columns that count rows off, and measure nothing. */
    private static final Pattern COUNTER = Pattern.compile("(?:build|run|job|pipeline|commit|revision|version|release"
            + "|iteration|step|epoch|sample|row|index|seq|sequence)(?:id|no|nr|number)?"
            + "|id|no|nr|number|date|datetime|timestamp|day|week|month|year|period|column1|");

    public static boolean isCounter(String name) {
        return COUNTER.matcher(CsvColumns.key(name)).matches();
    }

    /** Leaves the table at its first row. */
    public static SeriesColumns choose(CsvTable table, @Nullable String column, @Nullable String exposure)
            throws InputException {
        table.nextRow();
        String ofExposure = exposure == null ? null : existing(table, exposure);
        String ofValue = column == null ? guess(table, ofExposure) : existing(table, column);
        if (ofValue.equals(ofExposure)) {
            throw table.fileError("the column " + ofValue + " cannot be its own exposure");
        }
        List<String> labels = new ArrayList<>();
        List<String> dates = new ArrayList<>();
        List<String> counters = new ArrayList<>();
        for (String name : table.names()) {
            // Spreadsheets leave any number of columns without a name.
            if (name.equals(ofValue) || name.equals(ofExposure) || Collections.frequency(table.names(), name) > 1) {
                continue;
            }
            boolean numbers = mayBeNumbers(table, name);
            if (name.equals(table.names().get(0)) || !numbers) {
                labels.add(name);
            }
            if (isDate(table.column(name).text()) && (!numbers || isCounter(name) || name.equals("time"))) {
                dates.add(name);
            } else if (numbers && isCounter(name)) {
                counters.add(name);
            }
        }
        return new SeriesColumns(ofValue, ofExposure, firstOf(labels, counters), firstOf(dates, counters, labels));
    }

    private static boolean isDate(String cell) {
        return Stream.of(Dates.Order.values())
                .anyMatch(order -> Timestamps.read(cell, order).isPresent());
    }

    @SafeVarargs
    private static @Nullable String firstOf(List<String>... choices) {
        for (List<String> names : choices) {
            if (!names.isEmpty()) {
                return names.get(0);
            }
        }
        return null;
    }

    private static boolean mayBeNumbers(CsvTable table, String name) throws InputException {
        String cell = table.column(name).text();
        return Numbers.isNumber(cell) || Numbers.isMissing(cell);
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
        long counters = numeric.stream().filter(SeriesColumns::isCounter).count();
        if (counters > 0 && counters < numeric.size()) {
            numeric.removeIf(SeriesColumns::isCounter);
        } else if (numeric.size() > 1) {
            numeric.remove(table.names().get(0));
        }
        if (numeric.size() != 1) {
            throw table.fileError("name the column to read, one of " + String.join(", ", table.names()));
        }
        return numeric.get(0);
    }
}
