package io.fixdetect.changepoint.fix;

/** What issues teach about their job, as expected counts. Each issue adds up to about one of every kind. */
final class ExpectedCounts {
    static final int CUES = Cue.values().length;

    /** Flaky issues by shape and by rate; see {@link Regime}. */
    final double[] shapes = new double[Regime.SHAPES];

    final double[] rates = new double[Regime.RATES];

    /** Fixes of flaky issues, and the runs at which one could have come, by {@link Cue}. */
    final double[] fixes = new double[CUES];

    final double[] chances = new double[CUES];

    double breaks;
    double flakes;

    /** Fixes of flaky issues that only left a lower rate, by {@link Cue#aim}. */
    final double[] partialFixes = new double[Cue.AIMS];

    /** Failures that came back after a real fix, and the runs in which they could have. */
    double relapses;

    double fixedRuns;

    void add(ExpectedCounts other, double factor) {
        Doubles.add(shapes, other.shapes, factor);
        Doubles.add(rates, other.rates, factor);
        Doubles.add(fixes, other.fixes, factor);
        Doubles.add(chances, other.chances, factor);
        breaks += factor * other.breaks;
        Doubles.add(partialFixes, other.partialFixes, factor);
        flakes += factor * other.flakes;
        relapses += factor * other.relapses;
        fixedRuns += factor * other.fixedRuns;
    }

    ExpectedCounts copy() {
        ExpectedCounts copy = new ExpectedCounts();
        copy.add(this, 1);
        return copy;
    }
}
