package io.fixdetect.experiment;

import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.flaky;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.Story;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outcome;
import io.fixdetect.model.Report;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Triage.ClaimStatus;
import io.fixdetect.model.Verification;
import io.fixdetect.model.Verification.Verdict;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reruns are written as in a {@link Story}. The issue is F, T is another issue, and U has not been seen before. */
class FixCheckTest {
    private static final String HISTORY = "..F.F.T.F.F.F";

    @TempDir
    private Path folder;

    private StoredDetector store;
    private Issue issue;
    private Watch watch;

    @BeforeEach
    void recordHistory() {
        store = FixDetector.stored(folder.resolve("ci.db"));
        Story.of(HISTORY).into(store);
        issue = store.issues().get(0);
        watch = Watch.ofIssue(issue, issue.tests(), store::issueOf);
    }

    @Test
    void deletingTheRowThatFailedFixesNothing() {
        StoredDetector rows = FixDetector.stored(folder.resolve("rows.db"));
        Story failing = new Story().with("a.T#adds(int)[1]", "F").with("a.T#adds(int)[2]", ".");
        Issue ofRow = failing.into(rows).issues().get(0);
        Watch ofRows = Watch.ofIssue(ofRow, ofRow.tests(), rows::issueOf);

        assertThat(ofRows.observe(failing.builds().get(0).reports().get(0)).kind())
                .isEqualTo(Observation.Kind.OCCURRED);
        assertThat(ofRows.observe(new Story()
                                .with("a.T#adds(int)[1]", ".")
                                .builds()
                                .get(0)
                                .reports()
                                .get(0))
                        .kind())
                .isEqualTo(Observation.Kind.NOT_RUN);
    }

    private static Report report(char outcome) {
        return Story.of(String.valueOf(outcome)).builds().get(0).reports().get(0);
    }

    /** Uses each side's outcomes in turn, and its last from then on. */
    private FixCheck run(FixCheck check, String after, String before) {
        int[] used = new int[2];
        while (check.verdict().isEmpty() && used[0] + used[1] < 100) {
            int side = check.isControlNext() ? 1 : 0;
            String outcomes = side == 1 ? before : after;
            check.record(watch.observe(report(outcomes.charAt(Math.min(used[side]++, outcomes.length() - 1)))));
        }
        return check;
    }

    @ParameterizedTest
    @CsvSource({
        "., INCONCLUSIVE, 9",
        ".TT., INCONCLUSIVE, 9",
        "...F, REFUTED, 4",
        "...r, REFUTED, 4",
        "...U, REFUTED, 4",
        "...s., NOT_RUN, 3",
        "-, NOT_RUN, 0",
        "T, INCONCLUSIVE, 0"
    })
    void theHistoryAloneRefutesButNeverConfirms(String reruns, Verdict verdict, int counted) {
        FixCheck check = run(FixCheck.againstHistory(FixCheck.historyOf(issue), 0.95), reruns, "");

        assertThat(check.verdict()).contains(verdict);
        assertThat(check.after().runs()).isEqualTo(counted);
    }

    @ParameterizedTest
    @CsvSource({
        "., F, CONFIRMED, 5",
        "., .F.sF.F..FUF, CONFIRMED, 10",
        "....F, F, REFUTED, 5",
        "s, F, NOT_RUN, 0",
        "., -, INCONCLUSIVE, 1",
        "., U, INCONCLUSIVE, 1"
    })
    void againstAControl(String after, String before, Verdict verdict, int counted) {
        FixCheck check = run(FixCheck.againstControl(0.95), after, before);

        assertThat(check.verdict()).contains(verdict);
        assertThat(check.after().runs()).isEqualTo(counted);
    }

    @Test
    void aFailureThatDoesNotReproduceIsNeverConfirmed() {
        assertThat(run(FixCheck.againstControl(0.95), ".", ".").verdict()).isEmpty();
    }

    /** Strict turns would give the control every failure of a test that fails each second time. */
    @Test
    void aFailureWithARhythmIsNotConfirmed() {
        for (int period = 2; period <= 21; period++) {
            for (int phase = 0; phase < period; phase++) {
                FixCheck check = FixCheck.againstControl(0.95);
                for (int run = 0; check.verdict().isEmpty(); run++) {
                    check.record(watch.observe(report(run % period == phase ? 'F' : '.')));
                }
                assertThat(check.verdict()).as("run %d of %d", phase, period).contains(Verdict.REFUTED);
            }
        }
    }

    @Test
    void aBrokenReportIsNoCleanRun() {
        Report broken = new Report("", "", report('.').runs(), false);

        assertThat(watch.observe(broken).kind()).isEqualTo(Observation.Kind.NOT_RUN);
    }

    @Test
    void aClassStandsForItsTests() {
        Watch ofClass = Watch.ofTests(List.of(new TestId("shop.PoolTest")));

        assertThat(ofClass.observe(report('.'))).isEqualTo(Observation.CLEAN);
        assertThat(ofClass.observe(report('U')).kind()).isEqualTo(Observation.Kind.OCCURRED);
    }

