package io.fixdetect.selection;

import java.util.Optional;

/**
 * How to train.
 *
 * @param flakyLabels whether failures that passed on a retry, or that a known flaky issue explains, are set aside
 * @param unit absent for classes, or for tests where the history has under ten classes with many tests each
 * @param heldOut the share of the builds, the latest ones, on which the model is calibrated and not fitted
 */
public record Plan(Goal goal, boolean flakyLabels, Optional<Unit> unit, double heldOut) {
    public static final double USUALLY_HELD_OUT = 0.3;

    public Plan {
        Goal.require(heldOut > 0 && heldOut < 1, "the held-out share must be between 0 and 1", heldOut);
    }

    public static Plan of(Goal goal) {
        return new Plan(goal, true, Optional.empty(), USUALLY_HELD_OUT);
    }

    /** The failures that its targets are about. */
    public Catch aimedAt(Score score) {
        return flakyLabels ? score.regressions() : score.all();
    }
}
