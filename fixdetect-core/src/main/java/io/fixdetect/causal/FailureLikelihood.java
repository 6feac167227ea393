package io.fixdetect.causal;

import static io.fixdetect.parameters.GroupingParameters.BREAKS;
import static io.fixdetect.parameters.GroupingParameters.STEADY;
import static java.lang.Math.exp;
import static java.lang.Math.log;

import org.apache.commons.math3.special.Beta;

/**
 * How probable a series of failures is, given the run of its first, if all that is known is how failures tend to behave:
 * as a hard break, a steady flake or a bursty one, which lives for a while and may then be fixed.
 */
final class FailureLikelihood {
    private static final double BURSTY = 1 - BREAKS - STEADY;

    /** A beta prior under which low rates are the commonest. */
    private static final double FAILS = 0.5;

    private static final double PASSES = 1.5;

    private FailureLikelihood() {}

    static double logProbability(int[] failures, int runs) {
        int life = lifeOf(failures);
        int silence = runs - 1 - failures[failures.length - 1];
        int repeats = 0;
        for (int i = 1; i < failures.length; i++) {
            repeats += failures[i] == failures[i - 1] + 1 ? 1 : 0;
        }
        int returns = failures.length - 1 - repeats;
        int passes = life - failures.length;
        double steady = logSteady(failures.length - 1, passes) + logEnd(failures.length - 1, passes, life, silence);
        double bursty = Beta.logBeta(repeats + 1.0, returns + 1.0)
                + logSteady(returns, passes - returns)
                + logEnd(returns, passes - returns, life, silence);
        double hard = passes > 0 ? 0 : breakLasts(life) - (silence == 0 ? 0 : breakLasts(life + 1));
        return LogMath.sum(log(BREAKS * hard), log(STEADY) + steady, log(BURSTY) + bursty);
    }

    static int lifeOf(int[] failures) {
        return failures[failures.length - 1] - failures[0] + 1;
    }

    /** Of a given sequence of independent runs at an unknown rate. */
    static double logSteady(int failed, int passed) {
        return Beta.logBeta(failed + FAILS, passed + PASSES) - Beta.logBeta(FAILS, PASSES);
    }

    /** That a flake lives so long, and is then fixed before its next failure or has just not failed since. */
    static double logEnd(int failed, int passed, int life, int silence) {
        double runsToNextFailure = (failed + passed + FAILS + PASSES) / (failed + FAILS);
        double fixed = flakeLasts(life) - flakeLasts(life + Math.min(silence, runsToNextFailure));
        double quiet = exp(logSteady(failed, passed + silence) - logSteady(failed, passed));
        return log(fixed + quiet * flakeLasts(life + (double) silence));
    }

    /** Most breaks are over at once, and one in ten is left as it is. */
    private static double breakLasts(int runs) {
        return 0.1 + 0.9 / runs;
    }

    /** Half of the flakes that get fixed are fixed within 50 runs, and three in ten never are. */
    private static double flakeLasts(double runs) {
        return 0.3 + 0.7 / (1 + runs / 50);
    }
}
