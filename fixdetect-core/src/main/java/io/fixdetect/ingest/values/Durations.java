package io.fixdetect.ingest.values;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a number of seconds as runners and spreadsheets of any locale write it. */
public final class Durations {
    /** Over thirty years: anything longer is no duration, and sums of shorter ones cannot overflow. */
    private static final double MAX_SECONDS = 1e9;

    private static final int MAX_LENGTH = 40;
    private static final int SIMPLE_LENGTH = 9;
    private static final Pattern PLAIN = Pattern.compile("(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d+)?");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?");
    private static final Pattern OTHER_GROUPS = Pattern.compile("[1-9]\\d{0,2}([.'\\h]\\d{3})+([.,]\\d+)?");
    private static final Pattern GROUP_MARK = Pattern.compile("['\\h]|\\.(?=.*,)");
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");

    private Durations() {}

    /** Empty unless the text is a finite number, not below zero. A lone comma is a decimal comma. */
    public static Optional<Duration> parse(String text) {
        if (text.isEmpty() || text.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        long nanos = simpleNanos(text);
        if (nanos >= 0) {
            return Optional.of(Duration.ofNanos(nanos));
        }
        String number = withoutGrouping(text);
        if (number.isEmpty()) {
            return Optional.empty();
        }
        double seconds = Double.parseDouble(number.replace(',', '.'));
        return seconds > MAX_SECONDS ? Optional.empty() : Optional.of(Duration.ofNanos(Math.round(seconds * 1e9)));
    }

    /** As {@link #parse}, but also empty where a table leaves open what a comma means. */
    public static Optional<Duration> parseCell(String text, boolean hasDecimalCommas) {
        return !hasDecimalCommas && isAmbiguous(text) ? Optional.empty() : parse(text);
    }

    /** Whether, as in {@code 1,234}, the comma may mark either decimals or thousands. */
    static boolean isAmbiguous(String text) {
        return text.indexOf(',') >= 0 && AMBIGUOUS.matcher(text).matches();
    }

    /** The fast path for nearly every value, such as {@code 0.012}. Returns -1 for any other form. */
    private static long simpleNanos(String text) {
        int point = text.indexOf('.');
        if (point == 0 || text.length() > SIMPLE_LENGTH) {
            return -1;
        }
        long digits = 0;
        long nanosPerUnit = 1_000_000_000;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= '0' && c <= '9') {
                digits = 10 * digits + (c - '0');
                nanosPerUnit /= point > 0 && i > point ? 10 : 1;
            } else if (i != point) {
                return -1;
            }
        }
        return digits * nanosPerUnit;
    }

    private static String withoutGrouping(String text) {
        if (PLAIN.matcher(text).matches()) {
            return text;
        } else if (COMMA_GROUPS.matcher(text).matches()) {
            return text.replace(",", "");
        } else if (OTHER_GROUPS.matcher(text).matches()) {
            String number = GROUP_MARK.matcher(text).replaceAll("");
            return PLAIN.matcher(number).matches() ? number : "";
        }
        return "";
    }
}
