package io.fixdetect.changepoint.fix;

import static io.fixdetect.parameters.FixParameters.RATE_CHANGES_PER_FIX;
import static io.fixdetect.parameters.FixParameters.SAFETY_FACTOR;

import io.fixdetect.model.Internal;

/**
 * Reruns in pairs, in which a control failed so many times and the later code never.
 *
 * <p>Only the side on which each failure fell is weighed, and not how many runs it took, so a machine that is calmer or
 * harsher than CI changes nothing. A failure falls on the control's side always if the fix lies between the two, never if
 * it came before both, at most half the time if they fail alike, and mostly if the later code only fails less often. That
 * last case is why it takes a dozen failures to reach 95%, where five show that the rate has dropped.
 *
 * @param firstRun the first of the clean runs that has changes which the control lacks
 * @param lastRun the first of them that has the later code
 * @hidden
 */
@Internal
public record RerunEvidence(int firstRun, int lastRun, int failures) {
    /**
     * Masses of the filter, by where they put the fix.
     *
     * @param between after the control, and no later than the code that passed
     */
    record Masses(double between, double later, double failing) {}

    /** Reruns that have only shown the failure on the code before a clean run. */
    public static RerunEvidence ofFailureBefore(int run) {
        return new RerunEvidence(run, run, 0);
    }

    RerunEvidence with(int otherFailures) {
        return new RerunEvidence(firstRun, lastRun, otherFailures);
    }

    /** The likelihood of the reruns if the fix came with a clean run. */
    double ifFixedIn(int run) {
        if (run < firstRun) {
            return 0;
        }
        return run <= lastRun ? 1 : ifAlike();
    }

    private double ifAlike() {
        return StrictMath.pow(0.5, failures);
    }

    private double ifRarer() {
        double sum = 0;
        for (int reduction = 0; reduction < Regime.REDUCTIONS; reduction++) {
            double times = Regime.timesRarer(reduction);
            sum += StrictMath.pow(times / (times + 1), failures);
        }
        return sum / Regime.REDUCTIONS;
    }

    double probabilityFixed(Masses masses, Prior prior) {
        // The filter does not know when a rate dropped, so as much of it as the prior allows is put between the two.
        double rarer = Math.min(
                masses.failing, masses.between * (prior.partialFixesPerFix(Cue.CLAIMED) + RATE_CHANGES_PER_FIX));
        double fixed = masses.between + masses.later * ifAlike();
        double failing = rarer * ifRarer() + (masses.failing - rarer) * ifAlike();
        return fixed > 0 ? fixed / (fixed + SAFETY_FACTOR * failing) : 0;
    }
}
