package io.fixdetect.selection;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.TestId;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.learning.Lesson;
import io.fixdetect.selection.learning.Memory;
import io.fixdetect.selection.learning.Trees;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Trains on the first builds of a history, and then selects for each later one, knowing only what came before it. */
public final class Evaluator {
    private static final List<Double> CURVE =
            List.of(0.0, 0.01, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2, 0.25, 0.33, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0);

    private final Plan plan;
    private final Codebase codebase;
    private final int trainedOn;
    private final Trainer trainer;
    private final BiConsumer<String, List<TestId>> selections;
    private final Boards result = new Boards();
    private final List<Boards> curve =
            CURVE.stream().map(unused -> new Boards()).toList();
    private @Nullable Training training;
    private @Nullable Trees trees;
    private int scored;
    private int leftOut;
    private int overBudget;

    private Evaluator(
            Plan plan, Codebase codebase, Unit unit, int trainedOn, BiConsumer<String, List<TestId>> selections) {
        this.plan = plan;
        this.codebase = codebase;
        this.trainedOn = trainedOn;
        this.selections = selections;
        int fittedOn = plan.goal().hasTarget() ? Trainer.fittedOn(trainedOn, plan) : trainedOn;
        this.trainer = new Trainer(plan, codebase, unit, trainedOn, fittedOn);
    }

    /**
     * Goes through the history twice.
     *
     * @param trainFraction the share of the builds to train on, rounded down
     * @param selections is given each scored build's id and selected tests, best first
     */
    public static Evaluation evaluate(
            Past past, Codebase codebase, Plan plan, double trainFraction, BiConsumer<String, List<TestId>> selections)
            throws InputException {
        Goal.require(
                trainFraction > 0 && trainFraction < 1,
                "the share to train on must be between 0 and 1, such as 0.7",
                trainFraction);
        Survey survey = Survey.of(past);
        int trainedOn = BigDecimal.valueOf(trainFraction)
                .multiply(BigDecimal.valueOf(survey.builds()))
                .intValue();
        Unit unit = plan.unit().orElseGet(() -> survey.unitFor(trainedOn));
        Evaluator evaluator = new Evaluator(plan, codebase, unit, trainedOn, selections);
        try {
            past.replay(Optional.empty(), evaluator::add);
            return evaluator.finish();
        } finally {
            evaluator.trainer.release();
            Optional.ofNullable(evaluator.trees).ifPresent(Trees::close);
        }
    }

    private void add(ReviewedBuild build) {
        Memory memory = trainer.memory();
        if (memory.builds() < trainedOn) {
            trainer.add(build);
            return;
        }
        try {
            Unit unit = training().unit();
            Lesson lesson = Lesson.of(build, unit::nameOf, plan.flakyLabels());
            if (lesson.selected() || lesson.ran().isEmpty()) {
                leftOut++;
            } else {
                List<Integer> rows = score(Lineup.of(lesson, memory, codebase, unit));
                selections.accept(
                        lesson.build(),
                        rows.stream()
                                .flatMap(row -> lesson.ran().get(row).tests().stream())
                                .toList());
            }
            memory.learn(lesson);
        } catch (Trees.Unavailable e) {
            throw new IllegalStateException("trees that were just fitted do not work", e);
        }
    }

    private Training training() {
        if (training == null) {
            training = trainer.finish();
        }
        return training;
    }

    private List<Integer> score(Lineup lineup) throws Trees.Unavailable {
        scored++;
        Goal.Cost cost = plan.goal().cost();
        Baselines baselines = new Baselines(Baseline.mostRecentlyFailed(lineup), Baseline.random(lineup));
        if (training().model().isEmpty()) {
            result.add(lineup.whole(), lineup.whole(), baselines, new Cut(cost, 1, 0));
            return IntStream.range(0, lineup.table().rows()).boxed().toList();
        }
        SelectionModel model = training().model().orElseThrow();
        if (trees == null) {
            trees = model.trees();
        }
        Ranking ranking = new Ranking(lineup, trees.risks(lineup.table()), cost);
        for (int i = 0; i < CURVE.size(); i++) {
            Cut cut = new Cut(cost, CURVE.get(i), 0);
            curve.get(i).add(ranking.whole(), lineup.sum(ranking.selectWithinCap(cut)), baselines, cut);
        }
        List<Integer> rows = withinBudget(ranking, model.facts().cut(), lineup);
        Amounts selected = lineup.sum(rows);
        // Under a target, the baselines may spend on each build what the model does.
        double spent = selected.cost(cost) / ranking.whole().cost(cost);
        result.add(
                ranking.whole(),
                selected,
                baselines,
                new Cut(
                        cost,
                        plan.goal().hasTarget() ? spent : model.facts().cut().cap(),
                        0));
        return rows;
    }

    private List<Integer> withinBudget(Ranking ranking, Cut cut, Lineup lineup) {
        List<Integer> rows = ranking.select(cut);
        Cut budget = new Cut(cut.cost(), plan.goal().budget().orElse(1), cut.threshold());
        if (lineup.sum(rows).cost(cut.cost()) <= budget.allowance(ranking.whole())) {
            return rows;
        }
        overBudget++;
        return ranking.selectWithinCap(budget);
    }

    private Evaluation finish() {
        boolean ranked = training().model().isPresent();
        double spent = result.model.score().spent(plan.goal().cost());
        return new Evaluation(
                training(),
                scored,
                leftOut,
                overBudget,
                result.scores(
                        ranked && !plan.goal().hasTarget()
                                ? plan.goal().budget().orElseThrow()
                                : spent),
                IntStream.range(0, ranked ? CURVE.size() : 0)
                        .mapToObj(i -> curve.get(i).scores(CURVE.get(i)))
                        .toList());
    }

    private record Baselines(Baseline recent, Baseline random) {}

    private static final class Boards {
        private final Scoreboard model = new Scoreboard();
        private final Scoreboard recent = new Scoreboard();
        private final Scoreboard random = new Scoreboard();

        void add(Amounts build, Amounts selected, Baselines baselines, Cut cut) {
            model.add(build, selected);
            baselines.recent.score(cut, recent);
            baselines.random.score(cut, random);
        }

        Evaluation.Scores scores(double budget) {
            return new Evaluation.Scores(budget, model.score(), recent.score(), random.score());
        }
    }
}
