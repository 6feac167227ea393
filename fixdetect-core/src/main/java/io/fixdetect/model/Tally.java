package io.fixdetect.model;

/** In how many of some exposures an issue occurred. A build is one exposure, however many of the tests failed in it. */
public record Tally(int failed, int runs) {
    public Tally {
        if (failed < 0 || failed > runs) {
            throw new IllegalArgumentException("cannot fail " + failed + " of " + runs + " runs");
        }
    }

    /**
     * Reads {@code 3/50} as 3 failures in 50 runs.
     *
     * @throws IllegalArgumentException for any other form
     */
    public static Tally parse(String text) {
        if (!text.matches("\\d{1,9}/\\d{1,9}")) {
            throw new IllegalArgumentException("'" + text + "' is not failures/runs, such as 3/50");
        }
        int slash = text.indexOf('/');
        return new Tally(Integer.parseInt(text, 0, slash, 10), Integer.parseInt(text.substring(slash + 1)));
    }

    /** Zero where there are no runs. */
    public double rate() {
        return runs == 0 ? 0 : (double) failed / runs;
    }
}
