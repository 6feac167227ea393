package io.fixdetect.model;

/** In how many of some exposures an issue occurred. A build is one exposure, however many of the tests failed in it. */
public record Tally(int failed, int runs) {
    public Tally {
        if (failed < 0 || failed > runs) {
            throw new IllegalArgumentException("cannot fail " + failed + " of " + runs + " runs");
        }
    }

    /** Zero where there are no runs. */
    public double rate() {
        return runs == 0 ? 0 : (double) failed / runs;
    }
}
