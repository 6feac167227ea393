package io.fixdetect.changepoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class EnergyTest {
    private static double distances(double[] values, int from, int to, int otherFrom, int otherTo) {
        return IntStream.range(from, to)
                .mapToDouble(i -> IntStream.range(otherFrom, otherTo)
                        .mapToDouble(j -> Math.abs(values[i] - values[j]))
                        .sum())
                .sum();
    }

    @Property(tries = 60, seed = "7")
    void theScanFindsTheGreatestStatisticAsDefined(@ForAll long seed) {
        int minSize = 2 + Math.floorMod(seed, 4);
        double[] values = Signals.noisy(seed, 24, i -> Math.floorDiv(i % 11, 4));
        double greatest = Double.NEGATIVE_INFINITY;
        for (int cut = 3 + minSize; cut <= 24 - minSize; cut++) {
            for (int end = cut + minSize; end <= 24; end++) {
                double m = cut - 3;
                double n = end - cut;
                double energy = 2 * distances(values, 3, cut, cut, end) / (m * n)
                        - distances(values, 3, cut, 3, cut) / (m * (m - 1))
                        - distances(values, cut, end, cut, end) / (n * (n - 1));
                greatest = Math.max(greatest, m * n / (m + n) * energy);
            }
        }

        assertThat(new EnergyScan(24, minSize).strongest(values, 3, 24).strength())
                .isCloseTo(greatest, within(1e-9));
    }

    @Property(tries = 60, seed = "7")
    void theRunningMedianIsThatOfAllSoFar(@ForAll long seed) {
        double[] values = Arrays.stream(Signals.noisy(seed, 41, i -> 0))
                .map(x -> Math.rint(4 * x))
                .toArray();
        RunningMedian median = new RunningMedian(values.length);

        for (int i = 0; i < values.length; i++) {
            assertThat(median.add(values[i])).isCloseTo(Quantiles.median(Arrays.copyOf(values, i + 1)), within(0.0));
        }
    }

    @Test
    void thePermutationTestsRaiseFewFalseAlarms() {
        for (Segmenter method : List.of(new EDivisive(), new EDivisiveMedians())) {
            assertThat(IntStream.range(0, 1000)
                            .filter(seed -> !method.segment(Signals.noisy(seed, 120, i -> 0))
                                    .changes()
                                    .isEmpty()))
                    .hasSizeLessThanOrEqualTo(70);
        }
    }

    @Test
    void mediansPlaceStepsAmongTies() {
        double[] values = IntStream.range(0, 300)
                .mapToDouble(i -> i < 70 ? 1 : i < 200 ? 100 : 51)
                .toArray();

        assertThat(new EDivisiveMedians().segment(values).indexes()).containsExactly(70, 200);
        assertThat(new EDivisiveMedians().segment(Arrays.copyOf(values, 140)).indexes())
                .containsExactly(70);
    }

    @Test
    void mediansIgnoreASpikeAndGiveAPValue() {
        double[] values = Signals.noisy(1, 120, i -> i == 20 ? 1e6 : Math.floorDiv(i, 60) * 4);

        assertThat(new EDivisiveMedians().segment(values).changes())
                .singleElement()
                .satisfies(change -> {
                    assertThat(change.index()).isCloseTo(60, within(10));
                    assertThat(change.size()).isCloseTo(4, within(1.0));
                    assertThat(change.pValue().orElseThrow()).isLessThan(0.01);
                });
    }
}
