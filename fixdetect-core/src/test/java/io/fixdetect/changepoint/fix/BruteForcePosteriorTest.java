package io.fixdetect.changepoint.fix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.fixdetect.parameters.FixParameters;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Works the probability of a fix out from the model's story, with no filter: it lists each way in which a short history
 * can have come about, and adds up their probabilities. Ways with two or more new rates or causes are left out, which
 * is what the tolerance is for.
 */
class BruteForcePosteriorTest {
    private static final Prior PRIOR = new Prior(new ExpectedCounts());
    private static final int FIXED = -1;

    private String runs;
    private Cue cue;
    private double all;
    private double fixed;

    @ParameterizedTest
    @CsvSource({
        "F.....,UNKNOWN",
        "FFF...,UNKNOWN",
        "FF....,UNCHANGED",
        "FFFF..,ELSEWHERE",
        "F.F...,IN_PASSING",
        "FF.F..,IN_PASSING"
    })
    void theFilterGivesTheSumOverAllHiddenPaths(String history, Cue each) {
        runs = history;
        cue = each;
        FixPosterior posterior = FixPosterior.afterFirstFailure(new Experience(), 0, Retries.NONE);
        for (char run : runs.substring(1).toCharArray()) {
            if (run == 'F') {
                posterior.failed(cue, Retries.NONE);
            } else {
                posterior.passed(cue);
            }
        }

        newCause(1, 1, true);

        assertThat(posterior.probabilityFixed())
                .isCloseTo(fixed / (fixed + FixParameters.SAFETY_FACTOR * (all - fixed)), withinPercentage(0.05));
    }

    /** A cause has just shown its first failure, in a hot or a cold phase as that failure makes likely. */
    private void newCause(int next, double probability, boolean mayJump) {
        for (int k = 0; k < Regime.COUNT; k++) {
            if (k >= Regime.REDUCED && k < Regime.RARE) {
                continue;
            }
            Regime regime = Regime.at(k);
            double inHot = regime.startsHot() * regime.hotRate();
            double inCold = (1 - regime.startsHot()) * regime.coldRate();
            step(next, k, true, probability * PRIOR.weight(k) * inHot / (inHot + inCold), mayJump);
            step(next, k, false, probability * PRIOR.weight(k) * inCold / (inHot + inCold), mayJump);
        }
    }

    /** Goes through all that can happen before a run. */
    private void step(int run, int k, boolean hot, double probability, boolean mayJump) {
        if (probability == 0) {
            return;
        }
        if (run == runs.length()) {
            all += probability;
            fixed += k == FIXED ? probability : 0;
            return;
        }
        if (k == FIXED) {
            observe(run, FIXED, false, probability, mayJump);
            return;
        }
        double fix = chanceOfFix(run, k);
        double partly = k < Regime.FLAKY ? fix * PRIOR.partialFixesPerFix(cue) : 0;
        double newRate = k < Regime.RARE ? fix * FixParameters.RATE_CHANGES_PER_FIX : 0;
        double turns = hot ? Regime.at(k).cools() : Regime.at(k).heats();
        observe(run, FIXED, false, probability * fix, mayJump);
        observe(run, k, !hot, probability * (1 - fix - partly - newRate) * turns, mayJump);
        observe(run, k, hot, probability * (1 - fix - partly - newRate) * (1 - turns), mayJump);
        for (int reduction = 0; reduction < Regime.REDUCTIONS; reduction++) {
            observe(run, Regime.reduced(cue, k, reduction), false, probability * partly / Regime.REDUCTIONS, mayJump);
        }
        for (int other = 0; other < Regime.FLAKY && mayJump; other++) {
            double jump = probability * newRate * PRIOR.weight(other) / PRIOR.flakyShare();
            observe(run, other, true, jump * Regime.at(other).startsHot(), false);
            observe(run, other, false, jump * (1 - Regime.at(other).startsHot()), false);
        }
    }

    private double chanceOfFix(int run, int k) {
        if (k == Regime.BREAK) {
            int lastFailure = runs.lastIndexOf('F', run - 1);
            int streak = lastFailure - runs.lastIndexOf('.', lastFailure);
            return cue.breakOdds / (cue.breakOdds + streak + 1);
        }
        if (cue.touchesIssue()) {
            int clean = run - runs.lastIndexOf('F', run - 1) - (runs.charAt(run) == 'F' ? 1 : 0);
            return cue.fixChance / (cue == Cue.CLAIMED ? 1 : 1 + Math.pow(clean / FixParameters.FORGOTTEN_RUNS, 4));
        }
        return k == Regime.RARE ? 0 : cue.fixChance / (1 + (run - 1) / FixParameters.NEGLECT_RUNS);
    }

    private void observe(int run, int k, boolean hot, double probability, boolean mayJump) {
        boolean failed = runs.charAt(run) == 'F';
        if (k != FIXED) {
            double rate = hot ? Regime.at(k).hotRate() : Regime.at(k).coldRate();
            step(run + 1, k, hot, probability * (failed ? rate : 1 - rate), mayJump);
        } else if (!failed) {
            step(run + 1, FIXED, false, probability, mayJump);
        } else if (mayJump && runs.charAt(run - 1) == '.') {
            newCause(run + 1, probability * PRIOR.relapseChance(cue), false);
        }
    }
}
