package io.fixdetect;

import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.flaky;
import static io.fixdetect.model.State.FIXED;
import static io.fixdetect.model.State.OPEN;
import static io.fixdetect.model.State.REOPENED;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Settings;
import io.fixdetect.model.State;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BranchTest {
    private static final String FLAKE = flaky(0.3, 100, 1);
    private static final String FIXED_BREAK = "..FFFF" + clean(94);

    @Test
    void aSideBranchIsJudgedAgainstMainAndOpensNothing() {
        Story story = Story.of(FLAKE + ".F")
                .with("shop.CartTest#pays", clean(101) + "F")
                .at(102, build -> build.branch("PR-7"));
        BuildReview review = story.lastReview();
        Analysis analysis = story.detector().analysis();

        assertThat(review.main()).isFalse();
        assertThat(review.findings()).extracting(Finding::verdict).containsExactly(Verdict.NEW, Verdict.KNOWN_FLAKY);
        assertThat(analysis.issues())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("costs")
                .isEqualTo(Story.of(FLAKE + ".").detector().issues());
        assertThat(analysis.branches()).containsExactly(review);
    }

    @Test
    void aSideBranchNeitherConfirmsNorReopens() {
        Story passing = Story.of(FLAKE + clean(300)).always((n, build) -> build.branch(n > 100 ? "wip" : "main"));
        Story failing = Story.of(FIXED_BREAK + "F").at(101, build -> build.branch("wip"));

        assertThat(passing.issue().state()).isEqualTo(OPEN);
        assertThat(failing.issue().state()).isEqualTo(FIXED);
        assertThat(failing.lastReview().findings().get(0).verdict()).isEqualTo(Verdict.REOPENED);
    }

    @ParameterizedTest
    @CsvSource({"origin/master,true", "refs/heads/main,true", "develop,true", "PR-3,false", "feature/x,false"})
    void aJobOfOneBranchTakesItForMainUnlessItIsShortLived(String branch, boolean main) {
        assertThat(Story.of("F")
                        .at(1, build -> build.branch(branch))
                        .lastReview()
                        .main())
                .isEqualTo(main);
    }

    @Test
    void aStandInGivesWayToTheRealMain() {
        Story story = Story.of("F.").at(1, build -> build.branch("wip")).at(2, build -> build.branch("main"));

        assertThat(story.detector().issues()).isEmpty();
        assertThat(story.into(FixDetector.inMemory(Settings.DEFAULT.withMainBranch("wip")))
                        .issues())
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"c1,FIXED", "c6,FIXED", "c7,REOPENED", "c50,REOPENED", "unseen,REOPENED"})
    void aRebuildReopensOnlyIfItsCommitWasSeenNoEarlierThanTheFix(String commit, State state) {
        Issue issue = Story.of(FIXED_BREAK + "F")
                .always((number, build) -> build.commit("c" + number))
                .at(101, build -> build.commit(commit))
                .issue();

        assertThat(issue.state()).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"c4,FIXED", "c40,REOPENED", "unseen,REOPENED"})
    void ancestryDecidesWhereItIsKnown(String parent, State state) {
        Issue issue = Story.of(FIXED_BREAK + "F")
                .always((number, build) -> build.commit("c" + number).parents(List.of("c" + (number - 1))))
                .at(101, build -> build.parents(List.of(parent)))
                .issue();

        assertThat(issue.state()).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"c90,KNOWN_FLAKY", "c250,REOPENED"})
    void aBranchIsJudgedAsOfItsBaseAtEveryCommit(String base, Verdict verdict) {
        Story story = Story.of(FLAKE + clean(200) + ".F")
                .always((number, build) -> build.commit("c" + number)
                        .parents(List.of(number > 300 ? "unbuilt" : "c" + (number - 1)))
                        .branch(number > 300 ? "PR-1" : "main")
                        .base(number > 300 ? base : null));

        assertThat(story.lastReview().findings()).extracting(Finding::verdict).containsExactly(verdict);
    }

    @Test
    void aFailureOnTheOnlyCommitThereIsReopens() {
        Story story = Story.of("FFFFFFFF" + clean(300) + "F").always((number, build) -> build.commit("same"));

        assertThat(story.issue().state()).isEqualTo(REOPENED);
    }

    @Test
    void passesOfCodeFromBeforeABreakDoNotFixIt() {
        Story story = Story.of(FIXED_BREAK).always((number, build) -> build.commit(number > 6 ? "c1" : "c" + number));

        assertThat(story.issue().cleanRuns()).isZero();
    }
}
