package io.fixdetect.view.text;

import java.util.regex.Pattern;

/** Keeps users' text from driving a terminal or from reordering what is shown around it. */
public final class Printable {
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]{0,40}m");

    private Printable() {}

    /** Drops colour codes, turns line breaks into spaces and spells out other control characters. */
    public static String line(String text) {
        return clean(text, false);
    }

    /** As {@link #line}, but with line breaks and tabs kept. */
    public static String block(String text) {
        return clean(text, true);
    }

    private static String clean(String text, boolean keepLines) {
        StringBuilder clean = new StringBuilder(text.length());
        COLOUR.matcher(text).replaceAll("").replace("\r\n", "\n").codePoints().forEach(c -> {
            if (c == '\n' || c == '\t') {
                clean.append(keepLines ? (char) c : ' ');
            } else if (Character.isISOControl(c) || setsDirection(c) || Character.getType(c) == Character.SURROGATE) {
                clean.append(String.format("\\u%04x", c));
            } else {
                clean.appendCodePoint(c);
            }
        });
        return clean.toString();
    }

    private static boolean setsDirection(int c) {
        return (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
