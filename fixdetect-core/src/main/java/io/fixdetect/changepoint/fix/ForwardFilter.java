package io.fixdetect.changepoint.fix;

import static io.fixdetect.parameters.FixParameters.RATE_CHANGES_PER_FIX;
import static io.fixdetect.parameters.FixParameters.SAFETY_FACTOR;
import static io.fixdetect.parameters.FixParameters.SIDE_BRANCH_BREAKS;

import java.util.Arrays;

/**
 * The forward filter of one issue: for every {@link Regime}, the likelihood of the runs so far and of now being cold,
 * hot or fixed. The prior's weights are left out of the arrays and applied on reading, so that what the job learns
 * later also corrects the past.
 */
final class ForwardFilter {

    /** Smaller values are flushed to zero: arithmetic on subnormal numbers is slow. */
    private static final double NEGLIGIBLE = 1e-200;

    /** The learned chances of a fix and of a partial one may add up to more than all. */
    private static final double LEAST_STAYING = 0.03;

    private final double[] cold = new double[Regime.COUNT];
    private final double[] hot = new double[Regime.COUNT];
    private final double[] fixed = new double[Regime.COUNT];

    ForwardFilter copy() {
        ForwardFilter copy = new ForwardFilter();
        Doubles.add(copy.cold, cold, 1);
        Doubles.add(copy.hot, hot, 1);
        Doubles.add(copy.fixed, fixed, 1);
        return copy;
    }

    /** Adds the chance that a new cause, in any regime but a reduced one, has just shown its first failure. */
    void begin(double mass, Retries retries) {
        for (int k = 0; k < Regime.COUNT; k = k + 1 == Regime.REDUCED ? Regime.RARE : k + 1) {
            Regime regime = Regime.at(k);
            double firstFailure = regime.meanRate();
            hot[k] += mass * regime.startsHot() * retries.likelihood(regime.hotRate()) / firstFailure;
            cold[k] += mass * (1 - regime.startsHot()) * retries.likelihood(regime.coldRate()) / firstFailure;
        }
    }

    /**
     * Moves on to the next run, before its outcome is known.
     *
     * @param fixChance of a flaky issue
     * @param streak how many runs in a row ended with the last failure
     */
    void advance(Prior prior, Cue cue, double fixChance, int streak) {
        double changeChance = fixChance * RATE_CHANGES_PER_FIX;
        double stays = Math.max(LEAST_STAYING, 1 - fixChance * (1 + prior.partialFixesPerFix(cue)) - changeChance);
        double changed = changeChance * failing(prior, 0, Regime.RARE) / prior.flakyShare();
        for (int k = Regime.REDUCED; k < Regime.RARE; k++) {
            fixed[k] += cold[k] * fixChance;
            cold[k] *= 1 - fixChance - changeChance;
        }
        fixPartly(prior, cue, fixChance);
        for (int k = 0; k < Regime.FLAKY; k++) {
            Regime regime = Regime.at(k);
            double active = cold[k] + hot[k];
            double nextHot = hot[k] * (1 - regime.cools()) + cold[k] * regime.heats();
            fixed[k] += active * fixChance;
            hot[k] = nextHot * stays + changed * regime.startsHot();
            cold[k] = (active - nextHot) * stays + changed * (1 - regime.startsHot());
        }
        // Nobody fixes what is hardly ever seen, except on purpose.
        fix(Regime.RARE, cue.touchesIssue() ? fixChance : 0);
        // Half of all breaks are over after two builds, and the longer one has lasted, the longer it will.
        double breakOdds = cue.breakOdds / (streak + 1);
        fix(Regime.BREAK, breakOdds / (1 + breakOdds));
    }

    private void fixPartly(Prior prior, Cue cue, double fixChance) {
        for (int rate = 0; rate < Regime.RATES; rate++) {
            double mass = 0;
            for (int k = rate; k < Regime.FLAKY; k += Regime.RATES) {
                mass += prior.weight(k) * (cold[k] + hot[k]);
            }
            for (int reduction = 0; reduction < Regime.REDUCTIONS; reduction++) {
                cold[Regime.reduced(cue, rate, reduction)] += mass * fixChance / Regime.REDUCTIONS;
            }
        }
    }

    private void fix(int regime, double chance) {
        fixed[regime] += cold[regime] * chance;
        cold[regime] *= 1 - chance;
    }

