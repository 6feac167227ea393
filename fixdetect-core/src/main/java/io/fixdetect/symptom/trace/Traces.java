package io.fixdetect.symptom.trace;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a trace in whichever format it has. */
public final class Traces {
    private static final Pattern POLLING_WAIT = Pattern.compile(
            "(?:Caused by: )?(?:[\\w.]++(?<=\\.ConditionTimeoutException)|org\\.openqa\\.selenium\\.TimeoutException)");

    private Traces() {}

    public static Trace read(FailureText text) {
        // The JVM goes first: a message there may quote the trace of a child process in any other format.
        return readJvm(text)
                .or(() -> PytestTraces.read(text))
                .or(() -> PythonTraces.read(text))
                .or(() -> GoTraces.read(text))
                .or(() -> CausedByTraces.read(text, JavaScriptFrames::parse))
                .or(() -> DotNetTraces.read(text))
                .or(() -> NativeTraces.read(text))
                .orElseGet(() -> readWithoutFrames(text));
    }

    private static Optional<Trace> readJvm(FailureText text) {
        List<String> lines = MultipleFailures.withoutLocations(ThreadDumps.remove(text.lines()));
        FailureText own = text.withLines(untilWaitEnds(lines));
        return CausedByTraces.read(own, JvmFrames::parse).map(trace -> MultipleFailures.open(trace, own));
    }

    /** The cause of a polling wait is how its last poll happened to end. */
    private static List<String> untilWaitEnds(List<String> lines) {
        boolean inWait = false;
        for (int i = 0; i < lines.size(); i++) {
            if (inWait && lines.get(i).startsWith("Caused by: ")) {
                return lines.subList(0, i);
            }
            inWait |= POLLING_WAIT.matcher(lines.get(i)).lookingAt();
        }
        return lines;
    }

    private static Trace readWithoutFrames(FailureText text) {
        ThrownException root = CausedByTraces.rootWithoutFrames(text.withLines(ThreadDumps.remove(text.lines())));
        return MultipleFailures.open(new Trace(DotNetTraces.innermost(root), List.of()), text);
    }
}
