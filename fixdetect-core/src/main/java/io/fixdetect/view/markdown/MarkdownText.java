package io.fixdetect.view.markdown;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.Printable;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/*
 * Keeps users' text inert in Markdown. Backslashes are not enough: GitHub finds mentions, references, commit hashes
 * and emoji in the text that is left after parsing. It leaves only code alone, so whatever is not plainly a word or a
 * number becomes a code span.
 */
public final class MarkdownText {
    private static final int LONGEST_NAME = 160;
    private static final int LONGEST_SENTENCE = 400;

    private static final Pattern BACKTICKS = Pattern.compile("`+");
    private static final Pattern PUNCTUATED = Pattern.compile("(\\(?)(.+?)([),.:;]{0,2})");

    /** From the first quote to the last, since a commit's subject may have quotes of its own. */
    private static final Pattern QUOTING = Pattern.compile("(.+?) (\".*\")([),.:;]{0,2})(?: +(.*))?");

    private static final Pattern HARMLESS =
            Pattern.compile("(?!\\p{XDigit}{7}|www$)(?:[a-z]+|\\d[\\d,.]*%?)", Pattern.CASE_INSENSITIVE);

    private MarkdownText() {}

    /** A name or a title, as one code span. */
    public static String code(String text) {
        String shown = Clip.middle(Printable.line(text), LONGEST_NAME).strip();
        if (shown.isEmpty()) {
            return "";
        }
        // The shortest delimiter that will do, since GitHub's parser ignores long ones.
        Set<Integer> taken = BACKTICKS
                .matcher(shown)
                .results()
                .map(run -> run.group().length())
                .collect(toSet());
        int length = 1;
        while (taken.contains(length)) {
            length++;
        }
        String delimiter = "`".repeat(length);
        String padding = taken.isEmpty() ? "" : " ";
        return delimiter + padding + shown + padding + delimiter;
    }

    /** A sentence of ours that may hold users' text anywhere but at its start. What it quotes stays in one piece. */
    public static String prose(String sentence) {
        String text = Clip.middle(Printable.line(sentence), LONGEST_SENTENCE);
        Matcher quoted = QUOTING.matcher(text);
        return quoted.matches()
                ? words(quoted.group(1)) + " " + code(quoted.group(2)) + quoted.group(3)
                        + (quoted.group(4) == null ? "" : " " + words(quoted.group(4)))
                : words(text);
    }

    private static String words(String text) {
        return Pattern.compile(" +").splitAsStream(text).map(MarkdownText::word).collect(joining(" "));
    }

    private static String word(String word) {
        Matcher parts = PUNCTUATED.matcher(word);
        if (!parts.matches()) {
            return code(word);
        }
        return HARMLESS.matcher(parts.group(2)).matches()
                ? word
                : parts.group(1) + code(parts.group(2)) + parts.group(3);
    }
}
