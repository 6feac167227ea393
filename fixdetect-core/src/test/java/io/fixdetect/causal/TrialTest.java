package io.fixdetect.causal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.fixdetect.model.Tally;
import java.util.stream.IntStream;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.integration.SimpsonIntegrator;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
    private static Trial trial(String with, String without) {
        return new Trial(Tally.parse(with), Tally.parse(without));
    }

    @ParameterizedTest
    @CsvSource({"3/3, 0/3", "5/8, 1/8", "2/4, 1/10", "1/6, 3/6"})
    void confirmsJustAsFarAsShufflingTheFailuresAmongAllRunsAllows(String with, String without) {
        Trial trial = trial(with, without);
        int runsWith = trial.with().runs();
        double asLopsided = IntStream.range(0, 1 << (runsWith + trial.without().runs()))
                .filter(placing -> Integer.bitCount(placing)
                        == trial.with().failed() + trial.without().failed())
                .map(placing -> Integer.bitCount(placing % (1 << runsWith))
                                >= trial.with().failed()
                        ? 1
                        : 0)
                .average()
                .orElseThrow();

        assertThat(trial.confirms(1 - asLopsided - 1e-9)).isTrue();
        assertThat(trial.confirms(1 - asLopsided + 1e-9)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"11/50, 0/50", "5/20, 5/20", "1/30, 9/30", "6/10, 2/40", "0/50, 0/50"})
    void theBayesFactorIsTheRatioOfTwoIntegrals(String with, String without) {
        Trial trial = trial(with, without);
        double guilty = 0.7 * likelihood(trial, 0.001)
                + 0.1 * (likelihood(trial, 0.1) + likelihood(trial, 0.25) + likelihood(trial, 0.5));

        assertThat(trial.bayesFactor()).isCloseTo(guilty / likelihood(trial, 1), withinPercentage(1));
    }

    /** Over log odds from -7 to 7, if the rate without the patch is that share of the rate with it. */
    private static double likelihood(Trial trial, double share) {
        UnivariateFunction atLogOdds = logOdds -> {
            double rate = 1 / (1 + Math.exp(-logOdds));
            return probability(trial.with(), rate) * probability(trial.without(), share * rate);
        };
        return new SimpsonIntegrator(1e-6, 0, 6, 20).integrate(1_000_000, atLogOdds, -7, 7);
    }

    private static double probability(Tally tally, double rate) {
        return new BinomialDistribution(null, tally.runs(), rate).probability(tally.failed());
    }

    @Test
    void noFailureOnEitherSideSaysLittle() {
        assertThat(trial("0/50", "0/50").bayesFactor()).isBetween(1.0, 2.0);
        assertThat(trial("0/50", "0/50").confirms(0.5)).isFalse();
        assertThat(trial("0/0", "0/0").bayesFactor()).isCloseTo(1, within(1e-9));
    }

    @Test
    void aCureIsACauseReversed() {
        Trial cure = trial("0/50", "11/50");

        assertThat(cure.confirms(0.95)).isFalse();
        assertThat(cure.reversed().confirms(0.95)).isTrue();
    }

    @Test
    void theFactorStaysFiniteAndAboveZero() {
        Trial overwhelming = trial("100000/100000", "0/100000");

        assertThat(overwhelming.bayesFactor()).isFinite().isGreaterThan(1e40);
        assertThat(overwhelming.reversed().bayesFactor()).isStrictlyBetween(0.0, 1e-40);
    }
}
