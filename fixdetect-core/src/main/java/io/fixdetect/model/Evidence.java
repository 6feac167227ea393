package io.fixdetect.model;

import java.util.Optional;

/**
 * Why a failure has its verdict.
 *
 * @param probability that the build's own change caused it
 * @param lately how many of the test's latest builds had the symptom, where a side branch counts once
 * @param silence how many of them have come since the last that had it
 * @param overlap what the change has to do with the failure; absent if the changed files are not known
 * @param attempts those in this build that were not skipped, with the reruns
 * @param reruns how often the gate ran the test again
 * @param onBase the gate's runs of the code without the change
 * @param inARow how many builds of its branch in a row have had it, with this one
 * @param origin where it began, if it is a break of the main branch
 */
public record Evidence(
        Reason reason,
        double probability,
        Tally lately,
        int silence,
        Optional<Suspect.Overlap> overlap,
        TestChange testChange,
        Tally attempts,
        int reruns,
        Tally onBase,
        int inARow,
        Optional<Origin> origin) {
    /** The failures of {@link #lately}, with the earlier builds of a streak that still lasts, which it counts only as runs. */
    public int latelyWithStreak() {
        return Math.min(lately.runs(), lately.failed() + inARow - 1);
    }

    /** What decided the verdict. */
    public enum Reason {
        /** It has flaked lately, and that explains this failure. */
        FLAKED_LATELY,
        /** The same symptom has flaked lately in several other tests. */
        FLAKED_IN_OTHER_TESTS,
        /** Another attempt in this build passed. */
        PASSED_TOO,
        /** The code without the change failed in the same way when it was run. */
        BASE_FAILS,
        /** The main branch was failing in this way at the commit that the branch starts from. */
        BROKEN_ON_MAIN,
        /** A test that the change adds or edits both passed and failed. */
        CHANGED_TEST_FLAKES,
        NEVER_SEEN,
        /** It has failed before, but never so that it showed itself to be flaky. */
        NEVER_FLAKED,
        /** It has flaked, but too long ago. */
        LONG_SILENT,
        /** It is flaky, but has now failed in too many builds in a row. */
        LASTS,
        /** It is flaky, but the change explains this failure too well. */
        CHANGE_LIKELY,
        /** It is flaky, but passed in none of its reruns. */
        NO_RERUN_PASSED,
        /** It passes when it runs alone, but not with the other tests. */
        FAILS_WITH_OTHER_TESTS,
        /** It is flaky at another line of a file that has not changed. */
        OTHER_ASSERTION,
        /** Its issue was confirmed as fixed. */
        WAS_FIXED
    }

    /** What the change did to the test itself. */
    public enum TestChange {
        NONE,
        /** It changed the test's file. */
        EDITED,
        ADDED
    }

    /**
     * The start of a break.
     *
     * @param build the first of the main branch that had it
     * @param suspect of that build's commits, the one that has most to do with the failure; without its files
     */
    public record Origin(String build, Optional<Commit> suspect) {}
}
