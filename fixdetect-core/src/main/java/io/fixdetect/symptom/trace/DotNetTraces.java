package io.fixdetect.symptom.trace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads .NET traces as the runtime, NUnit and xUnit print them. */
final class DotNetTraces {
    private static final Pattern FRAME = Pattern.compile(
            "at ([^\\s(]++) ?\\([^():]*+\\)(?:\\+MoveNext\\(\\))?(?: \\[0x\\w++])?(?: in (.+):(?:line )?\\d++)?");
    private static final Pattern INNER_EXCEPTION =
            Pattern.compile("---> (?:\\(Inner Exception #\\d++\\) )?|(?m:^-{4,}+ (?!Inner ))");

    /** NUnit and xUnit list the frames of an inner exception after the outer one's; the runtime lists them first. */
    private static final Pattern INNER_FRAMES = Pattern.compile("--\\w++(?<=Exception)|-++ Inner Stack Trace.*");

    /** Async state machines, lambdas and local functions carry the name of their method in angle brackets. */
    private static final Pattern ENCLOSING_METHOD = Pattern.compile("<([\\w.]++)>");

    private static final Pattern GENERICS = Pattern.compile("`\\d++|\\[[^\\[\\]]*+]");

    private DotNetTraces() {}

    static Optional<Trace> read(FailureText text) {
        List<String> head = new ArrayList<>();
        List<List<Frame>> exceptions = new ArrayList<>(List.of(new ArrayList<>()));
        boolean inHead = true;
        for (String line : text.lines()) {
            String content = line.strip();
            Matcher frame = FRAME.matcher(content);
            if (frame.matches() && frame.group(1).contains(".")) {
                exceptions.get(exceptions.size() - 1).add(frame(frame.group(1), frame.group(2)));
                inHead = false;
            } else if (INNER_FRAMES.matcher(content).matches()) {
                exceptions.add(new ArrayList<>());
            } else if (inHead) {
                head.add(content);
            }
        }
        if (inHead) {
            return Optional.empty();
        }
        Collections.reverse(exceptions);
        List<Frame> frames = exceptions.stream().flatMap(List::stream).toList();
        return Optional.of(new Trace(innermost(text.outermost(head)), frames));
    }

    /** The message of a .NET exception ends with those of its inner exceptions. */
    static ThrownException innermost(ThrownException outer) {
        Matcher arrow = INNER_EXCEPTION.matcher(outer.message());
        int start = -1;
        while (arrow.find()) {
            start = arrow.end();
        }
        String inner = start < 0 ? "" : outer.message().substring(start);
        return ThrownException.startsWithType(inner) ? ThrownException.of("", inner) : outer;
    }

    private static Frame frame(String call, @Nullable String path) {
        String name = GENERICS.matcher(call).replaceAll("").replace('+', '$');
        Matcher enclosing = ENCLOSING_METHOD.matcher(name);
        boolean madeUp = enclosing.find();
        int ownerEnd = madeUp ? name.indexOf('<') - 1 : name.lastIndexOf('.');
        String function = madeUp ? enclosing.group(1) : name.substring(ownerEnd + 1);
        String owner = name.substring(0, Math.max(ownerEnd, 0));
        return new Frame(
                owner.endsWith(".") ? owner.substring(0, owner.length() - 1) : owner,
                function,
                path == null ? "" : SourcePaths.suffix(path),
                Frame.Origin.BY_NAME);
    }
}
