package io.fixdetect.changepoint.fix;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** If the issue is fixed, at which of the runs since its last failure that happened, and with which cue. */
final class FixTiming {
    /** Later runs share the last cell. Even the lowest flaky rate leaves under 1% of the weight for them. */
    static final int MOST_CELLS = 1024;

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

    /** Of the weight, that of a fix within so many runs. */
    double shareBefore(int run) {
        double total = Doubles.sum(weights);
        return total > Double.MIN_NORMAL
                ? Arrays.stream(weights, 0, Math.min(run, weights.length)).sum() / total
                : 0;
    }

    void scaleFrom(int run, double factor) {
        for (int cell = run; cell < weights.length; cell++) {
            weights[cell] *= factor;
        }
    }

    /** Says which mass of the belief all the weights stand for. */
    void rescaleTo(double mass) {
        double total = Doubles.sum(weights);
        if (total > Double.MIN_NORMAL && mass > Double.MIN_NORMAL) {
            double factor = mass / total;
            for (double[] values : List.of(weights, flakyFixes, chancesBeforeFix)) {
                Arrays.setAll(values, cell -> values[cell] * factor);
            }
            scale = 1;
        }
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
    Location locate(double share, IntToDoubleFunction likelihood) {
        double[] weighed = new double[Math.min(runs, MOST_CELLS)];
        Arrays.setAll(weighed, cell -> weights[cell] * likelihood.applyAsDouble(cell));
        Location cells = Location.of(weighed, weighed.length, share);
        return cells.last() == MOST_CELLS - 1 ? new Location(cells.first(), cells.likeliest(), runs - 1) : cells;
    }
}
