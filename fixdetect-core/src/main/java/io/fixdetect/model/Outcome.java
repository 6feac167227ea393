package io.fixdetect.model;

/** How one attempt ended. */
public enum Outcome {
    PASS,
    /** An assertion did not hold. */
    FAIL,
    /** An unexpected exception. Counts exactly as {@link #FAIL} does. */
    ERROR,
    /** Skipped, disabled or aborted: the attempt proves nothing. */
    SKIP;

    public boolean isFailure() {
        return this == FAIL || this == ERROR;
    }
}
