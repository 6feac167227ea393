package io.fixdetect;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.gate.GateReplay;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Evidence;
import io.fixdetect.model.Evidence.Reason;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Gate;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The probability that a change caused a failure, and what side branches teach the gate. */
class WhoseFailureTest {
    private static final Gate GATE = new Gate(Set.of(Gate.Condition.NEW, Gate.Condition.REOPENED));
    private static final String FLAKE = "..F....F..F.....F...";
    private static final String TEST_FILE = "src/test/java/shop/PoolTest.java";
    private static final String ELSEWHERE = "src/main/java/billing/Invoice.java";

    /** Each build has a commit and changes a file of its own. From the given one on, each is another pull request. */
    private static Story withPullRequestsFrom(int first, Story story) {
        return story.always((number, build) -> {
            build.commit("c" + number).changedFiles(List.of("src/other/File" + number + ".java"));
            build.branch(number < first ? "main" : "PR-" + number).base(number < first ? null : "c" + (first - 1));
        });
    }

    private static Finding last(Story story) {
        return story.lastReview().findings().get(0);
    }

    @Test
    void oneOldFailureDoesNotExcuseAChangeToItsTraceThatFailsEveryAttempt() {
        Finding finding = last(withPullRequestsFrom(2001, Story.of(clean(1900) + "F" + clean(99) + "X"))
                .at(2001, build -> build.changedFiles(List.of(TEST_FILE))));

        assertThat(finding.verdict()).isEqualTo(Verdict.BROKEN);
        assertThat(finding.evidence().probability()).isGreaterThan(0.8);
    }

    @Test
    void theProbabilityRisesWithFailedAttemptsAndWithWhatTheChangeTouches() {
        BiFunction<String, String, Double> probability =
                (outcome, file) -> last(withPullRequestsFrom(41, Story.of("..r....r..r.....r...".repeat(2) + outcome))
                                .at(41, build -> build.changedFiles(List.of(file))))
                        .evidence()
                        .probability();

        assertThat(List.of(
                        probability.apply("F", "README.md"),
                        probability.apply("F", ELSEWHERE),
                        probability.apply("F", TEST_FILE),
                        probability.apply("X", TEST_FILE)))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource({"30, KNOWN_FLAKY, FLAKED_LATELY", "300, BROKEN, LONG_SILENT"})
    void anExcuseFadesWithSilenceOnAnyBranch(int silence, Verdict verdict, Reason reason) {
        Finding finding = last(withPullRequestsFrom(13, Story.of("..T.....T..." + clean(silence) + "T")));

        assertThat(finding.verdict()).isEqualTo(verdict);
        assertThat(finding.evidence().reason()).isEqualTo(reason);
    }

    @Test
    void buildsThatDoNotRunTheTestAreNoSilence() {
        Story nightly = Story.of("..T.....T..." + "-".repeat(300) + "T").with("shop.CartTest#pays", clean(313));

        assertThat(last(withPullRequestsFrom(13, nightly)).verdict()).isEqualTo(Verdict.KNOWN_FLAKY);
    }

    @Test
    void aRepairedBreakLeavesNoExcuse() {
        Story story = withPullRequestsFrom(20, Story.of(clean(9) + "F" + clean(9) + "F"))
                .at(10, build -> build.changedFiles(List.of(ELSEWHERE)))
                .at(11, build -> build.changedFiles(List.of(ELSEWHERE)));

        assertThat(last(story).evidence().reason()).isEqualTo(Reason.NEVER_FLAKED);
    }

    @ParameterizedTest
    @CsvSource({
        "rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrF, KNOWN_FLAKY",
        "..r..F,                          KNOWN_FLAKY",
        "..F..F,                          NEW",
        "F..F...F..F,                     KNOWN_FLAKY"
    })
    void pullRequestsShowAFlakeAndOpenNoIssue(String pullRequests, Verdict verdict) {
        Story story = withPullRequestsFrom(6, Story.of(clean(5) + pullRequests));

        assertThat(last(story).verdict()).isEqualTo(verdict);
        assertThat(story.detector().issues()).isEmpty();
    }

    @Test
    void aBranchCountsOnceAndNeverForItself() {
        Story story = Story.of(clean(5) + "FFFFFFF")
                .always((n, build) -> build.branch(n <= 5 ? "main" : n < 12 ? "PR-1" : "PR-2"));
        Story own = Story.of(clean(5) + "rrrrF").always((n, build) -> build.branch(n <= 5 ? "main" : "PR-1"));

        assertThat(last(story).verdict()).isEqualTo(Verdict.NEW);
        assertThat(last(story).evidence().lately().failed()).isEqualTo(1);
        assertThat(last(own).verdict()).isEqualTo(Verdict.NEW);
    }

    @Test
    void branchesThatAreBuiltOnOneBreakDoNotExcuseEachOther() {
        Story story = withPullRequestsFrom(6, Story.of(clean(5) + "FFFFFF"));
        IntStream.rangeClosed(6, 11)
                .forEach(n -> story.at(
                        n, build -> build.changedFiles(List.of(ELSEWHERE, "src/a/F" + n + ".java", "src/b/G.java"))));

        assertThat(GATE.passes(story.lastReview())).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"c6, KNOWN_FLAKY", "c7, NEW"})
    void aBranchThatPassesOnTheCommitThatFailedHasShownAFlake(String commit, Verdict verdict) {
        Story story = withPullRequestsFrom(6, Story.of(clean(5) + "F.F"))
                .at(7, build -> build.branch("PR-6").commit(commit));

        assertThat(last(story).verdict()).isEqualTo(verdict);
    }

