package io.fixdetect.symptom;

import io.fixdetect.symptom.text.GenericWords;
import io.fixdetect.symptom.text.NameWords;
import io.fixdetect.symptom.text.Strings;
import io.fixdetect.symptom.trace.Frame;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recognises, by name, code that throws on behalf of its caller. */
final class HelperFrames {
    private static final Pattern GENERIC_OWNER = Pattern.compile("(?i)(?:preconditions?|.*assert(?:s|ions?)?|validate|"
            + "checks?|guards?|ensure|require|verify|matchers?|errors|exceptions|throw(?:ables)?|"
            + "a?wait(?:s|er)?|poll(?:er|ing)|eventually|retry|retries)_?(?:utils?|helpers?)?");
    private static final Pattern GENERIC_FUNCTION =
            Pattern.compile("(?i)_?(?:assert.*|fail|raise|(?:re|sneaky)?throw.*|"
                    + "(?:check|require|ensure)_?(?:state|argument|no[nt]_?null|true|that)?|invariant|eventually|retry|"
                    + "(?:a?wait|poll|retry)_?(?:for|until)_?(?:condition|true)?|await_?(?:condition|true)|until)");
    private static final Pattern CHECK =
            Pattern.compile("(?i)_?(?:check|verify|expect|ensure|validate|compare|should|must)");
    private static final Pattern ASSERTS = Pattern.compile("(?i)_?assert(?!_?eventually)");
    private static final Pattern WAIT = Pattern.compile("(?i)_?(?:a?wait|poll|retry)");

    /** Words that fit a wait for anything, or for whatever its arguments say. */
    private static final Set<String> OF_ANY_WAIT = Strings.wordSet("""
            await poll retry until till ready done complete completed completion finish finished success successful
            predicate supplier function callable future task async sync internal impl helper quietly uninterruptibly
            loop once all get become reach change event latch signal millis seconds backoff page text visible
            """);

    private HelperFrames() {}

    /** Guards, waits and factories of exceptions, whose names say nothing of what went wrong. */
    static boolean isGeneric(Frame frame) {
        String owner = frame.simpleOwner();
        return owner.endsWith("Exception")
                || GENERIC_OWNER.matcher(owner).matches()
                || GENERIC_FUNCTION.matcher(frame.simpleFunction()).matches();
    }

    static boolean isGenericWait(Frame frame) {
        return waits(frame)
                ? !namesItsWait(frame)
                : isGeneric(frame) && !ASSERTS.matcher(frame.simpleFunction()).lookingAt();
    }

    /** {@code waitForLeader} does, and {@code waitUntilReady} does not. */
    static boolean namesItsWait(Frame frame) {
        return waits(frame)
                && NameWords.of(frame.simpleFunction()).stream()
                        .anyMatch(word -> !OF_ANY_WAIT.contains(word) && GenericWords.countTelling(List.of(word)) > 0);
    }

    static Set<Frame> callersOfWaits(List<Frame> frames) {
        return IntStream.range(1, frames.size())
                .filter(i -> waits(frames.get(i - 1)))
                .mapToObj(frames::get)
                .collect(Collectors.toSet());
    }

    static boolean checks(Frame frame) {
        return CHECK.matcher(frame.simpleFunction()).lookingAt();
    }

    static boolean waits(Frame frame) {
        return WAIT.matcher(frame.simpleFunction()).lookingAt();
    }
}
