package io.fixdetect.cli.select;

import io.fixdetect.model.Estimate;
import io.fixdetect.selection.Catch;
import io.fixdetect.selection.Evaluation;
import io.fixdetect.selection.Goal;
import io.fixdetect.selection.Plan;
import io.fixdetect.selection.Recall;
import io.fixdetect.selection.Score;
import io.fixdetect.view.chart.RecallChart;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.TextLines;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;
import tools.jackson.databind.node.ObjectNode;

/** An evaluation as text, JSON and a chart. */
record EvaluationView(Evaluation evaluation, Plan plan) {
    private static final List<String> METHODS = List.of("fixdetect", "most recently failed", "random");
    private static final List<Double> BUDGETS_IN_TEXT = List.of(0.01, 0.05, 0.1, 0.2, 0.33, 0.5, 0.7);
    private static final String CURVE_ROW = "%8s %6s %6s   %-15s   %-20s   %s";

    private static List<Score> byMethod(Evaluation.Scores scores) {
        return List.of(scores.model(), scores.recent(), scores.random());
    }

    private String summary() {
        return "Trained on " + Words.count(evaluation.training().builds(), "build") + " and scored "
                + Words.number(evaluation.scored()) + ", selecting "
                + ScoreView.units(evaluation.training().unit()) + ".";
    }

    String text() {
        TextLines out = new TextLines();
        out.add(summary());
        evaluation.training().shortfall().ifPresent(why -> out.add("Everything was selected: " + why + "."));
        if (evaluation.leftOut() > 0) {
            out.add("The scores leave out " + Words.count(evaluation.leftOut(), "build")
                    + " that ran only a selection, or no tests at all.");
        }
        if (evaluation.overBudget() > 0) {
            out.add("In " + Words.count(evaluation.overBudget(), "build")
                    + ", tests that always run were dropped to keep the budget. 'select tests' would run them.");
        }
        addTable(out, "All failures", Score::all);
        addTable(out, "Regressions", Score::regressions);
        out.paragraph(
                "Regressions are new failures that no retry or flaky issue excuses. The brackets hold 95% intervals.");
        if (!evaluation.curve().isEmpty()) {
            addCurve(out);
        }
        return out.toString();
    }

    private void addTable(TextLines out, String title, Function<Score, Catch> kind) {
        out.paragraph(ScoreView.header(title));
        List<Score> scores = byMethod(evaluation.result());
        for (int i = 0; i < scores.size(); i++) {
            out.add(ScoreView.row(METHODS.get(i), scores.get(i), kind.apply(scores.get(i))));
        }
    }

    private void addCurve(TextLines out) {
        out.paragraph("Other budgets of " + ScoreView.name(plan.goal().cost())
                + " would have caught these shares of all faulty changes / of all failing tests:");
        out.add(String.format(
                Locale.ROOT, CURVE_ROW, "budget", "tests", "time", METHODS.get(0), METHODS.get(1), METHODS.get(2)));
        for (Evaluation.Scores point : evaluation.curve()) {
            if (BUDGETS_IN_TEXT.contains(point.budget())) {
                out.add(String.format(
                        Locale.ROOT,
                        CURVE_ROW,
                        Words.percent(point.budget()),
                        ScoreView.percent(point.model().tests()),
                        ScoreView.percent(point.model().time()),
                        both(point.model().all()),
                        both(point.recent().all()),
                        both(point.random().all())));
            }
        }
    }

    private static String both(Catch caught) {
        return caught.changes().of() == 0
                ? "-"
                : ScoreView.percent(caught.changes().share()) + " / "
                        + ScoreView.percent(caught.failures().share());
    }

    ObjectNode json() {
        return Json.document()
                .put("trainedOn", evaluation.training().builds())
                .put("scored", evaluation.scored())
                .put("leftOut", evaluation.leftOut())
                .put("overBudget", evaluation.overBudget())
                .put("unit", ScoreView.name(evaluation.training().unit()))
                .put("cost", ScoreView.name(plan.goal().cost()))
                .putPOJO("everything", evaluation.training().shortfall())
                .setAll(scores(evaluation.result()))
                .putPOJO("curve", evaluation.curve().stream().map(EvaluationView::scores));
    }

    private static ObjectNode scores(Evaluation.Scores scores) {
        return Json.object()
                .put("budget", Json.number(scores.budget()))
                .set("model", ScoreView.json(scores.model()))
                .set("recent", ScoreView.json(scores.recent()))
                .set("random", ScoreView.json(scores.random()));
    }

    String svg() {
        Catch all = evaluation.result().model().all();
        return RecallChart.draw(
                summary() + " All failures count.",
                plan.goal().cost() == Goal.Cost.TIME ? "share of the test time" : "share of the tests run",
                METHODS,
                List.of(
                        panel(
                                "Faulty changes caught, of "
                                        + Words.number(all.changes().of()),
                                Catch::changes),
                        panel(
                                "Failing tests caught, of "
                                        + Words.number(all.failures().of()),
                                Catch::failures)));
    }

    private RecallChart.Panel panel(String title, Function<Catch, Recall> kind) {
        return new RecallChart.Panel(
                title,
                IntStream.range(0, METHODS.size())
                        .mapToObj(method -> evaluation.curve().stream()
                                .map(point -> point(byMethod(point).get(method), kind))
                                .toList())
                        .toList());
    }

    private RecallChart.Point point(Score score, Function<Catch, Recall> kind) {
        Recall recall = kind.apply(score.all());
        return new RecallChart.Point(
                score.spent(plan.goal().cost()), new Estimate(recall.share(), recall.low(), recall.high()));
    }
}
