package io.fixdetect.changepoint.fix;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FixPosteriorTest {
    @Test
    void everyCleanRunAddsAndAFailureTakesAllAway() {
        double previous = 0;
        for (int clean = 1; clean < 60; clean++) {
            double probability = after("F..F.F.FF" + ".".repeat(clean)).probabilityFixed();
            assertThat(probability).isGreaterThan(previous).isLessThan(1);
            previous = probability;
        }

        assertThat(after("F..F.F.FF" + ".".repeat(60) + "F").probabilityFixed()).isZero();
    }

    @Test
    void theSameSilenceMeansLessAfterBurstsThanAfterSteadyFailures() {
        String silence = ".".repeat(30);

        FixPosterior bursty = after(("FFFFF" + ".".repeat(20)).repeat(6) + "FFFFF" + silence);
        FixPosterior steady = after("F....".repeat(34) + "F" + silence);

        assertThat(bursty.probabilityFixed()).isLessThan(steady.probabilityFixed() / 2);
    }

    @Test
    void theFixOfALongBreakIsAtItsFirstPass() {
        assertThat(after("F".repeat(30) + ".".repeat(40)).location(0.95)).contains(new Location(0, 0, 0));
        assertThat(after("FFF").location(0.95)).isEmpty();
    }

    @Test
    void staysFiniteOverAVeryLongHistory() {
        FixPosterior posterior = after("F".repeat(10_000) + ".".repeat(10_000) + "F.".repeat(5_000) + ".".repeat(500));

        assertThat(posterior.probabilityFixed()).isBetween(0.95, 1.0);
    }

    @Test
    void aRangeIsTheShortestThatHoldsItsShare() {
        assertThat(Location.of(new double[] {1, 0, 10, 80, 5, 4}, 6, 0.95)).isEqualTo(new Location(2, 3, 4));
    }

    private static FixPosterior after(String runs) {
        Experience job = new Experience();
        FixPosterior posterior = FixPosterior.afterFirstFailure(job, 1, Retries.NONE);
        for (int run = 1; run < runs.length(); run++) {
            job.endBuild();
            if (runs.charAt(run) == 'F') {
                posterior.failed(Cue.UNKNOWN, Retries.NONE);
            } else {
                posterior.passed(Cue.UNKNOWN);
            }
        }
        return posterior;
    }
}
