package io.fixdetect.view.text;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.Story;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestRun;
import io.fixdetect.view.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentencesTest {
    private static final String FLAKE = "F...".repeat(24) + "F";

    @Test
    void eachStateSaysWhy() {
        assertThat(why("..F")).isEqualTo("It failed in #3, its latest run.");
        assertThat(why("..F..")).isEqualTo("It failed in #3, and has passed all 2 runs since.");
        assertThat(why(FLAKE)).isEqualTo("It failed in 25 of 97 runs from #1 on, most recently in #97.");
        assertThat(why(FLAKE + clean(20)))
                .matches(
                        "It may be fixed: it has passed all 20 runs since it last failed in #97, and about \\d+ more would confirm that.");
        assertThat(why("F".repeat(20) + clean(50)))
                .isEqualTo("It is fixed: it has passed all 50 runs since it last failed in #20.");
        assertThat(why("F" + clean(120)))
                .isEqualTo(
                        "It has passed all 120 runs since it last failed in #1, but it failed too rarely for that to prove a fix.");
        assertThat(why(FLAKE + "ss"))
                .isEqualTo("Its tests were skipped or missing after #97, so it is not known to be fixed.");
        assertThat(why("F".repeat(60) + "....F".repeat(20)))
                .startsWith(
                        "It is back after a confirmed fix, though rarer than before: it failed in 20 of 96 runs from #65 on");
        assertThat(why("FFF.".repeat(20) + "....F".repeat(20)))
                .startsWith("It fails less often than it used to: it failed in 20 of 10");
        assertThat(why(("F" + clean(39)).repeat(5) + "FFFFF"))
                .startsWith("It fails more often than it used to: it failed in 5 of 5 runs from #201 on");
    }

    @Test
    void anIssueThatIsBackCountsFromItsReturn() {
        Issue back = Story.of("F".repeat(20) + clean(50) + "F..F").issue();

        assertThat(Sentences.why(back))
                .isEqualTo(
                        "It is back after a confirmed fix: it failed in 2 of 4 runs from #71 on, most recently in #74.");
        assertThat(IssueSentences.statistics(back))
                .startsWith("In all, it failed in 22 of 74 runs (30%) from #1 to #74.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "shop.PoolTest#drains[2] | at shop.Pool.get(Pool.java:3) | mvn test -Dtest='shop.PoolTest#drains' -Dsurefire.failIfNoSpecifiedTests=false",
                "shop.PoolTest#drains() | at org.gradle.Worker.run(Worker.java:3) | ./gradlew test --rerun --tests 'shop.PoolTest.drains'",
                "shop.PoolTest#'; rm x; ' | at shop.Pool.get(Pool.java:3) | mvn test -Dtest='shop.PoolTest' -Dsurefire.failIfNoSpecifiedTests=false",
                "tests.test_pool#test_drains[a b] | tests/test_pool.py:3: AssertionError | pytest -k test_drains",
                "shop/pool#TestDrains/empty | pool_test.go:3: boom | go test -count=1 -run '^TestDrains$' ./...",
                "pool#it's $(empty) | at x (node_modules/jest-circus/run.js:3:1) | npx jest -t 'it\\W+s\\W+empty'"
            })
    void theNextStepRunsTheTestAndNothingElse(String test, String trace, String command) {
        FixDetector detector = FixDetector.inMemory();
        detector.record(Build.builder("1", 1)
                .report(new Report(
                        "", "", List.of(TestRun.of(test, Attempt.failed(new Failure("Boom", "", trace)))), true))
                .build());

        assertThat(NextStep.of(detector.issues().get(0)).command())
                .isEqualTo("for i in $(seq 100); do " + command + " || break; done");
    }

    @ParameterizedTest
    @CsvSource({"0,0%,0%", "0.0004,under 0.1%,0%", "0.004,0.4%,0%", "0.9499,95%,94%", "0.99999,99.9%,99.99%"})
    void roundingClaimsNoMoreThanIsKnown(double share, String rate, String confidence) {
        assertThat(Words.percent(share)).isEqualTo(rate);
        assertThat(Words.confidence(share)).isEqualTo(confidence);
    }

    @ParameterizedTest
    @CsvSource({
        ".., true,  false, Gate passed.",
        ".., false, false, reports are missing or broken",
        ".s, true,  false, no test ran",
        ".., true,  true,  an outage",
        ".F, true,  false, 1 failure that no known flaky issue explains"
    })
    void aGateGivesAReasonExactlyWhenItFails(String outcomes, boolean complete, boolean outage, String said) {
        Gate gate = new Gate(Set.of(Gate.Condition.NEW));
        BuildReview last = Story.of(outcomes).lastReview();
        BuildReview review = new BuildReview(
                last.build(),
                last.branch(),
                true,
                last.results(),
                complete,
                outage,
                last.findings(),
                List.of(),
                List.of(),
                0,
                false,
                Optional.empty());

        GateResult view = Sentences.viewOf(gate, review);

        assertThat(view.sentence()).contains(said);
        assertThat(view.passed()).isEqualTo(gate.passes(review));
    }

    @Test
    void usersTextCannotDriveTheTerminal() {
        Story story = new Story().with("\033[2J", "a.T#\033]0;owned\007\u009b1m\u202e\r\n\033[31mred", "F");
        Issue issue = story.issue();

        for (String shown : new String[] {
            PlainText.of(story.detector().analysis()),
            PlainText.of(issue, Settings.DEFAULT),
            Json.of(issue, Settings.DEFAULT)
        }) {
            assertThat(shown).contains("owned").doesNotContain("\033", "\007", "\u009b", "\u202e", "\r");
        }
    }

    private static String why(String outcomes) {
        return Sentences.why(Story.of(outcomes).issue());
    }
}
