package io.fixdetect.selection;

import java.util.List;
import java.util.OptionalDouble;

/**
 * What a selection is to achieve: a budget, targets or both. All are shares, up to 1.
 *
 * @param cost what the budget is a share of, and what is kept low under a target
 * @param changes the share of faulty changes in which a failing test is to be selected
 * @param failures the share of failing tests that are to be selected
 */
public record Goal(Cost cost, OptionalDouble budget, OptionalDouble changes, OptionalDouble failures) {
    /** What running a test costs. */
    public enum Cost {
        TESTS,
        TIME
    }

    public Goal {
        if (budget.isEmpty() && changes.isEmpty() && failures.isEmpty()) {
            throw new IllegalArgumentException("a goal needs a budget or a target");
        }
        budget.ifPresent(share ->
                require(share > 0 && share <= 1, "a budget must be above 0 and at most 1, such as 0.33", share));
        for (OptionalDouble target : List.of(changes, failures)) {
            target.ifPresent(
                    share -> require(share > 0 && share < 1, "a target must be between 0 and 1, such as 0.95", share));
        }
    }

    static void require(boolean holds, String rule, double value) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", but is " + value);
        }
    }

    public static Goal budget(Cost cost, double share) {
        return new Goal(cost, OptionalDouble.of(share), OptionalDouble.empty(), OptionalDouble.empty());
    }

    public boolean hasTarget() {
        return changes.isPresent() || failures.isPresent();
    }

    /** A target counts as met only if all of the recall's interval reaches it. */
    public boolean isMetBy(Catch caught) {
        return caught.changes().low() >= changes.orElse(0) && caught.failures().low() >= failures.orElse(0);
    }
}
