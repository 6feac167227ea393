package io.fixdetect.benchmarks;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A titled table, printed as aligned Markdown so that it reads well in a terminal and in the manual. */
public final class Table {
    private final String title;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(String title, String... headings) {
        this.title = title;
        rows.add(List.of(headings));
    }

    public void row(Object... cells) {
        rows.add(Arrays.stream(cells).map(String::valueOf).toList());
    }

    public static String decimal(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.3f", value);
    }

    /** A median number of runs: whole, halfway between two, or infinite. */
    public static String runs(double median) {
        if (!Double.isFinite(median)) {
            return Double.isNaN(median) ? "-" : "never";
        }
        return String.format(Locale.ROOT, median % 1 == 0 ? "%.0f" : "%.1f", median);
    }

    @Override
    public String toString() {
        List<Integer> widths = IntStream.range(0, rows.get(0).size())
                .mapToObj(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElseThrow())
                .toList();
        List<List<String>> lines = new ArrayList<>(rows);
        lines.add(1, widths.stream().map("-"::repeat).toList());
        return lines.stream().map(line -> padded(line, widths)).collect(Collectors.joining("", title + "\n\n", ""));
    }

    private static String padded(List<String> cells, List<Integer> widths) {
        return IntStream.range(0, cells.size())
                .mapToObj(i ->
                        cells.get(i) + " ".repeat(widths.get(i) - cells.get(i).length()))
                .collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
