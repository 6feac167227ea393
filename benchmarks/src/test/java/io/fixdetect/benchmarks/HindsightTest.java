package io.fixdetect.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HindsightTest {
    @Test
    void aFailureInTheHundredthLaterRunIsTheLastThatRefutes() {
        assertThat(relapses("F." + ".-".repeat(99) + "F")).isEqualTo(new Share(1, 1));
        assertThat(relapses("F." + ".-".repeat(100) + "F")).isEqualTo(new Share(0, 1));
    }

    @Test
    void aVerdictWithoutAHundredLaterRunsIsNotCounted() {
        assertThat(relapses("F." + "F".repeat(99))).isEqualTo(Share.NONE);
    }

    @Test
    void onlyAVerdictBeforeTheNextFailureConfirmsAKnownFix() {
        List<KnownFix> fixes = List.of(new KnownFix(Histories.TEST, 3));

        assertThat(hindsight(3, "FFF...F...", fixes).delays().runs()).containsExactly(3.0);
        assertThat(hindsight(3, "FFF..F....", fixes).delays().confirmed()).isEqualTo(new Share(0, 1));
    }

    @Test
    void keepsTheFixesThatHeldAfterThreeFailures(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("fixes.csv"), """
                test,kind,first_build,fails_before,runs_after,fails_after,subject
                Held,fix,7,3,100,0,"Wait, then assert"
                Rare,fix,7,2,100,0,
                Recent,fix,7,3,99,0,
                Relapsed,fix,7,3,100,1,
                Disabled,quarantine,7,3,100,0,
                """);

        assertThat(KnownFix.readHeld(file)).containsExactly(new KnownFix("Held", 7));
    }

    private static Share relapses(String history) {
        return hindsight(1, history, List.of()).relapses();
    }

    private static Hindsight hindsight(int passes, String history, List<KnownFix> fixes) {
        Job job = Histories.job(history);
        return Hindsight.of(new PassesInARow(passes).judge(job), job.series(), fixes);
    }
}
