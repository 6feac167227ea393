package io.fixdetect.selection;

/** Where a test stands before its risk is looked at. */
public enum Standing {
    /** It has never been recorded. */
    NEW,
    /** Its own file is among the changed ones. */
    CHANGED,
    /** It has an issue that waits for confirmation. */
    AWAITED,
    /** The model decides. */
    CANDIDATE,
    /** By the dependency graph, the change cannot affect it. */
    UNAFFECTED;

    public boolean alwaysRuns() {
        return this == NEW || this == CHANGED || this == AWAITED;
    }
}
