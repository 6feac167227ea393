package io.fixdetect.changepoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The pruned searches, against a dynamic program that tries everything. */
class ExactSearchTest {
    enum Model {
        MEAN(Cost.mean()),
        RANKS(Cost.ranks()),
        BINOMIAL(Cost.binomial()),
        POISSON(Cost.poisson()),
        VARIANCE(Cost.meanAndVariance()),
        TREND(Cost.trend()),
        PRICED_TREND(series -> new TrendCosts(series).withSlopePrice(3));

        @SuppressWarnings("ImmutableEnumChecker")
        final Cost cost;

        Model(Cost cost) {
            this.cost = cost;
        }
    }

    /** Short, with many changes, and half of the time with ties. */
    private static Series draw(Model model, SplittableRandom random) {
        int length = random.nextInt(1, 90);
        boolean coarse = random.nextBoolean();
        double[] values = new double[length];
        double[] exposures = new double[length];
        double rate = random.nextDouble();
        for (int i = 0; i < length; i++) {
            rate = random.nextInt(12) == 0 ? Math.max(0, Math.min(1, random.nextDouble(-0.3, 1.3))) : rate;
            exposures[i] = coarse ? 1 : random.nextInt(1, 30);
            for (int run = 0; run < exposures[i]; run++) {
                values[i] += random.nextDouble() < rate ? 1 : 0;
            }
            if (model != Model.BINOMIAL && model != Model.POISSON) {
                double value = 5 * rate + random.nextGaussian();
                values[i] = coarse ? Math.rint(value) : value;
                exposures[i] = 1;
            }
        }
        return Series.ofCounts(values, exposures);
    }

    private static double unpruned(SegmentCosts costs, int length, double penalty, int minSize) {
        double[] best = new double[length + 1];
        for (int end = 1; end <= length; end++) {
            best[end] = end >= minSize || end == length ? costs.of(0, end) : Double.POSITIVE_INFINITY;
            for (int start = 1; start <= end - minSize; start++) {
                best[end] = Math.min(best[end], best[start] + penalty + costs.of(start, end));
            }
        }
        return best[length];
    }

    private static double total(Segmentation found, SegmentCosts costs, double penalty) {
        return found.segments().stream()
                        .mapToDouble(part -> costs.of(part.start(), part.end()))
                        .sum()
                + penalty * found.changes().size();
    }

    @Property(tries = 3000, seed = "7")
    void findTheLeastTotal(@ForAll Model model, @ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Series series = draw(model, random);
        double penalty = random.nextInt(10) == 0 ? 0 : random.nextDouble(12);
        SegmentCosts costs = model.cost.over(series);
        int minSize = Math.max(costs.parameters(), random.nextInt(9));
        Objective objective = Objective.of(model.cost).withPenalty(penalty).withMinSize(minSize);
        double least = unpruned(costs, series.length(), penalty, minSize);

        Segmentation approximate = Segmenter.seededBinary(objective).segment(series);
        for (Segmenter exact : List.of(Segmenter.pelt(objective), Segmenter.exact(objective))) {
            assertThat(total(exact.segment(series), costs, penalty)).isCloseTo(least, within(1e-7));
        }
        assertThat(approximate.segments()).allMatch(part -> part.length() >= Math.min(minSize, series.length()));
        assertThat(total(approximate, costs, penalty)).isBetween(least - 1e-7, costs.of(0, series.length()) + 1e-7);
    }

    /** Long enough for the pieces of {@link MeanFpop} to wander along their array, and on a trend to outgrow its masks. */
    @Property(tries = 150, seed = "8")
    void findTheLeastTotalOfLongerSeries(@ForAll long seed, @ForAll boolean ties) {
        SplittableRandom random = new SplittableRandom(seed);
        int period = random.nextInt(20, 600);
        double step = random.nextDouble(3);
        double slope = random.nextBoolean() ? 0 : Math.pow(10, random.nextDouble(-3, 2));
        double[] values = Signals.noisy(seed, 600, i -> Math.floorDiv(i, period) % 2 * step + slope * i);
        Series series = Series.of(ties ? Arrays.stream(values).map(Math::rint).toArray() : values);
        double penalty = random.nextDouble(2, 30) * (1 + 1e5 * slope * slope);
        int minSize = random.nextBoolean() ? 1 : random.nextInt(2, 12);
        SegmentCosts costs = Cost.mean().over(series);

        Segmentation found = Segmenter.fpop(
                        Objective.of(Cost.mean()).withPenalty(penalty).withMinSize(minSize))
                .segment(series);

        double least = unpruned(costs, values.length, penalty, minSize);
        assertThat(total(found, costs, penalty)).isCloseTo(least, within(1e-10 * least));
    }

