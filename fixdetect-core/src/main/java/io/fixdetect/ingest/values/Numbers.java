package io.fixdetect.ingest.values;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads numbers as runners and spreadsheets of any locale write them, with or without marks between the thousands. */
public final class Numbers {
    private static final int MAX_GROUPED_LENGTH = 40;

    /** Over thirty years: anything longer is no duration, and sums of shorter ones cannot overflow. */
    private static final double MAX_SECONDS = 1e9;

    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final char MINUS_SIGN = '\u2212';
    private static final Pattern PLAIN = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,3})?");
    private static final Pattern SPACE_OR_APOSTROPHE = Pattern.compile("(?<=\\d)['\\h](?=\\d{3}(?!\\d))");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(?:,\\d{3})++(?:\\.\\d++)?");
    private static final Pattern POINT_GROUPS = Pattern.compile("[-+]?[1-9]\\d{0,2}(?:\\.\\d{3})++(?:,\\d++)?");
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final Set<String> MISSING = Set.of("", "nan", "na", "n/a", "#n/a", "null", "none", "-");

    /** Most tests take a few whole milliseconds, and a duration of its own would be a fifth of a run's memory. */
    private static final List<Optional<Duration>> SHORT_DURATIONS = IntStream.range(0, 2000)
            .mapToObj(millis -> Optional.of(Duration.ofMillis(millis)))
            .toList();

    private Numbers() {}

    public static boolean isMissing(String text) {
        return MISSING.contains(text.toLowerCase(Locale.ROOT));
    }

    public static boolean isNumber(String text) {
        return !Double.isNaN(parse(text));
    }

    /** NaN unless the text is a number. A comma marks decimals only where it cannot mark thousands. */
    public static double parse(String text) {
        double number = parse(text, false);
        return Double.isNaN(number) ? parse(text, true) : number;
    }

    /** NaN unless the text is a number with that decimal mark. */
    public static double parse(String text, boolean decimalCommas) {
        if (!decimalCommas && PLAIN.matcher(text).matches()) {
            return Double.parseDouble(text);
        } else if (text.isEmpty() || text.length() > MAX_GROUPED_LENGTH) {
            return Double.NaN;
        }
        String number =
                SPACE_OR_APOSTROPHE.matcher(text.replace(MINUS_SIGN, '-')).replaceAll("");
        if (decimalCommas) {
            number = (POINT_GROUPS.matcher(number).matches() ? number.replace(".", "") : number).replace(',', '.');
        } else if (COMMA_GROUPS.matcher(number).matches()) {
            number = number.replace(",", "");
        }
        return PLAIN.matcher(number).matches() ? Double.parseDouble(number) : Double.NaN;
    }

    /** Empty unless the text is a number of seconds, not below zero. A lone comma is a decimal comma. */
    public static Optional<Duration> seconds(String text) {
        double seconds = isAmbiguous(text) ? parse(text, true) : parse(text);
        if (!(seconds >= 0 && seconds <= MAX_SECONDS)) {
            return Optional.empty();
        }
        long nanos = Math.round(seconds * 1e9);
        long millis = nanos / NANOS_PER_MILLI;
        return nanos % NANOS_PER_MILLI == 0 && millis < SHORT_DURATIONS.size()
                ? SHORT_DURATIONS.get((int) millis)
                : Optional.of(Duration.ofNanos(nanos));
    }

    /** As {@link #seconds(String)}, but also empty where a table leaves open what a comma means. */
    public static Optional<Duration> seconds(String cell, boolean hasDecimalCommas) {
        return !hasDecimalCommas && isAmbiguous(cell) ? Optional.empty() : seconds(cell);
    }

    /** Whether, as in {@code 1,234}, the comma may mark either decimals or thousands. */
    private static boolean isAmbiguous(String text) {
        return text.indexOf(',') >= 0 && AMBIGUOUS.matcher(text).matches();
    }
}
