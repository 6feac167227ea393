package io.fixdetect.gate.odds;

import static io.fixdetect.gate.odds.FlakeRates.RATES;

import io.fixdetect.model.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * How flaky one test now is in one way, and so whether its next failure is a flake or the change's.
 *
 * <p>It is the forward filter of a hidden Markov model (Rabiner 1989). The hidden state is a {@link Recurrence} and a level of
 * {@link FlakeRates}. Each earlier failure is weighed as a flake and as a break of its own change, so a repaired break
 * teaches next to nothing, and each silent run moves weight to the low levels and to no flake at all. A fixed window
 * would be simpler, but it cannot tell one failure from thirty, nor a test that the change edits from any other.
 */
public final class FlakeBelief {
    /** For each change that breaks a test, so many make it flaky. */
    private static final double NEW_FLAKES_PER_BREAK = 0.2;

    /** The chance that a break is still there in the branch's next build, and the least that a flake is. */
    private static final double BREAK_LASTS = 0.7;

    private static final double FLAKE_LASTS = 0.1;

    /** The share of a flake's streaks that last as breaks do. Without those, one long streak would outweigh any number of flakes. */
    private static final double LONG_BURSTS = 0.02;

    /** The chance that the base is broken, or the machine bad, although no recorded build shows it, for each unknown flake. */
    private static final double UNSEEN_BREAKS_OF_BASE = 0.1;

    /** The least chance that a run of the base goes against what is wrong with it. */
    private static final double SURPRISE = 0.005;

    private static final List<Recurrence> KINDS = List.of(Recurrence.values());

    private final double unknownFlake;

    /** By kind and level. */
    private final double[][] weights = new double[KINDS.size()][RATES.length];

    /**
     * The belief before any failure.
     *
     * @param unknownFlake the chance that a test which has never flaked does so in a build
     * @param mayBeFragile whether all failures may have been breaks
     */
    public FlakeBelief(double unknownFlake, boolean mayBeFragile) {
        this.unknownFlake = unknownFlake;
        KINDS.forEach(kind -> weights[kind.ordinal()][0] = mayBeFragile || kind != Recurrence.FRAGILE ? kind.share : 0);
    }

    public void silence(int runs) {
        Arrays.setAll(weights, kind -> FlakeRates.afterSilence(weights[kind], runs));
        normalise();
    }

    /** A flake that a change brings to the main branch stays, and one that it brings to a side branch says nothing of others. */
    public void failed(Streak streak, boolean onMain) {
        double byChange = byBreak(streak) + (onMain ? 0 : byNewFlake(streak));
        double starts = unknownFlake + (onMain ? NEW_FLAKES_PER_BREAK * streak.breakChance() : 0);
        for (Recurrence kind : KINDS) {
            double[] own = weights[kind.ordinal()];
            for (int level = 1; level < RATES.length; level++) {
                own[level] = own[level] * byChange
                        + (own[level] + own[0] * starting(starts, level)) * likelihood(streak, kind, level);
            }
            own[0] *= byChange;
        }
        normalise();
    }

    /** Takes the failures as spread over so many tests, of which one is asked about. */
    public Odds explain(Streak streak, Tally onBase, int tests) {
        double flake = 0;
        double unknown = 0;
        double fragile = 0;
        double lasting = 0;
        double meanRate = 0;
        for (Recurrence kind : KINDS) {
            double[] own = weights[kind.ordinal()];
            for (int level = 1; level < RATES.length; level++) {
                double fresh = own[0] * starting(unknownFlake, level);
                double weight = own[level] / tests + fresh;
                if (kind == Recurrence.FRAGILE) {
                    fragile += weight * likelihood(streak, kind, level);
                } else {
                    double all =
                            likelihood(streak, kind, level) * Attempts.likelihood(onBase, kind.onBase(RATES[level]));
                    flake += weight * all;
                    unknown += fresh * all;
                    lasting += weight * RATES[level] * flakeLasts(streak, level);
                    meanRate += weight * RATES[level];
                }
            }
        }
        double change = (byBreak(streak) + byNewFlake(streak) + fragile)
                * Attempts.likelihood(onBase, Math.max(SURPRISE, meanRate));
        double base = streak.provesFlake()
                ? 0
                : UNSEEN_BREAKS_OF_BASE * unknownFlake * Attempts.likelihood(onBase, 1 - SURPRISE);
        double total = change + flake + base;
        return new Odds(change / total, unknown / total, lasting / meanRate);
    }

    /** The weight of the tests that are about to fail for the first time at a level, where all of them do so with some chance. */
    private static double starting(double chance, int level) {
        return chance * FlakeRates.WHEN_FIRST_SEEN[level] / RATES[level];
    }

    private static double likelihood(Streak streak, Recurrence kind, int level) {
        return kind.likelihood(streak.attempts(), RATES[level])
                * (kind == Recurrence.FRAGILE
                        ? breakLasts(streak)
                        : flakeLastsOrBursts(streak, level) * streak.end().afterFlake);
    }

    private static double flakeLasts(Streak streak, int level) {
        return Attempts.power(Math.max(RATES[level], FLAKE_LASTS), streak.builds() - 1);
    }

    private static double flakeLastsOrBursts(Streak streak, int level) {
        return (1 - LONG_BURSTS) * flakeLasts(streak, level)
                + LONG_BURSTS * Attempts.power(BREAK_LASTS, streak.builds() - 1);
    }

    private static double breakLasts(Streak streak) {
        return Attempts.power(BREAK_LASTS, streak.builds() - 1) * streak.end().afterBreak;
    }

    private static double byBreak(Streak streak) {
        return streak.attempts().anyPassed() ? 0 : streak.breakChance() * breakLasts(streak);
    }

    private static double byNewFlake(Streak streak) {
        double sum = 0;
        for (Recurrence kind : KINDS) {
            for (int level = 1; level < RATES.length; level++) {
                sum += kind.share * FlakeRates.WHEN_BROUGHT[level] * likelihood(streak, kind, level);
            }
        }
        return NEW_FLAKES_PER_BREAK * streak.breakChance() * sum;
    }

    private void normalise() {
        double total = Stream.of(weights).flatMapToDouble(Arrays::stream).sum();
        for (double[] own : weights) {
            Arrays.setAll(own, level -> own[level] / total);
        }
    }
}
