package io.fixdetect.ingest.git;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows a source file line by line, and says which method each is in.
 *
 * <p>A method is a line that looks like a declaration, and all that is indented below it. That holds for formatted code
 * in any of the usual languages and at any language level, and for code that does not compile, where a parser would
 * need one of each. What is nested in a method, such as a lambda, takes that method's name, as in a symptom's frames.
 */
final class MethodScanner {
    private static final int LONGEST_LINE = 400;
    private static final int TAB_WIDTH = 4;

    private static final Pattern COMMENT = Pattern.compile("//|/\\*|\\*|#");
    private static final Pattern ANNOTATIONS = Pattern.compile("(?:@[\\w.]++(?:\\([^()]*+\\))?\\s*+)*+");
    private static final Pattern BY_KEYWORD =
            Pattern.compile("(?:[\\w()]++\\s++)*?(?:def|fun|func|function\\*?|fn)\\s++"
                    + "(?:\\([^)]*+\\)\\s*+)?(?:<[^>]*+>\\s*+)?(?:[\\w<>]++\\.)*+(?:`([^`]++)`|([\\w$]++))");
    private static final Pattern BY_ASSIGNMENT = Pattern.compile(
            "(?:\\w++\\s++)*?([\\w$]++)\\s*+=\\s*+(?:async\\s++)?(?:function\\b|(?:\\([^()]*+\\)[^=]*+|\\w++\\s*+)=>)");
    private static final Pattern BY_TYPE =
            Pattern.compile("([^=(\"']*?)(?<![\\w$.])([\\w$]++)\\s*+(?:<[\\w, ]++>)?\\((.*)");
    private static final Pattern NO_METHOD = Pattern.compile(
            "\\b(?:class|interface|enum|record|struct|object|new|return|"
                    + "throw|if|else|for|while|switch|catch|try|synchronized(?=\\s*+\\()|import|var|const|await|extends|assert)\\b");
    private static final Pattern STARTS_VALUE = Pattern.compile("[^(]*?[^=!<>(]=(?!=)(?!.*\\{$).*");
    private static final Pattern CLOSES = Pattern.compile("[)\\]{}]|end\\b|throws\\b|where\\b");

    /** The indent of the declaration that the lines are under, or -1. */
    private int depth = -1;

    /** Empty for a field, whose value is no place to look for methods. */
    private String name = "";

    private boolean inLongString;

    /** Takes the next line. Comments and blank lines are in no method, since changing them does nothing. */
    Optional<String> next(String line) {
        String code = line.strip();
        boolean wasInString = inLongString;
        if (!wasInString && (code.isEmpty() || COMMENT.matcher(code).lookingAt())) {
            return Optional.empty();
        }
        inLongString ^= code.split("\"\"\"", -1).length % 2 == 0;
        int indent = indentOf(line);
        boolean goesOn = depth >= 0
                && (indent > depth || (indent == depth && CLOSES.matcher(code).lookingAt()));
        if (!wasInString && !goesOn) {
            declare(code.substring(0, Math.min(code.length(), LONGEST_LINE)), indent);
        }
        return depth < 0 || name.isEmpty() ? Optional.empty() : Optional.of(name);
    }

    private void declare(String line, int indent) {
        String code = ANNOTATIONS.matcher(line).replaceFirst("");
        name = methodIn(code).orElse("");
        depth = !name.isEmpty() || STARTS_VALUE.matcher(code).matches() ? indent : -1;
    }

    static Optional<String> declaredBy(String line) {
        return methodIn(ANNOTATIONS.matcher(line).replaceFirst(""));
    }

    private static Optional<String> methodIn(String code) {
        Matcher keyword = BY_KEYWORD.matcher(code);
        if (keyword.lookingAt()) {
            return Optional.of(keyword.group(1) != null ? keyword.group(1) : keyword.group(2));
        }
        Matcher assignment = BY_ASSIGNMENT.matcher(code);
        if (assignment.lookingAt()) {
            return Optional.of(assignment.group(1));
        }
        Matcher typed = BY_TYPE.matcher(code);
        if (!typed.matches()
                || NO_METHOD.matcher(code).region(0, typed.start(3)).find()) {
            return Optional.empty();
        }
        // With nothing before its name it is a call, unless a body follows and its arguments are plain names.
        boolean declares = !typed.group(1).isBlank()
                || (!typed.group(3).matches(".*(?:[\"'`]|=>|function).*")
                        && (code.endsWith("{") || code.endsWith("{}") || code.matches("\\p{Lu}\\w*\\p{Ll}\\w*\\(")));
        return declares ? Optional.of(typed.group(2)) : Optional.empty();
    }

    private static int indentOf(String line) {
        int indent = 0;
        for (int i = 0; i < line.length() && Character.isWhitespace(line.charAt(i)); i++) {
            indent += line.charAt(i) == '\t' ? TAB_WIDTH : 1;
        }
        return indent;
    }
}
