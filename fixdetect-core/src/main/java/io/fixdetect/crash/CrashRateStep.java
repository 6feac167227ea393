package io.fixdetect.crash;

import static io.fixdetect.parameters.CrashParameters.LEAST_STEP_RATIO;

import io.fixdetect.causal.Counting;
import io.fixdetect.causal.Dispersion;
import io.fixdetect.model.Rate;
import java.util.List;
import java.util.Optional;

/**
 * A step in the rate of a crash that goes on. It is sought in the periods' own counts, since runs cannot show a rate that
 * changes a thousandfold. As for tests, a step must at least halve or double the rate.
 *
 * @param from the first period at the rate before
 * @param at the first period at the rate after
 */
record CrashRateStep(int from, int at, boolean upward) {
    /** An older step is the normal rate. This bounds the work. */
    private static final int WINDOW = 256;

    /** Splits at the likeliest border, and what follows that again, for as long as the step is beyond chance. */
    static Optional<CrashRateStep> latest(List<Rate> periods, int start, int fewestPeriods, double confidence) {
        Optional<CrashRateStep> latest = Optional.empty();
        Optional<CrashRateStep> next =
                find(periods, Math.max(start, periods.size() - WINDOW), fewestPeriods, confidence);
        while (next.isPresent()) {
            latest = next;
            next = find(periods, next.get().at, fewestPeriods, confidence);
        }
        return latest;
    }

    private static Optional<CrashRateStep> find(List<Rate> periods, int from, int fewest, double confidence) {
        List<Rate> all = periods.subList(from, periods.size());
        if (all.size() < 2 * fewest) {
            return Optional.empty();
        }
        int border = likeliestBorder(all, fewest);
        List<Rate> before = all.subList(0, border);
        List<Rate> after = all.subList(border, all.size());
        boolean upward = Rate.sum(after).value() > Rate.sum(before).value();
        Rate high = Rate.sum(upward ? after : before);
        Rate low = Rate.sum(upward ? before : after);
        if (high.value() < LEAST_STEP_RATIO * low.value()) {
            return Optional.empty();
        }
        double dispersion = Math.max(
                Dispersion.of(before, Counting.EVENTS).cautiousFactor(),
                Dispersion.of(after, Counting.EVENTS).cautiousFactor());
        double chance = Counting.EVENTS
                .rise(Counting.EVENTS.deflate(high, dispersion), Counting.EVENTS.deflate(low, dispersion))
                .value();
        // Every border was tried, in both directions.
        return 2 * all.size() * chance <= 1 - confidence
                ? Optional.of(new CrashRateStep(from, from + border, upward))
                : Optional.empty();
    }

    private static int likeliestBorder(List<Rate> periods, int fewest) {
        Rate all = Rate.sum(periods);
        Rate before = Rate.sum(periods.subList(0, fewest));
        int best = fewest;
        double bestFit = Double.NEGATIVE_INFINITY;
        for (int border = fewest; border <= periods.size() - fewest; border++) {
            double fit = logLikelihood(before.count(), before.exposure())
                    + logLikelihood(all.count() - before.count(), all.exposure() - before.exposure());
            if (fit > bestFit) {
                best = border;
                bestFit = fit;
            }
            before = before.plus(periods.get(border));
        }
        return best;
    }

    private static double logLikelihood(long count, double exposure) {
        return count == 0 ? 0 : count * Math.log(count / exposure);
    }
}
