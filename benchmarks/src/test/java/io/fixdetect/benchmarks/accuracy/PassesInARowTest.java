package io.fixdetect.benchmarks.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PassesInARowTest {
    @Test
    void givesOneVerdictForEachFailureThatEnoughPassesFollow() {
        assertThat(verdicts(3, "F..F...F.......")).containsExactly(6, 10);
    }

    @Test
    void saysNothingOfATestThatNeverFailed() {
        assertThat(verdicts(1, "......")).isEmpty();
    }

    @Test
    void countsOnlyBuildsInWhichTheTestRan() {
        assertThat(verdicts(2, "F-.--F.--.")).containsExactly(9);
        assertThat(verdicts(2, "F.-----")).isEmpty();
    }

    private static IntStream verdicts(int passes, String history) {
        return new PassesInARow(passes).rule(Histories.job(history)).about(Histories.series(history));
    }
}
