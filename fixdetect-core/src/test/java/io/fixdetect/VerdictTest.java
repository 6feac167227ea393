package io.fixdetect;

import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.firstBuildWith;
import static io.fixdetect.Story.flaky;
import static io.fixdetect.Story.states;
import static io.fixdetect.model.State.CONFIRMING;
import static io.fixdetect.model.State.DORMANT;
import static io.fixdetect.model.State.FIXED;
import static io.fixdetect.model.State.IMPROVED;
import static io.fixdetect.model.State.OPEN;
import static io.fixdetect.model.State.REOPENED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.fixdetect.model.Build;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Event;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Tally;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class VerdictTest {
    private static final String FLAKE = flaky(0.3, 100, 1);

    @Test
    void aFlakeThatStopsIsFixedWhereItStopped() {
        Issue issue = Story.of(FLAKE + clean(150)).issue();

        assertThat(states(issue)).endsWith(OPEN, CONFIRMING, FIXED).containsOnlyOnce(FIXED);
        assertThat(issue.confidence()).isGreaterThanOrEqualTo(0.95);
        assertThat(issue.cleanRunsNeeded()).isZero();
        ChangePoint fix = issue.change().orElseThrow();
        assertThat(fix.kind()).isEqualTo(ChangePoint.Kind.FIX);
        assertThat(fix.firstBuild()).isEqualTo("101");
        assertThat(Integer.parseInt(fix.lastBuild())).isBetween(104, 125);
        assertThat(fix.before()).isEqualTo(new Tally((int) issue.failures(), 100));
        assertThat(fix.after()).isEqualTo(new Tally(0, 150));
    }

    @Test
    void aFlakeThatGoesOnIsNeverFixedOrImproved() {
        assertThat(states(Story.of(flaky(0.1, 2000, 2)).issue())).doesNotContain(FIXED, IMPROVED);
    }

    @Test
    void theRunsSaidToBeNeededAreExactlyEnough() {
        Issue waiting = Story.of(FLAKE + clean(20)).issue();
        int total = 20 + waiting.cleanRunsNeeded();

        assertThat(waiting.state()).isEqualTo(CONFIRMING);
        assertThat(Story.of(FLAKE + clean(total - 1)).issue().state()).isEqualTo(CONFIRMING);
        assertThat(Story.of(FLAKE + clean(total)).issue().state()).isEqualTo(FIXED);
    }

    @Test
    void aRarerFlakeAndAHigherConfidenceTakeLonger() {
        Story story = Story.of(FLAKE + clean(900));
        Issue strict = story.into(FixDetector.inMemory(Settings.DEFAULT.withConfidence(0.999)))
                .issues()
                .get(0);
        Issue rare = Story.of(flaky(0.05, 100, 1) + clean(900)).issue();

        assertThat(firstBuildWith(FIXED, story.issue()))
                .isLessThan(firstBuildWith(FIXED, strict))
                .isLessThan(firstBuildWith(FIXED, rare));
    }

    @Test
    void theLullBetweenBurstsIsNoFix() {
        String bursts = ("FF.FFF" + clean(35) + "F.FF" + clean(22)).repeat(8);

        assertThat(states(Story.of(bursts).issue())).doesNotContain(FIXED, IMPROVED);
    }

    @Test
    void theEndOfABreakIsNotTheEndOfTheFlakeBeneath() {
        String rare = ("F" + clean(30)).repeat(8);

        assertThat(states(Story.of(rare + "FFFFF" + clean(40)).issue())).doesNotContain(FIXED);
    }

    @Test
    void testsThatBreakTogetherAreConfirmedAsSoonAsOneAlone() {
        String outcomes = "F".repeat(20) + clean(100);
        Story three = Story.of(outcomes).with("a.BTest#c", outcomes).with("a.BTest#d", outcomes);

        assertThat(firstBuildWith(FIXED, three.issue()))
                .isLessThanOrEqualTo(firstBuildWith(FIXED, Story.of(outcomes).issue()));
    }

    @Test
    void oneFailureProvesNothingHoweverLongTheSilence() {
        Issue issue = Story.of("..F" + clean(1000)).issue();

        assertThat(issue.events()).containsExactly(new Event("3", OPEN), new Event("103", DORMANT));
        assertThat(issue.confidence()).isLessThan(0.95);
    }

    @Test
    void aDormantIssueThatFailsIsOpenAgain() {
        assertThat(states(Story.of("F" + clean(150) + "F").issue())).containsExactly(OPEN, DORMANT, OPEN);
    }

    @Test
    void aFailureAfterTheFixReopensAndCanBeFixedAgain() {
        Issue reopened = Story.of(FLAKE + clean(200) + FLAKE).issue();
        Issue fixedAgain = Story.of(FLAKE + clean(200) + FLAKE + clean(450)).issue();

        assertThat(firstBuildWith(REOPENED, reopened)).isEqualTo(301);
        assertThat(reopened.state()).isEqualTo(REOPENED);
        assertThat(states(reopened)).doesNotContain(IMPROVED);
        assertThat(reopened.isRegression()).isTrue();
        assertThat(fixedAgain.state()).isEqualTo(FIXED);
        assertThat(fixedAgain.change().orElseThrow().before().runs()).isEqualTo(100);
    }

    @Test
    void aDropInRateIsAnImprovement() {
        Issue issue = Story.of(flaky(0.6, 200, 3) + flaky(0.1, 300, 4)).issue();

        assertThat(issue.state()).isEqualTo(IMPROVED);
        ChangePoint drop = issue.change().orElseThrow();
        assertThat(drop.before().rate()).isBetween(0.5, 0.7);
        assertThat(drop.after().rate()).isBetween(0.05, 0.15);
        assertThat(201).isBetween(Integer.parseInt(drop.firstBuild()), Integer.parseInt(drop.lastBuild()));
    }

    @Test
    void aRiseInRateIsARegression() {
        Issue issue = Story.of(flaky(0.04, 300, 5) + flaky(0.5, 60, 6)).issue();

        assertThat(issue.state()).isEqualTo(OPEN);
        assertThat(issue.isRegression()).isTrue();
        ChangePoint rise = issue.change().orElseThrow();
        assertThat(301).isBetween(Integer.parseInt(rise.firstBuild()), Integer.parseInt(rise.lastBuild()));
    }

    @Test
    void aRateThatDropsAndRisesAgainShowsBoth() {
        Issue issue = Story.of(flaky(0.6, 100, 3) + "F.......".repeat(30) + flaky(0.6, 100, 4))
                .issue();

        assertThat(states(issue)).containsSubsequence(IMPROVED, OPEN);
        assertThat(issue.isRegression()).isTrue();
    }

    @Test
    void soIsATestThatBreaksAfterLongPassing() {
        ChangePoint rise = Story.of(clean(200) + "FFFFF").issue().change().orElseThrow();

        assertThat(rise.kind()).isEqualTo(ChangePoint.Kind.REGRESSION);
        assertThat(rise.likeliestBuild()).isEqualTo("201");
        assertThat(rise.before()).isEqualTo(new Tally(0, 200));
    }

    @Test
    void retriesThatAlsoFailShortenTheWaitForABreak() {
        assertThat(firstBuildWith(FIXED, Story.of("XXXX" + clean(99)).issue()))
                .isLessThan(firstBuildWith(FIXED, Story.of("FFFF" + clean(99)).issue()));
    }

    @Test
    void aSmallChangeToTheTestOrItsTraceShortensTheWaitAndPinsTheFix() {
        String outcomes = FLAKE.replace('F', 'T') + clean(200);
        List<String> refactoring = IntStream.range(0, 20)
                .mapToObj(i -> i == 0 ? "src/test/java/shop/PoolTest.java" : "src/Other" + i + ".java")
                .toList();

        Issue test = changedAt104(outcomes, List.of("core/src/test/java/shop/PoolTest.java"));
        Issue trace = changedAt104(outcomes, List.of("core/src/main/java/shop/net/Dialer.java"));
        Issue broad = changedAt104(outcomes, refactoring);
        Issue elsewhere = changedAt104(outcomes, List.of("core/src/main/java/shop/net/FastDialer.java"));

        assertThat(List.of(test, trace, broad, elsewhere))
                .map(issue -> firstBuildWith(FIXED, issue))
                .isSorted();
        assertThat(firstBuildWith(FIXED, trace)).isLessThan(firstBuildWith(FIXED, elsewhere));
        assertThat(test.change().orElseThrow().likeliestBuild()).isEqualTo("104");
    }

    private static Issue changedAt104(String outcomes, List<String> paths) {
        return Story.of(outcomes).at(104, build -> build.changedFiles(paths)).issue();
    }

    @Test
    void passesOfUnchangedCodeCountForLess() {
        Story sameCommit = Story.of(FLAKE + clean(600)).always((number, build) -> build.commit("abc"));

        assertThat(firstBuildWith(FIXED, sameCommit.issue()))
                .isGreaterThan(
                        firstBuildWith(FIXED, Story.of(FLAKE + clean(600)).issue()));
    }

    @Test
    void aJobLearnsWhetherItsFailuresComeInBursts() {
        String streak = clean(600) + "FFFF" + clean(400);
        Story steady = new Story().with("a.NewTest#it", streak);
        Story bursty = new Story().with("a.NewTest#it", streak);
        for (int i = 0; i < 15; i++) {
            steady.with("a.OldTest#flake" + (char) ('a' + i), clean(i) + flaky(0.2, 980, i));
            steady.with("a.OldTest#broke" + (char) ('a' + i), clean(20 * i) + "FFF" + clean(700));
            bursty.with("a.OldTest#flake" + (char) ('a' + i), clean(i) + ("FFF.FF" + clean(20 + 2 * i)).repeat(30));
        }

        assertThat(firstBuildWith(FIXED, last(steady))).isLessThan(604 + 15);
        assertThat(firstBuildWith(FIXED, last(bursty))).isGreaterThan(604 + 40);
    }

    private static Issue last(Story story) {
        List<Issue> issues = story.detector().issues();
        return issues.get(issues.size() - 1);
    }

    @Property(seed = "7", tries = 100)
    void laterBuildsNeverRewriteEarlierEvents(
            @ForAll @StringLength(min = 1, max = 150) @Chars({'.', '.', 'F', 'r', 'X', 's', '-'}) String past,
            @ForAll @StringLength(max = 50) @Chars({'.', 'F', 's', '-'}) String future) {
        String history = "F" + past + clean(past.length());
        Issue before = Story.of(history).issue();
        Issue after = Story.of(history + future).issue();

        assertThat(after.events().subList(0, before.events().size())).isEqualTo(before.events());
        assertThat(after.id()).isEqualTo(before.id());
        assertThat(after.confidence()).isBetween(0.0, 1.0);
        assertThat(after.state() == FIXED).isEqualTo(after.confidence() >= 0.95);
    }

    @Test
    void aDetectorWithoutAStoreRefusesABuildOutOfOrderOrTwice() {
        FixDetector detector = Story.of("..").detector();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> detector.record(Build.builder("0", 0).build()));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> detector.record(Build.builder("1", 3).build()));
        assertThat(detector.analysis().builds()).isEqualTo(2);
    }
}
