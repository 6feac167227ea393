package io.fixdetect.causal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.fixdetect.model.Estimate;
import io.fixdetect.model.Tally;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class MeasureTest {
    /** 30% of 20 runs fail with the cause, and 10% of 20 without. */
    private static final Contingency TABLE = new Contingency(6, 14, 2, 18);

    @ParameterizedTest
    @CsvSource({
        "difference, 0.2", "ratio, 2.6", "necessity, 0.66667", "sufficiency, 0.22222",
        "necessity-and-sufficiency, 0.2", "suppes, 0.1", "eells, 0.2", "galton, 0.2",
        "cheng, 0.22222", "good, 0.24362", "fitelson, 0.5", "log-odds-ratio, 1.19913",
        "yule-q, 0.58824", "phi, 0.25", "kappa, 0.2", "ochiai, 0.47434",
        "ochiai2, 0.3375", "tarantula, 0.63158", "jaccard, 0.27273", "dice, 0.42857",
        "dstar, 2.25", "op2, 5.57576", "kulczynski1, 0.375", "kulczynski2, 0.525",
        "barinel, 0.3", "ample, 0.3125", "zoltar, 0.00013", "russell-rao, 0.15",
        "simple-matching, 0.6", "rogers-tanimoto, 0.42857", "wong2, -8"
    })
    void givesTheValueOfItsFormula(String id, double value) {
        assertThat(Measure.named(id).of(TABLE)).isCloseTo(value, within(1e-5));
    }

    @ParameterizedTest
    @EnumSource
    void isFiniteWhicheverCellsAreEmpty(Measure measure) {
        for (int cells = 0; cells < 16; cells++) {
            Contingency table = new Contingency(cells & 1, cells & 2, cells & 4, cells & 8);
            Estimate estimate = measure.estimate(table, 0.95);

            assertThat(estimate.low()).as("%s", table).isFinite().isLessThanOrEqualTo(measure.of(table));
            assertThat(estimate.high()).as("%s", table).isFinite().isGreaterThanOrEqualTo(measure.of(table));
        }
    }

    @ParameterizedTest
    @EnumSource
    void ranksACauseAboveABystander(Measure measure) {
        assertThat(measure.of(new Contingency(9, 11, 0, 20))).isGreaterThan(measure.of(new Contingency(4, 16, 5, 15)));
    }

    @ParameterizedTest
    @EnumSource(names = {"DIFFERENCE", "RATIO", "NECESSITY", "CHENG", "OCHIAI"})
    void itsIntervalHoldsTheTruthAboutAsOftenAsItSays(Measure measure) {
        Random random = new Random(1);
        double truth = measure.of(new Contingency(24, 56, 6, 114));
        int held = 0;
        for (int trial = 0; trial < 2000; trial++) {
            Estimate estimate = measure.estimate(Contingency.of(draw(random, 0.3, 80), draw(random, 0.05, 120)), 0.95);
            held += estimate.low() <= truth && truth <= estimate.high() ? 1 : 0;
        }

        assertThat(held / 2000.0).isBetween(0.93, 0.98);
    }

    private static Tally draw(Random random, double rate, int runs) {
        return new Tally((int) random.doubles(runs).filter(draw -> draw < rate).count(), runs);
    }

    @Test
    void noFailureOnEitherSideIsNoEffectHoweverUnequalTheSides() {
        assertThat(Measure.RATIO.of(new Contingency(0, 5, 0, 500))).isCloseTo(1, within(1e-9));
    }

    @Test
    void aSideWithoutRunsProvesNothing() {
        assertThat(Measure.RATIO.estimate(new Contingency(50, 0, 0, 0), 0.95).low())
                .isLessThanOrEqualTo(1);
    }

    @Test
    void refusesUnknownNamesAndNegativeCounts() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Measure.named("luck"))
                .withMessageContaining("ochiai");
        assertThatIllegalArgumentException().isThrownBy(() -> new Contingency(1, -1, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Contingency(1, Double.NaN, 0, 0));
    }
}
