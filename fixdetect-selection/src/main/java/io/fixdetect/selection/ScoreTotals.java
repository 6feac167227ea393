package io.fixdetect.selection;

import java.util.OptionalDouble;

/** Adds up, build by build, what a way of selecting ran and caught. */
final class ScoreTotals {
    private final CatchTotals failures = new CatchTotals();
    private final CatchTotals regressions = new CatchTotals();
    private CostAndFailures all = CostAndFailures.NONE;
    private CostAndFailures run = CostAndFailures.NONE;

    void add(CostAndFailures build, CostAndFailures selected) {
        add(build, selected, Math.min(1, selected.failures()), Math.min(1, selected.regressions()));
    }

    /** For a selection by chance: its expected amounts, and how likely it is to hold any failure or regression. */
    void add(CostAndFailures build, CostAndFailures selected, double anyFailure, double anyRegression) {
        all = all.plus(build);
        run = run.plus(selected);
        failures.add(build.failures(), anyFailure);
        regressions.add(build.regressions(), anyRegression);
    }

    Score score() {
        return new Score(
                run.tests() / Math.max(1, all.tests()),
                all.seconds() > 0 ? OptionalDouble.of(run.seconds() / all.seconds()) : OptionalDouble.empty(),
                failures.caught(run.failures(), all.failures()),
                regressions.caught(run.regressions(), all.regressions()));
    }

    private static final class CatchTotals {
        private long builds;
        private double caughtBuilds;
        private double squares;

        void add(double count, double anyCaught) {
            builds += count > 0 ? 1 : 0;
            caughtBuilds += anyCaught;
            squares += count * count;
        }

        /** The trials that the failures are worth are Kish's effective sample size. */
        Catch caught(double caught, double count) {
            return new Catch(
                    new Recall(caughtBuilds, builds, (double) builds),
                    new Recall(caught, Math.round(count), count * count / Math.max(1, squares)));
        }
    }
}
