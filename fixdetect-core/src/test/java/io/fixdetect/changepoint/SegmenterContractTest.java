package io.fixdetect.changepoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.changepoint.online.Family;
import io.fixdetect.changepoint.online.Monitor;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every method must do. */
class SegmenterContractTest {
    static Stream<Named<Segmenter>> methods() {
        Objective mean = Objective.of(Cost.mean());
        return Stream.of(
                Named.of("automatic", Segmenter.automatic()),
                Named.of("pelt", Segmenter.pelt(mean)),
                Named.of("fpop", Segmenter.fpop(mean)),
                Named.of("seeded", Segmenter.seededBinary(mean)),
                Named.of("variance", Segmenter.exact(Objective.of(Cost.meanAndVariance()))),
                Named.of("trend", Segmenter.exact(Objective.of(Cost.trend()))),
                Named.of("ranks", Segmenter.exact(Objective.of(Cost.ranks()))),
                Named.of("e-divisive", new EDivisive()),
                Named.of("medians", new EDivisiveMedians().withMinSize(40)),
                Named.of("cusum", Monitor.asSegmenter(series -> Monitor.cusum(Family.of(series), 4, 10))),
                Named.of("focus", Monitor.asSegmenter(series -> Monitor.focus(Family.of(series)))),
                Named.of("bayesian", Monitor.asSegmenter(series -> Monitor.bayesian(Family.of(series)))));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void findsNothingWhereThereIsNothing(Segmenter method) {
        assertThat(method.segment().segments()).isEmpty();
        assertThat(method.segment(7.5).segments()).containsExactly(new Segment(0, 1, 7.5, 0, 0));
        for (double constant : new double[] {0, 0.1, 1e9 + 0.1, -1e100}) {
            double[] values = DoubleStream.generate(() -> constant).limit(100).toArray();
            assertThat(method.segment(values).segments()).containsExactly(new Segment(0, 100, constant, 0, 0));
        }
        assertThat(method.segment(Signals.noisy(2, 200, i -> 1e9)).changes()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("methods")
    void refusesWhatIsNoNumberByItsIndex(Segmenter method) {
        for (double value : new double[] {Double.NaN, Double.NEGATIVE_INFINITY, 1e200}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> method.segment(1, 2, value))
                    .withMessageContaining("index 2");
        }
    }

    @ParameterizedTest
    @MethodSource("methods")
    void findsADropAtAnyOffsetAndScale(Segmenter method) {
        double[] values = Signals.noisy(2, 100, i -> i < 50 ? 8 : 0);
        List<Change> plain = method.segment(values).changes();

        assertThat(plain).singleElement().satisfies(change -> {
            assertThat(change.index()).isCloseTo(50, within(method instanceof EDivisiveMedians ? 10 : 0));
            assertThat(change.direction()).isEqualTo(Change.Direction.DOWN);
            assertThat(change.size()).isCloseTo(-8, within(1.0));
        });
        for (DoubleUnaryOperator move : List.<DoubleUnaryOperator>of(x -> x + 1e9, x -> x * 1e-60, x -> x * 1e90)) {
            assertThat(method.segment(Arrays.stream(values).map(move).toArray()).indexes())
                    .containsExactly(plain.get(0).index());
        }
    }

    @ParameterizedTest
    @MethodSource("methods")
    void givesTheSameInParallel(Segmenter method) {
        List<Series> all = IntStream.range(0, 8)
                .mapToObj(seed -> Series.of(Signals.noisy(seed, 100, i -> i < 40 + seed ? 0 : 5)))
                .toList();

        assertThat(method.segmentAll(all))
                .isEqualTo(all.stream().map(method::segment).toList());
    }
}
