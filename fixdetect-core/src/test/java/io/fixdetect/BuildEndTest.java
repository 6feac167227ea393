package io.fixdetect;

import static io.fixdetect.Story.TEST;
import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Issue;
import io.fixdetect.model.MissingTest;
import io.fixdetect.model.Report;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Transition;
import io.fixdetect.service.Queries;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildEndTest {
    private static final String OTHER = "shop.CartTest#pays";
    private static final Attempt FAILED = Attempt.failed(new Failure("java.io.IOException", "ledger is locked", ""));

    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        store = FixDetector.stored(folder.resolve("job.db"));
    }

    private static Build shard(int build, String shard, String test, Attempt outcome) {
        return Build.builder("" + build, build)
                .report(Report.of(List.of(TestRun.of(test, outcome))).withShard(shard))
                .build();
    }

    /** The slow shard has the test that fails in the given builds. */
    private void recordBoth(String outcomes) {
        for (int build = 1; build <= outcomes.length(); build++) {
            store.record(shard(build, "fast", OTHER, Attempt.PASSED));
            store.record(shard(build, "slow", TEST, outcomes.charAt(build - 1) == 'F' ? FAILED : Attempt.PASSED));
        }
    }

    private List<State> announced() {
        return store.announcements().stream().map(entry -> entry.value().to()).toList();
    }

    @Test
    void withACountNothingIsAnnouncedUntilTheLastShard() {
        BuildReview first = store.record(shard(1, "a", TEST, FAILED), 3);
        BuildReview second = store.record(shard(1, "b", OTHER, Attempt.PASSED), 3);

        assertThat(first.findings())
                .singleElement()
                .extracting(Finding::verdict)
                .isEqualTo(Finding.Verdict.NEW);
        assertThat(List.of(first, second)).allMatch(BuildReview::open);
        assertThat(announced()).isEmpty();
        assertThat(store.issues())
                .extracting(Issue::id)
                .containsExactly(first.findings().get(0).issue().orElseThrow());

        BuildReview last = store.record(shard(1, "c", "a.C#c", Attempt.PASSED), 3);

        assertThat(last.open()).isFalse();
        assertThat(last.transitions()).extracting(Transition::to).containsExactly(State.OPEN);
    }

    @Test
    void aShardThatIsRunAgainDoesNotCountAsAnother() {
        store.record(shard(1, "a", TEST, FAILED), 2);

        assertThat(store.record(shard(1, "a", TEST, Attempt.PASSED), 2).open()).isTrue();
    }

    @Test
    void aCountOfOneVariantWaitsForTheOthers() {
        List<Boolean> open = new ArrayList<>();
        for (int build = 1; build <= 2; build++) {
            for (String variant : List.of("linux", "windows")) {
                for (String name : List.of("a", "b")) {
                    Build shard = shard(build, name, "a.A#" + name, Attempt.PASSED);
                    Report report = shard.reports().get(0).withVariant(variant);
                    open.add(store.record(
                                    shard.toBuilder().reports(List.of(report)).build(), 2)
                            .open());
                }
            }
        }

        assertThat(open.subList(4, 8)).containsExactly(true, true, true, false);
    }

    @Test
    void theLastShardOfACountAnswersForAllTests() {
        recordBoth("....");
        store.record(shard(5, "fast", OTHER, Attempt.PASSED), 2);

        assertThat(store.record(shard(5, "other", "a.C#c", Attempt.PASSED), 2).missing())
                .extracting(missing -> missing.test().value())
                .containsExactly(TEST);
    }

    private BuildReview recordIn(String variant, String shard, int build, int count, String... tests) {
        List<TestRun> runs = Stream.of(tests)
                .map(test -> TestRun.of("a." + test + "Test#t", Attempt.PASSED))
                .toList();
        Build whole = Build.builder("" + build, build)
                .report(new Report(variant, shard, runs, true))
                .build();
        return count == 0 ? store.record(whole) : store.record(whole, count);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4})
    void aTestThatOneVariantHasLostAmongMovingTestsIsMissedByTheLastCall(int count) {
        for (int build = 1; build <= 6; build++) {
            for (String variant : List.of("l", "m")) {
                recordIn(variant, "a", build, count, "A", build % 2 == 0 ? "B" : "C");
                recordIn(variant, "b", build, count, "D", build % 2 == 0 ? "C" : "B");
            }
        }
        recordIn("l", "a", 7, count, "A", "B");
        recordIn("l", "b", 7, count, "C");
        recordIn("m", "a", 7, count, "A", "B");

        assertThat(recordIn("m", "b", 7, count, "C", "D").missing())
                .containsExactly(new MissingTest(new TestId("a.DTest#t"), "l"));
    }

    @Test
    void aNewCountWinsAndLeavesMissingTestsToTheLastCall() {
        for (int build = 1; build <= 4; build++) {
            for (String variant : List.of("l", "m")) {
                recordIn(variant, "a", build, 4, "A", "B");
                recordIn(variant, "b", build, 4, "C");
            }
        }

        assertThat(recordIn("l", "a", 5, 2, "A").missing()).isEmpty();
        assertThat(recordIn("l", "b", 5, 2, "B", "C"))
                .matches(last -> !last.open() && last.missing().isEmpty());
    }

    @Test
    void withoutACountARetriedShardDoesNotEndTheBuildEither() {
        recordBoth("...");
        store.record(shard(4, "slow", TEST, FAILED));

        assertThat(store.record(shard(4, "slow", TEST, Attempt.PASSED)).open()).isTrue();
        assertThat(store.query(Queries::waitingBuilds)).containsExactly("4");
    }

    @Test
    void anImportDoesNotSwallowTheNewsOfABuildThatWasWaiting() throws InputException {
        recordBoth("...");
        store.record(shard(4, "slow", TEST, FAILED), 2);

        store.importFrom(builds -> builds.accept(shard(5, "", OTHER, Attempt.failed(Failure.UNKNOWN))));

        assertThat(store.announcements())
                .extracting(entry -> entry.value().build())
                .containsExactly("4");
    }

    @Test
    void anOpenPullRequestHoldsNoDecisionBack() {
        Story.of("F...F").with(OTHER, ".T.T.").into(store);
        store.record(
                shard(6, "a", TEST, Attempt.PASSED).toBuilder().branch("PR-1").build(), 2);

        store.decide(new Decision.Merge(
                store.issues().get(0).id(), store.issues().get(1).id()));

        assertThat(store.announcements())
                .anyMatch(entry -> entry.value().mergedInto().isPresent());
    }

    @Test
    void finishEndsABuildThatHasLostAShard() {
        store.record(shard(1, "a", TEST, FAILED), 2);

        assertThat(store.finish("1")).extracting(Transition::to).containsExactly(State.OPEN);
        assertThat(store.finish("1")).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> store.finish("2"));
    }

    @Test
    void withoutACountShardsAnnounceWhatWholeBuildsDo() {
        String outcomes = "F".repeat(8) + clean(60) + "F";
        recordBoth(outcomes);

        assertThat(announced()).containsExactly(State.OPEN, State.CONFIRMING, State.FIXED, State.REOPENED);
        assertThat(announced()).isEqualTo(Story.states(store.issues().get(0)));
    }

    @Test
    void withoutACountAFailureIsAnnouncedAtOnceAndOnlyOnce() {
        recordBoth("...");

        BuildReview first = store.record(shard(4, "slow", TEST, FAILED));
        BuildReview last = store.record(shard(4, "fast", OTHER, Attempt.PASSED));

        assertThat(first.open()).isTrue();
        assertThat(first.transitions()).extracting(Transition::to).containsExactly(State.OPEN);
        assertThat(last.open()).isFalse();
        assertThat(last.transitions()).isEmpty();
    }

    @Test
    void aShardThatLagsByManyBuildsMakesNoIssueNotRun() {
        recordBoth("F.F.F");
        IntStream.rangeClosed(6, 35).forEach(build -> {
            store.record(shard(build, "fast", OTHER, Attempt.PASSED));
            if (build > 20) {
                store.record(shard(build - 15, "slow", TEST, build % 2 == 0 ? FAILED : Attempt.PASSED));
            }
        });

        assertThat(announced()).containsExactly(State.OPEN);
        assertThat(store.issues()).extracting(Issue::state).containsExactly(State.OPEN);
    }

    @Test
    void aPassInTheFastShardConfirmsNoFixWhileTheSlowOneMayFail() {
        int confirmedAt = Story.firstBuildWith(
                State.FIXED, Story.of("F".repeat(8) + clean(60)).issue());
        for (int build = 1; build <= confirmedAt; build++) {
            store.record(shard(build, "fast", TEST, build <= 8 ? FAILED : Attempt.PASSED));
            store.record(shard(1000 + build, "", OTHER, Attempt.PASSED).toBuilder()
                    .order(build)
                    .branch("PR-1")
                    .build());
            store.record(shard(build, "slow", TEST, build == confirmedAt ? FAILED : Attempt.SKIPPED));
        }

        assertThat(announced()).doesNotContain(State.FIXED, State.REOPENED, State.NOT_RUN);
    }

    @Test
    void fewerShardsWithTheSameTestsEndTheBuildAndSoDoesALoneCall() {
        recordBoth("...");
        Report both = Report.of(List.of(TestRun.of(TEST, Attempt.PASSED), TestRun.of(OTHER, Attempt.PASSED)));

        assertThat(store.record(Build.builder("4", 4)
                                .report(both.withShard("all"))
                                .build())
                        .open())
                .isFalse();
        assertThat(store.record(shard(5, "", TEST, Attempt.PASSED)).open()).isFalse();
    }

    @Test
    void aShardThatIsGoneForGoodIsNotWaitedForForEver() {
        recordBoth("F.F.F");
        IntStream.rangeClosed(6, 35).forEach(build -> store.record(shard(build, "fast", OTHER, Attempt.PASSED)));

        assertThat(announced()).containsExactly(State.OPEN, State.NOT_RUN);
    }

    @Test
    void aDecisionOnAnIssueOfAnOpenBuildHoldsAtOnce() {
        String one = store.record(shard(1, "a", TEST, FAILED), 3)
                .findings()
                .get(0)
                .issue()
                .orElseThrow();
        String other = store.record(shard(1, "b", OTHER, Attempt.failed(Failure.UNKNOWN)), 3)
                .findings()
                .get(0)
                .issue()
                .orElseThrow();

        store.decide(new Decision.Merge(other, one));

        assertThat(store.issues()).extracting(Issue::id).containsExactly(one);
        assertThat(store.record(shard(1, "c", "a.C#c", Attempt.PASSED), 3).transitions())
                .extracting(Transition::issue)
                .containsExactly(one);
    }
}
