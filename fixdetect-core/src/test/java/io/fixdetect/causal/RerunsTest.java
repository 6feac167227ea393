package io.fixdetect.causal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.model.Tally;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RerunsTest {
    /** Sums over every history that a rate can give, so this is the exact error. */
    @ParameterizedTest
    @ValueSource(doubles = {0.005, 0.02, 0.05, 0.2, 0.5, 0.9})
    void codeThatFailsAsBeforeIsSeldomConfirmedWhateverItsRate(double rate) {
        for (int runs : new int[] {1, 5, 40, 300}) {
            BinomialDistribution history = new BinomialDistribution(runs, rate);
            double confirmed = 0;
            for (int failed = 1; failed <= runs; failed++) {
                confirmed += history.probability(failed)
                        * Math.pow(1 - rate, Reruns.cleanRunsNeeded(new Tally(failed, runs), 0.95));
            }
            assertThat(confirmed).as("%d runs", runs).isBetween(0.0, 0.05);
        }
    }

    @Test
    void fewerFailuresAtOneRateTakeMoreRuns() {
        assertThat(Reruns.cleanRunsNeeded(new Tally(200, 1000), 0.95)).isEqualTo(14);
        assertThat(Reruns.cleanRunsNeeded(new Tally(2, 10), 0.95)).isEqualTo(33);
        assertThat(Reruns.cleanRunsNeeded(new Tally(0, 10), 0.95)).isEqualTo(Reruns.NEVER);
    }

    @Test
    void aControlMustFailMoreOftenForMoreConfidence() {
        assertThat(Reruns.controlFailuresNeeded(0.95)).isEqualTo(5);
        assertThat(Reruns.controlFailuresNeeded(0.99)).isEqualTo(7);
    }

    @Test
    void cleanRunsRuleOutAboutThreeInTheirNumber() {
        assertThat(Reruns.rateRuledOut(300, 0.95)).isCloseTo(0.01, within(0.0001));
    }
}
