package io.fixdetect.benchmarks.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.benchmarks.Share;
import io.fixdetect.benchmarks.simulation.Job;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealHistoryScoreTest {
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
        List<KnownFix> fixes = List.of(new KnownFix(Histories.TEST, "", 3));

        assertThat(realScore(3, "FFF...F...", fixes).delays().runs()).containsExactly(3.0);
        assertThat(realScore(3, "FFF..F....", fixes).delays().confirmed()).isEqualTo(new Share(0, 1));
    }

    @Test
    void keepsTheFixesThatHeldAfterThreeFailures(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("fixes.csv"), """
                test,method,kind,first_build,fails_before,runs_after,fails_after,subject
                Held,drains,fix,7,3,100,0,"Wait, then assert"
                Rare,,fix,7,2,100,0,
                Recent,,fix,7,3,99,0,
                Relapsed,,fix,7,3,100,1,
                Disabled,,quarantine,7,3,100,0,
                """);

        assertThat(KnownFix.readHeld(file)).containsExactly(new KnownFix("Held", "drains", 7));
    }

    private static Share relapses(String history) {
        return realScore(1, history, List.of()).relapses();
    }

    private static RealHistoryScore realScore(int passes, String history, List<KnownFix> fixes) {
        Job job = Histories.job(history);
        return RealHistoryScore.of(new PassesInARow(passes).rule(job), job.series(), fixes);
    }
}
