package io.fixdetect.selection;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Internal;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.TestId;
import io.fixdetect.selection.code.Codebase;
import io.fixdetect.selection.learning.BoostedTrees;
import io.fixdetect.selection.learning.FeatureHistory;
import io.fixdetect.selection.learning.TrainingBuild;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Trains on the first builds of a history, and then selects for each later one, knowing only what came before it.
 *
 * @hidden
 */
@Internal
public final class Evaluator {
    private static final List<Double> CURVE =
            List.of(0.0, 0.01, 0.02, 0.03, 0.05, 0.075, 0.1, 0.15, 0.2, 0.25, 0.33, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0);

    private final Plan plan;
    private final Codebase codebase;
    private final int trainedOn;
    private final Trainer trainer;
    private final BiConsumer<String, List<TestId>> selections;
    private final AllTotals result = new AllTotals();
    private final List<AllTotals> curve =
            CURVE.stream().map(unused -> new AllTotals()).toList();
    private @Nullable Training training;
    private @Nullable BoostedTrees trees;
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
        HistorySummary historySummary = HistorySummary.of(past);
        int trainedOn = BigDecimal.valueOf(trainFraction)
                .multiply(BigDecimal.valueOf(historySummary.builds()))
                .intValue();
        Unit unit = plan.unit().orElseGet(() -> historySummary.unitFor(trainedOn));
        Evaluator evaluator = new Evaluator(plan, codebase, unit, trainedOn, selections);
        try {
            past.replay(Optional.empty(), evaluator::add);
            return evaluator.finish();
        } finally {
            evaluator.trainer.release();
            Optional.ofNullable(evaluator.trees).ifPresent(BoostedTrees::close);
        }
    }

    private void add(ReviewedBuild build) {
        FeatureHistory featureHistory = trainer.featureHistory();
        if (featureHistory.builds() < trainedOn) {
            trainer.add(build);
            return;
        }
        try {
            Unit unit = training().unit();
            TrainingBuild trainingBuild = TrainingBuild.of(build, unit::nameOf, plan.flakyLabels());
            if (trainingBuild.selected() || trainingBuild.ran().isEmpty()) {
                leftOut++;
            } else {
                List<Integer> rows = score(CandidateTests.of(trainingBuild, featureHistory, codebase, unit));
                selections.accept(
                        trainingBuild.build(),
                        rows.stream()
                                .flatMap(row -> trainingBuild.ran().get(row).tests().stream())
                                .toList());
            }
            featureHistory.learn(trainingBuild);
        } catch (BoostedTrees.Unavailable e) {
            throw new IllegalStateException("trees that were just fitted do not work", e);
        }
    }

    private Training training() {
        if (training == null) {
            training = trainer.finish();
        }
        return training;
    }

    private List<Integer> score(CandidateTests candidateTests) throws BoostedTrees.Unavailable {
        scored++;
        Goal.Cost cost = plan.goal().cost();
        Baselines baselines = new Baselines(
                BaselineSelector.mostRecentlyFailed(candidateTests), BaselineSelector.random(candidateTests));
        if (training().model().isEmpty()) {
            result.add(candidateTests.whole(), candidateTests.whole(), baselines, new Cut(cost, 1, 0));
            return IntStream.range(0, candidateTests.table().rows()).boxed().toList();
        }
        SelectionModel model = training().model().orElseThrow();
        if (trees == null) {
            trees = model.trees();
        }
        Ranking ranking = new Ranking(candidateTests, trees.risks(candidateTests.table()), cost);
        for (int i = 0; i < CURVE.size(); i++) {
            Cut cut = new Cut(cost, CURVE.get(i), 0);
            curve.get(i).add(ranking.whole(), candidateTests.sum(ranking.selectWithinCap(cut)), baselines, cut);
        }
        List<Integer> rows = withinBudget(ranking, model.facts().cut(), candidateTests);
        CostAndFailures selected = candidateTests.sum(rows);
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

    private List<Integer> withinBudget(Ranking ranking, Cut cut, CandidateTests candidateTests) {
        List<Integer> rows = ranking.select(cut);
        Cut budget = new Cut(cut.cost(), plan.goal().budget().orElse(1), cut.threshold());
        if (candidateTests.sum(rows).cost(cut.cost()) <= budget.allowance(ranking.whole())) {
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

    private record Baselines(BaselineSelector recent, BaselineSelector random) {}

    private static final class AllTotals {
        private final ScoreTotals model = new ScoreTotals();
        private final ScoreTotals recent = new ScoreTotals();
        private final ScoreTotals random = new ScoreTotals();

        void add(CostAndFailures build, CostAndFailures selected, Baselines baselines, Cut cut) {
            model.add(build, selected);
            baselines.recent.score(cut, recent);
            baselines.random.score(cut, random);
        }

        Evaluation.Scores scores(double budget) {
            return new Evaluation.Scores(budget, model.score(), recent.score(), random.score());
        }
    }
}
