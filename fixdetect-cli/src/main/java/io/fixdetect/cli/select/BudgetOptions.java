package io.fixdetect.cli.select;

import io.fixdetect.cli.common.UsageException;
import io.fixdetect.selection.Goal;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How much of a suite may run. */
final class BudgetOptions {
    @Option(
            names = "--budget",
            paramLabel = "SHARE",
            description = "The share of the tests to run at most, such as 0.33.")
    private @Nullable Double tests;

    @Option(
            names = "--time-budget",
            paramLabel = "SHARE",
            description =
                    "The share of the tests' time to spend at most, in place of --budget. Tests are then ranked by risk per second.")
    private @Nullable Double time;

    Goal.Cost cost() {
        return time == null ? Goal.Cost.TESTS : Goal.Cost.TIME;
    }

    OptionalDouble share() {
        if (tests != null && time != null) {
            throw new UsageException("give either --budget or --time-budget");
        }
        return optional(time == null ? tests : time);
    }

    static OptionalDouble optional(@Nullable Double value) {
        return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
    }
}
