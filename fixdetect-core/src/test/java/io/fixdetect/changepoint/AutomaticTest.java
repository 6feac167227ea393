package io.fixdetect.changepoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.FixDetector;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Timeline;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AutomaticTest {
    private static final Segmenter METHOD = Segmenter.automatic();
    private static final int SEEDS = 30;

    /** For how many seeds it finds just these changes, each within three. */
    private static long right(int length, IntToDoubleFunction level, int... changes) {
        return IntStream.range(0, SEEDS)
                .mapToObj(seed ->
                        METHOD.segment(Signals.noisy(seed, length, level)).indexes())
                .filter(found -> found.length == changes.length
                        && IntStream.range(0, found.length).allMatch(i -> Math.abs(found[i] - changes[i]) <= 3))
                .count();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 40, 98, 102, 199})
    void findsAStepOfThreeSigmaBesideAHugeSpike(int spike) {
        assertThat(right(200, i -> i == spike ? 1e6 : Math.floorDiv(i, 100) * 3, 100))
                .isGreaterThanOrEqualTo(SEEDS - 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 2500})
    void findsAStepOfFiveSigmaBesideOneOfAHundred(int length) {
        int half = length / 2;

        assertThat(right(length, i -> (i < half ? 0 : 100) + (i < half + 20 ? 0 : 5), half, half + 20))
                .isGreaterThanOrEqualTo(SEEDS - 1);
    }

    @Test
    void takesNoRampForAStep() {
        assertThat(right(100, i -> Math.floorDiv(i, 25) % 2 * 3, 25, 50, 75)).isGreaterThanOrEqualTo(SEEDS - 3);
    }

    @Test
    void staysQuietOnNoiseOfTwoModes() {
        SplittableRandom cache = new SplittableRandom(1);

        assertThat(right(200, i -> cache.nextDouble() < 0.3 ? 100 : 30)).isGreaterThanOrEqualTo(SEEDS - 1);
    }

    @Test
    void seesACountLeaveZeroMoreOften() {
        double[] failures = IntStream.range(0, 300)
                .mapToDouble(i -> i < 150 || i % 4 != 2 ? 0 : 1 + i % 3)
                .toArray();

        assertThat(METHOD.segment(failures).changes()).singleElement().satisfies(change -> {
            assertThat(change.index()).isEqualTo(150);
            assertThat(change.after()).isBetween(0.4, 0.6);
        });
    }

    @Test
    void staysQuietOnNoiseAndOnAPlainTrend() {
        assertThat(right(200, i -> 0)).isEqualTo(SEEDS);
        assertThat(right(200, i -> i * 0.3)).isEqualTo(SEEDS);
        assertThat(METHOD.segment(IntStream.range(0, 500)
                                .mapToDouble(i -> 3 + i * 0.1)
                                .toArray())
                        .changes())
                .isEmpty();
    }

    @Test
    void findsAStepOnATrendAndTheTurnOfOne() {
        assertThat(right(200, i -> i * 0.1 - Math.floorDiv(i, 100) * 5, 100)).isGreaterThanOrEqualTo(SEEDS - 1);
        assertThat(right(200, i -> 2 * Math.abs(i - 120), 120)).isGreaterThanOrEqualTo(SEEDS - 1);
    }

    @Test
    void noiseThatGrowsWithTheLevelMakesNoFurtherChanges() {
        double[] values = Signals.noisy(1, 600, i -> 0);
        Arrays.setAll(values, i -> (i < 400 ? 1 : 20) * Math.exp(0.1 * values[i]));

        assertThat(METHOD.segment(values).indexes()).containsExactly(400);
    }

    @Test
    void readsSeriesWithoutNoise() {
        assertThat(METHOD.segment(5, 5, 5, 9, 9, 9).changes()).singleElement().returns(4.0, Change::size);
        assertThat(METHOD.segment(IntStream.range(0, 90)
                                .mapToDouble(i -> Math.pow(10, Math.floor(i / 30.0)) / 10)
                                .toArray())
                        .indexes())
                .containsExactly(30, 60);
    }

    @Test
    void weighsCountsByTheirExposure() {
        double[] runs = {1000, 2, 1000, 1000, 3, 1000, 1000, 1000};

        assertThat(METHOD.segment(Series.ofCounts(new double[] {98, 2, 104, 95, 0, 21, 18, 20}, runs))
                        .changes())
                .singleElement()
                .satisfies(change -> assertThat(change.after()).isCloseTo(0.02, within(0.001)));
    }

    @Test
    void runsOverAnIssuesHistory() {
        String history = "....FF.F.FF.FFF.F.FF" + "-".repeat(5) + ".".repeat(40);
        FixDetector detector = FixDetector.inMemory();
        for (int build = 0; build < history.length(); build++) {
            Attempt attempt = history.charAt(build) == 'F' ? Attempt.failed(Failure.UNKNOWN) : Attempt.PASSED;
            String test = history.charAt(build) == '-' ? "a.Other#t" : "a.B#t";
            detector.record(Build.builder("b" + build, build)
                    .report(Report.of(List.of(TestRun.of(test, attempt))))
                    .build());
        }
        Timeline timeline = detector.issues().get(0).timeline();

        Change fix = METHOD.segment(Series.of(timeline)).changes().get(0);

        assertThat(timeline.builds().get(timeline.exposedBuilds().toArray()[fix.index()]))
                .isEqualTo("b25");
        assertThat(List.of(fix.before(), fix.after())).containsExactly(11.0 / 16, 0.0);
    }
}
