package io.fixdetect;

import static io.fixdetect.Story.TEST;
import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateTest {
    private static final Gate GATE = new Gate(EnumSet.allOf(Gate.Condition.class));
    private static final String FLAKE = "..F....F..F.....F...";

    @ParameterizedTest
    @CsvSource({
        "....F,                       NEW,         false",
        "....FF,                      BROKEN,      false",
        "..FFF....F,                  BROKEN,      false",
        "..F....F,                    KNOWN_FLAKY, true",
        "..r....F,                    KNOWN_FLAKY, true",
        "....r,                       NEW,         true",
        FLAKE + "F,                   KNOWN_FLAKY, true",
        FLAKE + "FF,                  KNOWN_FLAKY, true",
        FLAKE + "FFFFF,               BROKEN,      false",
        FLAKE + "rrrrrrrrrrrrF,       KNOWN_FLAKY, true",
        FLAKE + "T,                   NEW,         false",
        "FF.FFF.F.FFF.FF.FFFFFFFFFF,  BROKEN,      false"
    })
    void onlyATestThatHasFlakedInThisWayAndStillPassesIsExcused(String outcomes, Verdict verdict, boolean passes) {
        BuildReview review = Story.of(outcomes).lastReview();

        assertThat(review.findings()).extracting(Finding::verdict).containsExactly(verdict);
        assertThat(GATE.passes(review)).isEqualTo(passes);
    }

    /** A letter is a file of code that its build changed, and no trace names; N is a document. */
    @ParameterizedTest
    @CsvSource({
        "..F....F,        --aa---a,        BROKEN",
        "..F..FFF..F..F,  --aa-b-bb-cc-a,  BROKEN",
        "..FF..FFF..F,    --aaa-b--b-c,    BROKEN",
        "..F....F,        --ab---a,        KNOWN_FLAKY",
        "..F....F,        -a-a---a,        KNOWN_FLAKY",
        "..F....F,        --NN---a,        KNOWN_FLAKY",
        "..F....F,        aaaaaaaa,        KNOWN_FLAKY",
        "..F..F....F,     --aa-------,     KNOWN_FLAKY"
    })
    void aBreakThatEndsWithAChangeToTheFilesThatItCameWithIsNoFlake(String outcomes, String edits, Verdict verdict) {
        Story story = Story.of(outcomes).always((number, build) -> {
            char edit = edits.charAt(number - 1);
            build.changedFiles(edit == '-' ? List.of() : List.of(edit == 'N' ? "NOTES.md" : "src/" + edit + ".java"));
        });

        assertThat(story.lastReview().findings()).extracting(Finding::verdict).containsExactly(verdict);
    }

    @Test
    void anotherTestsTimeoutIsNoExcuse() {
        BuildReview review = Story.of(FLAKE.replace('F', 'T') + "T")
                .with("shop.CartTest#pays", clean(20) + "T")
                .lastReview();

        assertThat(review.findings())
                .extracting(Finding::issue)
                .containsOnly(review.findings().get(0).issue());
        assertThat(GATE.blockers(review))
                .extracting(finding -> finding.test().name())
                .containsExactly("pays");
    }

    @Test
    void norIsAFlakeInAnotherVariant() {
        BuildReview review = new Story()
                .with("linux", TEST, clean(20) + "F")
                .with("windows", TEST, FLAKE + "F")
                .lastReview();

        assertThat(GATE.blockers(review)).extracting(Finding::variant).containsExactly("linux");
    }

    @Test
    void aFlakeThatFailsEveryTimeInABranchIsBrokenThere() {
        Story story = Story.of(FLAKE + "FFFFF").always((n, build) -> build.branch(n > 20 ? "PR-1" : "main"));

        assertThat(GATE.passes(story.lastReview())).isFalse();
    }

    @Test
    void aFixedFlakeIsNoLongerExcused() {
        for (String again : List.of("F", "FF")) {
            BuildReview review = Story.of(FLAKE.repeat(5) + clean(200) + again).lastReview();

            assertThat(review.findings()).extracting(Finding::verdict).containsExactly(Verdict.REOPENED);
            assertThat(GATE.passes(review)).isFalse();
            assertThat(new Gate(Set.of(Gate.Condition.NEW)).passes(review)).isTrue();
        }
    }

    @Test
    void aGateThatCannotDecideDoesNotPass() {
        Story broken = Story.of("..").at(2, build -> build.report(new Report("", "b", List.of(), false)));

        assertThat(GATE.passes(Story.of("..").lastReview())).isTrue();
        assertThat(GATE.passes(broken.lastReview())).isFalse();
        assertThat(GATE.passes(Story.of(".s").lastReview())).isFalse();
        assertThat(GATE.passes(ExposureTest.suite(30, ".F").lastReview())).isFalse();
    }
}
