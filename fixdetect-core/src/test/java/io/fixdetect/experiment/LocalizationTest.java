package io.fixdetect.experiment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.fixdetect.causal.Measure;
import io.fixdetect.experiment.Localization.Level;
import io.fixdetect.model.Spectrum;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LocalizationTest {
    private static final List<String> LINES = List.of(
            "shop$Log#write():1",
            "shop$Pool#acquire(int,long):5",
            "shop$Pool#release():9",
            "shop$Cart#total():3",
            "shop$Cart#total():4");

    private static List<String> ranking(Spectrum.Builder spectrum, Level level) {
        return Localization.of(spectrum.build(), Measure.OCHIAI, level).ranking().stream()
                .map(place -> place.rank() + " " + place.name())
                .toList();
    }

    private static Spectrum.Builder failing(String test, int... covered) {
        return Spectrum.builder(LINES).test(test, true, covered).test("", false, 0);
    }

    @ParameterizedTest
    @EnumSource
    void everyMeasurePutsFirstWhatOnlyFailingTestsRun(Measure measure) {
        Spectrum spectrum = failing("", 0, 1)
                .test("", true, 1)
                .test("", false, 0, 3)
                .test("", false, 3)
                .build();

        assertThat(Localization.of(spectrum, measure, Level.METHOD).ranking())
                .extracting(place -> place.rank() + " " + place.name())
                .containsExactly("1 shop$Pool#acquire(int,long)", "2 shop$Log#write()");
    }

    @Test
    void whatNothingTellsApartSharesTheLastRank() {
        assertThat(ranking(failing("", 0, 1, 2), Level.METHOD))
                .containsExactly("2 shop$Pool#acquire(int,long)", "2 shop$Pool#release()", "3 shop$Log#write()");
    }

    @Test
    void moreSuspectLinesBreakATie() {
        assertThat(ranking(failing("", 1, 3, 4), Level.METHOD)).startsWith("1 shop$Cart#total()");
    }

    @Test
    void theFailingTestsNameBreaksATie() {
        assertThat(ranking(failing("shop.FlowTest#releaseFrees", 1, 2), Level.METHOD))
                .startsWith("1 shop$Pool#release()");
        assertThat(ranking(failing("shop.PoolTest#t", 1, 3), Level.CLASS))
                .containsExactly("1 shop$Pool", "2 shop$Cart");
        assertThat(ranking(failing("shop.TestCart#t", 1, 3), Level.LINE)).startsWith("1 shop$Cart#total():3");
    }

    @Test
    void needsAFailingTest() {
        assertThatIllegalArgumentException().isThrownBy(() -> ranking(Spectrum.builder(LINES), Level.METHOD));
    }
}
