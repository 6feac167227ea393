package io.fixdetect.symptom.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the source code that a trace quotes, in a form that comments and formatting do not change. */
public final class QuotedSource {
    public static final int MAX_LINES = 20;

    /** RSpec, Spock, Node's assert and GoogleTest print the source after these words. */
    private static final Pattern ANNOUNCEMENT = Pattern.compile("Failure/Error:|Condition not satisfied:|"
            + "evaluated to a falsy value:|Expected equality of these values:|^Value of:|^(?=Assert\\.That\\(.*,)");

    /** A line of the excerpt that Playwright, Jest and Vitest print. */
    private static final Pattern NUMBERED = Pattern.compile("\\s*+(>)?\\s*+\\d++ ?\\|(.*)");

    private static final Pattern UNDERLINE = Pattern.compile("\\s*+\\|?\\s*+[~^]++");

    /** Raising a time limit is the usual attempt at a fix, and must not make the failure a new one. */
    private static final Pattern TIME_LIMIT = Pattern.compile("(?i),? ?\\b(?:timeout|wait)\\w*+[=:][\\d_.*]++");

    private static final Pattern TRAILING_COMMA = Pattern.compile(",(?=[)\\]}])|;$");

    private QuotedSource() {}

    /** The statement that starts in the first line, or the empty string. */
    public static String startOf(List<String> lines, String... commentStarts) {
        StringBuilder code = new StringBuilder();
        for (String line : lines.subList(0, Math.min(lines.size(), MAX_LINES))) {
            if (!UNDERLINE.matcher(line).matches()) {
                appendCode(line, commentStarts, code);
                if (isComplete(code.toString())) {
                    break;
                }
            }
        }
        String withoutCommas = TRAILING_COMMA.matcher(code).replaceAll("");
        String statement = isComplete(withoutCommas) ? withoutCommas.replaceAll("[(){}]", " ") : withoutCommas;
        // Formatters add brackets when they wrap a line.
        return TIME_LIMIT.matcher(statement).replaceAll("").replace(" ", "");
    }

    /** False where the trace shows only the first of a statement's lines. */
    public static boolean isComplete(String statement) {
        int depth = 0;
        boolean quoted = false;
        for (int i = 0; i < statement.length(); i++) {
            char c = statement.charAt(i);
            quoted ^= c == '"';
            depth += quoted ? 0 : ("([{".indexOf(c) >= 0 ? 1 : 0) - (")]}".indexOf(c) >= 0 ? 1 : 0);
        }
        return !statement.isEmpty() && depth <= 0;
    }

    /** The first failing statement that a runner quotes apart from the frames, or the empty string. */
    public static String quotedIn(List<String> lines) {
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).strip();
            Matcher announcement = ANNOUNCEMENT.matcher(line);
            if (announcement.find()) {
                return announced(line.substring(announcement.end()), lines.subList(i + 1, lines.size()));
            }
            Matcher numbered = NUMBERED.matcher(line);
            if (numbered.matches() && (numbered.group(1) != null || isUnderlined(lines, i))) {
                return excerpt(lines.subList(i, lines.size()));
            }
        }
        return "";
    }

    private static boolean isUnderlined(List<String> lines, int index) {
        return index + 1 < lines.size()
                && UNDERLINE.matcher(lines.get(index + 1)).matches();
    }

    private static String announced(String restOfLine, List<String> below) {
        List<String> source = restOfLine.isBlank()
                ? below.stream()
                        .dropWhile(String::isBlank)
                        .takeWhile(line -> !line.isBlank() && !line.strip().startsWith("|"))
                        .limit(MAX_LINES)
                        .toList()
                : List.of(restOfLine);
        // RSpec says so where it cannot read the file.
        return restOfLine.startsWith(" Unable to ") ? "" : startOf(source, "#", "//");
    }

    private static String excerpt(List<String> lines) {
        List<String> source = lines.stream()
                .limit(MAX_LINES)
                .filter(line -> !UNDERLINE.matcher(line).matches())
                .map(NUMBERED::matcher)
                .takeWhile(Matcher::matches)
                .map(numbered -> numbered.group(2))
                .toList();
        String statement = startOf(source, "//");
        // The excerpt ends after a fixed number of lines, so a comment would change how much of a long one is seen.
        return isComplete(statement) ? statement : startOf(source.subList(0, 1), "//");
    }

    private static boolean startsComment(String line, int index, String[] commentStarts) {
        for (String start : commentStarts) {
            if (line.startsWith(start, index)) {
                return true;
            }
        }
        return false;
    }

    /** Leaves out spaces and the comment, and writes all quotation marks alike. */
    private static void appendCode(String line, String[] commentStarts, StringBuilder code) {
        char quote = 0;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (quote == 0 && startsComment(line, i, commentStarts)) {
                return;
            } else if (c == '\\') {
                i++;
            } else if (quote == 0 ? "\"'`".indexOf(c) >= 0 : c == quote) {
                quote = quote == 0 ? c : 0;
                code.append('"');
            } else if (!Character.isWhitespace(c) && c != '"' && c != '\'') {
                code.append(c);
            }
        }
    }
}
