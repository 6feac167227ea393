package io.fixdetect.changepoint.fix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OnsetTest {
    private static final double[] RATES = {0.004, 0.01, 0.025, 0.06, 0.13, 0.27, 0.5, 0.8, 1};

    /** Each has its probability, the length of a hot spell, and the shares of the runs and of the failures that are hot. */
    private static final double[][] BURSTS = {
        {0.55, 2, 0.5, 0.5}, {0.15, 4, 0.3, 0.8}, {0.15, 10, 0.3, 0.95}, {0.15, 20, 0.15, 0.9}
    };

    private static double[] likelihoods(String history) {
        return Onset.likelihoods(
                IntStream.range(0, history.length())
                        .filter(run -> history.charAt(run) == 'F')
                        .toArray(),
                history.length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"F", ".....FFFF", "...F..F.F.", "F....FF.FF", ".F........"})
    void agreesWithASumOverEveryPathOfTheHiddenChain(String history) {
        double[] expected = IntStream.rangeClosed(0, history.lastIndexOf('F'))
                .mapToDouble(run -> probabilityOfStep(history.substring(0, run), history.substring(run)))
                .toArray();
        double greatest = Arrays.stream(expected).max().orElseThrow();

        assertThat(likelihoods(history))
                .containsExactly(
                        Arrays.stream(expected).map(each -> each / greatest).toArray(), within(1e-5));
    }

    private static double probabilityOfStep(String before, String after) {
        double sum = 0;
        for (int higher = 0; higher < RATES.length; higher++) {
            double ofBefore = before.contains("F") ? 0 : 0.6;
            for (int lower = 0; lower <= higher - 2; lower++) {
                ofBefore += 0.4 * Math.pow(0.5, lower + 1) * probability(before, RATES[lower]);
            }
            sum += (RATES[higher] == 1 ? 0.3 : 0.7 / 8) * ofBefore * probability(after, RATES[higher]);
        }
        return sum;
    }

    /** Bit i of a path says whether run i is hot. */
    private static double probability(String runs, double rate) {
        double sum = 0;
        for (double[] burst : BURSTS) {
            double hotTime = burst[2];
            double hotRate = rate == 1 ? 1 : Math.min(0.95, rate * burst[3] / hotTime);
            double[] fails = {Math.min(1, (rate - hotRate * hotTime) / (1 - hotTime)), hotRate};
            double[] turnsHot = {hotTime / (1 - hotTime) / burst[1], 1 - 1 / burst[1]};
            for (int path = 0; path < 1 << runs.length(); path++) {
                double product = burst[0];
                double chanceOfHot = hotTime;
                for (int run = 0; run < runs.length(); run++) {
                    int hot = (path >> run) & 1;
                    product *= (hot == 1 ? chanceOfHot : 1 - chanceOfHot)
                            * (runs.charAt(run) == 'F' ? fails[hot] : 1 - fails[hot]);
                    chanceOfHot = turnsHot[hot];
                }
                sum += product;
            }
        }
        return sum;
    }

    @Test
    void aHardBreakStartsWithItsFirstFailure() {
        double[] likelihoods = likelihoods("..........FFFFFFFFFFFFFFFFFFFF");

        assertThat(likelihoods[10]).isEqualTo(1);
        assertThat(List.of(likelihoods[9], likelihoods[11])).allMatch(other -> other < 0.05);
    }

    @Test
    void aRareFlakeMayHaveStartedLongBeforeItShowed() {
        double[] likelihoods = likelihoods(".".repeat(30) + ("F" + ".".repeat(19)).repeat(5));

        assertThat(Arrays.copyOf(likelihoods, 31)).isSorted().endsWith(1);
        assertThat(likelihoods[20]).isGreaterThan(0.4);
    }

    @Test
    void anOldRareFailureDoesNotHideTheStep() {
        assertThat(likelihoods("..F" + ".".repeat(97) + "FF.FFF.FF.FFFF.FF")[100])
                .isEqualTo(1);
    }

    @Test
    void refusesFailuresOutsideTheRuns() {
        assertThatIllegalArgumentException().isThrownBy(() -> Onset.likelihoods(new int[0], 5));
        assertThatIllegalArgumentException().isThrownBy(() -> Onset.likelihoods(new int[] {5}, 5));
    }
}
