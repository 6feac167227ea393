package io.fixdetect.changepoint.fix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateShiftTest {
    private static final String OFTEN = "F.FF.".repeat(20);
    private static final String SELDOM = (".".repeat(19) + "F").repeat(10);

    @Test
    void findsAStepInEitherDirection() {
        RateShift drop = confirmed(OFTEN + SELDOM).orElseThrow();
        RateShift rise = confirmed(SELDOM + OFTEN).orElseThrow();

        assertThat(drop.upward()).isFalse();
        assertThat(100).isBetween(drop.location().first(), drop.location().last());
        assertThat(rise.upward()).isTrue();
        assertThat(200).isBetween(rise.location().first(), rise.location().last());
    }

    @Test
    void staysQuietOnASteadyRateOnBurstsAndOnTooLittle() {
        assertThat(confirmed(OFTEN.repeat(3))).isEmpty();
        assertThat(confirmed("F".repeat(200))).isEmpty();
        assertThat(confirmed(("FFFFF" + ".".repeat(40)).repeat(6))).isEmpty();
        assertThat(confirmed("F".repeat(20) + ".".repeat(80) + "F")).isEmpty();
        assertThat(confirmed("F")).isEmpty();
        assertThat(confirmed("")).isEmpty();
    }

    @Test
    void refusesFailuresOutOfOrder() {
        assertThatIllegalArgumentException().isThrownBy(() -> RateShift.find(new int[] {3, 3}, 0, 0.95));
    }

    private static Optional<RateShift> confirmed(String runs) {
        int[] failures = IntStream.range(0, runs.length())
                .filter(run -> runs.charAt(run) == 'F')
                .toArray();
        return RateShift.find(failures, 0, 0.95).filter(step -> step.probability() >= 0.95);
    }
}
