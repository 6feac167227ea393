package io.fixdetect;

import static io.fixdetect.Story.TEST;
import static io.fixdetect.Story.clean;
import static io.fixdetect.Story.firstBuildWith;
import static io.fixdetect.Story.flaky;
import static io.fixdetect.Story.states;
import static io.fixdetect.model.State.FIXED;
import static io.fixdetect.model.State.NOT_RUN;
import static io.fixdetect.model.State.OPEN;
import static io.fixdetect.model.State.REOPENED;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Report;
import io.fixdetect.model.Results;
import io.fixdetect.model.Tally;
import io.fixdetect.model.TestRun;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExposureTest {
    private static final String FLAKE = flaky(0.3, 100, 1);

    @ParameterizedTest
    @CsvSource({"s,101", "-,105"})
    void aTestThatNoLongerRunsIsNotFixed(String gone, int noticed) {
        Issue issue = Story.of(FLAKE + gone.repeat(500)).issue();

        assertThat(issue.state()).isEqualTo(NOT_RUN);
        assertThat(firstBuildWith(NOT_RUN, issue)).isEqualTo(noticed);
        assertThat(issue.cleanRuns()).isZero();
    }

    @Test
    void theWaitGoesOnWhereItStoppedWhenTheTestReturns() {
        int delay = firstBuildWith(FIXED, Story.of(FLAKE + clean(200)).issue());

        assertThat(firstBuildWith(
                        FIXED, Story.of(FLAKE + "s".repeat(300) + clean(200)).issue()))
                .isEqualTo(delay + 300);
    }

    @Test
    void aFixedIssueStaysFixedWhenItsTestIsRemoved() {
        assertThat(Story.of(FLAKE + clean(200) + "-".repeat(50)).issue().state())
                .isEqualTo(FIXED);
    }

    @Test
    void aTestThatRunsOnlyNightlyIsSoonNoLongerCalledMissing() {
        String nightly = flaky(0.5, 30, 2).replaceAll("[.F]", "$0" + "-".repeat(11));

        assertThat(states(Story.of(nightly).issue())).containsOnlyOnce(NOT_RUN).endsWith(OPEN);
    }

    @Test
    void abortedBuildsSayNothingOfTheTestsThatTheyLack() {
        Story story = Story.of(FLAKE + "-".repeat(50)).always((number, build) -> {
            if (number > 100) {
                build.reports(List.of(new Report("", "", List.of(), false)));
            }
        });

        assertThat(story.issue().state()).isEqualTo(OPEN);
    }

    @Test
    void aFailureThatPassedOnRetryIsAnOccurrence() {
        Analysis analysis = Story.of("FFFF" + clean(100) + "r").detector().analysis();

        assertThat(analysis.results()).isEqualTo(new Results(100, 4, 1, 0));
        assertThat(analysis.issues().get(0).state()).isEqualTo(REOPENED);
        assertThat(analysis.issues().get(0).failures()).isEqualTo(5);
    }

    @Test
    void retriesAreOneRun() {
        Issue issue = Story.of("X.X").issue();

        assertThat(issue.failures()).isEqualTo(2);
        assertThat(issue.exposures()).isEqualTo(new Tally(2, 3));
    }

    @Test
    void aTestThatFailsInAnotherWayGivesNoChanceToRecur() {
        List<Issue> issues = Story.of(FLAKE + "T".repeat(300)).detector().issues();

        assertThat(issues).extracting(Issue::state).containsExactly(OPEN, OPEN);
    }

    @Test
    void passesOnLinuxSayNothingOfWindows() {
        Issue issue = new Story()
                .with("linux", TEST, clean(400))
                .with("windows", TEST, FLAKE + "-".repeat(300))
                .issue();

        assertThat(issue.state()).isEqualTo(NOT_RUN);
        assertThat(issue.variants()).containsExactly("windows");
    }

    @Test
    void disablingTheTestThatShowsAnIssueMostIsNoFix() {
        Issue issue = Story.of(FLAKE.replace('F', 'T') + "s".repeat(900))
                .with("shop.CartTest#pays", "T" + clean(999))
                .issue();

        assertThat(issue.tests()).hasSize(2);
        assertThat(issue.state()).isEqualTo(NOT_RUN);
    }

    @Test
    void halfOfAnIssuesTestsAreHalfAnExposure() {
        Issue issue = Story.of("TTTT" + ".-".repeat(10))
                .with("shop.CartTest#pays", "TTTT" + "-.".repeat(10))
                .issue();

        assertThat(issue.cleanRuns()).isEqualTo(10);
    }

    @Test
    void aFailingFixtureIsFixedByThePassesOfItsClass() {
        TestRun fixture = TestRun.of("shop.PoolTest", Attempt.failed(Failure.UNKNOWN));
        Story story = Story.of("-".repeat(6) + clean(80)).always((number, build) -> {
            if (number <= 6) {
                build.reports(List.of(Report.of(List.of(fixture))));
            }
        });

        assertThat(story.issue().state()).isEqualTo(FIXED);
    }

    @Test
    void anOutageIsOneEventAndReopensNothing() {
        Analysis analysis = suite(100, clean(100) + "FFF..")
                .with(TEST, "FFFF" + clean(96) + "FFF..")
                .detector()
                .analysis();

        assertThat(analysis.issues()).singleElement().extracting(Issue::state).isEqualTo(FIXED);
        assertThat(analysis.outages()).containsExactly(new Outage("101", "103", 3, 101, "no common symptom", false));
        assertThat(analysis.results().failed()).isEqualTo(4 + 3 * 101);
    }

    @Test
    void anOutageOfOneVariantLeavesTheOthersInForce() {
        Story story = new Story().with("linux", TEST, "..F");
        for (int i = 0; i < 30; i++) {
            story.with("linux", "a.T#t" + i, "...").with("windows", "a.T#t" + i, "..T");
        }
        Analysis analysis = story.detector().analysis();

        assertThat(analysis.issues()).hasSize(1);
        assertThat(analysis.outages())
                .containsExactly(new Outage("3", "3", 1, 30, "TimeoutException in Dialer.connect", true));
    }

    @Test
    void aSmallSuiteAHalfRedOneAndAFirstBuildAreNoOutage() {
        Story half = suite(50, ".F");
        for (int i = 0; i < 50; i++) {
            half.with("b.T#t" + i, "..");
        }

        for (Story story : List.of(suite(5, ".F"), half, suite(50, "F"))) {
            Analysis analysis = story.detector().analysis();
            assertThat(analysis.outages()).isEmpty();
            assertThat(analysis.issues()).hasSize((int) analysis.results().failed());
        }
    }

    static Story suite(int tests, String outcomes) {
        Story story = new Story();
        for (int i = 0; i < tests; i++) {
            story.with("a.Suite" + i + "Test#works", outcomes);
        }
        return story;
    }
}
