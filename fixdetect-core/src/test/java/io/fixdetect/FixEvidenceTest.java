package io.fixdetect;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Verification;
import io.fixdetect.view.text.Sentences;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What side branches, commit messages and reruns add to the clean runs of the main branch. */
class FixEvidenceTest {
    private static final String FLAKE = "F..F.F...F..F.F..F.F...F.F";
    private static final int LAST = FLAKE.length();

    @TempDir
    private Path folder;

    /** Each m is a clean build of the main branch after the flake, and anything else that of a pull request from the latest. */
    private static Story withBranches(String after, Consumer<Build.Builder> branch) {
        String all = FLAKE + after;
        return Story.of(all.replace('m', '.')).always((number, build) -> {
            build.commit("c" + number)
                    .changedFiles(List.of("src/other/File" + number + ".java"))
                    .branch("main");
            if (number > LAST && all.charAt(number - 1) != 'm') {
                branch.accept(build.branch("PR-" + number)
                        .base("c" + Math.max(LAST, all.lastIndexOf('m', number - 1) + 1)));
            }
        });
    }

    private static double confidence(String after, Consumer<Build.Builder> branch) {
        return withBranches(after, branch).issue().confidence();
    }

    @Test
    void passesOnSideBranchesShortenTheWaitAndAFailureLengthensIt() {
        assertThat(List.of(
                        confidence("m.....".repeat(12) + "mFm", build -> {}),
                        confidence("m".repeat(14), build -> {}),
                        confidence("m.....".repeat(12) + "m.m", build -> {})))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aBranchIsNoEvidenceIfItLacksTheFixOrChangesTheTest() {
        String after = "m..F..".repeat(12) + "m";
        double alone = confidence("m".repeat(13), build -> {});

        assertThat(confidence(after, build -> build.base("c" + (LAST - 1)))).isEqualTo(alone);
        assertThat(confidence(after, build -> build.changedFiles(List.of("src/test/java/shop/PoolTest.java"))))
                .isEqualTo(alone);
    }

    @Test
    void onlyTheMainBranchConfirmsOrReopens() {
        assertThat(withBranches(clean(400) + "m", build -> {}).issue().state()).isEqualTo(State.OPEN);
        assertThat(withBranches("m".repeat(400) + "FFFm", build -> {}).issue().state())
                .isEqualTo(State.FIXED);
    }

    @Test
    void aStoreWeighsSideBranchesInTheSameWay() {
        Story story = withBranches("m...".repeat(5) + "mF" + "m...".repeat(10) + "m", build -> {});

        assertThat(story.into(FixDetector.stored(folder.resolve("ci.db"))).issues())
                .containsExactly(story.issue());
        assertThat(story.issue().fixEvidence().onSideBranches()).isEqualTo(new Tally(1, 46));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "Lock the pool||Fixes-Flake: ID;                     true",
                "Lock the pool||fixes-flake: 000000, SHORT;          true",
                "Fix flaky PoolTest;                                 true",
                "SHOP-3. Intermittent failure in PoolTest#drains;    true",
                "SHOP-12: Lock the pool;                             true",
                "Lock the pool||See https://jira.example/SHOP-12.;   true",
                "SHOP-123: Lock the pool;                            false",
                "Tidy PoolTest;                                      false",
                "Fix the flaky job that drains nodes;                false",
                "Fix flaky PoolTest#testFills;                       false",
                "Fix flaky PoolTest#fills;                           false",
                "Fix the flaky PoolTest.java;                        true",
                "Investigate flaky PoolTest;                         false",
                "Grow||This does not fix the flaky PoolTest.;        false",
                "Grow||PoolTest is flaky, so I re-ran it.;           false",
                "Disable flaky PoolTest;                             false",
                "SHOP-12. Mark PoolTest as flaky;                    false",
                "Revert the lock||Fixes-Flake: ID;                   false",
                "Squash||* Tidy PoolTest|* Fix a flaky upload;       false"
            })
    void aCommitClaimsTheFixOfWhatItNames(String message, boolean claims) {
        List<Build> builds = Story.of(FLAKE + ".").builds();
        StoredDetector store = FixDetector.stored(folder.resolve("ci.db"));
        builds.subList(0, LAST).forEach(store::record);
        String id = store.issues().get(0).id();
        store.decide(new Decision.Link(id, "https://jira.example/SHOP-12"));
        String text =
                message.replace('|', '\n').replace("SHORT", id.substring(0, 6)).replace("ID", id);

        store.record(builds.get(LAST).toBuilder()
                .commits(List.of(Commit.withMessage(
                        "c", text, "", Commit.of("c", List.of("Lock.java")).files())))
                .build());

        assertThat(store.issues().get(0).triage().claim().isPresent()).isEqualTo(claims);
        assertThat(store.recompute().issues().get(0).triage().claim().isPresent())
                .isEqualTo(claims);
    }

