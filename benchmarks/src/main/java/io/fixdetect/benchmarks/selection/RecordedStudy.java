package io.fixdetect.benchmarks.selection;

import io.fixdetect.benchmarks.Table;
import io.fixdetect.benchmarks.Targets;
import io.fixdetect.ingest.InputException;
import io.fixdetect.selection.Catch;
import io.fixdetect.selection.Evaluation;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Score;
import io.fixdetect.view.Words;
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
            Evaluation on = data.evaluate(Cells.budget(Goal.Cost.TESTS, true));
            Evaluation off = data.evaluate(Cells.budget(Goal.Cost.TESTS, false));
            for (double budget : List.of(Cells.THIRD, Cells.TWENTIETH)) {
                addBudget(data, Words.percent(budget) + " of tests", Cells.at(budget, on));
                addLabels(
                        data,
                        budget,
                        Cells.at(budget, on).model(),
                        Cells.at(budget, off).model());
                check(data, budget, Cells.at(budget, on));
            }
            if (on.result().model().time().isPresent()) {
                addBudget(
                        data,
                        "33% of time",
                        data.evaluate(Cells.budget(Goal.Cost.TIME, true)).result());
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
                Cells.percent(model.tests()),
                Cells.time(model),
                Cells.both(model.all()),
                Cells.intervals(model.all()),
                Cells.both(scores.recent().all()),
                Cells.time(scores.recent()),
                Cells.both(scores.random().all()));
    }

    private void addLabels(DataSet data, double budget, Score on, Score off) {
        labels.row(
                data.name(),
                Words.percent(budget),
                Cells.both(on.regressions()),
                Cells.both(off.regressions()),
                Cells.both(on.all()),
                Cells.both(off.all()),
                on.regressions().changes().of() + " / "
                        + on.regressions().failures().of());
    }

    private void check(DataSet data, double budget, Evaluation.Scores scores) {
        boolean spark = data.name().equals("spark");
        boolean third = budget == Cells.THIRD;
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
