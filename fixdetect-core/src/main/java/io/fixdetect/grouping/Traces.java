package io.fixdetect.grouping;

import java.util.List;

/** Reads a trace in whichever format it has. */
final class Traces {
    private Traces() {}

    static Trace read(FailureText text) {
        // The JVM goes first: a message there may quote the trace of a child process in any other format.
        return CausedByTraces.read(text, JvmFrames::parse)
                .or(() -> PytestTraces.read(text))
                .or(() -> PythonTraces.read(text))
                .or(() -> GoTraces.read(text))
                .or(() -> CausedByTraces.read(text, JavaScriptFrames::parse))
                .or(() -> DotNetTraces.read(text))
                .or(() -> NativeTraces.read(text))
                .orElseGet(() -> new Trace(DotNetTraces.innermost(CausedByTraces.rootWithoutFrames(text)), List.of()));
    }
}
