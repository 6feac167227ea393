package io.fixdetect.changepoint.fix;

import static io.fixdetect.parameters.FixParameters.BREAK_RATE;
import static io.fixdetect.parameters.FixParameters.HIGHEST_RATE;
import static io.fixdetect.parameters.FixParameters.LOWEST_RATE;
import static io.fixdetect.parameters.FixParameters.RARE_RATE;

import java.util.ArrayList;
import java.util.List;

/**
 * One way in which an unfixed issue may fail: a Markov chain that moves between a cold and a hot phase, with a failure
 * rate for each. The grid of all regimes crosses mean rates with shapes of burst, goes on with what a partial fix leaves, and ends with two that stand alone.
 *
 * @param heats the chance per run of going from cold to hot
 * @param cools the chance per run of going from hot to cold
 * @param startsHot the chance of being hot when the regime begins
 */
record Regime(double coldRate, double hotRate, double heats, double cools, double startsHot) {
    /**
     * Spells of the given mean length take up {@code timeShare} of all runs and hold {@code failureShare}.
     *
     * @param breaking whether a spell can fail every run, so that only its return tells it from a hard break
     */
    private record Burst(double length, double timeShare, double failureShare, boolean breaking) {
        Regime at(double meanRate) {
            double uncapped = meanRate * failureShare / timeShare;
            double hotRate = Math.min(breaking ? 0.99 : 0.9, uncapped);
            double coldRate = meanRate * (1 - failureShare) / (1 - timeShare) * (breaking ? hotRate / uncapped : 1);
            return new Regime(coldRate, hotRate, timeShare / (1 - timeShare) / length, 1 / length, timeShare);
        }

        /**
         * The shorter the spells, the commoner, in proportion. Breaking spells are thought rare until a job shows
         * them, or no hard break could be confirmed soon.
         */
        double weight() {
            return (breaking ? 0.1 : 1) / length;
        }
    }

    /** From a bad agent that takes a few builds to a rate that drifts over weeks, in half decades. */
    private static final List<Burst> BURSTS = List.of(
            new Burst(3, 0.1, 0.9, false),
            new Burst(3, 0.3, 0.98, false),
            new Burst(10, 0.1, 0.9, false),
            new Burst(10, 0.3, 0.98, false),
            new Burst(10, 0.3, 0.8, false),
            new Burst(30, 0.1, 0.9, false),
            new Burst(30, 0.3, 0.98, false),
            new Burst(100, 0.3, 0.8, false),
            new Burst(10, 0.1, 0.995, true),
            new Burst(10, 0.3, 0.995, true),
            new Burst(30, 0.1, 0.9, true),
            new Burst(30, 0.1, 0.995, true));

    private static final double BURST_WEIGHT =
            BURSTS.stream().mapToDouble(Burst::weight).sum();

    /** Mean rates are evenly spaced in their logarithm, each about 1.65 times the one before. */
    static final int RATES = 13;

    /** Shape 0 is steady; the others are the bursts. */
    static final int SHAPES = 1 + BURSTS.size();

    /** The flaky regimes come first, the one of a shape and rate at {@code shape * RATES + rate}. */
    static final int FLAKY = SHAPES * RATES;

    /** Then comes one steady regime for each rate and {@link Cue#aim}, which only a partial fix leads to. */
    static final int REDUCED = FLAKY;

    /** The rates of those are so many steps lower. A partial fix goes down by these, and by up to three more. */
    private static final int REDUCED_BY_STEPS = 3;

    static final int REDUCTIONS = 4;

    /** Fails once in thousands of runs. Silence cannot tell it from a fix, so one failure alone proves nothing. */
    static final int RARE = REDUCED + Cue.AIMS * RATES;

    /** Fails every time until someone repairs it. */
    static final int BREAK = RARE + 1;

    static final int COUNT = RARE + 2;

    private static final Regime[] ALL = grid();

    double meanRate() {
        return startsHot * hotRate + (1 - startsHot) * coldRate;
    }

    /** The share of bursty issues expected to have a shape. */
    static double burstShare(int shape) {
        return BURSTS.get(shape - 1).weight() / BURST_WEIGHT;
    }

    static Regime at(int index) {
        return ALL[index];
    }

    private static Regime[] grid() {
        List<Regime> grid = new ArrayList<>();
        for (int shape = 0; shape < SHAPES; shape++) {
            for (int step = 0; step < RATES; step++) {
                grid.add(shape == 0 ? steady(rate(step)) : BURSTS.get(shape - 1).at(rate(step)));
            }
        }
        for (int step = 0; step < Cue.AIMS * RATES; step++) {
            grid.add(constant(rate(step % RATES - REDUCED_BY_STEPS)));
        }
        grid.add(constant(RARE_RATE));
        grid.add(constant(BREAK_RATE));
        return grid.toArray(Regime[]::new);
    }

    /**
     * Independent runs, but for a rare spell of a few builds in which the test is broken outright. Without it, the end
     * of such a spell would pass for the end of the flakiness beneath.
     */
    private static Regime steady(double rate) {
        return new Regime(rate, 0.98, Math.min(rate, 0.1) / 100, 0.3, 0);
    }

    private static Regime constant(double rate) {
        return new Regime(rate, rate, 0, 0, 0);
    }

    private static double rate(int step) {
        return LOWEST_RATE * StrictMath.pow(HIGHEST_RATE / LOWEST_RATE, step / (RATES - 1.0));
    }

    /** By how much one of the partial fixes lowers the rate. */
    static double timesRarer(int reduction) {
        return rate(REDUCED_BY_STEPS + reduction) / rate(0);
    }

    /** One of the regimes that a partial fix of a flaky one leads to, which are equally likely. */
    static int reduced(Cue cue, int flaky, int reduction) {
        return REDUCED + cue.aim() * RATES + Math.max(0, flaky % RATES - reduction);
    }
}
