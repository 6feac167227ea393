package io.fixdetect.release010;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.fixdetect.ingest.Changes;
import io.fixdetect.ingest.CrashCsv;
import io.fixdetect.ingest.History;
import io.fixdetect.ingest.HistoryCsvWriter;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Reports;
import io.fixdetect.ingest.SeriesCsv;
import io.fixdetect.ingest.Spectra;
import io.fixdetect.ingest.Warning;
import io.fixdetect.model.Build;
import io.fixdetect.model.CrashPeriod;
import io.fixdetect.model.Report;
import io.fixdetect.model.Spectrum;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InputsTest {
    private final List<Warning> warnings = new ArrayList<>();

    @TempDir
    private Path folder;

    @Test
    void readsReports() throws Exception {
        List<Path> reports = List.of(Shop.EXAMPLES.resolve("history/30"));
        Report report = Reports.read(reports, warnings::add);

        assertThat(report.runs()).hasSize(6);
        assertThat(Reports.readBuild(Build.builder("30", 30), reports, warnings::add)
                        .reports())
                .containsExactly(report);
        assertThat(warnings)
                .extracting(Warning::source, Warning::line, Warning::message)
                .isEmpty();
    }

    @Test
    void writesAHistoryAndReadsItBackWithItsChanges() throws Exception {
        Path history = folder.resolve("history.csv");
        Path changes = folder.resolve("changes.csv");
        try (HistoryCsvWriter csv =
                new HistoryCsvWriter(Files.newBufferedWriter(history), Files.newBufferedWriter(changes))) {
            csv.write(Shop.build(1, true).toBuilder()
                    .changedFiles(List.of("pom.xml"))
                    .build());
        }
        List<Build> builds = new ArrayList<>();

        History.read(history, History.Layout.AUTO, builds::add, warnings::add);
        Build build = Changes.read(changes, warnings::add).applyTo(builds.get(0));

        assertThat(build.changedFiles()).contains(List.of("pom.xml"));
        assertThat(build.reports().get(0).runs())
                .flatExtracting(TestRun::failures)
                .containsExactly(Shop.TIMEOUT);
    }

    @Test
    void readsASeries() throws Exception {
        SeriesCsv csv = SeriesCsv.read(Shop.EXAMPLES.resolve("latency.csv"), "milliseconds", null, warnings::add);

        assertThat(csv.name()).isEqualTo("milliseconds");
        assertThat(csv.series().value(1)).isEqualTo(121.9);
        assertThat(csv.label(1)).contains("2026-03-02");
        assertThat(csv.row(1)).isEqualTo(1);
    }

    @Test
    void readsCrashes() throws Exception {
        CrashPeriod first = CrashCsv.read(Shop.EXAMPLES.resolve("crashes.csv")).get(0);

        assertThat(first)
                .extracting(CrashPeriod::version, CrashPeriod::period, CrashPeriod::exposure)
                .containsExactly("4.1", "2026-03-02", 100204.0);
        assertThat(first.crashes())
                .extracting(crash -> crash.failure().type(), CrashPeriod.Crash::count)
                .contains(tuple("java.lang.NullPointerException", 43L));
    }

    @Test
    void readsASpectrum() throws Exception {
        Path file = Files.writeString(
                folder.resolve("spectrum.json"),
                "{\"elements\": [\"a.B#c(int):12\"], \"tests\": [{\"name\": \"a.BTest#t\", \"failed\": true, \"covered\": [0]}]}");

        Spectrum spectrum = Spectra.read(file, warnings::add);

        assertThat(spectrum.elements()).containsExactly("a.B#c(int):12");
        assertThat(spectrum.failingTests()).containsExactly("a.BTest#t");
    }

    @Test
    void unusableInputThrowsAnIoException() {
        assertThatThrownBy(() -> History.read(folder.resolve("absent"), build -> {}, warnings::add))
                .isInstanceOf(InputException.class)
                .isInstanceOf(IOException.class)
                .hasMessageContaining("absent");
    }
}
