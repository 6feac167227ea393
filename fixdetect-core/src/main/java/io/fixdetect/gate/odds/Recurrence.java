package io.fixdetect.gate.odds;

/** The kinds of failure that come back, by what a further attempt in the same build does. */
enum Recurrence {
    /** Each attempt has the same chance, as in a race. */
    INDEPENDENT(0.45, 0, 0),
    /** A retry passes, as after a cold start. */
    FIRST_ATTEMPT(0.15, 0.02, 0),
    /** A retry often fails too, as on a busy machine. */
    LINGERING(0.2, 0.6, 0.3),
    /** It lasts for the whole build, as a port that is taken does. Mostly the base then fails too. */
    RETRY_PROOF(0.15, 0.95, 0.85),
    /** No flake: changes keep breaking the test in one way, as they do a check that the documentation is complete. */
    FRAGILE(0.05, 1, 0);

    /** Changes break no test more often. */
    private static final double MOST_FRAGILE = 0.03;

    final double share;
    private final double failsAgain;
    private final double baseFails;

    Recurrence(double share, double failsAgain, double baseFails) {
        this.share = share;
        this.failsAgain = failsAgain;
        this.baseFails = baseFails;
    }

    /** The chance of some attempts where the test fails at the given rate. */
    double likelihood(Attempts attempts, double rate) {
        if (this == FRAGILE) {
            return rate > MOST_FRAGILE || attempts.anyPassed() ? 0 : rate;
        }
        return attempts.likelihood(rate, this == FIRST_ATTEMPT ? failsAgain : Math.max(rate, failsAgain));
    }

    /** The chance that the base fails while the test is failing on the same machine. */
    double onBase(double rate) {
        return Math.max(rate, baseFails);
    }
}
