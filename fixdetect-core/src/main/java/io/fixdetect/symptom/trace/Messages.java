package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.Masks;
import io.fixdetect.symptom.text.Strings;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reduces a message to what stays the same from one occurrence to the next. */
public final class Messages {
    private static final int SUMMARY_LINES = 4;
    private static final int MAX_SUMMARY_LENGTH = 300;

    /** Further words are mostly data that the message quotes. */
    private static final int MAX_WORDS = 16;

    private static final Pattern WORD = Pattern.compile("\\p{L}(?:[\\p{L}\\p{M}_-]|[.$](?=\\p{L}))*+");

    /** Paths, URLs and records, whose parts are data. */
    private static final Pattern COMPOUND = Pattern.compile("(?<!\\S)(?=\\S*?(?:[/\\\\]|,\\S))\\S++");

    /** Quoted text, lists and placeholders. An apostrophe inside a word opens no quotation. */
    private static final Pattern VALUE = Pattern.compile(
            "\"[^\"]*+\"|(?<!\\p{L})'[^']*+'|`[^`]*+`|<[^<>]*+>|(?<!^)\\[[^\\[\\]]*+]|\\{[^{}]*+}|=[^\\s,;]++");

    private static final Pattern EXPECTATION =
            Pattern.compile("(?i)\\bexpect|\\bbut (?:was|got|found)\\b|\\bwant(?:ed)?\\b");

    /** A message that starts with an operand, as those of Python's and Node's assertions do. */
    private static final Pattern OPERATOR = Pattern.compile(
            "^assert|\\s(?:[!=]==?|[<>]=?|is not|(?:not|unexpectedly) (?:found in|in|less|greater|equal))\\s");

    private static final Pattern END_OF_LABEL = Pattern.compile("(?i)[:=(\\[{\"`]|(?<!\\p{L})'|"
            + "\\b(?:expect(?:ed|ing)?|actual|but|was|were|is|got|want(?:ed)?|received|returned|saw)\\b");

    /** In camel case or with dots. Constants and names with hyphens are more often data. */
    private static final Pattern SOURCE_NAME = Pattern.compile("(?:\\.?\\p{Lu}?\\p{Ll}{2,}+){2,32}+");

    private Messages() {}

    /** For people to read. */
    public static String summary(String message) {
        String start = nonBlankLines(message).limit(SUMMARY_LINES).collect(Collectors.joining(" "));
        return Strings.abbreviate(Strings.oneLine(Masks.apply(start)), MAX_SUMMARY_LENGTH);
    }

    /** The words of the first line, without values. A line that ends in a colon only announces the next one. */
    public static List<String> words(String message) {
        List<String> lines = nonBlankLines(message).limit(2).toList();
        boolean announces = lines.size() == 2 && lines.get(0).endsWith(":");
        return wordsOf(Masks.apply(announces ? String.join(" ", lines) : firstLine(message)));
    }

    /** As {@link #words}, but also without names and constants, which a message can spare if its place is known. */
    public static List<String> prose(String message) {
        return words(message).stream().filter(Messages::isProse).toList();
    }

    /** What the author of a check wrote before the compared values: "size" in "size expected:&lt;1&gt; but was...". */
    public static List<String> label(String message) {
        return wordsOfLabel(message).stream().filter(Messages::isProse).toList();
    }

    /** The names from the source in a label, such as {@code order.Total} or {@code idleCount}. */
    public static List<String> namesInLabel(String message) {
        return wordsOfLabel(message).stream()
                .filter(word -> !isProse(word) && SOURCE_NAME.matcher(word).matches())
                .map(ThrownException::withoutPackage)
                .toList();
    }

    /** testify prints the label below the compared values. */
    public static String testifyLabel(String message) {
        return nonBlankLines(message)
                .filter(line -> line.startsWith("Messages:"))
                .findFirst()
                .map(line -> String.join(" ", label(line.substring("Messages:".length()))))
                .orElse("");
    }

    private static List<String> wordsOfLabel(String message) {
        String line = firstLine(message);
        int explicitEnd = line.indexOf(" ==> ");
        if (explicitEnd < 0 && OPERATOR.matcher(line).find()) {
            return List.of();
        }
        String masked = Masks.apply(line);
        Matcher end = END_OF_LABEL.matcher(masked);
        return wordsOf(end.find() ? masked.substring(0, end.start()) : masked);
    }

    public static boolean statesExpectation(String message) {
        return EXPECTATION.matcher(firstLine(message)).find();
    }

    static boolean isComparison(String message) {
        return statesExpectation(message)
                || message.startsWith("Assert")
                || OPERATOR.matcher(firstLine(message)).find();
    }

    private static List<String> wordsOf(String masked) {
        // Twice, for a placeholder or list inside brackets.
        String withoutValues =
                VALUE.matcher(VALUE.matcher(masked).replaceAll(" ")).replaceAll(" ");
        return WORD.matcher(COMPOUND.matcher(withoutValues).replaceAll(" "))
                .results()
                .limit(MAX_WORDS)
                .map(word -> singular(word.group()))
                .toList();
    }

    /** "1 row" and "2 rows" are one message. */
    private static String singular(String word) {
        return word.length() > 3 && word.endsWith("s") && !word.endsWith("ss")
                ? word.substring(0, word.length() - 1)
                : word;
    }

    private static boolean isProse(String word) {
        return word.chars().skip(1).noneMatch(c -> Character.isUpperCase(c) || "-_.".indexOf(c) >= 0);
    }

    private static String firstLine(String message) {
        return nonBlankLines(message).findFirst().orElse("");
    }

    private static Stream<String> nonBlankLines(String message) {
        return message.lines().map(String::strip).filter(line -> !line.isEmpty());
    }
}
