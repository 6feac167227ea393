package io.fixdetect.polluters.rank;

/** How a test, or the set-up or tear-down of a class, used a root. */
public enum RootUse {
    /** It read the root before it set it, so it saw what earlier tests had left. */
    READS,
    /** It read the root after an earlier test had changed it, and then an assertion failed. */
    FAILED_AFTER_READING,
    /** It set the root before it used it. */
    SETS,
    /** The tear-down of this class put back what its tests had changed, so no other class saw that. */
    RESTORES
}
