package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.model.Spectrum;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpectraTest {
    @TempDir
    private Path folder;

    private Path report;
    private final List<Warning> warnings = new ArrayList<>();

    @BeforeEach
    void writeReport() throws IOException {
        report = Files.createDirectories(folder.resolve("sfl/txt"));
        Files.writeString(report.resolve("spectra.csv"), "name\na$B#c(int,long):3\na$B#d():7\n");
        Files.writeString(
                report.resolve("tests.csv"),
                "name,outcome,runtime,stacktrace\na.BTest#c[1, 2],FAIL,12,boom, at a.B\na.BTest#d,PASS,3,\n");
        Files.writeString(report.resolve("matrix.txt"), "1 1 -\r\n0 1 +\r\n");
    }

    @Test
    void readsListsThatASpreadsheetHasSaved() throws IOException {
        Files.writeString(report.resolve("spectra.csv"), "name,note\n\"a$B#c(int,long):3\",new\na$B#d():7,\n");
        Files.writeString(report.resolve("tests.csv"), "name\toutcome\na.BTest#c\tFAIL\t12\na.BTest#d\tPASS\t3\n");

        assertRead(report, "a.BTest#c");
    }

    private void assertRead(Path path, String failingTest) throws InputException {
        Spectrum spectrum = Spectra.read(path, warnings::add);

        assertThat(spectrum.elements()).containsExactly("a$B#c(int,long):3", "a$B#d():7");
        assertThat(spectrum.failingTests()).containsExactly(failingTest);
        assertThat(List.of(spectrum.failingThatRan(0), spectrum.passingThatRan(0), spectrum.passingThatRan(1)))
                .containsExactly(1, 0, 1);
    }

    @Test
    void readsGzoltarsReportFromAboveOrByAFile() throws InputException {
        assertRead(folder, "a.BTest#c[1, 2]");
        assertRead(report.resolve("matrix.txt"), "a.BTest#c[1, 2]");
        assertThat(warnings).isEmpty();
    }

    @Test
    void readsOldVersionsWithoutExtensionsHeaderOrTests() throws IOException {
        Files.move(report.resolve("matrix.txt"), folder.resolve("matrix"));
        Files.writeString(folder.resolve("spectra"), "a$B#c(int,long):3\na$B#d():7\n");

        assertRead(folder, "");
        assertThat(warnings).singleElement().asString().contains("no tests.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 1 -/0 1   | matrix.txt:2: the row does not end in + or -
            1 1 -/1 +   | matrix.txt:2: the row has 1 columns
            1 x -       | matrix.txt:1: a row may hold only 0 and 1
            1 1 +/0 1 + | disagree on whether a.BTest#c[1, 2] failed
            1 1 -       | has 1 rows, but tests.csv names 2
            """)
    void aMatrixThatDoesNotFitIsRefused(String matrix, String message) throws IOException {
        Files.writeString(report.resolve("matrix.txt"), matrix.replace('/', '\n'));

        assertThatThrownBy(() -> Spectra.read(folder, warnings::add)).hasMessageContaining(message);
    }

    @Test
    void readsJsonWithoutAnyTest() throws IOException {
        Path file = Files.writeString(folder.resolve("s.json"), "{\"elements\": [\"a\"], \"tests\": []}");

        assertThat(Spectra.read(file, warnings::add).passingTests()).isZero();
    }

    @Test
    void readsJsonInAnyOrder() throws IOException {
        assertRead(Files.writeString(folder.resolve("s.json"), """
                {"tests": [{"covered": [0, 1, 1], "failed": true, "name": "t", "more": {}}, {"failed": false, "covered": [1]}],
                 "elements": ["a$B#c(int,long):3", "a$B#d():7"]}"""), "t");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"elements": ["a"]}                                              | it has no "tests"
            {"elements": ["a"], "tests": [{"failed": true, "covered": [1]}]} | covers element 1
            {"elements": ["a"], "tests": [{"covered": []}]}                  | needs both
            {"elements": [], "tests": [{"covered": ["0"]}]}                  | s.json:1: is not a spectrum: expected whole numbers at /tests/0/covered/0
            {"elements": [1]}                                                | expected text at /elements/0
            {"elements": ["a"                                                | cut off
            {"elements": [NaN]}                                              | token 'NaN')
            """)
    void badJsonIsRefused(String json, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("s.json"), json);

        assertThatThrownBy(() -> Spectra.read(file, warnings::add))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("s.json", message);
    }
}
