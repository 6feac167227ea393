package io.fixdetect.symptom.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads traces that list the outermost exception first and each cause below it, as the JVM and JavaScript do. */
final class CausedByTraces {
    private static final Pattern CAUSE = Pattern.compile("(?:Caused by|Cause|\\[cause]): ?");
    private static final Pattern INHERITED = Pattern.compile("\\.\\.\\. (\\d{1,9}) (?:more|common frames omitted)");
    private static final int NOT_SUPPRESSED = -1;

    private final Function<String, Optional<Frame>> frameParser;

    // Both are outermost first, so that a cause takes over its inherited frames without copying them.
    private final List<Frame> stack = new ArrayList<>();
    private final List<Frame> wrapperFrames = new ArrayList<>();

    private final List<Frame> suppressed = new ArrayList<>();
    private int suppressedIndent = NOT_SUPPRESSED;

    // The exception being read.
    private final List<String> head = new ArrayList<>();
    private final List<Frame> listed = new ArrayList<>();
    private int inherited;
    private boolean isCause;

    private CausedByTraces(Function<String, Optional<Frame>> frameParser) {
        this.frameParser = frameParser;
    }

    /** Empty if the parser finds no frame. */
    static Optional<Trace> read(FailureText text, Function<String, Optional<Frame>> frameParser) {
        return Optional.of(new CausedByTraces(frameParser).readAll(text))
                .filter(trace -> !trace.frames().isEmpty());
    }

    static ThrownException rootWithoutFrames(FailureText text) {
        return new CausedByTraces(line -> Optional.empty()).readAll(text).root();
    }

    private Trace readAll(FailureText text) {
        text.lines().forEach(this::readLine);
        ThrownException root = isCause ? ThrownException.ofHeader(FailureText.join(head)) : text.outermost(head);
        endException();
        List<Frame> frames = new ArrayList<>(wrapperFrames);
        frames.addAll(stack);
        Collections.reverse(frames);
        frames.removeIf(JvmFrames.GENERATED::equals);
        suppressed.removeIf(JvmFrames.GENERATED::equals);
        return new Trace(root, frames, suppressed, List.of());
    }

    private void readLine(String line) {
        String content = line.stripLeading();
        int indent = line.length() - content.length();
        Optional<Frame> frame = frameParser.apply(content);
        if (frame.isPresent()) {
            (suppressedIndent == NOT_SUPPRESSED ? listed : suppressed).add(frame.get());
        } else if (suppressedIndent == NOT_SUPPRESSED || endsSuppressed(content, indent)) {
            suppressedIndent = NOT_SUPPRESSED;
            readText(content, indent);
        }
    }

    /** A suppressed exception's own causes are indented as far as it is. Reactor resumes the trace under a heading. */
    private boolean endsSuppressed(String content, int indent) {
        return (indent < Math.max(suppressedIndent, 1) && CAUSE.matcher(content).lookingAt())
                || content.equals("Original Stack Trace:");
    }

    private void readText(String content, int indent) {
        Matcher cause = CAUSE.matcher(content);
        Matcher more = INHERITED.matcher(content);
        if (content.startsWith("Suppressed: ")) {
            suppressedIndent = indent;
        } else if (cause.lookingAt() && !content.contains("[CIRCULAR REFERENCE")) {
            endException();
            isCause = true;
            head.add(content.substring(cause.end()));
        } else if (more.lookingAt()) {
            inherited = Integer.parseInt(more.group(1));
        } else if (listed.isEmpty() && inherited == 0) {
            head.add(content);
        }
    }

    private void endException() {
        List<Frame> notInherited = stack.subList(Math.min(inherited, stack.size()), stack.size());
        wrapperFrames.addAll(notInherited);
        notInherited.clear();
        Collections.reverse(listed);
        stack.addAll(listed);
        listed.clear();
        head.clear();
        inherited = 0;
    }
}
