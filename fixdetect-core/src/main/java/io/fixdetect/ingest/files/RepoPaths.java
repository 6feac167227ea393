package io.fixdetect.ingest.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.InputException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Spells the paths of changed files one way. */
public final class RepoPaths {
    private static final Pattern GIT_ESCAPE = Pattern.compile("\\\\([0-3][0-7]{2}|.)");

    private static final Pattern TEST_CODE = Pattern.compile(
            "(?:^|[/._-])(?:[Tt]ests?|[Ss]pecs?|e2e|cy|feature)(?![a-z])|[a-z\\d](?:Tests?|IT|Spec)[./]");

    private RepoPaths() {}

    public static boolean isTestCode(String path) {
        return TEST_CODE.matcher(path).find();
    }

    /** Reads one path a line. */
    public static List<String> readList(InputFile file) throws InputException {
        String text = TextFile.read(file);
        if (text.indexOf('\0') >= 0) {
            throw file.error("is not text with one path a line");
        }
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .map(RepoPaths::normalise)
                .distinct()
                .toList();
    }

    public static String normalise(String path) {
        boolean quoted = path.length() > 2 && path.startsWith("\"") && path.endsWith("\"");
        String plain = (quoted ? unescape(path.substring(1, path.length() - 1)) : path).replace('\\', '/');
        return plain.startsWith("./") ? plain.substring(2) : plain;
    }

    /** Git quotes a path that is not plain ASCII, and writes its bytes in octal. */
    private static String unescape(String path) {
        String bytes = GIT_ESCAPE
                .matcher(new String(path.getBytes(UTF_8), ISO_8859_1))
                .replaceAll(match -> {
                    String escape = match.group(1);
                    return Matcher.quoteReplacement(
                            escape.length() == 3
                                    ? Character.toString(Integer.parseInt(escape, 8))
                                    : escape.replace('t', '\t'));
                });
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }
}
