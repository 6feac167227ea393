package io.fixdetect.symptom;

import io.fixdetect.symptom.text.Masks;
import io.fixdetect.symptom.trace.ThrownException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/*
 * Guesses whether an expected value was written in the test, and so is the same in every run, or was computed.
 *
 * A wrong yes gives a flake a new symptom for each value, and a wrong no may let a break pass for the flake. So what
 * counts is what can take few values: small or round numbers, plain words, and the names of classes and fields.
 */
final class AssertionLiterals {
    private static final String ANY_NUMBER = "<n>";

    /** JUnit 4, which puts a difference in brackets, shortens longer texts by a rule that depends on the actual value. */
    private static final int NEVER_SHORTENED = 20;

    private static final int MAX_WORDS_LENGTH = 80;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d++(?:\\.\\d++)?)[LlFfDdMm]?\\.?");

    /** One digit, or a round number such as 90, 450, 2000 or 0.5. */
    private static final Pattern ROUND_NUMBER = Pattern.compile("(?:\\d|\\d\\d?0{1,6}+)(?:\\.[05]0*+)?");

    /** Two digits, or one of the usual HTTP statuses. */
    private static final Pattern SMALL_NUMBER = Pattern.compile("\\d\\d|20[1246]|30[12478]|40[13-59]|42[29]|50[1-4]");

    /** In {@code expected:<97> but was:<100>}, the arguments of {@code assertEquals} were swapped. */
    private static final Pattern ROUND_ACTUAL = Pattern.compile("but (?:was|found):? ?[<\\[]\\d{1,2}0{2,6}+[>\\]]");

    /** How JavaScript and Python print an object. Its values may be computed, but its fields are written. */
    private static final Pattern FIRST_FIELD = Pattern.compile("(?:\\[ ?)?\\{ ?[\"']?(\\w++)[\"']?:");

    private static final Pattern PACKAGE = Pattern.compile("\\b(?:[a-z]\\w*+\\.){2,16}+(?=[A-Z])");
    private static final Pattern TEXT = Pattern.compile("[\\p{L} ,._/!?-]*+");

    /** Random letters, and the first and last name that a library of fake data makes up. */
    private static final Pattern MADE_UP = Pattern.compile(
            "(?i:[b-df-hj-np-tv-xz]{5})|\\p{Ll}\\p{Lu}{2}|\\p{Lu}{2}\\p{Ll}|^\\p{Lu}\\p{Ll}++ \\p{Lu}\\p{Ll}");

    /** The brackets and quotation marks around a value, and those with which JUnit 4 marks a difference. */
    private static final Pattern DELIMITERS = Pattern.compile("[<>\\[\\]\"'`]");

    private AssertionLiterals() {}

    /** The value that a failure expected if it looks written, else a placeholder for a number, else the empty string. */
    static String of(String printed, ThrownException failure, boolean numbersCount) {
        Matcher field = FIRST_FIELD.matcher(printed);
        if (field.lookingAt()) {
            return words(field.group(1));
        }
        String value = DELIMITERS.matcher(printed).replaceAll("").strip();
        Matcher number = NUMBER.matcher(value);
        if (number.matches()) {
            return numbersCount && isWrittenNumber(number.group(1), failure) ? value : ANY_NUMBER;
        }
        if (PACKAGE.matcher(value).lookingAt()) {
            return words(value);
        }
        boolean mayBeShortened = value.length() > NEVER_SHORTENED && printed.contains("[");
        return mayBeShortened || value.contains("...") ? "" : words(value);
    }

    private static boolean isWrittenNumber(String digits, ThrownException failure) {
        return ROUND_NUMBER.matcher(digits).matches()
                || (SMALL_NUMBER.matcher(digits).matches()
                        && !ROUND_ACTUAL.matcher(failure.message()).find());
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
