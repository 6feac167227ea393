package io.fixdetect.changepoint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoarseSplitTest {
    private static final int LENGTH = 50_000;

    @ParameterizedTest
    @ValueSource(ints = {3, 11, 700, 24_321, LENGTH - 700, LENGTH - 11, LENGTH - 3})
    void findsAStepWhereverItIs(int step) {
        SegmentCosts costs = Cost.mean().over(Series.of(Signals.noisy(1, LENGTH, i -> i < step ? 0 : 7)));

        assertThat(CoarseSplit.best(costs, 0, LENGTH, 50, 3)).isEqualTo(step);
    }

    static Stream<Named<IntToDoubleFunction>> shapes() {
        return Stream.of(
                Named.of("no change", i -> 0),
                Named.of("many changes", i -> Math.floorDiv(i, 10) % 2 * 20),
                Named.of("a trend", i -> i / 100.0),
                Named.of("a curve", i -> Math.exp(i / 5000.0)),
                Named.of("spikes", i -> i % 17 == 0 ? 50 : 0));
    }

    @ParameterizedTest
    @MethodSource("shapes")
    void theSearchOfALongSeriesAsksForFewCostsForEachValue(IntToDoubleFunction level) {
        SegmentCosts costs = Cost.trend().over(Series.of(Signals.noisy(2, LENGTH, level)));
        AtomicLong asked = new AtomicLong();
        SegmentCosts counting = new SegmentCosts() {
            @Override
            public double of(int start, int end) {
                asked.incrementAndGet();
                return costs.of(start, end);
            }

            @Override
            public Segment fit(int start, int end) {
                return costs.fit(start, end);
            }
        };

        new SeededBinary(CoarseSplit::best).search(counting, LENGTH, 40, 3);

        assertThat(asked).hasValueBetween(LENGTH, 100L * LENGTH);
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 1000})
    void theDefaultFindsEveryStepOfALongSeries(int period) {
        double[] values = Signals.noisy(3, LENGTH, i -> Math.floorDiv(i, period) % 2 * 12);

        assertThat(Segmenter.automatic().segment(values).indexes())
                .isEqualTo(
                        IntStream.range(1, LENGTH / period).map(i -> i * period).toArray());
    }
}
