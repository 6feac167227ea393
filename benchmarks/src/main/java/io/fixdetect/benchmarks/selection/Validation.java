package io.fixdetect.benchmarks.selection;

import io.fixdetect.benchmarks.Options;
import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.selection.Catch;
import io.fixdetect.selection.Evaluation;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Recall;
import io.fixdetect.selection.Score;
import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Rolling validation within the training part of each history. Settings are chosen by this, never by the scored builds. */
public final class Validation {
    /** Each fold trains up to one of these shares of the training part, and is scored up to the next. */
    private static final double[] EDGES = {0.6, 0.7, 0.8, 0.9, 1};

    private Validation() {}

    public static void main(String[] args) {
        Options.run("validation", args, Validation::run);
    }

    private static void run(Options options, Targets targets, PrintStream out) throws IOException {
        Table table = new Table(
                "Rolling validation: % of failing builds / of failing tests",
                "history", "budget", "fixdetect", "most recently failed");
        for (DataSet data : Selections.dataSets(options, targets, out)) {
            int training = (int) (DataSet.TRAIN_FRACTION * data.builds());
            List<Evaluation> folds = new ArrayList<>();
            for (int fold = 1; fold < EDGES.length; fold++) {
                folds.add(data.evaluate(
                        (int) (EDGES[fold] * training),
                        EDGES[fold - 1] / EDGES[fold],
                        ScoreCells.budget(Goal.Cost.TESTS, true)));
            }
            for (double budget : List.of(ScoreCells.THIRD, ScoreCells.TWENTIETH)) {
                List<Evaluation.Scores> scores =
                        folds.stream().map(fold -> ScoreCells.at(budget, fold)).toList();
                table.row(
                        data.name(),
                        budget,
                        pooled(scores, Evaluation.Scores::model),
                        pooled(scores, Evaluation.Scores::recent));
            }
        }
        out.println(table);
    }

    private static String pooled(List<Evaluation.Scores> folds, Function<Evaluation.Scores, Score> method) {
        List<Catch> caught = folds.stream().map(method).map(Score::all).toList();
        return share(caught.stream().map(Catch::changes).toList()) + " / "
                + share(caught.stream().map(Catch::failures).toList());
    }

    private static String share(List<Recall> folds) {
        return ScoreCells.percent(folds.stream().mapToDouble(Recall::caught).sum()
                / (double) folds.stream().mapToLong(Recall::of).sum());
    }
}
