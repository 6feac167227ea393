package io.fixdetect.grouping;

import java.util.regex.Pattern;

/** Recognises, by name, code that throws on behalf of its caller. */
final class Helpers {
    private static final Pattern GENERIC_OWNER = Pattern.compile("(?i)(?:preconditions?|.*assert(?:s|ions?)?|validate|"
            + "checks?|guards?|ensure|require|verify|matchers?|errors|exceptions|throw(?:ables)?|"
            + "a?wait(?:s|er)?|eventually|retry|retries)_?(?:utils?|helpers?)?");
    private static final Pattern GENERIC_FUNCTION =
            Pattern.compile("(?i)_?(?:assert.*|fail|raise|(?:re|sneaky)?throw.*|"
                    + "(?:check|require|ensure)_?(?:state|argument|no[nt]_?null|true|that)?|invariant|eventually|retry|"
                    + "(?:a?wait|poll|retry)_?(?:for|until)_?(?:condition|true)?|await_?(?:condition|true)|until)");
    private static final Pattern CHECK =
            Pattern.compile("(?i)_?(?:check|verify|expect|ensure|validate|compare|should|must)");
    private static final Pattern WAIT = Pattern.compile("(?i)_?(?:a?wait|poll|retry)");

    private Helpers() {}

    /** Guards, waits and factories of exceptions, whose names say nothing of what went wrong. */
    static boolean isGeneric(Frame frame) {
        String owner = frame.simpleOwner();
        return owner.endsWith("Exception")
                || GENERIC_OWNER.matcher(owner).matches()
                || GENERIC_FUNCTION.matcher(frame.simpleFunction()).matches();
    }

    static boolean checks(Frame frame) {
        return CHECK.matcher(frame.simpleFunction()).lookingAt();
    }

    static boolean waits(Frame frame) {
        return WAIT.matcher(frame.simpleFunction()).lookingAt();
    }
}
