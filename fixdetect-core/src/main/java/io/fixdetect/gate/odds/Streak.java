package io.fixdetect.gate.odds;

/**
 * The builds of one branch in a row in which a test failed in one way. Mostly that is a single build.
 *
 * @param attempts those of its latest build
 * @param breakChance how likely its change was to break the test in this way, before the test ran
 */
public record Streak(int builds, Attempts attempts, double breakChance, End end) {
    /** How a streak ended, with how likely that is after a flake and after a break. */
    public enum End {
        /** It goes on, or it is that of a side branch. */
        NOT_SEEN(1, 1),
        /** The test passed on the very code on which it had failed. */
        SAME_CODE(1, 0),
        /** It passed with a change to its own code, or to the files with which the failures began. */
        REPAIR(0.03, 0.9),
        /** It passed with any other change, or with one that is not known. */
        OTHER_CHANGE(0.97, 0.1);

        final double afterFlake;
        final double afterBreak;

        End(double afterFlake, double afterBreak) {
            this.afterFlake = afterFlake;
            this.afterBreak = afterBreak;
        }
    }

    public Streak endedBy(End how) {
        return new Streak(builds, attempts, breakChance, how);
    }

    /** Whether the same code has both failed and passed. */
    public boolean provesFlake() {
        return attempts.anyPassed() || end == End.SAME_CODE;
    }
}
