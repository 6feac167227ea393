package io.fixdetect.symptom.trace;

import java.util.List;

/**
 * What a failure says, in the same form for every language.
 *
 * @param root the last exception in the chain of causes
 * @param frames those of the root, innermost first, followed by those of the exceptions that wrap it
 * @param suppressed the frames of exceptions that are not in the chain
 * @param furtherFailures those that were reported together with the root, as by soft assertions
 */
public record Trace(
        ThrownException root, List<Frame> frames, List<Frame> suppressed, List<ThrownException> furtherFailures) {
    Trace(ThrownException root, List<Frame> frames) {
        this(root, frames, List.of(), List.of());
    }
}
