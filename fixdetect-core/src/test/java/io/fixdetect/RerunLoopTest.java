package io.fixdetect;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.gate.rerun.RerunLoop;
import io.fixdetect.gate.rerun.TestRunner;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import io.fixdetect.model.Results;
import io.fixdetect.model.TestId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the gate runs again, and when it stops. A runner's outcomes are written as in a {@link Story}. */
class RerunLoopTest {
    private static final Gate GATE = new Gate(Set.of(Gate.Condition.NEW, Gate.Condition.REOPENED));
    private static final String OTHER = "shop.CartTest#pays";
    private static final String FLAKE = "..F....F..F.....F...";
    private static final String TEST_FILE = "src/test/java/shop/PoolTest.java";

    @TempDir
    private Path folder;

    /** Its budget is the outcomes that it has for the change's code. The base repeats its one outcome. */
    private static final class Runner implements TestRunner {
        private final String outcomes;
        private final String base;
        private final StringBuilder runs = new StringBuilder();
        private final Set<TestId> asked = new HashSet<>();
        private int next;

        Runner(String outcomes, String base) {
            this.outcomes = outcomes;
            this.base = base;
        }

        @Override
        public boolean mayRun() {
            return next < outcomes.length();
        }

        @Override
        public Base base() {
            return base == null ? Base.NONE : Base.RECORDED;
        }

        @Override
        public Optional<Report> run(List<TestId> tests, boolean onBase) {
            runs.append(onBase ? 'b' : 'h');
            asked.addAll(tests);
            String outcome = onBase ? base : String.valueOf(outcomes.charAt(next++));
            return Optional.of(Story.of(outcome).builds().get(0).reports().get(0));
        }
    }

    private static List<Build> history(String outcomes, String changed) {
        return Story.of(outcomes)
                .with(OTHER, clean(outcomes.length()))
                .always((number, build) ->
                        build.commit("c" + number).changedFiles(List.of("src/other/File" + number + ".java")))
                .at(outcomes.length(), build -> build.branch("PR-1").changedFiles(List.of(changed)))
                .builds();
    }

    private static BuildReview settle(FixDetector detector, List<Build> builds, TestRunner runner) throws IOException {
        builds.subList(0, builds.size() - 1).forEach(detector::record);
        return detector.record(RerunLoop.settle(builds.get(builds.size() - 1), detector.judge(), runner)
                .build());
    }

    /** In the runs, h is one of the change's code and b one of the base. */
    @ParameterizedTest
    @CsvSource({
        FLAKE + "F, ..........,  , h,         KNOWN_FLAKY,    true",
        FLAKE + "F, FFF.......,  , hhhh,      KNOWN_FLAKY,    true",
        FLAKE + "F, FFFFFFFFF.,  , hhhhhhhhhh, KNOWN_FLAKY,   true",
        "..F....F.F, FFFFFFFFFF,  , hhhhhhhh,  BROKEN,         false",
        "..F....F.F, FFFFFFFFFF, ., hhbhhhhhh, BROKEN,         false",
        "..F....F.F, FFFFFFFFFF, T, hhbhhhhhh, BROKEN,         false",
        FLAKE + "F, FFFFFFFFFF, F, hhbbb,     KNOWN_FLAKY,    true",
        "F.F.F.F.F.F.F.F.F.F.F, FFFFFFFFFF, F, hhbbbbbb, KNOWN_FLAKY, true",
        FLAKE + "F, F,          F, h,          BROKEN,         false",
        FLAKE + "F, ----------,  , hh,        BROKEN,         false",
        FLAKE + "r, ..........,  , '',        KNOWN_FLAKY,    true",
        ".....F,    ..........,  , h,         NEW,            true",
        ".....F,    FFFFFFFFFF, ., hhbh,      NEW,            false",
        ".....F,    FFFFFFFFFF, F, hhbbb,     ALREADY_BROKEN, true",
        "...FFF,    FFFFFFFFFF, F, '',        ALREADY_BROKEN, true"
    })
    void aFailedTestRunsUntilItIsClearWhoseTheFailureIs(
            String history, String reruns, String base, String runs, Verdict verdict, boolean passes)
            throws IOException {
        Runner runner = new Runner(reruns, base);

        BuildReview review = settle(FixDetector.inMemory(), history(history, "src/billing/Invoice.java"), runner);

        assertThat(runner.runs).hasToString(runs);
        assertThat(runner.asked).doesNotContain(new TestId(OTHER));
        assertThat(review.findings()).extracting(Finding::verdict).containsExactly(verdict);
        assertThat(GATE.passes(review)).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({
        "-----.,    ............, 9, true",
        "-----.,    ...F........, 9, false",
        "......,    ...F..F....., 7, false",
        "-----F,    ............, 1, false",
        "-----.,    ..,           2, true",
        FLAKE + "., ...F........, 9, true"
    })
    void aChangedTestGetsExtraRunsUntilItShowsANewFlake(String history, String reruns, int mostRuns, boolean passes)
            throws IOException {
        Runner runner = new Runner(reruns, ".");

        BuildReview review = settle(FixDetector.inMemory(), history(history, TEST_FILE), runner);

        assertThat(runner.runs.length()).isBetween(passes ? mostRuns : 1, mostRuns);
        assertThat(runner.asked).containsExactly(new TestId(Story.TEST));
        assertThat(GATE.passes(review)).isEqualTo(passes);
    }

    @ParameterizedTest
    @CsvSource({"drains, true", "fills, false", "setUp, true"})
    void aChangeToAnotherTestMethodGivesNoExtraRuns(String method, boolean runs) throws IOException {
        List<Build> builds = Story.of("...")
                .with("shop.PoolTest#fills", "...")
                .at(
                        3,
                        build -> build.commits(
                                List.of(new Commit("c", "", "", List.of(new Commit.File(TEST_FILE, List.of(method)))))))
                .builds();
        Runner runner = new Runner(clean(20), null);

        settle(FixDetector.inMemory(), builds, runner);

        assertThat(runner.asked.contains(new TestId(Story.TEST))).isEqualTo(runs);
    }

    @Test
    void theTestsOfASetUpThatPassesOnARerunJoinTheBuild() throws IOException {
        List<Build> builds = Story.of("....-")
                .with("shop.PoolTest#initializationError", "----T")
                .with(OTHER, clean(5))
                .builds();

        BuildReview review = settle(FixDetector.inMemory(), builds, new Runner("...", null));

        assertThat(review.results()).isEqualTo(new Results(2, 0, 1, 0));
        assertThat(GATE.passes(review)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({FLAKE + "F, FFFFFFFFFF, 3", "-----., ............, 10"})
    void aStoreKeepsEveryAttemptAndJudgesThemAgainInTheSameWay(String history, String reruns, int attempts)
            throws IOException {
        StoredDetector store = FixDetector.stored(folder.resolve("ci.db"));
        List<Build> builds = history(history, TEST_FILE);

        BuildReview review = settle(store, builds, new Runner(reruns, "F"));

        List<Build> exported = new ArrayList<>();
        store.export(exported::add);
        assertThat(exported.get(exported.size() - 1).reports().get(0).runs())
                .filteredOn(run -> run.test().value().equals(Story.TEST))
                .singleElement()
                .satisfies(run -> assertThat(run.attempts()).hasSize(attempts));
        assertThat(store.recompute().branches()).containsExactly(review);
        assertThat(settle(FixDetector.inMemory(), builds, new Runner(reruns, "F")))
                .isEqualTo(review);
    }
}