    @Test
    void aSetUpStandsForTheTestsThatItGuards() {
        Watch ofModule = Watch.ofTests(List.of(new TestId("shop#setUpModule")));

        assertThat(ofModule.observe(report('.'))).isEqualTo(Observation.CLEAN);
        assertThat(Watch.ofTests(List.of(new TestId("shopping#setUpModule")))
                        .observe(report('.'))
                        .kind())
                .isEqualTo(Observation.Kind.NOT_RUN);
    }

    @Test
    void aSetUpThatFailsByAnotherIssueOnlyHidesTheTest() {
        Failure cause = report('T').runs().stream()
                .flatMap(run -> run.failures().stream())
                .findFirst()
                .orElseThrow();
        Report hidden =
                Report.of(List.of(TestRun.of("shop.PoolTest#initializationError", new Attempt(Outcome.ERROR, cause))));

        assertThat(Watch.ofIssue(issue, issue.tests(), (test, failure) -> Optional.of("other"))
                        .observe(hidden)
                        .kind())
                .isEqualTo(Observation.Kind.OTHER_ISSUE);
        assertThat(Watch.ofIssue(issue, issue.tests(), (test, failure) -> Optional.empty())
                        .observe(hidden)
                        .kind())
                .isEqualTo(Observation.Kind.NOT_RUN);
    }

    @Test
    void aTestIsFoundThoughItsNameChangesInEveryRun() {
        Watch volatileName = Watch.ofTests(List.of(new TestId("a.B#c[a.Pool@1b6d3586]")));

        assertThat(volatileName.observe(Report.of(List.of(TestRun.of("a.B#c[a.Pool@4554617c]", Attempt.PASSED)))))
                .isEqualTo(Observation.CLEAN);
    }

    @Test
    void aPassInAnotherBrowserCannotStandInForTheOneThatFailed() {
        watch.observe(inProject('F', "firefox"));

        assertThat(watch.observe(inProject('.', "chromium")).kind()).isEqualTo(Observation.Kind.NOT_RUN);
        assertThat(watch.observe(inProject('.', "firefox"))).isEqualTo(Observation.CLEAN);
    }

    private static Report inProject(char outcome, String project) {
        return Report.of(report(outcome).runs().stream()
                .map(run -> run.withProject(project))
                .toList());
    }

    @Test
    void theHistoryIsThatOfTheLatestRateWithoutItsFirstFailure() {
        String flake = flaky(0.4, 60, 1);

        assertThat(FixCheck.historyOf(Story.of(clean(30) + "F..F.F..").issue())).isEqualTo(new Tally(2, 7));
        assertThat(FixCheck.historyOf(Story.of(flake + clean(300)).issue()).runs())
                .isBetween(59, 65);
        assertThat(FixCheck.historyOf(Story.of(flake + clean(300) + "F.F.").issue()))
                .isEqualTo(new Tally(1, 3));
    }

    private Verification verification(Verdict verdict, boolean modified) {
        return new Verification(
                verdict,
                new Tally(0, 9),
                new Tally(4, 9),
                0.95,
                new Verification.Code("abcdef0123", modified, ""),
                "",
                Instant.EPOCH);
    }

    private Issue afterTheCommitIsBuilt(Verification verification, String outcomes) {
        store.decide(new Decision.Verify(issue.id(), verification));
        assertThat(store.issues().get(0).state()).isEqualTo(State.OPEN);
        Story.of(HISTORY + outcomes)
                .always((number, build) -> build.commit(number == HISTORY.length() + 1 ? "abcdef0123" : "c" + number))
                .builds()
                .stream()
                .skip(HISTORY.length())
                .forEach(store::record);
        store.recompute();
        Issue later = store.issue(issue.id()).orElseThrow();
        assertThat(later.triage().verifications()).containsExactly(verification);
        return later;
    }

    @Test
    void aConfirmedCommitIsAClaimOnceItIsBuilt() {
        assertThat(afterTheCommitIsBuilt(verification(Verdict.CONFIRMED, false), clean(100))
                        .triage()
                        .claim())
                .contains(ClaimStatus.CONFIRMED);
    }

    @Test
    void aLaterFailureRefutesThatClaim() {
        assertThat(afterTheCommitIsBuilt(verification(Verdict.CONFIRMED, false), "..F")
                        .triage()
                        .claim())
                .contains(ClaimStatus.REFUTED);
    }

    @ParameterizedTest
    @CsvSource({"CONFIRMED, true", "INCONCLUSIVE, false"})
    void anyOtherResultClaimsNothing(Verdict verdict, boolean modified) {
        assertThat(afterTheCommitIsBuilt(verification(verdict, modified), "..")
                        .triage()
                        .claim())
                .isEmpty();
    }
}
