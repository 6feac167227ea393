package io.fixdetect;

import static io.fixdetect.Story.clean;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.model.Report;
import io.fixdetect.model.Retention;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestRun;
import io.fixdetect.view.SampleIssue;
import io.fixdetect.view.chart.RedBuildsChart;
import io.fixdetect.view.summary.Health;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.summary.IssueOrder;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.summary.OwnEvents;
import io.fixdetect.view.summary.Week;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.HealthText;
import io.fixdetect.view.text.PeriodText;
import io.fixdetect.view.text.PlainText;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Histories with one build a day, of which the first is on a Monday. */
class HealthTest {
    private static final Instant START = Instant.parse("2031-01-06T09:00:00Z");

    private static Story daily(Story story) {
        return story.always((number, build) -> build.time(day(number)));
    }

    private static Instant day(int number) {
        return START.plus(Duration.ofDays(number - 1));
    }

    private static JobStatus status(Story story) {
        return JobStatus.of(daily(story).detector().analysis());
    }

    @ParameterizedTest
    @CsvSource({
        "..F...., 1",
        "......F, 0",
        "..FFFF., 0",
        "..r..r., 0",
        "F.F..FF.F..FFF.F., 9",
        "F.........................F.........................FFFFFF......, 2",
        "F.........................F.........................FF.........., 4"
    })
    void onlyFlakesCountAsTurningABuildRed(String outcomes, int red) {
        Analysis analysis = Story.of(outcomes).detector().analysis();

        assertThat(JobStatus.of(analysis).health().cost().redBuilds()).isEqualTo(red);
        assertThat(analysis.issues().get(0).costs().total().redBuilds())
                .isEqualTo(outcomes.chars().filter(outcome -> outcome == 'F').count());
    }

    @Test
    void aFailureThatACommitToItsTestEndedWasABreak() {
        Story story =
                Story.of("..F....").at(4, build -> build.changedFiles(List.of("src/test/java/shop/PoolTest.java")));

        assertThat(status(story).health().cost().redBuilds()).isZero();
        assertThat(story.issue().costs().flaky()).isFalse();
    }

    @Test
    void aBuildIsRedOnceAndNotByFlakesIfItWasBrokenAnyway() {
        Story story = new Story()
                .with("a.ATest#a", "F...F...F...F...")
                .with("b.BTest#b", "F.........F.....")
                .with("c.CTest#c", ".......FFF......");

        assertThat(status(story).health().red()).isEqualTo(new Tally(4, 16));
    }

    @Test
    void blockedBuildsAreThoseThatTheGateCouldNotYetExcuse() {
        Story story = Story.of("..F..F..F..F..F..F..");
        FixDetector detector = FixDetector.inMemory();
        Gate gate = new Gate(Set.of(Gate.Condition.NEW, Gate.Condition.REOPENED));
        long stopped = story.builds().stream()
                .map(detector::record)
                .filter(review -> !gate.passes(review))
                .count();

        assertThat(stopped).isBetween(1L, 5L);
        assertThat(JobStatus.of(detector.analysis()).health().blocked()).isEqualTo(stopped);
    }

    @Test
    void sideBranchesCostAnIssueItsFlakesButNotTheirOwnBreaks() {
        Story story = Story.of("F..F..F..F..F..F..F.").with("b.BTest#b", clean(18) + "..");
        Story more = Story.of("F..F..F..F..F..F..F.FF")
                .with("b.BTest#b", clean(21) + "F")
                .at(21, build -> build.branch("one"))
                .at(22, build -> build.branch("two"));

        assertThat(more.issue().costs().total().redBuilds())
                .isEqualTo(story.issue().costs().total().redBuilds() + 2);
        assertThat(status(more).health().red()).isEqualTo(new Tally(8, 22));
        assertThat(CostText.of(daily(more).issue()))
                .containsExactly(
                        "It cost 9 red builds in the 30 days up to 2031-01-27. Side branches had 2 of those red builds.");
    }

    @Test
    void theTimeOfRetriesOutlastsRetentionAndAnExport(@TempDir Path folder) throws Exception {
        StoredDetector store = FixDetector.stored(folder.resolve("a.db"));
        store.configure(settings -> settings, retention -> new Retention(Retention.ALL, 1));
        FixDetector memory = FixDetector.inMemory();
        for (Build build : daily(Story.of("r.X..r...")).builds()) {
            List<TestRun> timed = build.reports().get(0).runs().stream()
                    .map(run -> new TestRun(
                            run.test(),
                            run.attempts(),
                            Optional.of(Duration.ofSeconds(61L * run.attempts().size()))))
                    .toList();
            Stream.of(store, memory)
                    .forEach(detector -> detector.record(
                            build.toBuilder().reports(List.of(Report.of(timed))).build()));
        }
        FixDetector copy = FixDetector.inMemory();
        store.export(copy::record);

        for (Analysis analysis : List.of(memory.analysis(), store.analysis(), store.recompute(), copy.analysis())) {
            Cost expected = new Cost(1, 4, Duration.ofSeconds(4 * 61));
            assertThat(analysis.issues().get(0).costs().total()).isEqualTo(expected);
            assertThat(JobStatus.of(analysis).health().cost()).isEqualTo(expected);
        }
    }

