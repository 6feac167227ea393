package io.fixdetect.experiment;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.experiment.Comparison.Effect;
import io.fixdetect.experiment.Comparison.Side;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.CrashIssue;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Event;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Rate;
import io.fixdetect.model.State;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CrashesTest {
    private final List<CrashPeriod> stream = new ArrayList<>();

    /** Its line moves with each day. */
    private List<CrashPeriod> days(String version, int days, double sessions, int crashesADay) {
        int from = stream.size();
        for (int day = from; day < from + days; day++) {
            Failure failure =
                    new Failure("", "", "java.lang.NullPointerException\n\tat app.Cart.total(Cart.java:" + day + ")");
            List<CrashPeriod.Crash> crashes =
                    crashesADay == 0 ? List.of() : List.of(new CrashPeriod.Crash(failure, "", crashesADay));
            stream.add(new CrashPeriod(version, "day " + day, sessions, crashes));
        }
        return List.copyOf(stream.subList(from, stream.size()));
    }

    private CrashIssue issue() {
        List<CrashIssue> issues = Crashes.of(stream, 0.95).issues();
        assertThat(issues).hasSize(1);
        return issues.get(0);
    }

    @Test
    void aReleaseThatEndsACrashIsAFixEvenWhileTheOldOneCrashesOn() {
        days("1.0", 14, 1e5, 40);
        days("1.1", 14, 1e5, 0);
        days("1.0", 3, 1e4, 4);

        CrashIssue issue = issue();

        assertThat(issue.title()).isEqualTo("NullPointerException in Cart.total");
        assertThat(issue.state()).isEqualTo(State.FIXED);
        assertThat(issue.change())
                .contains(new CrashIssue.Change(
                        ChangePoint.Kind.FIX, "1.1 (day 14)", new Rate(572, 1.43e6), new Rate(0, 1.4e6)));
    }

    @Test
    void aVersionThatHardlyRanProvesNothing() {
        days("1.0", 14, 1e5, 40);
        days("1.1", 60, 50, 0);

        assertThat(issue().state()).isEqualTo(State.OPEN);
    }

    @Test
    void aCrashThatWasCommonOnceIsJudgedByItsLatestRate() {
        days("1.0", 3, 1e6, 10_000);
        days("1.1", 30, 1e6, 1);
        days("1.2", 30, 5e3, 0);

        assertThat(issue().state()).isEqualTo(State.IMPROVED);
    }

    @Test
    void aCrashThatComesBackReopens() {
        days("1.0", 14, 1e5, 40);
        days("1.1", 14, 1e5, 0);
        days("1.2", 1, 1e5, 30);

        assertThat(issue().events())
                .extracting(Event::state)
                .containsSubsequence(State.OPEN, State.FIXED, State.REOPENED);
    }

    @Test
    void aRiseIsARegression() {
        days("1.0", 14, 1e5, 20);
        days("1.1", 14, 1e5, 400);

        assertThat(issue().change().map(change -> change.kind() + " " + change.period()))
                .contains("REGRESSION 1.1 (day 14)");
    }

    @Test
    void oneCrashIsNeverFixed() {
        days("1.0", 1, 1e5, 1);
        days("1.1", 200, 1e5, 0);

        assertThat(issue().state()).isEqualTo(State.DORMANT);
    }

    private static Effect effect(List<CrashPeriod> control, List<CrashPeriod> canary) {
        return Comparison.ofCrashes(List.of(new Side<>("a", control), new Side<>("b", canary)), 0.95)
                .issues()
                .get(0)
                .effect();
    }

    @Test
    void versionsAreComparedByRateAndNotByCount() {
        List<CrashPeriod> stable = days("1.0", 5, 1e6, 100);

        assertThat(effect(stable, days("1.1", 5, 1e4, 10))).isEqualTo(Effect.CAUSED);
        assertThat(effect(stable, days("1.1", 5, 1e4, 1))).isEqualTo(Effect.UNDECIDED);
        assertThat(effect(stable, days("1.1", 5, 1e5, 0))).isEqualTo(Effect.CURED);
    }

    @Test
    void oneBadDayIsNoFinding() {
        List<CrashPeriod> stable = days("1.0", 7, 1e5, 100);
        List<CrashPeriod> canary = new ArrayList<>(days("1.1", 6, 1e5, 100));
        canary.addAll(days("1.1", 1, 1e5, 900));

        assertThat(effect(stable, canary)).isEqualTo(Effect.UNDECIDED);
    }
}
