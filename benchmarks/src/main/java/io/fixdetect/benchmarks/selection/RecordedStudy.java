package io.fixdetect.benchmarks.selection;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.ingest.InputException;
import io.fixdetect.selection.Catch;
import io.fixdetect.selection.Evaluation;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Score;
import io.fixdetect.view.text.Words;
import java.io.PrintStream;
import java.util.List;

/** Selection on real histories, trained on the first 70% of the builds and scored on the rest. */
final class RecordedStudy {
    private final Targets targets;
    private final Table budgets = new Table(
            "Budgets, all failures: % of failing builds / of failing tests",
            "history",
            "budget",
            "% of tests",
            "% of time",
            "fixdetect",
            "95% intervals",
            "most recently failed",
            "its % of time",
            "random");
    private final Table labels = new Table(
            "Flaky labels",
            "history",
            "budget",
            "regressions, on",
            "regressions, off",
            "all failures, on",
            "all failures, off",
            "regressions scored");

    RecordedStudy(Targets targets) {
        this.targets = targets;
    }

    void run(List<DataSet> dataSets, PrintStream out) throws InputException {
        for (DataSet data : dataSets) {
            Evaluation on = data.evaluate(ScoreCells.budget(Goal.Cost.TESTS, true));
            Evaluation off = data.evaluate(ScoreCells.budget(Goal.Cost.TESTS, false));
            for (double budget : List.of(ScoreCells.THIRD, ScoreCells.TWENTIETH)) {
                addBudget(data, Words.percent(budget) + " of tests", ScoreCells.at(budget, on));
                addLabels(
                        data,
                        budget,
                        ScoreCells.at(budget, on).model(),
                        ScoreCells.at(budget, off).model());
                check(data, budget, ScoreCells.at(budget, on));
            }
            if (on.result().model().time().isPresent()) {
                addBudget(
                        data,
                        "33% of time",
                        data.evaluate(ScoreCells.budget(Goal.Cost.TIME, true)).result());
            }
        }
        out.println(budgets);
        out.println(labels);
    }

    private void addBudget(DataSet data, String budget, Evaluation.Scores scores) {
        Score model = scores.model();
        budgets.row(
                data.name(),
                budget,
                ScoreCells.percent(model.tests()),
                ScoreCells.time(model),
                ScoreCells.both(model.all()),
                ScoreCells.intervals(model.all()),
                ScoreCells.both(scores.recent().all()),
                ScoreCells.time(scores.recent()),
                ScoreCells.both(scores.random().all()));
    }

    private void addLabels(DataSet data, double budget, Score on, Score off) {
        labels.row(
                data.name(),
                Words.percent(budget),
                ScoreCells.both(on.regressions()),
                ScoreCells.both(off.regressions()),
                ScoreCells.both(on.all()),
                ScoreCells.both(off.all()),
                on.regressions().changes().of() + " / "
                        + on.regressions().failures().of());
    }

    private void check(DataSet data, double budget, Evaluation.Scores scores) {
        boolean spark = data.name().equals("spark");
        boolean third = budget == ScoreCells.THIRD;
        Catch caught = scores.model().all();
        Catch recent = scores.recent().all();
        String name = data.name() + " at " + Words.percent(budget);
        targets.atLeast(
                name + ", failing builds",
                spark ? (third ? 0.90 : 0.85) : recent.changes().share(),
                caught.changes().share());
        targets.atLeast(
                name + ", failing tests",
                spark ? (third ? 0.75 : 0.47) : recent.failures().share(),
                caught.failures().share());
    }
}
