package io.fixdetect.crash;

import static io.fixdetect.parameters.CrashParameters.SATURATED;

import io.fixdetect.model.Rate;

/**
 * Cuts one crash's exposure into runs, so that the detector of test failures can judge it.
 *
 * <p>Crashes differ in rate by many powers of ten, so each has its own size of run: at first, so much exposure that half
 * of all runs hold a crash. The size changes only where the runs could no longer show the rate. A period gives a bounded
 * number of them, since a million sessions of one day are no million independent looks.
 */
final class ExposureSlicer {

    /** The exposure of a run, or 0 before the first crash. */
    private double size;

    /** Clean exposure that has not filled a run yet, as a share of one. */
    private double rest;

    double size() {
        return size;
    }

    /** Whether each run of a period failed. If any did, the last did, so that a silence starts with a period. */
    boolean[] cut(Rate period, int mostRuns) {
        if (period.count() == 0) {
            rest += period.exposure() / size;
            int runs = (int) Math.min(mostRuns, rest);
            rest %= 1;
            return new boolean[runs];
        }
        double perCrash = 1 / period.value();
        size = size == 0 ? Math.log(2) * perCrash : Math.max(perCrash / mostRuns, Math.min(SATURATED * perCrash, size));
        rest = 0;
        int runs = (int) Math.max(1, Math.min(mostRuns, Math.round(period.exposure() / size)));
        long failures = Math.max(1, Math.min(period.count(), Math.round(runs * -Math.expm1(-size / perCrash))));
        boolean[] failed = new boolean[runs];
        for (long i = 0; i < failures; i++) {
            failed[(int) (runs - 1 - i * runs / failures)] = true;
        }
        return failed;
    }
}