    @ParameterizedTest
    @CsvSource({"c33, c32", "beforeTheSquash, c20"})
    void aConfirmedVerificationNamesTheFixingCommit(String commit, String control) {
        StoredDetector store =
                withBranches("m".repeat(60), build -> {}).into(FixDetector.stored(folder.resolve("ci.db")));
        Verification.Code code = new Verification.Code(commit, false, control);

        store.decide(new Decision.Verify(
                store.issues().get(0).id(),
                new Verification(
                        Verification.Verdict.CONFIRMED,
                        new Tally(0, 9),
                        new Tally(5, 9),
                        0.95,
                        code,
                        "",
                        Instant.EPOCH)));

        assertThat(store.issues()
                        .get(0)
                        .causes()
                        .ended()
                        .orElseThrow()
                        .commits()
                        .get(0))
                .satisfies(first -> {
                    assertThat(first.name()).isEqualTo(code.commit());
                    assertThat(first.probability()).isGreaterThan(0.8);
                });
    }

    @Test
    void aFixSaysWhichRateItRulesOut() {
        Issue issue = Story.of(FLAKE + clean(300)).issue();

        assertThat(Sentences.why(issue)).endsWith("so it now fails fewer than 1 run in 100.");
    }

    @Test
    void whatCameBackAfterASilenceNeedsALongerWaitUnlessAFixIsClaimed() {
        String twice = FLAKE + clean(1100) + FLAKE;
        Story story = Story.of(twice + clean(610));

        assertThat(Story.of(twice + clean(560)).issue().state()).isEqualTo(State.CONFIRMING);
        assertThat(Story.of(twice + clean(560)).issue().cleanRunsNeeded()).isBetween(35, 41);
        assertThat(story.issue().state()).isEqualTo(State.FIXED);
        assertThat(Story.of(twice + clean(150))
                        .at(
                                twice.length() + 1,
                                build -> build.commits(List.of(new Commit("c", "Fix flaky PoolTest", "", List.of()))))
                        .issue()
                        .state())
                .isEqualTo(State.FIXED);
    }

    @Test
    void aSecondBreakIsRepairedAsSoonAsEver() {
        assertThat(Story.of("XXX" + clean(400) + "XXX" + clean(60)).issue().state())
                .isEqualTo(State.FIXED);
    }

    @Test
    void editsLongAfterTheLastFailureAddUpToNoVerdict() {
        Story story = Story.of("F" + clean(600))
                .always((number, build) -> build.changedFiles(List.of(
                        number > 300 && number % 20 == 0 ? "src/test/java/shop/PoolTest.java" : "src/Other.java")));

        assertThat(story.issue().state()).isEqualTo(State.DORMANT);
    }

    @Test
    void anEditToOneOfManyTestsIsNotAimedAtTheirIssue() {
        String outcomes = FLAKE.replace('F', 'T') + clean(10);
        Story story = Story.of(outcomes).with("shop.CartTest#pays", outcomes).with("shop.MailTest#sends", outcomes);
        double elsewhere = story.at(LAST + 1, build -> build.changedFiles(List.of("src/Other.java")))
                .issue()
                .confidence();

        assertThat(story.at(LAST + 1, build -> build.changedFiles(List.of("shop/PoolTest.java")))
                        .issue()
                        .confidence())
                .isEqualTo(elsewhere);
        assertThat(story.at(LAST + 1, build -> build.changedFiles(List.of("shop/PoolTest.java", "shop/CartTest.java")))
                        .issue()
                        .confidence())
                .isGreaterThan(2 * elsewhere);
    }

    @Test
    void theCommitThatClaimsTheFixGetsTheCredit() {
        Issue issue = withBranches("m".repeat(100), build -> {})
                .at(LAST + 4, build -> build.commits(amongOthers("Fix flaky PoolTest")))
                .issue();

        assertThat(issue.causes().ended().orElseThrow().commits().get(0).name()).isEqualTo("fix");
    }

    @Test
    void aTicketMayBeLinkedAfterItsCommitWasBuilt() {
        StoredDetector store = withBranches("m".repeat(20), build -> {})
                .at(LAST + 2, build -> build.commits(amongOthers("SHOP-12 Grow the pool")))
                .into(FixDetector.stored(folder.resolve("ci.db")));

        store.decide(new Decision.Link(store.issues().get(0).id(), "https://jira.example/SHOP-12"));

        Issue issue = store.issues().get(0);
        assertThat(issue.triage().claim()).isPresent();
        assertThat(issue.causes().ended().orElseThrow().commits().get(0)).satisfies(first -> {
            assertThat(first.name()).isEqualTo("fix");
            assertThat(first.probability()).isGreaterThan(0.7);
        });
    }

    @Test
    void aFailureCountsHoweverManyBranchesPassedBeforeIt() {
        assertThat(withBranches("m" + clean(55) + "Fm", build -> {})
                        .issue()
                        .fixEvidence()
                        .onSideBranches())
                .isEqualTo(new Tally(1, 51));
    }

    private static List<Commit> amongOthers(String subject) {
        return List.of(
                new Commit(
                        "other",
                        "Tidy up",
                        "",
                        Commit.of("", List.of("src/A.java")).files()),
                new Commit(
                        "fix", subject, "", Commit.of("", List.of("src/B.java")).files()));
    }
}
