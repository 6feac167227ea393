package io.fixdetect.symptom.text;

import java.text.Normalizer;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Small operations on strings. */
public final class Strings {
    private static final Pattern SPACE = Pattern.compile("[\\s\\p{Cc}\\p{Z}]++");
    private static final Pattern ODD_SPACE = Pattern.compile("\\p{Zs}");
    private static final String ELLIPSIS = "...";

    /** Nothing below it has a second spelling. */
    private static final char NO_BREAK_SPACE = '\u00a0';

    private Strings() {}

    /** All of the text if the character is not in it. */
    public static String before(String text, char end) {
        int index = text.indexOf(end);
        return index < 0 ? text : text.substring(0, index);
    }

    /** All of the text if the character is not in it. */
    public static String afterLast(String text, char start) {
        return text.substring(text.lastIndexOf(start) + 1);
    }

    public static int indent(String line) {
        return line.length() - line.stripLeading().length();
    }

    public static String oneLine(String text) {
        return SPACE.matcher(text).replaceAll(" ").strip();
    }

    /** One spelling for what looks the same: macOS takes accents apart, and newer JDKs format with no-break spaces. */
    public static String normalised(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= NO_BREAK_SPACE) {
                return ODD_SPACE
                        .matcher(Normalizer.normalize(text, Normalizer.Form.NFC))
                        .replaceAll(" ");
            }
        }
        return text;
    }

    public static String abbreviate(String text, int maxLength) {
        if (text.length() <= maxLength) {
            return text;
        }
        int end = maxLength - ELLIPSIS.length();
        return text.substring(0, Character.isLowSurrogate(text.charAt(end)) ? end - 1 : end) + ELLIPSIS;
    }

    public static Set<String> wordSet(String words) {
        return SPACE.splitAsStream(words.strip()).collect(Collectors.toUnmodifiableSet());
    }
}
