package io.fixdetect.benchmarks.selection;

import io.fixdetect.selection.Catch;
import io.fixdetect.selection.Evaluation;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Plan;
import io.fixdetect.selection.Score;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Scores as cells of a table. */
final class ScoreCells {
    static final double THIRD = 0.33;
    static final double TWENTIETH = 0.05;

    private ScoreCells() {}

    static Plan budget(Goal.Cost cost, boolean flakyLabels) {
        return new Plan(Goal.budget(cost, THIRD), flakyLabels, Optional.empty(), Plan.USUALLY_HELD_OUT);
    }

    static Evaluation.Scores at(double budget, Evaluation evaluation) {
        return evaluation.curve().stream()
                .filter(point -> point.budget() == budget)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        evaluation.training().shortfall().orElse("no such budget")));
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f", 100 * share);
    }

    static String time(Score score) {
        return score.time().isPresent() ? percent(score.time().getAsDouble()) : "-";
    }

    static String both(Catch caught) {
        return percent(caught.changes().share()) + " / "
                + percent(caught.failures().share());
    }

    static String intervals(Catch caught) {
        return Stream.of(caught.changes(), caught.failures())
                .map(recall -> percent(recall.low()) + "-" + percent(recall.high()) + " of " + recall.of())
                .collect(Collectors.joining(" / "));
    }
}