    @Test
    void aPeriodIsComparedWithTheOneBefore() {
        JobStatus status = status(Story.of("F.".repeat(15) + "F" + clean(29)));

        assertThat(HealthText.of(status).summary())
                .isEqualTo(
                        "In the 30 days up to 2031-03-06, flakes turned 1 of 30 builds red (3%), against 50% in the 30 days before. CI is getting better.");
        assertThat(HealthText.of(status(Story.of("F" + clean(29) + "F.".repeat(15))))
                        .verdict())
                .isEqualTo("CI is getting worse.");
        assertThat(HealthText.of(status(Story.of("F.....".repeat(5) + "F....".repeat(6))))
                        .verdict())
                .isEqualTo("CI shows no clear change.");
        assertThat(Week.of(status.analysis(), status.period()))
                .map(week -> week.red().failed() + "/" + week.red().runs())
                .containsExactly("4/7", "3/7", "4/7", "3/7", "2/7", "0/7", "0/7", "0/7", "0/4");
    }

    @Test
    void countsWhatOpenedWasFixedAndCameBack() {
        Analysis analysis = daily(new Story()
                        .with("a.ATest#fixed", "F".repeat(10) + clean(140))
                        .with("b.BTest#back", clean(20) + "F".repeat(20) + clean(60) + "F" + clean(49)))
                .detector()
                .analysis();

        Health all = Health.of(analysis, JobStatus.since("150d", analysis, day(150)));
        assertThat(List.of(all.builds(), all.opened(), all.fixed(), all.reopened()))
                .containsExactly(150, 2, 2, 1);
        Health firstHundred = Health.of(analysis, new Period.Dates(day(1), day(101)));
        assertThat(firstHundred.medianTimeToFix()).contains(Duration.ofDays(15));
        assertThat(firstHundred.reopened()).isZero();
        Health lately = Health.of(analysis, JobStatus.since("2031-04-10", analysis, day(150)));
        assertThat(List.of(lately.opened(), lately.reopened())).containsExactly(0, 1);
        assertThat(PeriodText.of(JobStatus.since("2031-05-06", analysis, day(900))))
                .isEqualTo("the 29 days up to 2031-06-04 09:00 UTC");
    }

    @Test
    void onlyAFixedFlakeHasSavedAnything() {
        Issue flake = Story.of("F...".repeat(25) + clean(400)).issue();

        assertThat(flake.state()).isEqualTo(State.FIXED);
        assertThat(flake.costs().saved().orElseThrow().redBuilds()).isBetween(90, 101);
        assertThat(Story.of("F".repeat(20) + clean(100)).issue().costs().saved())
                .isEmpty();
        assertThat(Story.of("F...".repeat(25)).issue().costs().saved()).isEmpty();
    }

    @Test
    void whatCostsMostLatelyComesFirstAndOldIssuesLeave() {
        JobStatus status = status(new Story()
                .with("a.ATest#longGone", "F.".repeat(20) + "s".repeat(160))
                .with("b.BTest#once", clean(50) + "F.".repeat(30) + "F.......".repeat(11) + "F.")
                .with("c.CTest#now", clean(170) + "..F".repeat(10))
                .with("d.DTest#disabled", clean(160) + "F.".repeat(15) + "s".repeat(10)));

        assertThat(status.matching())
                .map(issue -> issue.tests().get(0).name())
                .containsExactly("now", "once", "disabled", "longGone");
        assertThat(status.matching()).map(status::isInView).containsExactly(true, true, true, false);
        assertThat(PlainText.of(status)).doesNotContain("longGone").contains("Older issues are left out (1 NOT_RUN)");
        IssueFilter search = new IssueFilter(Set.of(), "", "ATest.longGone", false, IssueOrder.COST);
        assertThat(PlainText.of(new JobStatus(status.analysis(), Optional.empty(), search)))
                .contains("a.ATest#longGone");
    }

    @Test
    void withoutTimesAPeriodIsANumberOfBuilds() {
        Analysis analysis = Story.of("F...".repeat(40)).detector().analysis();

        assertThat(HealthText.of(JobStatus.of(analysis)).sentence())
                .isEqualTo("Flakes turned 25 of the last 100 builds red (25%), against 25% in the 100 builds before.");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> JobStatus.since("30d", analysis, START))
                .withMessageContaining("no times");
    }

    @Test
    void aLongBreakDoesNotReadAsFewerFlakes() {
        JobStatus status =
                status(new Story().with("a.ATest#a", "F..".repeat(20)).with("b.BTest#b", clean(35) + "F".repeat(25)));

        assertThat(HealthText.of(status).summary())
                .endsWith("25 builds failed for other reasons. CI shows no clear change.");
    }

    @Test
    void aTimelineLeavesOutWhatOnlyAFormerSiblingDid() {
        Issue parted = new SampleIssue("FF" + clean(18) + "F" + clean(9))
                .becomes(State.FIXED, 8)
                .becomes(State.REOPENED, 10)
                .becomes(State.CONFIRMING, 12)
                .becomes(State.FIXED, 14)
                .becomes(State.REOPENED, 18)
                .becomes(State.CONFIRMING, 25)
                .issue();

        assertThat(OwnEvents.of(parted))
                .map(event -> event.state() + " " + event.build())
                .containsExactly("OPEN 1", "FIXED 8", "REOPENED 21", "CONFIRMING 25");
    }

    @Test
    void aYoungHistoryHasNoPeriodBeforeAndAChartByBuilds() {
        JobStatus status = JobStatus.of(Story.of("F.".repeat(5) + "F....".repeat(2) + clean(10))
                .detector()
                .analysis());

        assertThat(HealthText.of(status).rows())
                .isNotEmpty()
                .allMatch(row -> row.before().isEmpty());
        assertThat(PeriodText.of(status.longPeriod())).isEqualTo("the last 30 builds");
        assertThat(RedBuildsChart.of(status.analysis(), status.period(), 500))
                .contains("From 30 ago on: 5 of 10, 2 of 10, 0 of 10.");
    }
}
