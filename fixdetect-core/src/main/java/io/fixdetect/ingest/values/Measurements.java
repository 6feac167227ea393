package io.fixdetect.ingest.values;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads signed numbers, with a decimal point or comma. */
public final class Measurements {
    private static final Pattern PLAIN = Pattern.compile("[-+]?(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][-+]?\\d{1,3})?");
    private static final Set<String> MISSING = Set.of("", "nan", "na", "n/a", "#n/a", "null", "none", "-");
    private static final char MINUS_SIGN = '\u2212';

    private Measurements() {}

    public static boolean isMissing(String text) {
        return MISSING.contains(text.toLowerCase(Locale.ROOT));
    }

    public static boolean isNumber(String text) {
        return !Double.isNaN(parse(text, false)) || !Double.isNaN(parse(text, true));
    }

    /** NaN unless the text is a number. */
    public static double parse(String text, boolean decimalCommas) {
        if (!decimalCommas && PLAIN.matcher(text).matches()) {
            return Double.parseDouble(text);
        }
        boolean negative = text.startsWith("-") || text.indexOf(MINUS_SIGN) == 0;
        double amount = Amounts.parse(negative || text.startsWith("+") ? text.substring(1) : text, decimalCommas);
        return negative ? -amount : amount;
    }
}
