package io.fixdetect.benchmarks.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.simulation.SimulatedJob;
import java.util.List;
import org.junit.jupiter.api.Test;

class SimulationScoreTest {
    @Test
    void aVerdictIsRightFromTheBuildOfTheFixOn() {
        assertThat(score(2, "FFF.|...").precision()).isEqualTo(new Share(1, 1));
        assertThat(score(2, "F..FF|..").precision()).isEqualTo(new Share(1, 2));
        assertThat(score(2, "FFF.....").precision()).isEqualTo(new Share(0, 1));
    }

    @Test
    void aVerdictBeforeTheFixIsWrongAndAMissEvenIfNoFailureFollows() {
        SimulationScore score = score(2, "FFF..|....");

        assertThat(score.precision()).isEqualTo(new Share(0, 1));
        assertThat(score.recall()).isEqualTo(new Share(0, 1));
    }

    @Test
    void delayCountsTheRunsFromTheFixToTheVerdict() {
        assertThat(score(3, "FFF|.--...", "FFF..|...").delays().runs()).containsExactly(3.0, 1.0);
    }

    @Test
    void rareIssuesCountForPrecisionOnly() {
        SimulationScore score = score(2, "FF|..", "FF|.", "FFF|..");

        assertThat(score.precision()).isEqualTo(new Share(2, 2));
        assertThat(score.recall()).isEqualTo(new Share(1, 1));
    }

    @Test
    void missesLengthenTheMedian() {
        assertThat(score(2, "FFF.|.", "FFF|..").delays().median()).isEqualTo(1.5);
        assertThat(score(2, "FFF.|.", "FFF|..", "FFF|.").delays().median()).isEqualTo(2);
        assertThat(score(2, "FFF|..", "FFF|.").delays().median()).isInfinite();
    }

    @Test
    void f1IsTheHarmonicMean() {
        assertThat(score(2, "F..FF|..").f1()).isCloseTo(2.0 / 3, within(1e-12));
    }

    @Test
    void findsTheShortestRuleOfEqualPrecision() {
        List<SimulatedJob> jobs = Histories.jobs("F.F...F|......");

        assertThat(EqualPrecision.search(0.5, jobs).map(EqualPrecision::rule)).contains(new PassesInARow(2));
        assertThat(EqualPrecision.search(0.9, jobs).map(EqualPrecision::rule)).contains(new PassesInARow(4));
        assertThat(EqualPrecision.search(0.9, Histories.jobs("F....F"))).isEmpty();
    }

    private static SimulationScore score(int passes, String... histories) {
        return SimulationScore.of(new PassesInARow(passes), Histories.jobs(histories));
    }
}