    void pass() {
        for (int k = 0; k < Regime.COUNT; k++) {
            cold[k] *= 1 - Regime.at(k).coldRate();
            hot[k] *= 1 - Regime.at(k).hotRate();
        }
    }

    void fail(Retries retries) {
        for (int k = 0; k < Regime.COUNT; k++) {
            cold[k] *= retries.likelihood(Regime.at(k).coldRate());
            hot[k] *= retries.likelihood(Regime.at(k).hotRate());
        }
        Arrays.fill(fixed, 0);
    }

    /**
     * Adds a run of older code with a change of its own. Where the fix came after that code, the issue was still there.
     *
     * @param hasFix the share of the fixed paths in which the code has the fix
     * @return how the paths in which it lacks the fix have fared, against those in which it has it
     */
    double runElsewhere(Prior prior, boolean failed, double hasFix) {
        double withFix = likelihood(0, failed);
        double before = fixed(prior);
        double withoutFix = 0;
        for (int k = 0; k < Regime.COUNT; k++) {
            Regime regime = Regime.at(k);
            double unfixed = likelihood(regime.meanRate(), failed);
            withoutFix += prior.weight(k) * fixed[k] * unfixed;
            cold[k] *= likelihood(regime.coldRate(), failed);
            hot[k] *= likelihood(regime.hotRate(), failed);
            fixed[k] *= hasFix * withFix + (1 - hasFix) * unfixed;
        }
        return before > Double.MIN_NORMAL ? withoutFix / before / withFix : 1;
    }

    private static double likelihood(double rate, boolean failed) {
        double passes = (1 - rate) * (1 - SIDE_BRANCH_BREAKS);
        return failed ? 1 - passes : passes;
    }

    /** Scales the whole to one, and returns the factor. */
    double normalise(Prior prior) {
        double factor = 1 / (failing(prior) + fixed(prior));
        for (int k = 0; k < Regime.COUNT; k++) {
            cold[k] = flush(cold[k] * factor);
            hot[k] = flush(hot[k] * factor);
            fixed[k] = flush(fixed[k] * factor);
        }
        return factor;
    }

    private static double flush(double value) {
        return value < NEGLIGIBLE ? 0 : value;
    }

    double failing(Prior prior) {
        return failing(prior, 0, Regime.COUNT);
    }

    /** The mass of being unfixed in the regimes from {@code from} up to but not including {@code to}. */
    double failing(Prior prior, int from, int to) {
        double sum = 0;
        for (int k = from; k < to; k++) {
            sum += prior.weight(k) * (cold[k] + hot[k]);
        }
        return sum;
    }

    double fixed(Prior prior) {
        return fixed(prior, 0, Regime.COUNT);
    }

    double fixed(Prior prior, int from, int to) {
        double sum = 0;
        for (int k = from; k < to; k++) {
            sum += prior.weight(k) * fixed[k];
        }
        return sum;
    }

    double probabilityFixed(Prior prior) {
        double mass = fixed(prior);
        return mass / (mass + SAFETY_FACTOR * failing(prior));
    }

    /** A bound on the probability after so many more clean runs without a cue: the rare regime will have outlasted them. */
    double mostProbableFixedAfter(int runs, Prior prior) {
        double outlasts = StrictMath.pow(1 - Regime.at(Regime.RARE).coldRate(), runs);
        return 1 - outlasts * prior.weight(Regime.RARE) * cold[Regime.RARE] / (fixed(prior) + failing(prior));
    }

    /** Which regime the issue is or was in, with the unfixed and the fixed paths scaled by the given factors. */
    ExpectedCounts regimes(Prior prior, double failingFactor, double fixedFactor) {
        ExpectedCounts counts = new ExpectedCounts();
        for (int k = 0; k < Regime.COUNT; k++) {
            double mass = prior.weight(k) * (failingFactor * (cold[k] + hot[k]) + fixedFactor * fixed[k]);
            if (k < Regime.FLAKY) {
                counts.flakes += mass;
                counts.shapes[k / Regime.RATES] += mass;
                counts.rates[k % Regime.RATES] += mass;

            } else if (k < Regime.RARE) {
                counts.partialFixes[(k - Regime.REDUCED) / Regime.RATES] += mass;
            } else if (k == Regime.BREAK) {
                counts.breaks = mass;
            }
        }
        return counts;
    }
}
