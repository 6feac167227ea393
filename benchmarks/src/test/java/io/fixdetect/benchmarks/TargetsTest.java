package io.fixdetect.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TargetsTest {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    private int exitStatus(Options.Study study, String... args) {
        PrintStream out = new PrintStream(printed, true, UTF_8);
        return Options.exitStatus("study", args, study, out, out);
    }

    @Test
    void aTargetThatIsJustMetExitsWithZero() {
        assertThat(exitStatus((options, targets, out) -> targets.atLeast("F1", 0.9, 0.9)))
                .isZero();
        assertThat(printed.toString(UTF_8)).contains("F1", "| met");
    }

    @Test
    void oneMissedTargetExitsWithOneWhateverFollows() {
        int status = exitStatus((options, targets, out) -> {
            targets.atLeast("F1", 0.9, 0.89);
            targets.check("heap", "256 MB", "200 MB", true);
        });

        assertThat(status).isEqualTo(1);
        assertThat(printed.toString(UTF_8)).contains("MISSED", "heap");
    }

    @Test
    void aFigureThatCouldNotBeMeasuredIsMissed() {
        assertThat(exitStatus((options, targets, out) -> targets.atLeast("F1", 0.9, Double.NaN)))
                .isEqualTo(1);
    }

    @Test
    void absentDataIsSkippedAndNotMissed(@TempDir Path folder) {
        assertThat(exitStatus((options, targets, out) -> targets.hasData(folder.resolve("ozone"), out)))
                .isZero();
        assertThat(printed.toString(UTF_8)).contains("SKIPPED");
    }

    @Test
    void badUsageExitsWithTwo() {
        assertThat(exitStatus((options, targets, out) -> {}, "--fast")).isEqualTo(2);
        assertThat(printed.toString(UTF_8)).startsWith("study: unknown option");
    }
}