    @Test
    void whatBranchesHaveShownOutlivesAStandInForMain() {
        Story story = Story.of(".r.F")
                .always((n, build) ->
                        build.branch(List.of("wip", "PR-1", "main", "PR-2").get(n - 1)));

        assertThat(last(story).verdict()).isEqualTo(Verdict.KNOWN_FLAKY);
    }

    @Test
    void aBreakOfTheBaseIsNamedWithItsIssueAndSuspectAndStopsOnlyWhoAsks() {
        Story story = withPullRequestsFrom(8, Story.of(clean(5) + "FFF"))
                .at(
                        6,
                        build -> build.changedFiles(null)
                                .commits(List.of(
                                        Commit.of("guilty", List.of("src/main/java/shop/Pool.java")),
                                        Commit.of("c6", List.of(ELSEWHERE)))));
        BuildReview review = story.lastReview();

        assertThat(review.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.verdict()).isEqualTo(Verdict.ALREADY_BROKEN);
            assertThat(finding.issue()).contains(story.issue().id());
            assertThat(finding.evidence().origin())
                    .contains(new Evidence.Origin("6", Optional.of(Commit.of("guilty", List.of()))));
        });
        assertThat(GATE.passes(review)).isTrue();
        assertThat(new Gate(Set.of(Gate.Condition.ALREADY_BROKEN)).passes(review))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"c4, BROKEN", "c6, ALREADY_BROKEN", "c7, ALREADY_BROKEN", "c8, BROKEN"})
    void onlyABaseThatHasTheBreakExcusesIt(String base, Verdict verdict) {
        Story story = withPullRequestsFrom(10, Story.of(clean(5) + "FF..F")).at(10, build -> build.base(base));

        assertThat(last(story).verdict()).isEqualTo(verdict);
    }

    @Test
    void branchesThatOnlyInheritABreakDoNotMakeItAFlake() {
        String outcomes = clean(5) + "F" + "FFFFF" + "F..F";
        Story story = Story.of(outcomes)
                .always((n, build) -> build.commit("c" + n)
                        .changedFiles(List.of("src/File" + n + ".java"))
                        .branch((n > 6 && n < 12) || n == 15 ? "PR-" + n : "main"));
        FixDetector detector = FixDetector.inMemory();

        assertThat(story.builds().stream()
                        .flatMap(build -> detector.record(build).findings().stream())
                        .map(Finding::verdict)
                        .distinct())
                .containsExactly(Verdict.NEW, Verdict.ALREADY_BROKEN, Verdict.BROKEN);
    }

    @ParameterizedTest
    @CsvSource({"-----r, NEW_FLAKE, false", ".....r, NEW_FLAKE, false", "r.r.rr, KNOWN_FLAKY, true"})
    void aTestThatFlakesOnlySinceTheChangeAddedOrEditedItStopsThatChange(
            String outcomes, Verdict verdict, boolean passes) {
        Story story = withPullRequestsFrom(6, Story.of(outcomes).with("shop.CartTest#pays", clean(6)))
                .at(6, build -> build.changedFiles(List.of(TEST_FILE)));

        assertThat(last(story).verdict()).isEqualTo(verdict);
        assertThat(GATE.passes(story.lastReview())).isEqualTo(passes);
    }

    @Test
    void aTestThatOnlyPullRequestsRunIsNotNewInEachOfThem() {
        Story story = withPullRequestsFrom(6, Story.of("-----...r").with("shop.CartTest#pays", clean(9)))
                .at(9, build -> build.changedFiles(List.of("src/test/java/shop/CartTest.java")));

        assertThat(GATE.passes(story.lastReview())).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"1, true", "3, false"})
    void aSymptomThatStrikesOneTestAfterAnotherIsExcusedInAFewMore(int further, boolean passes) {
        Story story = new Story();
        for (int test = 0; test < 6 + further; test++) {
            story.with(
                    "shop.Case" + test + "Test#runs",
                    test < 6 ? clean(2 + 3 * test) + "T" + clean(18 - 3 * test) : clean(20) + "T");
        }

        assertThat(GATE.passes(withPullRequestsFrom(21, story).lastReview())).isEqualTo(passes);
    }

    @Test
    void aReplayCountsTheBuildsAndNamesWhatWasExcusedAndThenLasted() {
        GateReplay replay = new GateReplay(GATE);
        FixDetector detector = FixDetector.inMemory();
        Story.of(FLAKE + "FFFFF.").builds().forEach(build -> replay.add(detector.record(build)));

        assertThat(replay.redBuilds()).isEqualTo(9);
        assertThat(replay.outcomes())
                .filteredOn(outcome -> !outcome.passed())
                .extracting(GateReplay.Outcome::build)
                .startsWith("3")
                .endsWith("25");
        assertThat(replay.missed()).singleElement().satisfies(missed -> {
            assertThat(missed.build()).isEqualTo("21");
            assertThat(missed.builds()).isEqualTo(5);
        });
    }

    @Test
    void aFlakyTestWhoseFileIsRenamedKeepsItsPast() {
        Story story = Story.of("..T...T..T..-").with("shop.LakeTest#drains", "-".repeat(12) + "T");
        Finding finding = last(withPullRequestsFrom(13, story)
                .at(13, build -> build.changedFiles(List.of(TEST_FILE, "src/test/java/shop/LakeTest.java"))));

        assertThat(finding.evidence().testChange()).isEqualTo(Evidence.TestChange.EDITED);
        assertThat(finding.evidence().lately().failed()).isEqualTo(3);
    }
}
