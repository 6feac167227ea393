package io.fixdetect.cli.select;

import io.fixdetect.cli.common.UsageException;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Plan;
import io.fixdetect.selection.Unit;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a model is trained for, and how. */
final class PlanOptions {
    private static final double USUAL_BUDGET = 0.33;

    private enum Switch {
        ON,
        OFF
    }

    @Mixin
    private BudgetOptions budget;

    @Option(
            names = "--target-changes",
            paramLabel = "SHARE",
            description =
                    "The share of faulty changes to catch, such as 0.95. With no target and no budget, the budget is 0.33.")
    private @Nullable Double changes;

    @Option(names = "--target-failures", paramLabel = "SHARE", description = "The share of failing tests to catch.")
    private @Nullable Double failures;

    @Option(
            names = "--held-out",
            paramLabel = "SHARE",
            description = "The share of the latest builds on which the model is measured (default: 0.3).")
    private double heldOut = Plan.USUALLY_HELD_OUT;

    @Option(
            names = "--flaky-labels",
            paramLabel = "on|off",
            description = "Whether flaky failures are set aside (default: on).")
    private Switch flakyLabels = Switch.ON;

    @Option(
            names = "--unit",
            paramLabel = "class|test",
            description =
                    "Whether whole classes or single tests are selected. The default is class, unless there are fewer than ten classes and they are large.")
    private @Nullable Unit unit;

    Plan plan() {
        OptionalDouble share = budget.share().isEmpty() && changes == null && failures == null
                ? OptionalDouble.of(USUAL_BUDGET)
                : budget.share();
        return UsageException.check(() -> new Plan(
                new Goal(budget.cost(), share, BudgetOptions.optional(changes), BudgetOptions.optional(failures)),
                flakyLabels == Switch.ON,
                Optional.ofNullable(unit),
                heldOut));
    }
}
