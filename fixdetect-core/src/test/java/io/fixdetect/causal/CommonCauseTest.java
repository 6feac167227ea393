package io.fixdetect.causal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommonCauseTest {
    private static final CommonCause USUAL = new CommonCause(0.02, 0, 1);
    private static final String FLAKE = "..........F..F.FF...F.F...FF.F..........";

    private static double logOdds(String one, String other) {
        return USUAL.logOdds(Pairs.of(one, other));
    }

    @Test
    void flakesThatAlwaysFailTogetherHaveOneCause() {
        assertThat(logOdds(FLAKE, FLAKE)).isGreaterThan(Math.log(1000));
    }

    @Test
    void oneSharedRunSaysNothingHoweverAlikeTheTwoAre() {
        assertThat(new CommonCause(0.02, 0, 1e9).logOdds(Pairs.of("..F..F..", "..F...F.")))
                .isEqualTo(Double.NEGATIVE_INFINITY);
    }

    @Test
    void aSharedBreakCouldBeOneCommitWithTwoFaultsAndSoSaysLessThanASharedFlake() {
        String broken = "..........FFFFFFFFF.....................";

        assertThat(logOdds(broken, broken)).isLessThan(logOdds(FLAKE, FLAKE) - Math.log(10));
    }

    @Test
    void standingFlakesThatShareAFewBadRunsAreUnrelated() {
        assertThat(logOdds("F...F..F....F...F..F...F....F..F...F..F.", ".F..F....F....F.F....F...F..F....F..F..F"))
                .isLessThan(Math.log(0.01));
    }

    @Test
    void aFailureThatOutlivesAnotherIsUnrelatedToIt() {
        assertThat(logOdds(".....FFFF...............................", ".....FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF"))
                .isLessThan(Math.log(0.01));
    }

    @Test
    void theOrderOfTheTwoPlaysNoPart() {
        String other = ".............F.FF...F.....FF.F.F........";

        assertThat(logOdds(FLAKE, other)).isCloseTo(logOdds(other, FLAKE), within(1e-9));
    }

    @Test
    void likenessMultipliesTheOddsAndEachChanceOfACoincidenceLowersThem() {
        Pair pair = Pairs.of("....F..F....", "....F..F....");
        double usual = USUAL.logOdds(pair);

        assertThat(new CommonCause(0.02, 0, 5).logOdds(pair)).isCloseTo(usual + Math.log(5), within(1e-9));
        assertThat(new CommonCause(0.02, 10, 1).logOdds(pair)).isLessThan(usual);
        assertThat(new CommonCause(0.5, 0, 1).logOdds(pair)).isLessThan(usual);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.2, 0.5})
    void independentFlakesAreAlmostNeverTakenForOneCause(double rate) {
        Random random = new Random(1);
        Supplier<int[]> flake = () -> IntStream.range(0, 100)
                .filter(run -> random.nextDouble() < rate)
                .toArray();

        long merged = IntStream.range(0, 1000)
                .filter(trial -> USUAL.logOdds(new Pair(flake.get(), flake.get(), 100)) > Math.log(19))
                .count();

        assertThat(merged).isLessThanOrEqualTo(5);
    }
}
