package io.fixdetect.ingest.csv;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns by which the header of one kind of CSV is found, each with the other names that people and tools give it. */
public record CsvColumns(Map<String, List<String>> otherNames) {
    public static final CsvColumns NONE = new CsvColumns(Map.of());

    private static final Pattern NO_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]");

    public CsvColumns required(String name, String... others) {
        Map<String, List<String>> more = new LinkedHashMap<>(otherNames);
        more.put(name, List.of(others));
        return new CsvColumns(more);
    }

    public List<String> requiredNames() {
        return List.copyOf(otherNames.keySet());
    }

    List<String> missingIn(List<String> header) {
        return otherNames.entrySet().stream()
                .filter(column -> locate(header, column.getKey(), column.getValue()) < 0)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A column's position among {@link CsvHeader#columnName names}, or -1. Of several spellings, the first given wins. */
    static int locate(List<String> header, String name, List<String> others) {
        if (header.contains(name)) {
            return header.indexOf(name);
        }
        List<String> keys = header.stream().map(CsvColumns::key).toList();
        return Stream.concat(Stream.of(name), others.stream())
                .mapToInt(spelling -> keys.indexOf(key(spelling)))
                .filter(position -> position >= 0)
                .findFirst()
                .orElse(-1);
    }

    /** Equal for {@code Stack trace}, {@code stack_trace} and {@code stackTrace}. */
    public static String key(String name) {
        return NO_LETTER_OR_DIGIT.matcher(CsvHeader.columnName(name)).replaceAll("");
    }
}
