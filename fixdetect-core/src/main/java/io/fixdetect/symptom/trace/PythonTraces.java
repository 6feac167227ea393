package io.fixdetect.symptom.trace;

import io.fixdetect.symptom.text.QuotedSource;
import io.fixdetect.symptom.text.Strings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the tracebacks that Python and unittest print. Of chained exceptions, the root comes first. */
final class PythonTraces {
    private static final Pattern FRAME = Pattern.compile("\\s*+File \"([^\"]++)\", line \\d++(?:, in (.++))?");

    private PythonTraces() {}

    static Optional<Trace> read(FailureText text) {
        return readChain(text, lines -> readTraceback(text, lines));
    }

    /** Reads each exception of a chain with the given reader, and joins them. */
    static Optional<Trace> readChain(FailureText text, Function<List<String>, Trace> reader) {
        List<String> lines = text.lines();
        List<Frame> frames = new ArrayList<>();
        ThrownException root = text.declared();
        int start = 0;
        for (int end = 0; end <= lines.size(); end++) {
            if (end == lines.size() || separatesExceptions(lines.get(end))) {
                Trace link = reader.apply(lines.subList(start, end));
                root = frames.isEmpty() ? link.root() : root;
                frames.addAll(link.frames());
                start = end + 1;
            }
        }
        return frames.isEmpty() ? Optional.empty() : Optional.of(new Trace(root, frames));
    }

    /** Lambdas, comprehensions and module bodies have no name. */
    static Frame frame(String path, @Nullable String function) {
        return SourcePaths.frame(path, function == null || function.startsWith("<") ? "" : function);
    }

    private static boolean separatesExceptions(String line) {
        return line.endsWith("direct cause of the following exception:")
                || line.endsWith("another exception occurred:");
    }

    private static Trace readTraceback(FailureText text, List<String> lines) {
        List<Frame> frames = new ArrayList<>();
        ThrownException thrown = text.declared();
        int frameIndent = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            Matcher frame = FRAME.matcher(line);
            if (frame.matches()) {
                frameIndent = Strings.indent(line);
                String statement = statementBelow(lines.subList(i + 1, lines.size()), frameIndent);
                frames.add(frame(frame.group(1), frame.group(2)).withStatement(statement));
            } else if (!frames.isEmpty() && namesException(line, frameIndent)) {
                thrown = ThrownException.ofHeader(FailureText.join(lines.subList(i, lines.size())));
                break;
            }
        }
        Collections.reverse(frames);
        return new Trace(thrown, frames);
    }

    /** The source under a location is indented further than it. */
    static String statementBelow(List<String> lines, int indent) {
        List<String> source = lines.stream()
                .takeWhile(line -> Strings.indent(line) > indent)
                .limit(QuotedSource.MAX_LINES)
                .toList();
        return QuotedSource.startOf(source, "#");
    }

    private static boolean namesException(String line, int frameIndent) {
        return frameIndent == 0
                ? ThrownException.startsWithType(line)
                : !line.isBlank() && Strings.indent(line) < frameIndent;
    }
}
