package io.fixdetect;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.gate.rerun.RerunLoop;
import io.fixdetect.gate.rerun.TestRunner;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Evidence.Reason;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reruns of a test whose outcome depends on whether another has run before it. */
class TestOrderRerunTest {
    private static final Gate GATE = new Gate(Set.of(Gate.Condition.NEW));
    private static final String OTHER_CLASS = "shop.CartTest#pays";
    private static final String SAME_CLASS = "shop.PoolTest#opens";

    private final FixDetector detector = FixDetector.inMemory();
    private final List<List<TestId>> asked = new ArrayList<>();

    /** The outcomes are those of the story's test when it runs after the other, and without it. Its base passes. */
    private TestRunner runner(String other, String after, String without, int budget) {
        return new TestRunner() {
            private int runs;

            @Override
            public boolean mayRun() {
                return runs < budget;
            }

            @Override
            public Base base() {
                return Base.RECORDED;
            }

            @Override
            public Optional<Report> run(List<TestId> tests, boolean onBase) {
                runs++;
                asked.add(tests);
                String own = onBase ? "." : tests.get(0).value().equals(other) ? after : without;
                Story story = new Story();
                tests.forEach(test -> story.with(test.value(), test.value().equals(Story.TEST) ? own : "."));
                return Optional.of(story.builds().get(0).reports().get(0));
            }
        };
    }

    private static List<Build> builds(String other, String outcomes) {
        return new Story()
                .with(other, clean(outcomes.length()))
                .with(Story.TEST, outcomes)
                .always((number, build) ->
                        build.commit("c" + number).changedFiles(List.of("src/other/File" + number + ".java")))
                .builds();
    }

    private BuildReview settle(Build build, TestRunner runner) throws IOException {
        return detector.record(RerunLoop.settle(build, detector.judge(), runner).build());
    }

    private BuildReview pullRequest(List<Build> builds, String changed, TestRunner runner) throws IOException {
        builds.subList(0, builds.size() - 1).forEach(detector::record);
        return settle(
                builds.get(builds.size() - 1).toBuilder()
                        .branch("PR-1")
                        .changedFiles(List.of(changed))
                        .build(),
                runner);
    }

    @ParameterizedTest
    @CsvSource({"F, 20, false, FAILS_WITH_OTHER_TESTS", "F, 1, false, FAILS_WITH_OTHER_TESTS", "., 20, true, PASSED_TOO"
    })
    void aFailureThatIsProbablyTheChangesMustPassWithTheOtherTests(
            String after, int budget, boolean passes, Reason reason) throws IOException {
        BuildReview review = pullRequest(
                builds(OTHER_CLASS, ".....F"), "src/main/java/shop/Pool.java", runner(OTHER_CLASS, after, ".", budget));

        assertThat(asked.get(0)).containsExactly(new TestId(Story.TEST));
        assertThat(review.findings().get(0).evidence().reason()).isEqualTo(reason);
        assertThat(GATE.passes(review)).isEqualTo(passes);
    }

    @Test
    void aChangedTestThatSpoilsAnotherRunsBeforeItAgain() throws IOException {
        BuildReview review = pullRequest(
                builds(OTHER_CLASS, ".....F"), "src/test/java/shop/CartTest.java", runner(OTHER_CLASS, "F", ".", 20));

        assertThat(GATE.passes(review)).isFalse();
    }

    @Test
    void aKnownFlakeRunsAlone() throws IOException {
        BuildReview review = pullRequest(
                builds(OTHER_CLASS, "..r...r..r..F"), "src/billing/Invoice.java", runner(OTHER_CLASS, "F", ".", 20));

        assertThat(asked).containsExactly(List.of(new TestId(Story.TEST)));
        assertThat(GATE.passes(review)).isTrue();
    }

    @Test
    void aTestThatFailsInEveryBuildAndPassesAloneDoesNotStayAFlake() throws IOException {
        List<Boolean> passed = new ArrayList<>();
        for (Build build : builds(OTHER_CLASS, clean(5) + "F".repeat(10))) {
            passed.add(GATE.passes(settle(build, runner(OTHER_CLASS, "F", ".", 20))));
        }

        assertThat(passed.subList(8, 15)).containsOnly(false);
    }

    @ParameterizedTest
    @CsvSource({"., true", "F, false"})
    void aNewTestMayNeedTheRestOfItsClass(String after, boolean passes) throws IOException {
        BuildReview review = pullRequest(
                builds(SAME_CLASS, "-----."), "src/test/java/shop/Fixtures.java", runner(SAME_CLASS, after, "F", 20));

        assertThat(review.findings().isEmpty()).isEqualTo(passes);
        assertThat(GATE.passes(review)).isEqualTo(passes);
    }

    @Test
    void aKnownFlakeMayNeedTheRestOfItsClass() throws IOException {
        BuildReview review = pullRequest(
                builds(SAME_CLASS, "..r...r..r..F"), "src/billing/Invoice.java", runner(SAME_CLASS, ".", "U", 20));

        assertThat(review.findings()).extracting(Finding::verdict).containsExactly(Finding.Verdict.KNOWN_FLAKY);
    }
}
