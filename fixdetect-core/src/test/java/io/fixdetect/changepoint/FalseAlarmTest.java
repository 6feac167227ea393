package io.fixdetect.changepoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The default method on the noise that durations have: skewed, and alike from one run to the next. */
class FalseAlarmTest {
    private static final Segmenter METHOD = Segmenter.automatic();
    private static final int SEEDS = 200;

    private static double shareWith(int changes, IntFunction<double[]> series) {
        return IntStream.range(0, SEEDS)
                        .filter(seed ->
                                METHOD.segment(series.apply(seed)).changes().size() == changes)
                        .count()
                / (double) SEEDS;
    }

    private static double[] mapped(double[] values, DoubleUnaryOperator function) {
        return Arrays.stream(values).map(function).toArray();
    }

    @ParameterizedTest
    @CsvSource({"100, 0.5, 0", "100, 1, 0", "100, 2, 0", "100, 0.25, 0.5", "100, 1, 0.5", "1500, 1, 0", "1500, 1, 0.5"})
    void staysQuietOnLogNormalNoise(int length, double sigma, double correlation) {
        assertThat(shareWith(0, seed -> Signals.durations(seed, length, sigma, correlation, i -> 1)))
                .isGreaterThanOrEqualTo(0.95);
    }

    @ParameterizedTest
    @CsvSource({"100, 0.5", "150, 0.5", "1500, 0.5", "300, 0.8"})
    void staysQuietOnCorrelatedNoise(int length, double correlation) {
        assertThat(shareWith(0, seed -> Signals.correlated(seed, length, correlation)))
                .isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void staysQuietWhereverTheFloorIsAndWhicheverWayTheTailPoints() {
        assertThat(shareWith(0, seed -> mapped(Signals.durations(seed, 100, 1, 0.5, i -> 1), x -> 1e6 + x)))
                .isGreaterThanOrEqualTo(0.95);
        assertThat(shareWith(0, seed -> mapped(Signals.durations(seed, 100, 1, 0.5, i -> 1), x -> 5 - x)))
                .isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void aStraightTrendIsNoChangeThoughItsLogarithmBends() {
        assertThat(shareWith(0, seed -> Signals.durations(seed, 200, 0.2, 0, i -> 1 + i / 50.0)))
                .isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void stillFindsAStepAndNothingElse() {
        assertThat(shareWith(1, seed -> Signals.durations(seed, 100, 0.25, 0.5, i -> i < 50 ? 1 : 2)))
                .isGreaterThanOrEqualTo(0.8);
        assertThat(shareWith(1, seed -> Signals.durations(seed, 1500, 0.5, 0.5, i -> i < 500 ? 1 : 4)))
                .isGreaterThanOrEqualTo(0.95);
    }

    @Test
    void givesTheLevelsOfSkewedNoiseAsMeansOfTheValues() {
        double[] values = Signals.durations(1, 600, 0.5, 0, i -> i < 300 ? 10 : 40);

        assertThat(METHOD.segment(values).changes()).singleElement().satisfies(change -> {
            assertThat(change.before()).isCloseTo(Arrays.stream(values, 0, 300).sum() / 300, withinPercentage(3));
            assertThat(change.after()).isCloseTo(Arrays.stream(values, 300, 600).sum() / 300, withinPercentage(3));
            assertThat(change.range().orElseThrow().first()).isBetween(295, 300);
        });
    }
}
