package io.fixdetect.grouping;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/*
 * Guesses whether an expected value was written in the test, and so is the same in every run, or was computed.
 *
 * Errs towards computed: a wrong yes gives a flake a new symptom for each value, whereas a wrong no only leaves two
 * assertions with less to tell them apart.
 */
final class Literals {
    private static final String ANY_NUMBER = "<n>";

    /** JUnit 4 and Chai shorten longer texts, by a rule that depends on the actual value. */
    private static final int MAX_VALUE_LENGTH = 20;

    private static final int MAX_WORDS_LENGTH = 80;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++(?:\\.\\d++)?)[LlFfDdMm]?\\.?");

    /** One digit, or a round number such as 90, 450, 2000 or 0.5. */
    private static final Pattern PLAIN_NUMBER = Pattern.compile("(?:\\d|\\d\\d?0{1,6}+)(?:\\.[05]0*+)?");

    private static final Pattern PACKAGE = Pattern.compile("\\b(?:[a-z]\\w*+\\.){2,16}+(?=[A-Z])");
    private static final Pattern TEXT = Pattern.compile("[\\p{L} ,._/!?-]*+");

    /** Random letters, and the first and last name that a library of fake data makes up. */
    private static final Pattern MADE_UP = Pattern.compile(
            "(?i:[b-df-hj-np-tv-xz]{5})|\\p{Ll}\\p{Lu}{2}|\\p{Lu}{2}\\p{Ll}|^\\p{Lu}\\p{Ll}++ \\p{Lu}\\p{Ll}");

    /** The brackets and quotation marks around a value, and those with which JUnit 4 marks a difference. */
    private static final Pattern DELIMITERS = Pattern.compile("[<>\\[\\]\"'`]");

    private Literals() {}

    /** The value if it looks written, else a placeholder for a number, else the empty string. */
    static String of(String printed, boolean numbersCount) {
        String value = DELIMITERS.matcher(printed).replaceAll("").strip();
        Matcher number = NUMBER.matcher(value);
        if (number.matches()) {
            return numbersCount && PLAIN_NUMBER.matcher(number.group(1)).matches() ? value : ANY_NUMBER;
        }
        Matcher qualified = PACKAGE.matcher(value);
        if (qualified.lookingAt()) {
            return words(value);
        }
        return value.length() <= MAX_VALUE_LENGTH && !value.contains("...") ? words(value) : "";
    }

    /** The text, with classes by their simple names, or the empty string if any of it may vary. */
    static String words(String text) {
        String simple = PACKAGE.matcher(text).replaceAll("");
        boolean isWritten = simple.length() <= MAX_WORDS_LENGTH
                && TEXT.matcher(simple).matches()
                && (simple.contains("Exception") || !MADE_UP.matcher(simple).find())
                && Masks.apply(simple).equals(simple);
        return isWritten ? simple : "";
    }
}
