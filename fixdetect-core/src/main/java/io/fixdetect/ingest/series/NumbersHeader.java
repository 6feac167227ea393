package io.fixdetect.ingest.series;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.csv.CsvHeader;
import io.fixdetect.ingest.files.InputLimits;
import io.fixdetect.ingest.values.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the header of a table of numbers whose columns may have any names: the line above the first row of data. */
public final class NumbersHeader {
    /** A header with no separator has one column, and a comma below it is then part of a number. */
    private static final char FOR_ONE_COLUMN = '\u001f';

    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");

    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final Pattern FAILED_NUMBER = Pattern.compile("#[a-z/0]+[!?]|[-+]?inf(?:inity)?");

    private static final List<String> UNNAMED_IN_PANDAS = List.of("", "0");

    private record Line(int offset, int above, String text) {}

    private NumbersHeader() {}

    public static CsvHeader find(String start, String source) throws InputException {
        String separators = CsvHeader.separators(start, source);
        List<Line> lines = new ArrayList<>();
        Matcher matcher = CsvHeader.LINE.matcher(start);
        for (int above = 0; above <= InputLimits.CSV_LINES_ABOVE_HEADER && matcher.find(); above++) {
            Line line = new Line(matcher.start(), above, matcher.group(1));
            char separator = separatorOf(line.text, separators);
            List<String> cells = cells(line.text, separator);
            if (cells.stream().allMatch(String::isEmpty)
                    || line.text.matches("(?i)\"?sep=.\"?")
                    || (above == 0 && cells.equals(UNNAMED_IN_PANDAS))) {
                continue;
            }
            lines.add(line);
            if (cells.stream().anyMatch(Numbers::isNumber)
                    || (lines.size() > 1 && cells.stream().anyMatch(NumbersHeader::saysMissing))) {
                int first = firstOfData(lines, separator);
                return first == 0
                        ? supplied(lines.get(0), separator, cells.size())
                        : at(lines.get(first - 1), separators);
            }
        }
        CsvHeader.requireText(start, source);
        throw new InputException(
                source,
                "has no row with a number; expected a header such as value, and numbers without units below it");
    }

    /** The last line is data. So are those before it whose value is empty or spoilt, and they must not pass for the header. */
    private static int firstOfData(List<Line> lines, char separator) {
        List<List<String>> rows =
                lines.stream().map(line -> cells(line.text, separator)).toList();
        int first = rows.size() - 1;
        while (first > 0
                && (looksLikeData(rows.get(first - 1), rows.get(rows.size() - 1))
                        || (first > 1 && filled(rows.get(first - 1)) < filled(rows.get(first - 2))))) {
            first--;
        }
        return first;
    }

    /** It has a failed number, or a label such as a date that differs from the data's only in its digits. */
    private static boolean looksLikeData(List<String> row, List<String> data) {
        return row.stream().anyMatch(FAILED_NUMBER.asMatchPredicate())
                || IntStream.range(0, Math.min(row.size(), data.size()))
                        .filter(i -> DIGITS.matcher(row.get(i)).find())
                        .anyMatch(i -> shape(row.get(i)).equals(shape(data.get(i))));
    }

    private static String shape(String cell) {
        return DIGITS.matcher(cell).replaceAll("0");
    }

    private static long filled(List<String> row) {
        return row.stream().filter(cell -> !cell.isEmpty()).count();
    }

    private static boolean saysMissing(String cell) {
        return !cell.isEmpty() && Numbers.isMissing(cell);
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
