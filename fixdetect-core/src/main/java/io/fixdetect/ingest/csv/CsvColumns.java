package io.fixdetect.ingest.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The columns of one kind of CSV, each with the other names that people and tools give it. Immutable. */
public final class CsvColumns {
    public static final CsvColumns NONE = new CsvColumns(List.of(), Map.of());

    private static final Pattern NO_LETTER_OR_DIGIT = Pattern.compile("[^\\p{L}\\p{N}]");

    private final List<String> required;
    private final Map<String, List<String>> spellings;

    private CsvColumns(List<String> required, Map<String, List<String>> spellings) {
        this.required = required;
        this.spellings = spellings;
    }

    /** As {@link #optional}, for a column by which the header is found. */
    public CsvColumns required(String name, String... others) {
        return new CsvColumns(
                Stream.concat(required.stream(), Stream.of(name)).toList(), optional(name, others).spellings);
    }

    /** Where a header has several of the spellings, the one that is given first wins. */
    public CsvColumns optional(String name, String... others) {
        Map<String, List<String>> more = new LinkedHashMap<>(spellings);
        more.put(
                name,
                Stream.concat(Stream.of(name), Stream.of(others))
                        .map(CsvColumns::key)
                        .toList());
        return new CsvColumns(required, more);
    }

    /** With the columns that describe a failure or a crash. */
    public CsvColumns withFailure() {
        return optional(
                        "type",
                        "exception type",
                        "exception class",
                        "exception name",
                        "error type",
                        "error class",
                        "failure type",
                        "crash type",
                        "exception")
                .optional(
                        "message",
                        "error message",
                        "exception message",
                        "failure message",
                        "crash message",
                        "error details",
                        "msg",
                        "error",
                        "failure",
                        "failure reason",
                        "reason")
                .optional(
                        "trace",
                        "stack trace",
                        "error stack trace",
                        "exception stack trace",
                        "failure trace",
                        "traceback",
                        "backtrace",
                        "call stack",
                        "stack");
    }

    public List<String> requiredNames() {
        return required;
    }

    /** The position of each column that a header has, given its {@link CsvHeader#columnName names}. */
    Map<String, Integer> locate(List<String> header) {
        List<String> keys = header.stream().map(CsvColumns::key).toList();
        Map<String, Integer> positions = new HashMap<>();
        spellings.forEach((name, forms) -> Stream.concat(
                        Stream.of(header.indexOf(name)), forms.stream().map(keys::indexOf))
                .filter(position -> position >= 0)
                .findFirst()
                .ifPresent(position -> positions.put(name, position)));
        return positions;
    }

    List<String> missingIn(List<String> header) {
        List<String> missing = new ArrayList<>(required);
        missing.removeAll(locate(header).keySet());
        return missing;
    }

    /** Equal for {@code Stack trace}, {@code stack_trace} and {@code stackTrace}. */
    public static String key(String name) {
        return NO_LETTER_OR_DIGIT.matcher(CsvHeader.columnName(name)).replaceAll("");
    }
}
