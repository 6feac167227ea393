package io.fixdetect.symptom;

import io.fixdetect.symptom.text.Strings;
import io.fixdetect.symptom.trace.ThrownException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads what a failed assertion demanded: the half of its message that the actual value does not change. */
final class ExpectedValues {
    /**
     * @param comparison such as "toBeLessThan" or "not equal"; the same for every set of parameters
     * @param words the rest of what was demanded, which may be a value without quotation marks
     * @param value as printed, or the empty string
     */
    record Expectation(String comparison, String words, String value) {
        static final Expectation NONE = new Expectation("", "", "");
    }

    /** Further down, "expected" is more often part of a quoted value or log. */
    private static final int LINES_SEARCHED = 4;

    private static final int MAX_TOKENS = 64;

    private static final Pattern JEST = Pattern.compile("expect\\([^()]*+(?:\\(\\))?\\)(?:\\.\\w++)++");
    private static final Pattern JEST_VALUE = Pattern.compile("Expected[ a-z]*+: *+(?:not |[<>]=? )?(.*)");
    private static final Pattern JEST_FIELD = Pattern.compile("^(?:- ++)?(\"\\w++\":)");
    private static final Pattern MOCK_CALL = Pattern.compile("\\w++\\.\\w++(?=\\()");
    private static final Pattern VERB_LINE = Pattern.compile("((?:not )?(?:to|should)(?: [a-z]++){1,8}+)[^:]*+:?(.*)");
    private static final Pattern GO_TYPE = Pattern.compile("^<[^<>]*+>: ");
    private static final Pattern KEYWORD =
            Pattern.compile("(?i)\\b(?:expect(?:ed|ing|s)?|want(?:ed)?)\\b(?: actual(?= [nt]))? *+(:)?");
    private static final Pattern PYTHON = Pattern.compile("assert .*? ([!=]=|[<>]=?|(?:not )?in|is(?: not)?) (.*)");
    private static final Pattern NODE = Pattern.compile("\\S++ !==? (-?[\\d.]++)");
    private static final Pattern NAME = Pattern.compile("[A-Za-z_$][\\w$]*+(?:\\.[A-Za-z_$][\\w$]*+){0,16}+(?![-@])");
    private static final Pattern BARE_VALUE = Pattern.compile("[^\\s,;]++");

    private static final Set<String> ENDS = Strings.wordSet("but got actual received found was // , ; .");
    private static final Set<String> CONSTANTS = Strings.wordSet("true false null nil undefined nan infinity");
    private static final Set<String> COMPARISONS = Strings.wordSet("""
            not no equal equals same less greater above below least most close between contain contains containing
            include match matches matching start starts end ends length size property instance throw thrown called
            < > <= >= == !=
            """);

    private ExpectedValues() {}

    static Expectation of(ThrownException thrown) {
        // JUnit 5 puts the author's own words first.
        int label = Strings.before(thrown.message(), '\n').lastIndexOf(" ==> ");
        List<String> lines = thrown.message()
                .substring(Math.max(label, 0))
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        if (lines.isEmpty()) {
            return Expectation.NONE;
        }
        List<String> head = lines.subList(0, Math.min(lines.size(), LINES_SEARCHED));
        return ofJest(head, lines)
                .or(() -> ofMock(thrown, head))
                .or(() -> ofOperator(head))
                .or(() -> ofVerbLine(lines, first(head, KEYWORD).isPresent()))
                .or(() -> ofSentence(head))
                .orElseGet(() -> ofQuotedSubject(lines.get(0)));
    }

    /** {@code expect(received).toBe(expected)}, and below it {@code Expected: 90}. */
    private static Optional<Expectation> ofJest(List<String> head, List<String> lines) {
        return first(head, JEST).map(matcher -> new Expectation(matcher.group(), "", jestValue(head, lines)));
    }

    /** In place of an object, Jest prints a diff. */
    private static String jestValue(List<String> head, List<String> lines) {
        return first(head, JEST_VALUE)
                .map(value -> value.group(1))
                .or(() -> first(lines, JEST_FIELD).map(field -> "{" + field.group(1)))
                .orElse("");
    }

    /** Mockito prints the call that it missed. */
    private static Optional<Expectation> ofMock(ThrownException thrown, List<String> lines) {
        return thrown.isFromMockito()
                ? first(lines, MOCK_CALL).map(call -> new Expectation(call.group(), "", ""))
                : Optional.empty();
    }

    /** {@code assert 80 == 90}, {@code 80 !== 90}. */
    private static Optional<Expectation> ofOperator(List<String> lines) {
        for (String line : lines) {
            Matcher python = PYTHON.matcher(line);
            Matcher node = NODE.matcher(line);
            if (python.matches()) {
                return Optional.of(new Expectation(python.group(1), "", python.group(2)));
            } else if (line.contains("!==") && node.matches()) {
                return Optional.of(new Expectation("", "", node.group(1)));
            }
        }
        return Optional.empty();
    }

