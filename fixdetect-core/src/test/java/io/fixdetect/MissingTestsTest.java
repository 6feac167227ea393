package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A suite is written as its tests. One that ends in {@code !} fails, and one that ends in {@code ?} is skipped. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class MissingTestsTest {
    private static final String ALL = "Cart#adds Cart#pays Pool#fills";

    @Parameter
    private boolean stored;

    private FixDetector detector;
    private int builds;

    @BeforeEach
    void open(@TempDir Path folder) {
        detector = stored ? FixDetector.stored(folder.resolve("ci.db")) : FixDetector.inMemory();
    }

    @Test
    void aRunThatLostTestsDoesNotPassAndNamesThem() {
        usually(ALL);
        BuildReview review = record(build -> build.report(report("Cart#adds Cart#pays")));

        assertThat(missing(review)).containsExactly("Pool#fills");
        assertThat(new Gate(Set.of(Gate.Condition.NEW)).passes(review)).isFalse();
        assertThat(missing(record(build -> build.report(report("Cart#adds Cart#pays")))))
                .containsExactly("Pool#fills");
    }

    @Test
    void selectedTestsLeaveNothingMissingAndTeachNothing() {
        usually(ALL);
        for (int i = 0; i < 6; i++) {
            assertThat(missing(record(build -> build.report(report("Cart#adds").withSelected(true)))))
                    .isEmpty();
        }
        assertThat(after("Cart#adds")).containsExactly("Cart#pays", "Pool#fills");
    }

    @Test
    void aChangeToATestsFileRemovesItAndNoOther() {
        usually(ALL);

        assertThat(after("Cart#adds", "src/test/java/shop/Cart.java")).containsExactly("Pool#fills");
        assertThat(after("Cart#adds Pool#fills", "README.md")).isEmpty();
    }

    @Test
    void anEditAfterWhichNoneOfTheFilesTestsIsReportedHasLostThem() {
        usually(ALL);
        List<Commit> edit = List.of(
                new Commit("e", "", "", List.of(new Commit.File("src/test/java/shop/Pool.java", List.of("fills")))));

        assertThat(missing(
                        record(build -> build.branch("crashes").commits(edit).report(report("Cart#adds Cart#pays")))))
                .containsExactly("Pool#fills");
        assertThat(missing(record(build ->
                        build.branch("renames").commits(edit).report(report("Cart#adds Cart#pays Pool#drains")))))
                .isEmpty();
        assertThat(missing(record(
                        build -> build.branch("moves").commits(edit).report(report("Cart#adds Cart#pays Tank#fills")))))
                .isEmpty();
    }

    @Test
    void aRunThatStopsAtAFailureInTheChangedFileHasRemovedNothing() {
        usually(ALL);

        assertThat(after("Cart#adds!", "src/test/java/shop/Cart.java")).containsExactly("Cart#pays", "Pool#fills");
    }

    @Test
    void norHasOneThatStopsBeforeARenamedFile() {
        usually(ALL);

        assertThat(after("Cart#adds Cart#pays!", "src/test/java/shop/Pool.java", "src/test/java/shop/Tank.java"))
                .containsExactly("Pool#fills");
    }

    @Test
    void aFailureAfterWhichTheRunWentOnDoesNotHideARemoval() {
        usually(ALL);

        assertThat(after("Cart#adds! Pool#fills", "src/test/java/shop/Cart.java"))
                .isEmpty();
        assertThat(after("Cart#adds Pool#fills")).isEmpty();
    }

    @Test
    void aTestLeavesTheSubclassesWithItsBaseClass() {
        usually("Base#a Base#b Sub#a Sub#b");

        assertThat(after("Base#a Sub#a", "src/test/java/shop/Base.java")).isEmpty();
    }

    @Test
    void aNewTestMayPushAnotherIntoAShardThatIsStillToCome() {
        for (int i = 0; i < 3; i++) {
            record(build -> build.report(report("Cart#adds Mail#sends").withShard("1"))
                    .report(report("Pool#fills").withShard("2")));
        }

        assertThat(missing(record(build -> build.changedFiles(List.of("src/test/java/shop/Cart.java"))
                        .report(report("Cart#adds Cart#pays").withShard("1")))))
                .isEmpty();
    }

    @Test
    void testsThatAreSkippedAfterAFailureAreMissing() {
        usually(ALL);

        assertThat(after("Cart#adds Cart#pays? Pool#fills")).isEmpty();
        assertThat(after("Cart#adds! Cart#pays Pool#fills?")).containsExactly("Pool#fills");
    }

    @Test
    void aFailedSetUpStandsForItsTestsAndIsNotMissedItself() {
        usually(ALL);

        assertThat(after("Cart#initializationError! Pool#fills")).isEmpty();
        assertThat(after(ALL)).isEmpty();
    }

    @Test
    void aTestThatComesAndGoesIsNotExpected() {
        for (int i = 0; i < 4; i++) {
            after(ALL + " Slow#runs");
            after(ALL);
        }
        after(ALL + " Slow#runs");

        assertThat(after(ALL)).isEmpty();
    }

    @Test
    void theMainBranchAcceptsALossAfterFiveBuilds() {
        usually(ALL);

        assertThat(Stream.generate(() -> after("Cart#adds Cart#pays").size()).limit(6))
                .containsExactly(1, 1, 1, 1, 1, 0);
    }

    @Test
    void aBranchKeepsItsRemovalToItself() {
        usually(ALL);
        Consumer<Build.Builder> without = build -> build.report(report("Cart#adds Cart#pays"));

        assertThat(missing(record(without.andThen(
                        build -> build.branch("PR-1").changedFiles(List.of("src/test/java/shop/Pool.java"))))))
                .isEmpty();
        assertThat(missing(record(without.andThen(build -> build.branch("PR-1").changedFiles(List.of("README.md"))))))
                .isEmpty();
        assertThat(missing(record(without.andThen(build -> build.branch("PR-2")))))
                .containsExactly("Pool#fills");
    }

    @Test
    void aBranchDoesNotMissTheTestsThatCameAfterItsBase() {
        usually(ALL);
        usually(ALL + " Mail#sends");

        assertThat(missing(record(build -> build.branch("PR-1").base("c3").report(report(ALL)))))
                .isEmpty();
        assertThat(missing(record(build -> build.branch("PR-2").base("c6").report(report(ALL)))))
                .containsExactly("Mail#sends");
    }

    @Test
    void aShardAnswersForItsOwnTests() {
        assumeTrue(stored, "only a store takes a build in parts");
        for (int i = 0; i < 3; i++) {
            record(build -> build.report(report("Cart#adds Cart#pays").withShard("1"))
                    .report(report("Pool#fills").withShard("2")));
        }

        assertThat(missing(record(build -> build.report(report("Cart#adds").withShard("1")))))
                .containsExactly("Cart#pays");
        assertThat(missing(detector.record(Build.builder("4", 4)
                        .report(report("Pool#fills").withShard("2"))
                        .build())))
                .doesNotContain("Pool#fills");
    }

    @Test
    void testsMayMoveBetweenShards() {
        assumeTrue(stored, "only a store takes a build in parts");
        record(build -> build.report(report("Cart#adds Cart#pays").withShard("1"))
                .report(report("Pool#fills").withShard("2")));
        record(build -> build.report(report("Cart#adds").withShard("1"))
                .report(report("Cart#pays Pool#fills").withShard("2")));

        assertThat(missing(record(build -> build.report(report("Pool#fills").withShard("1")))))
                .isEmpty();
        assertThat(missing(detector.record(Build.builder("3", 3)
                        .report(report("Cart#adds").withShard("2"))
                        .build())))
                .containsExactly("Cart#pays");
    }

    private void usually(String tests) {
        for (int i = 0; i < 3; i++) {
            assertThat(after(tests)).isEmpty();
        }
    }

    private List<String> after(String tests, String... changedFiles) {
        return missing(record(build -> build.report(report(tests)).changedFiles(List.of(changedFiles))));
    }

    private BuildReview record(Consumer<Build.Builder> facts) {
        builds++;
        Build.Builder build = Build.builder(Integer.toString(builds), builds).commit("c" + builds);
        facts.accept(build);
        return detector.record(build.build());
    }

    private static List<String> missing(BuildReview review) {
        return review.missing().stream()
                .map(missing -> missing.test().value().substring("shop.".length()))
                .toList();
    }

    private static Report report(String tests) {
        return Report.of(Stream.of(tests.split(" ", -1))
                .map(test -> TestRun.of(
                        "shop." + test.replaceFirst("[!?]$", ""),
                        test.endsWith("!")
                                ? Attempt.failed(Failure.UNKNOWN)
                                : test.endsWith("?") ? Attempt.SKIPPED : Attempt.PASSED))
                .toList());
    }
}
