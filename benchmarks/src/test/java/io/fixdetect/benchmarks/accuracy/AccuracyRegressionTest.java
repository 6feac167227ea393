package io.fixdetect.benchmarks.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.benchmarks.simulation.Population;
import io.fixdetect.benchmarks.simulation.Simulator;
import org.junit.jupiter.api.Test;

/** The bounds lie below the targets by the sampling error of so few jobs. */
class AccuracyRegressionTest {
    private final Simulator simulator = new Simulator(7, 400);

    @Test
    void holdsOnMixedIssues() {
        SimulationScore score = SimulationScore.of(FixDetectorRule.INSTANCE, simulator.jobs(Population.MIXED));

        assertThat(score.precision().value()).isGreaterThan(0.93);
        assertThat(score.recall().value()).isGreaterThan(0.93);
    }

    @Test
    void holdsOnBursts() {
        SimulationScore score = SimulationScore.of(FixDetectorRule.INSTANCE, simulator.jobs(Population.BURSTY));

        assertThat(score.precision().value()).isGreaterThan(0.90);
        assertThat(score.recall().value()).isGreaterThan(0.92);
    }
}
