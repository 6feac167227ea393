package io.fixdetect.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fixdetect.testing.Xgboost;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.selection.code.Codebase;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledIf(Xgboost.IS_AVAILABLE)
class EvaluatorTest {
    private final Map<String, List<TestId>> selections = new LinkedHashMap<>();

    private Evaluation evaluate(Shop shop, Plan plan) throws InputException {
        selections.clear();
        return Evaluator.evaluate(Past.of(shop), Codebase.UNKNOWN, plan, 0.7, selections::put);
    }

    private Evaluation evaluate(Shop shop, double budget) throws InputException {
        return evaluate(shop, Plan.of(Shop.budget(budget)));
    }

    @Test
    void learnsWhichTestAChangeBreaks() throws Exception {
        Evaluation evaluation = evaluate(new Shop(1).work(600), 0.1);

        assertThat(evaluation.scored()).isEqualTo(180);
        assertThat(selections.values())
                .allSatisfy(selected -> assertThat(selected).hasSize(4));
        assertThat(evaluation.result().model().all().changes().share()).isGreaterThan(0.8);
        assertThat(evaluation.result().recent().all().changes().share()).isLessThan(0.4);
        assertThat(evaluation.result().random().all().failures().share()).isCloseTo(0.1, within(1e-9));
    }

    @Test
    void alsoWhereRepeatedBreaksPassForFlakesAndManyIssuesWaitForConfirmation() throws Exception {
        Shop shop = new Shop(1).work(600);
        IntStream.range(0, 600).forEach(build -> shop.onBranch(build, "main"));

        Evaluation evaluation = evaluate(shop, 0.15);

        assertThat(evaluation.overBudget()).isPositive();
        assertThat(evaluation.result().model().all().changes().share())
                .isGreaterThan(evaluation.result().recent().all().changes().share() + 0.2);
    }

    @ParameterizedTest
    @ValueSource(ints = {141, 160, 199})
    void neitherABuildsOutcomeNorLaterBuildsAlterItsSelection(int last) throws Exception {
        Shop shop = new Shop(last).work(200);
        evaluate(shop, 0.25);
        List<List<TestId>> before = List.copyOf(selections.values());

        Shop other = new Shop(-last);
        other.builds.addAll(shop.builds.subList(0, last - 1));
        other.build(
                shop.builds.get(last - 1).changedFiles().orElseThrow(),
                part -> List.of(part % 3 == 0 ? Shop.failure("odd") : Attempt.PASSED));
        other.work(200 - last)
                .edit(
                        last,
                        report -> Report.of(Stream.concat(
                                        report.runs().stream(),
                                        Stream.of(TestRun.of("shop.PartTest#fresh", Shop.failure("new"))))
                                .toList()));
        evaluate(other, 0.25);
        List<List<TestId>> after = List.copyOf(selections.values());

        assertThat(after.subList(0, last - 140)).isEqualTo(before.subList(0, last - 140));
        assertThat(after.get(last - 140)).contains(new TestId("shop.PartTest#fresh"));
    }

    @Test
    void theOrderOfAReportsRowsPlaysNoPart() throws Exception {
        evaluate(new Shop(2).work(150), 0.25);
        Map<String, List<TestId>> before = Map.copyOf(selections);

        evaluate(
                new Shop(2)
                        .work(150)
                        .edit(
                                0,
                                report -> Report.of(report.runs().stream()
                                        .sorted(Comparator.comparing(TestRun::result)
                                                .reversed())
                                        .toList())),
                0.25);

        assertThat(selections).isEqualTo(before);
    }

    @Test
    void flakesDoNotCrowdOutRegressions() throws Exception {
        Random random = new Random(3);
        Attempt flake = Shop.failure("timed out");
        Shop shop = new Shop(3)
                .work(
                        600,
                        part -> part < 28 || random.nextInt(3) > 0
                                ? List.of(Attempt.PASSED)
                                : part % 2 == 0 ? List.of(flake, Attempt.PASSED) : List.of(flake));

        Score on = evaluate(shop, 0.15).result().model();
        Score off = evaluate(shop, new Plan(Shop.budget(0.15), false, Optional.empty(), 0.3))
                .result()
                .model();

        assertThat(on.regressions().failures().share()).isGreaterThan(0.7);
        assertThat(off.regressions().failures().share()).isLessThan(0.3);
        assertThat(on.regressions().failures().of())
                .isLessThan(on.all().failures().of() / 5);
    }

    @Test
    void aTimeBudgetBuysTheCheapTestsFirst() throws Exception {
        Score score = evaluate(new Shop(4).work(300), Plan.of(Goal.budget(Goal.Cost.TIME, 0.11)))
                .result()
                .model();

        assertThat(score.time().orElseThrow()).isBetween(0.1, 0.11);
        assertThat(score.tests()).isCloseTo(22 / 40.0, within(0.01));
    }

    @Test
    void saysWhenTheTestsThatAlwaysRunDoNotFitTheBudget() throws Exception {
        Shop shop = new Shop(5)
                .work(99)
                .build(IntStream.range(0, 30).mapToObj(Shop::testSource).toList(), part -> List.of(Attempt.PASSED));

        assertThat(evaluate(shop, 0.5).overBudget()).isEqualTo(1);
        assertThat(selections.get("100")).hasSize(20);
    }

    @Test
    void withTooLittleHistoryEverythingIsSelected() throws Exception {
        Evaluation evaluation = evaluate(new Shop(6).work(20), 0.1);

        assertThat(evaluation.training().shortfall().orElseThrow()).contains("too little history: 14 builds");
        assertThat(selections.values())
                .hasSize(6)
                .allSatisfy(selected -> assertThat(selected).hasSize(Shop.PARTS));
    }

    @Test
    void aBuildThatRanASelectionIsNotScored() throws Exception {
        Evaluation evaluation = evaluate(new Shop(7).work(100).edit(90, report -> report.withSelected(true)), 0.1);

        assertThat(List.of(evaluation.scored(), evaluation.leftOut())).containsExactly(20, 10);
    }

    @Test
    void theTestsOfOneLargeClassAreSelectedOneByOne() throws Exception {
        Shop shop = new Shop(8)
                .work(200)
                .edit(
                        0,
                        report -> Report.of(report.runs().stream()
                                .map(run -> new TestRun(
                                        new TestId("shop.AllTest#" + run.test().className()),
                                        run.attempts(),
                                        run.duration()))
                                .toList()));

        assertThat(evaluate(shop, 0.25).training().unit()).isEqualTo(Unit.TEST);
        assertThat(selections.get("200")).hasSize(10);
    }
}
