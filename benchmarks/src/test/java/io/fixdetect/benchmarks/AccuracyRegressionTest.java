package io.fixdetect.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The bounds lie below the targets by the sampling error of so few jobs. */
class AccuracyRegressionTest {
    private final Simulator simulator = new Simulator(7, 400);

    @Test
    void holdsOnMixedIssues() {
        Score score = Score.of(FixDetectorJudge.INSTANCE, simulator.jobs(Population.MIXED));

        assertThat(score.precision().value()).isGreaterThan(0.93);
        assertThat(score.recall().value()).isGreaterThan(0.93);
    }

    @Test
    void holdsOnBursts() {
        Score score = Score.of(FixDetectorJudge.INSTANCE, simulator.jobs(Population.BURSTY));

        assertThat(score.precision().value()).isGreaterThan(0.90);
        assertThat(score.recall().value()).isGreaterThan(0.92);
    }
}
