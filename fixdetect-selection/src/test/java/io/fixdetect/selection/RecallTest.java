package io.fixdetect.selection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class RecallTest {
    @Test
    void hasClopperAndPearsonsInterval() {
        Recall half = new Recall(5, 10, 10);

        assertThat(half.low()).isCloseTo(0.1871, within(1e-4));
        assertThat(half.high()).isCloseTo(0.8129, within(1e-4));
        assertThat(new Recall(50, 50, 50).low()).isCloseTo(Math.pow(0.025, 1 / 50.0), within(1e-6));
        assertThat(List.of(new Recall(0, 0, 0).low(), new Recall(0, 0, 0).high()))
                .containsExactly(0.0, 1.0);
    }

    @Test
    void theFailuresOfOneBuildCountAsOneTrial() {
        ScoreTotals totals = new ScoreTotals();
        CostAndFailures build = new CostAndFailures(100, 0, 16, 16);
        totals.add(build, build);
        totals.add(build, build);

        assertThat(totals.score().all().failures()).isEqualTo(new Recall(32, 32, 2));
    }
}