    @Test
    void costsAreThoseOfTheirModels() {
        Series values = Series.of(9, 1, 2, 6, 9);
        Series counts = Series.ofCounts(new double[] {5, 1, 2}, new double[] {5, 4, 8});

        assertThat(Cost.mean().over(values).of(1, 4)).isCloseTo(14, within(1e-12));
        assertThat(Cost.trend().over(values).of(1, 4)).isCloseTo(1.5, within(1e-12));
        assertThat(Cost.trend().over(values).fit(1, 4).slope()).isCloseTo(2.5, within(1e-12));
        assertThat(Cost.binomial().over(counts).of(1, 3))
                .isCloseTo(-2 * (3 * Math.log(0.25) + 9 * Math.log(0.75)), within(1e-12));
        assertThat(Cost.poisson().over(counts).of(1, 3)).isCloseTo(-2 * (3 * Math.log(0.25) - 3), within(1e-12));
    }

    @Test
    void aHugeStepCostsASmallOneNoPrecision() {
        double[] values = Signals.noisy(3, 3000, i -> (i < 1000 ? 1e9 : 0) + (i < 500 ? 4 : 0));
        Objective objective = Objective.of(Cost.mean()).withPenalty(30);

        assertThat(Segmenter.pelt(objective).segment(values).indexes()).containsExactly(500, 1000);
        assertThat(Segmenter.fpop(objective).segment(values).indexes()).containsExactly(500, 1000);
    }

    @Test
    void longSeriesNeedNeitherQuadraticTimeNorAStack() {
        double[] values = Signals.noisy(4, 300_000, i -> i < 100_000 ? 0 : 6);
        Objective objective = Objective.of(Cost.mean());

        for (Segmenter method :
                List.of(Segmenter.fpop(objective), Segmenter.seededBinary(objective), Segmenter.automatic())) {
            assertThat(method.segment(values).indexes()).containsExactly(100_000);
        }
    }

    @Test
    void theRangeMostlyHoldsTheChange() {
        Segmenter method = Segmenter.exact(Objective.of(Cost.mean()));
        List<Change.Range> ranges = IntStream.range(0, 200)
                .mapToObj(seed -> method.segment(Signals.noisy(seed, 300, i -> i < 150 ? 0 : 1))
                        .changes())
                .filter(changes -> changes.size() == 1)
                .map(changes -> changes.get(0).range().orElseThrow())
                .toList();

        assertThat(ranges).hasSizeGreaterThan(190).allMatch(range -> range.last() - range.first() < 100);
        assertThat(ranges)
                .filteredOn(range -> range.first() > 150 || range.last() < 150)
                .hasSizeLessThanOrEqualTo(10);
    }

    @Test
    void theRangesOfMeansAreThoseThatTheirCostsGive() {
        Series series = Series.of(Signals.noisy(7, 2000, i -> 1e6 + Math.floorDiv(i, 200) % 2));
        Cost withoutShortcut = values -> new MeanCosts(values, values::segment);

        assertThat(Segmenter.exact(Objective.of(Cost.mean())).segment(series).changes())
                .hasSize(9)
                .isEqualTo(Segmenter.exact(Objective.of(withoutShortcut))
                        .segment(series)
                        .changes());
    }

    @Test
    void eachCostSeesItsOwnKindOfChange() {
        double[] wider = Signals.noisy(5, 400, i -> 0);
        Arrays.setAll(wider, i -> wider[i] * (i < 200 ? 1 : 5));
        double[] spiked = Signals.noisy(6, 200, i -> i == 30 ? 1e6 : Math.floorDiv(i, 100) * 4);

        assertThat(Segmenter.exact(Objective.of(Cost.meanAndVariance()))
                        .segment(wider)
                        .changes())
                .singleElement()
                .satisfies(change -> assertThat(change.index()).isCloseTo(200, within(3)));
        assertThat(Segmenter.exact(Objective.of(Cost.ranks())).segment(spiked).indexes())
                .containsExactly(100);
    }

    @Test
    void refusesWhatAModelOrSearchCannotTake() {
        assertThatThrownBy(() -> Segmenter.fpop(Objective.of(Cost.trend())).segment(1, 2, 3, 4, 5))
                .hasMessageContaining("only the mean");
        assertThatThrownBy(() -> Segmenter.exact(Objective.of(Cost.binomial())).segment(0, 2))
                .hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> Segmenter.exact(Objective.of(Cost.poisson())).segment(0, -2))
                .hasMessageContaining("takes counts");
        assertThatThrownBy(() -> Series.ofCounts(new double[] {1}, new double[] {0}))
                .hasMessageContaining("above 0");
        assertThatThrownBy(() -> Objective.of(Cost.mean()).withPenalty(Double.NaN))
                .hasMessageContaining("penalty");
    }
}
