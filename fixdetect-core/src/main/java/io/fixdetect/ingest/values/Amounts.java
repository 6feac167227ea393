package io.fixdetect.ingest.values;

import java.util.regex.Pattern;

/** Reads counts and amounts as spreadsheets write them, with or without marks between the thousands. */
public final class Amounts {
    private static final int MAX_LENGTH = 40;
    private static final Pattern SPACE_OR_APOSTROPHE = Pattern.compile("(?<=\\d)['\\h](?=\\d{3}(?!\\d))");
    private static final Pattern PLAIN = Pattern.compile("\\d++(?:\\.\\d++)?(?:[eE][-+]?\\d{1,3})?");
    private static final Pattern COMMA_GROUPS = Pattern.compile("[1-9]\\d{0,2}(?:,\\d{3})++(?:\\.\\d++)?");
    private static final Pattern POINT_GROUPS = Pattern.compile("[1-9]\\d{0,2}(?:\\.\\d{3})++(?:,\\d++)?");

    private Amounts() {}

    /** NaN unless the text is a number, not below zero. */
    public static double parse(String text, boolean decimalCommas) {
        if (text.length() > MAX_LENGTH) {
            return Double.NaN;
        }
        String number = SPACE_OR_APOSTROPHE.matcher(text).replaceAll("");
        if (decimalCommas) {
            number = (POINT_GROUPS.matcher(number).matches() ? number.replace(".", "") : number).replace(',', '.');
        } else if (COMMA_GROUPS.matcher(number).matches()) {
            number = number.replace(",", "");
        }
        return PLAIN.matcher(number).matches() ? Double.parseDouble(number) : Double.NaN;
    }
}
