package io.fixdetect.model;

/** How a run ended, taking all of its attempts together. */
public enum Result {
    PASSED,
    FAILED,
    /** Failed, then passed on a retry. */
    FLAKY,
    SKIPPED
}
