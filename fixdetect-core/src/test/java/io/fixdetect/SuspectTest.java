package io.fixdetect;

import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.flaky;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.fixdetect.causal.Degrees;
import io.fixdetect.causal.Measure;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Report;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Suspect;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestRun;
import io.fixdetect.view.text.CauseSentences;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuspectTest {
    private static final String DIALER = "src/main/java/shop/net/Dialer.java";

    /** It first fails in build 101. */
    private static final String FLAKE = clean(100) + flaky(0.15, 100, 1).replace('F', 'T');

    private static Story busy(String outcomes) {
        return Story.of(outcomes)
                .always((number, build) ->
                        build.commits(List.of(commit("c" + number, "web/Page" + number + ".java", "draw"))));
    }

    private static Commit commit(String id, String path, String... methods) {
        return new Commit(id, "", "", List.of(new Commit.File(path, List.of(methods))));
    }

    @Test
    void aFlakeIsBlamedOnTheEarlierChangeToItsTraceAndNotOnTheFirstFailingBuild() {
        Blame blame = busy(FLAKE)
                .at(
                        95,
                        build -> build.commits(
                                List.of(commit("docs", "README.md"), commit("guilty", DIALER, "close", "connect"))))
                .issue()
                .causes()
                .introduced();

        Suspect culprit = blame.culprit().orElseThrow();
        assertThat(culprit.name()).isEqualTo("guilty");
        assertThat(culprit.overlap()).isEqualTo(Suspect.Overlap.METHOD);
        assertThat(culprit.basis()).isEqualTo(Suspect.Basis.OBSERVED);
        assertThat(culprit.before()).isEqualTo(new Tally(0, 94));
        assertThat(culprit.after().runs()).isEqualTo(106);
        assertThat(blame.files().get(0).name()).isEqualTo(DIALER);
        assertThat(blame.methods().get(0).name()).isEqualTo(DIALER + "#connect");
    }

    @Test
    void anOutageThatFollowsAChangeAndLastsIsAnIssueWithThatSuspect() {
        Story story = ExposureTest.suite(40, clean(20) + "TTTT")
                .always((number, build) -> build.commits(
                        List.of(commit("c" + number, number == 21 ? DIALER : "web/Page" + number + ".java"))));

        assertThat(story.detector().analysis().outages()).isEmpty();
        assertThat(story.detector().issues()).singleElement().satisfies(issue -> {
            assertThat(issue.tests()).hasSize(40);
            assertThat(issue.causes().introduced().culprit()).map(Suspect::name).contains("c21");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "tests.test_filters#test_upper, src/shop/filters.py, SUBJECT",
        "tests.test_filters.TestText#test_upper, src/shop/filters.py, SUBJECT",
        "tests.test_filters.TestText#test_upper, tests/test_filters.py, TEST",
        "src/cart.test.ts#adds, src/cart.ts, SUBJECT",
        "tests.test_filters#test_upper, requirements/tests.txt, NONE",
        "shop.CartTest#adds, deploy/shop.yaml, NONE"
    })
    void aTestIsLinkedToItsOwnFileAndToTheOneThatItIsNamedAfter(String test, String changed, Suspect.Overlap overlap) {
        FixDetector detector = FixDetector.inMemory();
        for (int number = 1; number <= 20; number++) {
            Attempt attempt = number < 17 ? Attempt.PASSED : new Attempt(Outcome.FAIL, Failure.UNKNOWN);
            detector.record(Build.builder("" + number, number)
                    .commits(List.of(commit("c" + number, number == 17 ? changed : "web/Page.java")))
                    .report(Report.of(List.of(TestRun.of(test, attempt))))
                    .build());
        }

        assertThat(detector.issues()
                        .get(0)
                        .causes()
                        .introduced()
                        .commits()
                        .get(0)
                        .overlap())
                .isEqualTo(overlap);
    }

    @Test
    void anOutageWithoutAChangeStaysOne() {
        Story story =
                ExposureTest.suite(40, clean(20) + "TTTT").always((number, build) -> build.changedFiles(List.of()));

        assertThat(story.detector().issues()).isEmpty();
    }

    @Test
    void withNothingToTellTheCommitsApartTheCauseIsNotKnown() {
        Issue issue = busy(FLAKE).issue();

        Blame blame = issue.causes().introduced();
        assertThat(blame.culprit()).isEmpty();
        assertThat(Integer.parseInt(blame.firstBuild())).isBetween(50, 90);
        assertThat(Integer.parseInt(blame.lastBuild())).isBetween(101, 110);
        assertThat(CauseSentences.introduced(issue)).endsWith(". The builds do not show which change did it.");
    }

    @Test
    void aNewTestsOwnCommitIsProbableThoughNoRunCameBeforeIt() {
        Issue issue = busy("-".repeat(30) + "TTTT")
                .at(31, build -> build.commits(List.of(commit("guilty", DIALER, "connect"))))
                .issue();

        assertThat(issue.causes().introduced().culprit()).isEmpty();
        assertThat(CauseSentences.introduced(issue)).endsWith(", probably by guilty, though the runs do not prove it.");
    }

    @Test
    void aChangeToTheTraceLongBeforeOrAfterIsCleared() {
        Blame blame = busy(clean(100) + "T".repeat(30))
                .at(40, build -> build.commits(List.of(commit("before", DIALER, "connect"))))
                .at(110, build -> build.commits(List.of(commit("after", DIALER, "connect"))))
                .issue()
                .causes()
                .introduced();

        assertThat(blame.commits()).extracting(Suspect::name).containsExactly("c101");
    }

    @Test
    void aFileThatEveryOtherCommitChangesIsNoClue() {
        Story story = busy(FLAKE);
        for (int number = 2; number < 200; number += 2) {
            Commit commit = commit("often" + number, DIALER, "connect");
            story.at(number, build -> build.commits(List.of(commit)));
        }

        assertThat(story.issue().causes().introduced().commits().get(0).probability())
                .isLessThan(0.2);
    }

    @Test
    void buildsInWhichTheTestDidNotRunStayInTheRange() {
        Blame blame =
                busy("F".repeat(9) + "---" + clean(40)).issue().causes().ended().orElseThrow();

        assertThat(blame.commits()).extracting(Suspect::name).contains("c10", "c11", "c12", "c13");
        assertThat(blame.known()).isFalse();
    }

    @Test
    void whatFailedFromTheStartMayBeOlderThanTheHistory() {
        Issue issue = busy(".." + flaky(0.3, 80, 1)).issue();

        assertThat(issue.causes().introduced().mayBeEarlier()).isTrue();
        assertThat(issue.causes().introduced().known()).isFalse();
        assertThat(CauseSentences.introduced(issue)).contains("or earlier");
    }

    @Test
    void theFixIsNamedAndAfterARelapseSoIsWhatBroughtItBack() {
        Commit fix = commit("fix", DIALER, "connect");
        Issue fixed = busy(FLAKE + clean(100))
                .at(204, build -> build.commits(List.of(fix)))
                .issue();
        Issue back = busy(FLAKE + clean(100) + "TTTTTT")
                .at(204, build -> build.commits(List.of(fix)))
                .issue();

        assertThat(CauseSentences.ended(fixed).orElseThrow()).startsWith("Fixed by fix in #204");
        assertThat(CauseSentences.introduced(back)).startsWith("Brought back by c301 in #301");
        assertThat(back.causes().ended()).isEmpty();
    }

    @Test
    void aRiseInAnOldFlakeIsBlamedOnTheChangeThatMadeItWorse() {
        Blame blame = busy((flaky(0.03, 300, 1) + clean(20) + flaky(0.6, 60, 2)).replace('F', 'T'))
                .at(320, build -> build.commits(List.of(commit("worse", DIALER))))
                .issue()
                .causes()
                .introduced();

        assertThat(blame.culprit().orElseThrow().name()).isEqualTo("worse");
        assertThat(blame.commits().get(0).before().failed()).isPositive();
    }

    @Test
    void theMeasureAndItsBoundDecideWhetherASuspectIsNamed() {
        Story story = busy(FLAKE).at(95, build -> build.commits(List.of(commit("guilty", DIALER, "connect"))));
        Settings difference = Settings.DEFAULT.withMeasure("difference");

        Blame lenient = story.into(FixDetector.inMemory(difference))
                .issues()
                .get(0)
                .causes()
                .introduced();
        Blame strict = story.into(FixDetector.inMemory(difference.withBound(0.5)))
                .issues()
                .get(0)
                .causes()
                .introduced();

        assertThat(lenient.culprit().orElseThrow().degree().value())
                .isEqualTo(lenient.commits().get(0).after().rate());
        assertThat(strict.known()).isFalse();
        assertThat(strict.commits()).isEqualTo(lenient.commits());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> FixDetector.inMemory(Settings.DEFAULT.withMeasure("luck")));
    }

    @Test
    void theDegreeOverTimeIsASeriesOfTheIssuesRuns() {
        Issue issue = Story.of("..FF.F-F.s.......F").issue();

        assertThat(Degrees.of(issue.timeline(), Measure.DIFFERENCE, 0.95, 4).values())
                .containsExactly(0.75, 0.25, 0, 0.5);
    }
}
