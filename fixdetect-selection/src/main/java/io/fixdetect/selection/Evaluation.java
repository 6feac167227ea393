package io.fixdetect.selection;

import io.fixdetect.model.Internal;
import java.util.List;

/**
 * How selection would have done on the later builds of a history.
 *
 * @param training on the earlier builds. Where it made no model, everything was selected
 * @param scored how many builds were scored
 * @param leftOut how many were not, since they ran only a selection or nothing
 * @param overBudget in how many the budget could be kept only by dropping tests that always run
 * @param result under the goal
 * @param curve under budgets from 0 to 1; empty without a model
 * @hidden
 */
@Internal
public record Evaluation(
        Training training, int scored, int leftOut, int overBudget, Scores result, List<Scores> curve) {
    /** The model beside the two baselines, all allowed the same share of the cost. */
    public record Scores(double budget, Score model, Score recent, Score random) {}
}
