package io.fixdetect.selection;

import java.util.Optional;

/**
 * What came of training.
 *
 * @param builds how many it learnt from, the held-out ones included
 * @param withChanges how many of them name a changed file
 * @param heldOut on how many of the latest it was calibrated
 * @param score on those; of the widest selection that the budget allows, if no target was met
 * @param model present if it meets the goal
 * @param shortfall present if it does not: why, as a phrase
 */
public record Training(
        Unit unit,
        int builds,
        int withChanges,
        int heldOut,
        Optional<Score> score,
        Optional<SelectionModel> model,
        Optional<String> shortfall) {}
