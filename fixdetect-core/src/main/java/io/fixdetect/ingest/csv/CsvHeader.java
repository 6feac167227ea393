package io.fixdetect.ingest.csv;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.InputLimits;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where a table starts and what separates its cells. Both are found by looking for the required column names, which
 * title rows and {@code sep=} lines cannot mislead.
 *
 * @param offset of the header's first character
 * @param linesAbove how many lines come before it
 * @param required the columns by which it was found
 * @param supplied a header line to put before a table that has none, or the empty string
 */
public record CsvHeader(int offset, int linesAbove, char separator, List<String> required, String supplied) {

    public static final String DATABASE = "SQLite format 3";
    public static final Pattern LINE = Pattern.compile("([^\r\n]*)(?:\r\n?|\n|\\z)");
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\r\n\"])");
    private static final Pattern PADDING = Pattern.compile("[\\h\"\uFEFF]");
    private static final String SEPARATORS = ",;\t|";

    /** Searches the start of a file. */
    static CsvHeader find(String start, CsvColumns columns, String source) throws InputException {
        List<String> required = columns.requiredNames();
        String separators = separators(start, source);
        List<String> fewestMissing = required;
        int closestLine = 0;
        Matcher line = LINE.matcher(start);
        for (int above = 0; above <= InputLimits.CSV_LINES_ABOVE_HEADER && line.find(); above++) {
            for (int i = 0; i < separators.length(); i++) {
                List<String> missing = columns.missingIn(names(line.group(1), separators.charAt(i)));
                if (missing.isEmpty()) {
                    return new CsvHeader(line.start(), above, separators.charAt(i), required, "");
                }
                if (missing.size() < fewestMissing.size()) {
                    fewestMissing = missing;
                    closestLine = above + 1;
                }
            }
        }
        requireText(start, source);
        String problem = closestLine == 0
                ? "no CSV header found"
                : "the header has no column " + String.join(" or ", fewestMissing);
        throw new InputException(source, closestLine, problem + "; expected the columns " + String.join(",", required));
    }

    /** Those that the file may have, a declared one first. */
    public static String separators(String start, String source) throws InputException {
        if (start.isBlank()) {
            throw new InputException(source, "the file is empty");
        }
        Matcher declared = SEPARATOR_LINE.matcher(start);
        return (declared.lookingAt() ? declared.group(1) : "") + SEPARATORS;
    }

    public static void requireText(String start, String source) throws InputException {
        if (start.startsWith(DATABASE)) {
            throw new InputException(source, "is not a text file but a database; a store is read by status --store");
        } else if (start.indexOf('\0') >= 0) {
            throw new InputException(source, "is not a text file; unpack an archive, or save a spreadsheet as CSV");
        }
    }

    /** The form in which column names are compared. */
    public static String columnName(String cell) {
        return PADDING.matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    private static List<String> names(String line, char separator) {
        return Arrays.stream(line.split(Pattern.quote(String.valueOf(separator)), -1))
                .map(CsvHeader::columnName)
                .toList();
    }
}
