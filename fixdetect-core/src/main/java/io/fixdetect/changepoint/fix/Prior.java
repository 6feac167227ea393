package io.fixdetect.changepoint.fix;

/**
 * What is expected of an issue before its own runs are seen: a default, worth a few imagined issues, plus the job's
 * real ones. A dozen issues are enough to outweigh most of it.
 */
final class Prior {
    /** Kept for the rare regime and never learned: failures too rare to be seen cannot be counted. */
    private static final double RARE_SHARE = 0.05;

    /** On a main branch, most failures are flaky. */
    private static final double BREAK_SHARE = 0.3;

    private static final double KIND_STRENGTH = 4;

    /** Steady or bursty at even odds, held weakly: it tends to be a trait of the whole job. */
    private static final double STEADY_SHARE = 0.5;

    private static final double SHAPE_STRENGTH = 2;

    /** Every rate alike, held more firmly, since a job's issues differ in rate. */
    private static final double RATE_STRENGTH = 6;

    /** Each cue's default counts as this many fixes. */
    private static final double CUE_STRENGTH = 3;

    /** No kind of change is a sure fix. */
    private static final double HIGHEST_FIX_CHANCE = 0.9;

    /** A fixed symptom comes back once in 2,000 runs. Held firmly, or wrong verdicts would pass for relapses. */
    private static final double RELAPSE_CHANCE = 1 / 2000.0;

    private static final double RELAPSE_STRENGTH = 5;

    private final double[] weights = new double[Regime.COUNT];
    private final ExpectedCounts seen;

    Prior(ExpectedCounts seen) {
        this.seen = seen;
        double breakShare = share(seen.breaks, seen.breaks + seen.flakes, BREAK_SHARE, KIND_STRENGTH);
        weights[Regime.RARE] = RARE_SHARE;
        weights[Regime.BREAK] = (1 - RARE_SHARE) * breakShare;
        double[] rateShares = new double[Regime.RATES];
        for (int rate = 0; rate < Regime.RATES; rate++) {
            rateShares[rate] = share(seen.rates[rate], seen.flakes, 1.0 / Regime.RATES, RATE_STRENGTH);
        }
        double shaped = Doubles.sum(seen.shapes);
        for (int shape = 0; shape < Regime.SHAPES; shape++) {
            double usual = shape == 0 ? STEADY_SHARE : (1 - STEADY_SHARE) * Regime.burstShare(shape);
            double shapeShare = flakyShare() * share(seen.shapes[shape], shaped, usual, SHAPE_STRENGTH);
            for (int rate = 0; rate < Regime.RATES; rate++) {
                weights[shape * Regime.RATES + rate] = shapeShare * rateShares[rate];
            }
        }
    }

    double weight(int regime) {
        return weights[regime];
    }

    double flakyShare() {
        return 1 - weights[Regime.RARE] - weights[Regime.BREAK];
    }

    double fixChance(Cue cue) {
        int index = cue.ordinal();
        double learned = share(seen.fixes[index], seen.chances[index], cue.fixChance, CUE_STRENGTH / cue.fixChance);
        return Math.min(HIGHEST_FIX_CHANCE, learned);
    }

    double relapseChance() {
        return share(seen.relapses, seen.fixedRuns, RELAPSE_CHANCE, RELAPSE_STRENGTH / RELAPSE_CHANCE);
    }

    /** A posterior mean. Counts are sums of terms that are added and taken back, so they can round below zero. */
    private static double share(double count, double total, double usual, double strength) {
        return (Math.max(0, count) + usual * strength) / (Math.max(0, total) + strength);
    }
}
