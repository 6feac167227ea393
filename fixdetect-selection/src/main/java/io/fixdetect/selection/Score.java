package io.fixdetect.selection;

import java.util.OptionalDouble;

/**
 * How a way of selecting did over some builds.
 *
 * @param tests the share of the tests that it ran
 * @param time the share of their usual time; absent if no durations are known
 * @param all counts every failure
 * @param regressions counts those that no retry or flaky issue excuses, of tests that passed the time before
 */
public record Score(double tests, OptionalDouble time, Catch all, Catch regressions) {
    /** The share of the given cost; of the tests, if that is time and none is known. */
    public double spent(Goal.Cost cost) {
        return cost == Goal.Cost.TIME ? time.orElse(tests) : tests;
    }
}