    /** AssertJ, Gomega and Shouldly give the actual value, the verb and the expected value a line each. */
    private static Optional<Expectation> ofVerbLine(List<String> lines, boolean saysExpected) {
        for (int i = 1; i < lines.size(); i++) {
            Matcher verb = VERB_LINE.matcher(lines.get(i));
            if (verb.matches() && (saysExpected || i == 1)) {
                String below = i + 1 < lines.size() ? lines.get(i + 1) : "";
                String value = verb.group(2).isBlank() ? below : verb.group(2).strip();
                // Below a verb that takes no value comes the actual one, after a "but".
                return Optional.of(new Expectation(
                        verb.group(1),
                        "",
                        value.startsWith("but") ? "" : GO_TYPE.matcher(value).replaceFirst("")));
            }
        }
        return Optional.empty();
    }

    /** {@code expected: <90> but was}, {@code want 90}, {@code expected 80 to be below 4}. */
    private static Optional<Expectation> ofSentence(List<String> lines) {
        for (String line : lines) {
            Matcher keyword = KEYWORD.matcher(line);
            if (keyword.find()) {
                List<String> tokens = tokens(line.substring(keyword.end()));
                return Optional.of(ofPhrase(keyword.group(1) == null ? withoutActual(tokens) : tokens));
            }
        }
        return Optional.empty();
    }

    /** testify's {@code "5" is not less than "4"}. */
    private static Expectation ofQuotedSubject(String line) {
        return line.startsWith("\"") ? new Expectation(comparisonIn(tokens(line)), "", "") : Expectation.NONE;
    }

    /** What stands before "to" is the actual value, unless it is words, as in "expected the key to exist". */
    private static List<String> withoutActual(List<String> tokens) {
        int verb = tokens.indexOf("to");
        if (verb > 0 && tokens.get(verb - 1).equals("not")) {
            verb--;
        }
        boolean isValue = tokens.subList(0, Math.max(verb, 0)).stream()
                .anyMatch(token -> !isWord(token) || CONSTANTS.contains(token.toLowerCase(Locale.ROOT)));
        return isValue ? tokens.subList(verb, tokens.size()) : tokens;
    }

    private static Expectation ofPhrase(List<String> tokens) {
        List<String> words = tokens.stream().takeWhile(ExpectedValues::isWord).toList();
        String value = words.size() < tokens.size() ? tokens.get(words.size()) : "";
        return new Expectation(comparisonIn(words), String.join(" ", words), value);
    }

    private static String comparisonIn(List<String> tokens) {
        return tokens.stream().filter(COMPARISONS::contains).collect(Collectors.joining(" "));
    }

    private static boolean isWord(String token) {
        return COMPARISONS.contains(token) || NAME.matcher(token).matches();
    }

    /** Words and whole values, up to where the message turns to what happened instead. */
    private static List<String> tokens(String text) {
        List<String> tokens = new ArrayList<>();
        int start = 0;
        while (start < text.length() && tokens.size() < MAX_TOKENS) {
            if (text.charAt(start) == ' ' || text.charAt(start) == ':') {
                start++;
                continue;
            }
            String token = text.substring(start, endOfToken(text, start));
            if (ENDS.contains(token.toLowerCase(Locale.ROOT))) {
                break;
            }
            tokens.add(token);
            start += token.length();
        }
        return tokens;
    }

    private static int endOfToken(String text, int start) {
        char open = text.charAt(start);
        int kind = "\"'`<[{(".indexOf(open);
        if (kind >= 0 && !text.startsWith("< ", start) && !text.startsWith("<= ", start)) {
            return endOfBrackets(text, start, open, "\"'`>]})".charAt(kind));
        }
        Matcher name = NAME.matcher(text).region(start, text.length());
        if (name.lookingAt()) {
            return name.end();
        }
        Matcher value = BARE_VALUE.matcher(text).region(start, text.length());
        return value.lookingAt() ? value.end() : start + 1;
    }

    private static int endOfBrackets(String text, int start, char open, char close) {
        int depth = 1;
        for (int i = start + 1; i < text.length(); i++) {
            depth += text.charAt(i) == close ? -1 : text.charAt(i) == open ? 1 : 0;
            if (depth == 0) {
                return i + 1;
            }
        }
        return text.length();
    }

    private static Optional<Matcher> first(List<String> lines, Pattern pattern) {
        return lines.stream().map(pattern::matcher).filter(Matcher::find).findFirst();
    }
}
