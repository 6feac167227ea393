package io.fixdetect.ingest;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the header of a table of numbers whose columns may have any names: the line above the first number. */
final class NumbersHeader {
    /** A header with no separator has one column, and a comma below it is then part of a number. */
    private static final char FOR_ONE_COLUMN = '\u001f';

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    private record Line(int offset, int above, String text) {}

    private NumbersHeader() {}

    static CsvHeader find(String start, String source) throws InputException {
        String separators = CsvHeader.separators(start, source);
        Line header = null;
        Matcher matcher = CsvHeader.LINE.matcher(start);
        for (int above = 0; above <= Limits.CSV_LINES_ABOVE_HEADER && matcher.find(); above++) {
            Line line = new Line(matcher.start(), above, matcher.group(1));
            char separator = separatorOf(line.text, separators);
            List<String> cells = cells(line.text, separator);
            if (cells.stream().anyMatch(Measurements::isNumber)
                    || (header != null && cells.stream().anyMatch(NumbersHeader::saysMissing))) {
                return header == null ? supplied(line, separator, cells.size()) : at(header, separators);
            }
            if (!cells.stream().allMatch(String::isEmpty) && !line.text.matches("(?i)\"?sep=.\"?")) {
                header = line;
            }
        }
        CsvHeader.requireText(start, source);
        throw new InputException(
                source, "has no row with a number; expected a header such as value, and numbers below it");
    }

    private static boolean saysMissing(String cell) {
        return !cell.isEmpty() && Measurements.isMissing(cell);
    }

    private static CsvHeader at(Line header, String separators) {
        char separator = separatorOf(header.text, separators);
        List<String> names = cells(header.text, separator).stream()
                .filter(name -> !name.isEmpty())
                .limit(1)
                .toList();
        return new CsvHeader(header.offset, header.above, separator, names, "");
    }

    private static CsvHeader supplied(Line first, char separator, int columns) {
        String names = IntStream.rangeClosed(1, columns)
                .mapToObj(number -> "column" + number)
                .collect(Collectors.joining(String.valueOf(separator), "", "\n"));
        return new CsvHeader(first.offset, first.above - 1, separator, List.of("column1"), names);
    }

    /** The comma comes last, since it is also a decimal mark. */
    private static char separatorOf(String line, String separators) {
        String bare = QUOTED.matcher(line).replaceAll("");
        return (char) (separators.replace(",", "") + ",")
                .chars()
                .filter(separator -> bare.indexOf(separator) >= 0)
                .findFirst()
                .orElse(FOR_ONE_COLUMN);
    }

    private static List<String> cells(String line, char separator) {
        String plain = QUOTED.matcher(line)
                .replaceAll(quoted -> Matcher.quoteReplacement(quoted.group().replace(separator, ' ')));
        return Arrays.stream(plain.split(Pattern.quote(String.valueOf(separator)), -1))
                .map(CsvHeader::columnName)
                .toList();
    }
}
