package io.fixdetect.model;

import java.util.List;

/**
 * A change that makes a test less able to fail.
 *
 * @param test the method, or the title of a JavaScript test; empty if the change concerns the whole file
 * @param lines the statements that it removes and adds, each after a minus or a plus
 */
public record Weakening(Kind kind, String commit, String path, String test, List<String> lines) {
    /** How the test was weakened. */
    public enum Kind {
        /** A check is deleted or commented out, or can now be passed over. */
        REMOVES_CHECK,
        LOOSENS_CHECK,
        SWALLOWS_EXCEPTION,
        ADDS_RETRY,
        /** The reverse of one of those, with the lines of what it would take back. Only a commit has this, and no issue. */
        STRENGTHENS
    }

    public Weakening {
        lines = List.copyOf(lines);
    }

    /** Whether this change takes back an earlier one, whatever else it does. */
    public boolean restores(Weakening earlier) {
        return kind == Kind.STRENGTHENS
                && path.equals(earlier.path)
                && test.equals(earlier.test)
                && lines.containsAll(earlier.lines);
    }
}
