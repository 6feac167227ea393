package io.fixdetect.benchmarks.gate;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A small team, so that a change which spoils the gate is noticed without the benchmark. The bounds allow for its size. */
class GateRegressionTest {
    private static final List<Push> PUSHES = Team.simulate(Mix.NAMED.get(2), 150, 5);

    @Test
    void withRerunsItStopsBreaksAndNewFlakesAndNextToNothingElse() throws IOException {
        Score ours = new Score();

        TeamStudy.scoreGate(PUSHES, true, ours, new Calibration());

        assertThat(ours.letThrough(Push.Kind.BREAK).value()).isLessThan(0.02);
        assertThat(ours.stopped(Push.Kind.CLEAN).value()).isLessThan(0.02);
        assertThat(ours.stopped(Push.Kind.PLAIN_NEW_FLAKE).value()).isGreaterThan(0.7);
    }

    @Test
    void withoutRerunsNoUsualRuleIsBetter() throws IOException {
        Score ours = new Score();

        TeamStudy.scoreGate(PUSHES, false, ours, new Calibration());

        assertThat(UsualRule.ALL).noneMatch(rule -> {
            Score usual = new Score();
            TeamStudy.score(rule, PUSHES, usual);
            return usual.isBetterOnBothThan(ours);
        });
    }
}
