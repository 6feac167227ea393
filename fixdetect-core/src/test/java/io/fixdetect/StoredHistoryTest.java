package io.fixdetect;

import static io.fixdetect.Story.TEST;
import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.flaky;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.function.UnaryOperator.identity;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Report;
import io.fixdetect.model.Results;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StoredHistoryTest {
    private Path file;
    private StoredDetector store;

    @BeforeEach
    void createStore(@TempDir Path folder) {
        file = folder.resolve("new folder/job?#%20.db");
        store = FixDetector.stored(file);
    }

    /** Every state, two variants, an outage, side branches, changes and rebuilds of old commits. */
    private static Story eventful(long seed) {
        Random random = new Random(seed);
        Story story = ExposureTest.suite(40, clean(70) + "UU" + clean(68))
                .with(TEST, flaky(0.5, 40, seed) + clean(85) + "r" + clean(14))
                .with("windows", TEST, flaky(0.2, 140, seed + 1).replace('F', 'T'))
                .with("shop.CartTest#pays", clean(20) + "XXXX" + clean(116))
                .with("shop.CartTest#ships", flaky(0.3, 30, seed + 2).replace('F', 'T') + "s".repeat(110))
                .with("shop.CartTest#rare", "F" + clean(139))
                .with("shop.CartTest#removed", clean(5))
                .with("shop.CartTest#calms", "F".repeat(50) + flaky(0.15, 90, seed + 3))
                .always((number, build) -> build.commit("c" + number).parents(List.of("c" + (number - 1))))
                .at(42, build -> build.changedFiles(List.of("shop/PoolTest.java")))
                .at(100, build -> build.commit("c9").parents(List.of()));
        random.ints(8, 2, 140).forEach(number -> story.at(number, build -> build.branch("PR-" + number % 3)));
        return story;
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void partsRecordedInAnyOrderAndTwiceGiveTheResultOfTheBuildsInOrder(long seed) {
        Story story = eventful(seed);
        List<Build> parts = new ArrayList<>();
        for (Build build : story.builds()) {
            build.reports()
                    .forEach(report ->
                            parts.add(build.toBuilder().reports(List.of(report)).build()));
        }
        Random random = new Random(seed);
        for (int i = 0; i < 40; i++) {
            int from = random.nextInt(parts.size());
            Collections.swap(parts, from, Math.min(parts.size() - 1, from + random.nextInt(i < 3 ? 200 : 10)));
            parts.add(from, parts.get(random.nextInt(from + 1)));
        }
        parts.forEach(store::record);

        Analysis expected = story.detector().analysis();
        assertThat(store.analysis()).isEqualTo(expected);
        assertThat(store.recompute()).isEqualTo(expected);
        assertThat(expected.outages()).hasSize(1);
        assertThat(expected.issues()).hasSizeGreaterThan(3);
    }

    @Test
    void eachRecordGivesTheReviewThatADetectorInMemoryGives() {
        FixDetector reference = FixDetector.inMemory();

        for (Build build : eventful(3).builds()) {
            assertThat(store.record(build)).isEqualTo(reference.record(build));
        }
    }

    @Test
    void recordingAPartAgainKeepsItsFailureAndTheOtherShards() {
        store.record(build("1", "a", TestRun.of("a.A#a", Attempt.failed(Failure.UNKNOWN)))
                .commit("abc")
                .build());
        BuildReview other = store.record(
                build("1", "b", TestRun.of("a.B#b", Attempt.PASSED)).build());
        for (int i = 0; i < 2; i++) {
            assertThat(store.record(build("1", "a", TestRun.of("a.A#a", Attempt.PASSED))
                                    .build())
                            .findings())
                    .isEmpty();
        }

        assertThat(other.findings()).isEmpty();
        assertThat(other.results()).isEqualTo(new Results(1, 0, 0, 0));
        assertThat(store.analysis().results()).isEqualTo(new Results(1, 1, 0, 0));
        assertThat(exported().get(0).commit()).contains("abc");
    }

    @Test
    void twoSetsOfTestsWithoutShardsAreBothKeptAndNeitherMissesTheOther() {
        for (String id : List.of("1", "2", "3", "3")) {
            for (String test : List.of("a.Unit#a", "a.Slow#b")) {
                assertThat(store.record(build(id, "", TestRun.of(test, Attempt.PASSED))
                                        .build())
                                .missing())
                        .isEmpty();
            }
        }

        assertThat(store.analysis().results()).isEqualTo(new Results(6, 0, 0, 0));
    }

    @Test
    void aBuildOfAnotherCommitCannotTakeOverAnId() {
        store.record(build("1", "", TestRun.of(TEST, Attempt.failed(Failure.UNKNOWN)))
                .commit("abc")
                .build());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> store.record(build("1", "", TestRun.of(TEST, Attempt.PASSED))
                        .commit("def")
                        .build()))
                .withMessageContaining("already recorded for the commit abc");
        assertThat(store.analysis().results().failed()).isOne();
    }

    @Test
    void aBuildOfAnotherBranchCannotTakeOverAnId() {
        store.record(build("1", "", TestRun.of(TEST, Attempt.PASSED)).build());

        assertThatIllegalArgumentException()
                .isThrownBy(() -> store.record(build("1", "", TestRun.of(TEST, Attempt.SKIPPED))
                        .branch("PR-2")
                        .build()))
                .withMessageContaining("PR-2-1");
        assertThat(store.analysis().results().passed()).isEqualTo(1);
    }

    @Test
    void anImportAnnouncesNothingAndTakesAllOrNothing() throws InputException {
        List<Build> builds = eventful(4).builds();
        store.importFrom(into -> builds.subList(0, 100).forEach(into));
        assertThatThrownBy(() -> store.importFrom(into -> {
                    builds.forEach(into);
                    throw new InputException("history.csv", "is cut off");
                }))
                .hasMessageContaining("is cut off");
        assertThat(store.analysis().builds()).isEqualTo(100);

        store.importFrom(builds::forEach);

        assertThat(store.analysis()).isEqualTo(eventful(4).detector().analysis());
        assertThat(store.announcements()).isEmpty();
    }

    @Test
    void idsGiveTheOrderOnlyWhereTheyAreTheJobsNumbers() {
        store.record(Build.builder("nightly-7", store.orderFor("nightly-7", Optional.empty()))
                .build());

        assertThat(store.orderFor("nightly-3", Optional.empty())).isEqualTo(3);
        assertThat(store.orderFor("12", Optional.empty())).isEqualTo(12);
        assertThat(store.orderFor("pr-2", Optional.empty())).isEqualTo(7);
        assertThat(store.orderFor("0000001", Optional.of("0000001abcdef"))).isEqualTo(7);
    }

    @Test
    void newSettingsRecomputeAllIssues() throws InputException {
        Settings strict = Settings.DEFAULT.withConfidence(0.999);
        Analysis expected = eventful(5).into(FixDetector.inMemory(strict)).analysis();
        store.importFrom(eventful(5).builds()::forEach);

        assertThat(store.analysis(stored -> strict)).isEqualTo(expected);
        assertThat(store.analysis().issues()).isNotEqualTo(expected.issues());
        store.configure(stored -> strict, identity());
        assertThat(store.analysis()).isEqualTo(expected);
    }

    @Test
    void retentionKeepsIssuesAndTheirStatisticsEvenThroughRecomputing() {
        store.configure(identity(), kept -> new Retention(10, 5));
        Story story = eventful(6);
        story.into(store);

        for (Analysis analysis : List.of(store.analysis(), store.recompute())) {
            assertThat(analysis)
                    .usingRecursiveComparison()
                    .ignoringFields("issues.sample", "issues.timeline", "issues.causes.introduced")
                    .isEqualTo(story.detector().analysis());
        }
        assertThat(exported()).hasSize(10);
    }

    @Test
    void retentionGivesSpaceBack() throws IOException {
        Random random = new Random(1);
        store.importFrom(into -> IntStream.rangeClosed(1, 100).forEach(number -> {
            String noise = random.longs(200).boxed().toList().toString();
            Failure failure =
                    new Failure("java.io.IOException", "disk is full", "java.io.IOException: disk is full\n" + noise);
            into.accept(build("" + number, "", TestRun.of(TEST, Attempt.failed(failure)))
                    .build());
        }));
        long whole = Files.size(file);

        store.configure(identity(), kept -> new Retention(5, 5));

        assertThat(Files.size(file)).isLessThan(whole / 2);
        assertThat(store.recompute().issues().get(0).failures()).isEqualTo(100);
    }

    @Test
    void durationsAreRoundedAndKeptForTheLatestBuildsOnly() {
        store.configure(identity(), kept -> new Retention(Retention.ALL, 2));
        for (int number = 1; number <= 3; number++) {
            TestRun run = new TestRun(new TestId(TEST), List.of(Attempt.PASSED), Optional.of(Duration.ofSeconds(10)));
            store.record(build("" + number, "", run).build());
        }

        List<Optional<Duration>> durations = exported().stream()
                .map(build -> build.reports().get(0).runs().get(0).duration())
                .toList();
        assertThat(durations).map(Optional::isPresent).containsExactly(false, true, true);
        assertThat(durations.get(2).orElseThrow().toMillis()).isBetween(9_270L, 10_730L);
    }

    @Test
    void halfACharacterAndAHugeNameSurviveTheSavedState() {
        TestRun run =
                TestRun.of("a.B#" + "c".repeat(60_000), Attempt.failed(new Failure("E", "cut \ud83d", "E: \ud83d x")));
        store.record(build("1", "", run).build());
        store.record(build("2", "", run).branch("PR-1").build());

        assertThat(store.record(build("3", "", run).branch("PR-1").build()).findings())
                .extracting(Finding::verdict)
                .containsExactly(Finding.Verdict.ALREADY_BROKEN);
        assertThat(store.issues()).hasSize(1);
    }

    @Test
    void secretsNeverReachTheFile() throws IOException {
        String message = "login failed with password=hunter2secret";
        store.record(build("1", "", TestRun.of(TEST, Attempt.failed(new Failure("E", message, "E: " + message))))
                .build());

        assertThat(Files.readString(file, ISO_8859_1)).contains("login failed").doesNotContain("hunter2");
        assertThat(exported().get(0).reports().toString())
                .contains("E: login failed")
                .doesNotContain("hunter2");
        assertThat(store.issues().toString()).doesNotContain("hunter2");
    }

    private List<Build> exported() {
        List<Build> builds = new ArrayList<>();
        store.export(builds::add);
        return builds;
    }

    private static Build.Builder build(String id, String shard, TestRun run) {
        return Build.builder(id, Long.parseLong(id))
                .report(Report.of(List.of(run)).withShard(shard));
    }
}
