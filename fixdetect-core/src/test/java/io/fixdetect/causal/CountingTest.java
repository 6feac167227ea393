package io.fixdetect.causal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.causal.Counting.PValue;
import io.fixdetect.model.Estimate;
import io.fixdetect.model.Rate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class CountingTest {
    @Test
    void runsTakeFishersTest() {
        PValue teaTasting = Counting.RUNS.rise(new Rate(3, 4), new Rate(1, 4));

        assertThat(teaTasting.value()).isCloseTo(17 / 70.0, within(1e-12));
        assertThat(teaTasting.least()).isCloseTo(1 / 70.0, within(1e-12));
    }

    @Test
    void eventsTakeTheBinomialTestAtAnyExposure() {
        assertThat(Counting.EVENTS.rise(new Rate(2, 1e11), new Rate(1, 3e11)).value())
                .isCloseTo(3 * 0.25 * 0.25 * 0.75 + 0.25 * 0.25 * 0.25, within(1e-12));
        assertThat(Counting.EVENTS.rise(new Rate(0, 5), new Rate(9, 5)).value()).isEqualTo(1);
    }

    @Test
    void aDifferenceHasNewcombesInterval() {
        Estimate difference = Counting.RUNS.difference(new Rate(56, 70), new Rate(48, 80), 0.95);

        assertThat(difference.low()).isCloseTo(0.0524, within(1e-4));
        assertThat(difference.high()).isCloseTo(0.3339, within(1e-4));
    }

    @Test
    void aFindingLowersTheBarForTheNext() {
        List<PValue> tests = List.of(new PValue(0.04, 0), new PValue(0.02, 0), new PValue(0.01, 0));

        assertThat(ManyTests.findings(tests, 0.95).cardinality()).isEqualTo(3);
        assertThat(ManyTests.findings(List.of(tests.get(0), tests.get(0)), 0.95).cardinality())
                .isZero();
    }

    @Test
    void onlyTestsThatCouldSucceedRaiseTheBar() {
        List<PValue> tests = new ArrayList<>(Collections.nCopies(1000, new PValue(0.5, 0.25)));
        tests.add(new PValue(0.01, 0.01));
        assertThat(ManyTests.findings(tests, 0.95).stream()).containsExactly(1000);

        tests.addAll(Collections.nCopies(10, new PValue(0.5, 1e-9)));
        assertThat(ManyTests.findings(tests, 0.95).stream()).isEmpty();
    }
}
