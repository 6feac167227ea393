package io.fixdetect.polluters.rank;

/** How a test, or the set-up of a class, used a root. */
public enum RootUse {
    /** It read the root before it set it, so it saw what earlier tests had left. */
    READS,
    /** It read the root after an earlier test had changed it, and then an assertion failed. */
    FAILED_AFTER_READING,
    /** It set the root before it used it. */
    SETS
}
