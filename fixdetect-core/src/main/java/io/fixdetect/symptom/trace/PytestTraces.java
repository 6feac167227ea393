package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.QuotedSource;
import io.fixdetect.symptom.text.Strings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads pytest's long and short tracebacks. */
final class PytestTraces {
    /** The short form names the function; the long one follows its source, and at the end names the exception. */
    private static final Pattern LOCATION =
            Pattern.compile("((?:[A-Za-z]:)?[^:\"]++)(?<=\\.py):\\d++:(?: in (\\S++)| (\\w++))?");

    private static final Pattern DEFINITION = Pattern.compile("(?:async )?def (\\w++)");

    private PytestTraces() {}

    static Optional<Trace> read(FailureText text) {
        return PythonTraces.readChain(text, lines -> readException(text, lines));
    }

    private static Trace readException(FailureText text, List<String> lines) {
        List<Frame> frames = new ArrayList<>();
        List<String> explanation = new ArrayList<>();
        String type = "";
        String definition = null;
        String statement = "";
        int sourceStart = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            String content = line.strip();
            Matcher location = LOCATION.matcher(content);
            Matcher def = DEFINITION.matcher(content);
            if (content.startsWith("---") && content.contains(" Captured ")) {
                break;
            } else if (content.startsWith("E ")) {
                explanation.add(content.substring(1).strip());
            } else if (content.startsWith("> ")) {
                statement = markedStatement(content, lines.subList(i + 1, lines.size()));
                statement += repetition(statement, lines.subList(sourceStart, i));
                sourceStart = i;
            } else if (content.startsWith("_ _ ")) {
                definition = null;
            } else if (location.matches()) {
                boolean isShort = location.group(2) != null;
                List<String> below = lines.subList(i + 1, lines.size());
                frames.add(PythonTraces.frame(location.group(1), isShort ? location.group(2) : definition)
                        .withStatement(isShort ? PythonTraces.statementBelow(below, Strings.indent(line)) : statement));
                statement = "";
                type = location.group(3) == null ? "" : location.group(3);
                definition = null;
            } else if (definition == null && def.lookingAt()) {
                definition = def.group(1);
                sourceStart = i;
            }
        }
        Collections.reverse(frames);
        return new Trace(explanation.isEmpty() ? text.declared() : thrown(type, FailureText.join(explanation)), frames);
    }

    private static String markedStatement(String marked, List<String> below) {
        Stream<String> rest = below.stream()
                .limit(QuotedSource.MAX_LINES)
                .takeWhile(line -> line.startsWith(" ") && !line.strip().startsWith("E "));
        return QuotedSource.startOf(
                Stream.concat(Stream.of(marked.substring(1)), rest).toList(), "#");
    }

    /** A test may check {@code response.ok} after each request, and only their order tells those checks apart. */
    private static String repetition(String statement, List<String> sourceAbove) {
        long earlier = IntStream.range(0, sourceAbove.size())
                .filter(i -> startsLike(statement, sourceAbove.get(i)))
                .mapToObj(i -> QuotedSource.startOf(sourceAbove.subList(i, sourceAbove.size()), "#"))
                .filter(statement::equals)
                .count();
        return earlier == 0 ? "" : "#" + earlier;
    }

    /** A blank line or a comment starts no statement. */
    private static boolean startsLike(String statement, String line) {
        return !statement.isEmpty() && line.startsWith(statement.substring(0, 1), Strings.indent(line));
    }

    private static ThrownException thrown(String typeAtLocation, String explanation) {
        // For a bare assert, pytest prints the type or not, depending on the values.
        if (explanation.startsWith("assert ")) {
            return new ThrownException("AssertionError", explanation);
        }
        ThrownException thrown = ThrownException.ofHeader(explanation);
        return thrown.type().isEmpty() ? new ThrownException(typeAtLocation, thrown.message()) : thrown;
    }
}
