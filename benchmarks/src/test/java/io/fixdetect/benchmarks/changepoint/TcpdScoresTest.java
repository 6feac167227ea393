package io.fixdetect.benchmarks.changepoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

class TcpdScoresTest {
    private final TcpdScores people = new TcpdScores(List.of(List.of(50), List.of()), 100);

    @Test
    void aMarkMatchesOnePointWithinFive() {
        assertThat(people.f1(List.of(55))).isEqualTo(1);
        assertThat(people.f1(List.of(56))).isCloseTo(0.6, within(1e-12));
        assertThat(people.f1(List.of(49, 51))).isCloseTo(0.8, within(1e-12));
    }

    @Test
    void coveringWeighsEachSegmentsBestOverlap() {
        assertThat(people.covering(List.of(25))).isCloseTo(((0.5 + 2.0 / 3) / 2 + 0.75) / 2, within(1e-12));
    }
}
