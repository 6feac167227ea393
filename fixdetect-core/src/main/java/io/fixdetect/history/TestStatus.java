package io.fixdetect.history;

/** What became of a test in a build. Where several hold, as in several projects, the first of them decides. */
public enum TestStatus {
    FAILED,
    /** It passed, if only on a retry. */
    PASSED,
    /** It has only the result that an earlier build had already. */
    REPEATED,
    SKIPPED,
    ABSENT
}
