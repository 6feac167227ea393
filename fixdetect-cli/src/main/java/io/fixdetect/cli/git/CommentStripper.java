package io.fixdetect.cli.git;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes out of a file what no test can depend on. It is no parser, so it keeps whatever is in doubt: text in quotes, a
 * comment sign with no space before it, and comments that tools obey.
 */
final class CommentStripper {
    private static final String QUOTED = String.join(
            "|",
            "\"\"\"(?s:.*?)\"\"\"",
            "'''(?s:.*?)'''",
            "`(?:[^`\\\\]++|\\\\(?s:.))*+`",
            "\"(?:[^\"\\\\\\n]++|\\\\(?s:.))*+\"",
            "'(?:[^'\\\\\\n]++|\\\\(?s:.))*+'");

    private static final Pattern SLASHES = Pattern.compile(QUOTED + "|(?<!\\S)(//.*|/\\*(?s:.*?)\\*/)");
    private static final Pattern HASHES = Pattern.compile(QUOTED + "|(?<!\\S)(#(?![{$]).*)");
    private static final Pattern OBEYED = Pattern.compile(
            "^#!|^//go:|^// \\+build|^/// <|coding[:=]|frozen_string_literal|@(?:jest|vitest|vite|jsx|ts-|flow)|Output:");

    private static final Pattern PROSE =
            Pattern.compile("(?:.*/)?(?:README|CHANGELOG)(?:\\.\\w+)?|docs?/.*\\.(?:md|rst|adoc)");

    /** Examples in the documentation may be run as tests. */
    private static final Pattern EXAMPLES = Pattern.compile("(?s)```.*?```|>>>.*?(?:\\n\\n|\\z)");

    private CommentStripper() {}

    static boolean isProse(String path) {
        return PROSE.matcher(path).matches();
    }

    /** What takes them out of a file of that name, if its language is known. */
    static Optional<UnaryOperator<String>> removerFor(String path) {
        if (path.matches(".*\\.(?:java|kts?|groovy|gradle|scala|[cm]?[jt]sx?|go|cs|swift|c|cpp|h)")) {
            return Optional.of(text -> without(SLASHES, text));
        } else if (path.matches(".*\\.(?:py|rb|sh|toml)")) {
            return Optional.of(text -> without(HASHES, text));
        } else if (isProse(path)) {
            return Optional.of(text ->
                    EXAMPLES.matcher(text).results().map(MatchResult::group).collect(joining()));
        }
        return Optional.empty();
    }

    private static String without(Pattern tokens, String text) {
        // The line breaks in quotes are marked, so that those lines do not count as blank.
        return tokens.matcher(text.replace("\r\n", "\n"))
                .replaceAll(token ->
                        token.group(1) == null || OBEYED.matcher(token.group()).find()
                                ? Matcher.quoteReplacement(token.group().replace("\n", "\0"))
                                : "")
                .lines()
                .map(String::stripTrailing)
                .filter(line -> !line.isEmpty())
                .collect(joining("\n"));
    }
}
