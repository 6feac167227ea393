package io.fixdetect.causal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LivesTest {
    private static double chance(String one, String other) {
        return Lives.chanceOfOne(Pairs.of(one, other));
    }

    /** Tries every way to put so many failures among the runs, and counts those that leave the first runs empty. */
    private static double shareThatMisses(int firstRuns, int failures, int runs) {
        return IntStream.range(0, 1 << runs)
                .filter(placing -> Integer.bitCount(placing) == failures)
                .map(placing -> Integer.numberOfTrailingZeros(placing) >= firstRuns ? 1 : 0)
                .average()
                .orElseThrow();
    }

    @Test
    void aLateStartOrAnEarlyEndIsAsLikelyAsMissingSoManyRunsByChance() {
        assertThat(chance("FFFFFFFFFFFF", ".......FFFFF")).isCloseTo(shareThatMisses(7, 5, 12), within(1e-12));
        assertThat(chance("FFFFFFFFFFFF", "FFFF........")).isCloseTo(shareThatMisses(8, 4, 12), within(1e-12));
    }

    @Test
    void runsInWhichNeitherFailedPlayNoPart() {
        assertThat(chance("F.F..F.F.....F.F.F..F", "...............F.F..F"))
                .isCloseTo(shareThatMisses(5, 3, 8), within(1e-12));
    }

    @Test
    void eachLullThatItCameBackFromIsOneMoreLook() {
        assertThat(chance("FFFFFFFFFFFFFF", "FF.FF.F.......")).isCloseTo(3 * shareThatMisses(7, 5, 14), within(1e-12));
    }

    @Test
    void aMissMustBeFarLongerThanAnyLull() {
        assertThat(chance("FFFFFFFFFFFFFFF", "FF...FF........")).isEqualTo(1);
        assertThat(chance("FFFFFFFFFFFFFFFF", "FF...FF.........")).isLessThan(0.05);
    }

    @Test
    void fewerThanThreeFailuresShowNoLife() {
        assertThat(chance("FFFFFFFFFFFF", "FF..........")).isEqualTo(1);
    }

    @Test
    void aSilenceLongerThanBothLivesMakesOneLifeAHundredTimesLessLikely() {
        assertThat(chance("FFF......", "......FFF")).isCloseTo(shareThatMisses(3, 3, 6), within(1e-12));
        assertThat(chance("FFF..............", "..............FFF"))
                .isCloseTo(shareThatMisses(3, 3, 6) / 100, within(1e-12));
    }

    @Test
    void seriesWithOneLifeAreRarelyToldApart() {
        Random random = new Random(1);
        Supplier<int[]> flake = () ->
                IntStream.range(0, 100).filter(run -> random.nextDouble() < 0.1).toArray();

        long apart = IntStream.range(0, 2000)
                .filter(trial -> Lives.chanceOfOne(new Pair(flake.get(), flake.get(), 100)) < 0.01)
                .count();

        assertThat(apart).isLessThanOrEqualTo(20);
    }
}
