package io.fixdetect.release010;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.causal.Bisection;
import io.fixdetect.causal.CommonCause;
import io.fixdetect.causal.Contingency;
import io.fixdetect.causal.Counting;
import io.fixdetect.causal.Degrees;
import io.fixdetect.causal.Lives;
import io.fixdetect.causal.ManyTests;
import io.fixdetect.causal.Measure;
import io.fixdetect.causal.Pair;
import io.fixdetect.causal.Reruns;
import io.fixdetect.causal.Trial;
import io.fixdetect.changepoint.Change;
import io.fixdetect.changepoint.Cost;
import io.fixdetect.changepoint.EDivisive;
import io.fixdetect.changepoint.Objective;
import io.fixdetect.changepoint.Segment;
import io.fixdetect.changepoint.SegmentCosts;
import io.fixdetect.changepoint.Segmentation;
import io.fixdetect.changepoint.Segmenter;
import io.fixdetect.changepoint.Series;
import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.changepoint.fix.FixPosterior;
import io.fixdetect.changepoint.fix.Onset;
import io.fixdetect.changepoint.fix.RateShift;
import io.fixdetect.changepoint.fix.Retries;
import io.fixdetect.changepoint.online.Alarm;
import io.fixdetect.changepoint.online.Family;
import io.fixdetect.changepoint.online.Monitor;
import io.fixdetect.model.Rate;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Timeline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MathematicsTest {
    private static final double[] STEP = IntStream.range(0, 100)
            .mapToDouble(i -> (i < 60 ? 10 : 30) + i * 7 % 5)
            .toArray();

    @Test
    void measuresACause() throws Exception {
        Contingency table = Contingency.of(new Tally(6, 10), new Tally(1, 10));
        Timeline timeline = Shop.detectorAfter("FFFFF.....").issues().get(0).timeline();

        assertThat(table).isEqualTo(new Contingency(6, 4, 1, 9));
        assertThat(Measure.named("difference").of(table)).isCloseTo(0.5, within(1e-12));
        assertThat(Measure.RATIO.estimate(table, 0.95).low()).isGreaterThan(Measure.RATIO.defaultBound());
        assertThat(Degrees.of(timeline, Measure.DIFFERENCE, 0.95).values()).containsExactly(1, 0);
    }

    @Test
    void comparesRates() {
        Trial trial = new Trial(new Tally(11, 50), new Tally(0, 50));
        Counting.PValue clear = Counting.RUNS.rise(new Rate(11, 50), new Rate(0, 50));
        Counting.PValue even = Counting.EVENTS.rise(new Rate(5, 100), new Rate(5, 100));

        assertThat(trial.confirms(0.95)).isTrue();
        assertThat(trial.bayesFactor()).isGreaterThan(100);
        assertThat(clear.value()).isLessThan(0.001);
        assertThat(ManyTests.findings(List.of(even, clear), 0.95).stream()).containsExactly(1);
        assertThat(Counting.RUNS
                        .difference(new Rate(11, 50), new Rate(0, 50), 0.95)
                        .value())
                .isEqualTo(0.22);
        assertThat(Reruns.controlFailuresNeeded(0.95)).isEqualTo(5);
        assertThat(Reruns.cleanRunsNeeded(new Tally(3, 3), 0.8)).isEqualTo(2);
        assertThat(Reruns.rateRuledOut(1, 0.95)).isCloseTo(0.95, within(1e-12));
    }

    @Test
    void weighsTwoSeriesOfFailures() {
        int[] failures = {20, 23, 24, 29, 35, 36, 41};
        Pair same = new Pair(failures, failures, 100);

        assertThat(List.of(same.both(), same.either())).containsExactly(7, 7);
        assertThat(new CommonCause(0.01, 0, 1).logOdds(same)).isPositive();
        assertThat(Lives.chanceOfOne(same)).isEqualTo(1);
    }

    @Test
    void bisects() {
        Bisection search = Bisection.ofLine(16);

        for (int run = 0; run < 200 && !search.isSettled(0.95); run++) {
            int commit = search.next();
            search.record(commit, commit >= 11);
        }

        assertThat(search.suspects().commits()).containsExactly(11);
        assertThat(search.probability(11))
                .isEqualTo(search.suspects().probability())
                .isGreaterThan(0.95);
        assertThat(search.runsWithout(11).failed()).isZero();
    }

    @Test
    void segmentsASeriesByEveryMethod() {
        Objective mean = Objective.of(Cost.mean()).withPenalty(100).withMinSize(5);
        Cost own = series -> Cost.ranks().over(series);

        assertThat(List.of(
                        Segmenter.automatic(),
                        Segmenter.exact(mean),
                        Segmenter.fpop(mean),
                        Segmenter.pelt(Objective.of(own).withPenalty(20)),
                        Segmenter.seededBinary(Objective.of(Cost.trend())),
                        new EDivisive().withMinSize(10).withTest(99, 0.05).withSeed(1),
                        Monitor.asSegmenter(series -> Monitor.focus(Family.of(series)))))
                .allSatisfy(method ->
                        assertThat(method.segment(Series.of(STEP)).indexes()).containsExactly(60));
    }

    @Test
    void describesSegmentsAndChanges() {
        Segmentation found = Segmenter.exact(Objective.of(Cost.poisson()))
                .segment(Series.ofCounts(new double[] {10, 20, 10, 900, 900}, new double[] {10, 20, 10, 10, 10}));

        assertThat(found.segments())
                .extracting(Segment::start, Segment::end, Segment::level)
                .containsExactly(tuple(0, 3, 1.0), tuple(3, 5, 90.0));
        assertThat(found.changes())
                .extracting(
                        Change::index, Change::before, Change::after, Change::size, Change::direction, Change::range)
                .containsExactly(tuple(3, 1.0, 90.0, 89.0, Change.Direction.UP, Optional.of(new Change.Range(3, 3))));
    }

    @Test
    void takesACostOfOnesOwn() {
        Cost absoluteError = series -> new SegmentCosts() {
            @Override
            public double of(int start, int end) {
                double level = fit(start, end).level();
                return IntStream.range(start, end)
                        .mapToDouble(i -> Math.abs(series.value(i) - level))
                        .sum();
            }

            @Override
            public Segment fit(int start, int end) {
                return series.segment(start, end);
            }
        };

        assertThat(Segmenter.pelt(Objective.of(absoluteError)).segment(STEP).indexes())
                .containsExactly(60);
    }

    @Test
    void monitorsAStream() {
        Family family = Family.gaussian(2);

        for (Monitor monitor : List.of(Monitor.cusum(family), Monitor.focus(family), Monitor.bayesian(family))) {
            List<Alarm> alarms = new ArrayList<>();
            Arrays.stream(STEP).forEach(value -> monitor.add(value).ifPresent(alarms::add));

            assertThat(alarms).singleElement().satisfies(alarm -> {
                assertThat(alarm.index()).isBetween(58L, 60L).isLessThanOrEqualTo(alarm.raisedAt());
                assertThat(alarm.direction()).isEqualTo(Change.Direction.UP);
                assertThat(alarm.size()).isEqualTo(alarm.after() - alarm.before());
            });
        }
    }

    @Test
    void weighsAFix() {
        FixPosterior posterior = FixPosterior.afterFirstFailure(new Experience(), 1, Retries.NONE);
        for (char run : (".F".repeat(15) + ".".repeat(300)).toCharArray()) {
            if (run == 'F') {
                posterior.failed(Cue.UNKNOWN, Retries.NONE);
            } else {
                posterior.passed(Cue.UNKNOWN);
            }
        }

        assertThat(posterior.cleanRuns()).isEqualTo(300);
        assertThat(posterior.probabilityFixed()).isGreaterThan(0.9);
        assertThat(posterior.cleanRunsNeeded(0.9)).isZero();
        assertThat(posterior.location(0.95).orElseThrow().first()).isZero();
    }

    @Test
    void findsWhereARateRose() {
        int[] failures = IntStream.range(0, 240)
                .filter(run -> run % 40 == 0 || run >= 200)
                .toArray();

        RateShift shift = RateShift.find(failures, 0, 0.95).orElseThrow();

        assertThat(shift.upward()).isTrue();
        assertThat(shift.probability()).isGreaterThan(0.95);
        assertThat(200).isBetween(shift.location().first(), shift.location().last());
        assertThat(Onset.likelihoods(failures, 240)[200]).isEqualTo(1);
    }
}
