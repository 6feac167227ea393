package io.fixdetect.selection;

import static org.assertj.core.api.Assertions.assertThat;

import fixdetect.testing.Xgboost;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;

@EnabledIf(Xgboost.IS_AVAILABLE)
class TrainerTest {
    private static Goal target(double changes, OptionalDouble budget) {
        return new Goal(Goal.Cost.TESTS, budget, OptionalDouble.of(changes), OptionalDouble.empty());
    }

    @Test
    void aTargetIsMetWithItsWholeIntervalAndFewTests() throws Exception {
        Training training = new Shop(1).work(800).train(target(0.85, OptionalDouble.empty()));

        Score score = training.score().orElseThrow();
        assertThat(training.heldOut()).isEqualTo(240);
        assertThat(score.regressions().changes().low()).isGreaterThanOrEqualTo(0.85);
        assertThat(score.tests()).isLessThan(0.4);
        assertThat(training.model().orElseThrow().facts().lastBuild()).isEqualTo("800");
    }

    @Test
    void aTargetThatTheHistoryCannotShowMakesNoModel() throws Exception {
        Training training = new Shop(1).work(300).train(target(0.999, OptionalDouble.empty()));

        assertThat(training.model()).isEmpty();
        assertThat(training.shortfall().orElseThrow())
                .contains("too small to show 99.9% of faulty changes", "it takes 3,688");
    }

    @Test
    void aTargetThatTheBudgetCannotMeetMakesNoModel() throws Exception {
        Shop shop = new Shop(1).work(420);
        for (int i = 0; i < 180; i++) {
            int broken = i % Shop.PARTS;
            Attempt fault = Shop.failure("lacks " + Shop.name(i));
            shop.build(List.of("pom.xml"), part -> List.of(part == broken ? fault : Attempt.PASSED))
                    .onBranch(420 + i, "PR-" + i);
        }

        Training training = shop.train(target(0.8, OptionalDouble.of(0.1)));

        assertThat(training.model()).isEmpty();
        assertThat(training.shortfall().orElseThrow()).contains("80% of faulty changes is not met");
    }

    @Test
    void buildsThatRanASelectionProveNoTarget() throws Exception {
        Training training = new Shop(1)
                .work(800)
                .edit(500, report -> report.withSelected(true))
                .train(target(0.5, OptionalDouble.empty()));

        assertThat(training.heldOut()).isZero();
        assertThat(training.model()).isEmpty();
    }

    @Test
    void timeCannotBeBudgetedWithoutDurations() throws Exception {
        Shop shop = new Shop(1)
                .work(100)
                .edit(
                        0,
                        report -> Report.of(report.runs().stream()
                                .map(run -> new TestRun(run.test(), run.attempts(), Optional.empty()))
                                .toList()));

        assertThat(shop.train(Goal.budget(Goal.Cost.TIME, 0.3)).shortfall().orElseThrow())
                .contains("no test has a duration");
    }
}
