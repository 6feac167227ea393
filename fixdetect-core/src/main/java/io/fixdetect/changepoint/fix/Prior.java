package io.fixdetect.changepoint.fix;

import static io.fixdetect.parameters.FixParameters.BREAK_SHARE;
import static io.fixdetect.parameters.FixParameters.BREAK_SHARE_STRENGTH;
import static io.fixdetect.parameters.FixParameters.CUE_STRENGTH;
import static io.fixdetect.parameters.FixParameters.HIGHEST_FIX_CHANCE;
import static io.fixdetect.parameters.FixParameters.PARTIAL_FIX_SHARE;
import static io.fixdetect.parameters.FixParameters.PARTIAL_FIX_STRENGTH;
import static io.fixdetect.parameters.FixParameters.RARE_SHARE;
import static io.fixdetect.parameters.FixParameters.RATE_STRENGTH;
import static io.fixdetect.parameters.FixParameters.RELAPSE_BY_CHANGE;
import static io.fixdetect.parameters.FixParameters.RELAPSE_CHANCE;
import static io.fixdetect.parameters.FixParameters.RELAPSE_STRENGTH;
import static io.fixdetect.parameters.FixParameters.SHAPE_STRENGTH;
import static io.fixdetect.parameters.FixParameters.STEADY_SHARE;

import java.util.Arrays;

/**
 * What is expected of an issue before its own runs are seen: a default, worth a few imagined issues, plus the job's
 * real ones. A dozen issues are enough to outweigh most of it.
 */
final class Prior {

    private final double[] weights = new double[Regime.COUNT];
    private final ExpectedCounts seen;

    Prior(ExpectedCounts seen) {
        this.seen = seen;
        double breakShare = share(seen.breaks, seen.breaks + seen.flakes, BREAK_SHARE, BREAK_SHARE_STRENGTH);
        weights[Regime.RARE] = RARE_SHARE;
        weights[Regime.BREAK] = (1 - RARE_SHARE) * breakShare;
        for (int aim = 0; aim < Cue.AIMS; aim++) {
            int from = Regime.REDUCED + aim * Regime.RATES;
            double partial = partialShare(aim);
            Arrays.fill(weights, from, from + Regime.RATES, partial / (1 - partial));
        }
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

    /** It is the weight of each regime that they lead to. */
    double partialFixesPerFix(Cue cue) {
        return weights[Regime.reduced(cue, 0, 0)];
    }

    private double partialShare(int aim) {
        double all = seen.partialFixes[aim];
        for (Cue cue : Cue.values()) {
            all += cue.aim() == aim ? seen.fixes[cue.ordinal()] : 0;
        }
        return share(seen.partialFixes[aim], all, PARTIAL_FIX_SHARE, PARTIAL_FIX_STRENGTH);
    }

    double flakyShare() {
        return 1 - weights[Regime.RARE] - weights[Regime.BREAK];
    }

    double fixChance(Cue cue) {
        int index = cue.ordinal();
        double learned = share(seen.fixes[index], seen.chances[index], cue.fixChance, CUE_STRENGTH / cue.fixChance);
        return Math.min(HIGHEST_FIX_CHANCE, learned);
    }

    double relapseChance(Cue cue) {
        return (cue.touchesIssue() ? RELAPSE_BY_CHANGE : 1)
                * share(seen.relapses, seen.fixedRuns, RELAPSE_CHANCE, RELAPSE_STRENGTH / RELAPSE_CHANCE);
    }

    /** A posterior mean. Counts are sums of terms that are added and taken back, so they can round below zero. */
    private static double share(double count, double total, double usual, double strength) {
        return (Math.max(0, count) + usual * strength) / (Math.max(0, total) + strength);
    }
}
