package io.fixdetect.experiment;

/**
 * What one rerun showed of an issue.
 *
 * @param detail the failure, or why the tests did not run; empty for a clean run
 */
public record Observation(Kind kind, String detail) {
    public static final Observation CLEAN = new Observation(Kind.CLEAN, "");

    /** The kinds, of which only the first two count as runs of a control. */
    public enum Kind {
        /** All of its tests passed. */
        CLEAN,
        /** It occurred, even if a retry passed. */
        OCCURRED,
        /** One of its tests failed in a way that no issue explains. */
        FAILED_OTHERWISE,
        /** One of its tests failed by another issue, perhaps before this one could show. */
        OTHER_ISSUE,
        /** One of its tests was skipped or missing, or the run did not finish. */
        NOT_RUN
    }

    public static Observation notRun(String why) {
        return new Observation(Kind.NOT_RUN, why);
    }
}
