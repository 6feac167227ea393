package io.fixdetect.model;

import java.time.Instant;

/**
 * What came of rerunning an issue's tests to check a fix.
 *
 * @param after the runs of the code that is said to hold the fix
 * @param before the runs of the control or, without one, those of the history
 * @param detail what cut the runs short or limits their meaning, or the empty string
 */
public record Verification(
        Verdict verdict, Tally after, Tally before, double confidence, Code code, String detail, Instant time) {

    /** How a verification ended. */
    public enum Verdict {
        CONFIRMED,
        /** The tests failed again. */
        REFUTED,
        /** The runs that were allowed did not decide it, or there was no code without the fix to compare with. */
        INCONCLUSIVE,
        /** The tests were skipped or missing, or did not finish. */
        NOT_RUN
    }

    /**
     * What was run.
     *
     * @param commit empty if it is not known
     * @param modified whether changes that are not committed came on top of that
     * @param control the commit without the fix that was run in turn with it, or the empty string
     */
    public record Code(String commit, boolean modified, String control) {}

    /** Whether the code without the fix was run too. */
    public boolean isControlled() {
        return !code.control.isEmpty();
    }
}
