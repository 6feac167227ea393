package io.fixdetect.changepoint.fix;

import java.util.Arrays;

/** If the issue is fixed, at which of the runs since its last failure that happened, and with which cue. */
final class FixTiming {
    /** Later runs share the last cell. Even the lowest flaky rate leaves under 1% of the weight for them. */
    private static final int MOST_CELLS = 1024;

    private double[] weights = new double[4];
    private int runs;

    /** Turns the belief's mass, which is normalised at every run, into the fixed unit of the weights. */
    private double scale = 1;

    private final double[] chances = new double[ExpectedCounts.CUES];
    private final double[] flakyFixes = new double[ExpectedCounts.CUES];
    private final double[] chancesBeforeFix = new double[ExpectedCounts.CUES];

    /**
     * Adds a run.
     *
     * @param chance how much of a chance for a fix the run counts as
     * @param mass of a fix at this run
     * @param flakyMass the part of it in flaky regimes
     */
    void add(Cue cue, double chance, double mass, double flakyMass) {
        if (runs == weights.length && runs < MOST_CELLS) {
            weights = Arrays.copyOf(weights, 2 * runs);
        }
        weights[Math.min(runs++, MOST_CELLS - 1)] += mass * scale;
        chances[cue.ordinal()] += chance;
        flakyFixes[cue.ordinal()] += flakyMass * scale;
        Doubles.add(chancesBeforeFix, chances, flakyMass * scale);
    }

    void filterScaledBy(double factor) {
        scale /= factor;
    }

    double[] chances() {
        return chances;
    }

    /** Adds to a lesson, given the probabilities of being flaky and unfixed, and of having been flaky and fixed. */
    void teach(ExpectedCounts counts, double failing, double fixed) {
        Doubles.add(counts.chances, chances, failing);
        double total = Doubles.sum(flakyFixes);
        if (total > Double.MIN_NORMAL) {
            Doubles.add(counts.fixes, flakyFixes, fixed / total);
            Doubles.add(counts.chances, chancesBeforeFix, fixed / total);
        }
    }

    /** Index 0 is the first run after the last failure. */
    Location locate(double share) {
        Location cells = Location.of(weights, Math.min(runs, MOST_CELLS), share);
        return cells.last() == MOST_CELLS - 1 ? new Location(cells.first(), cells.likeliest(), runs - 1) : cells;
    }
}
