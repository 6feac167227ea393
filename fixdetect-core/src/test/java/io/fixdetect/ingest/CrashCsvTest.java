package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.model.CrashPeriod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrashCsvTest {
    @TempDir
    private Path folder;

    private List<CrashPeriod> read(String text) throws IOException {
        return CrashCsv.read(Files.writeString(folder.resolve("c.csv"), text.replace('/', '\n')));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "version,exposure,crashes,type/a,1200.5,1000,E/a,1200.5,2,E",
                "Version,Exposure,Crashes,Type/a,\"1,200.5\",\"1,002\",E",
                "Report/version;exposure;crashes;type/a;1.200,5;1 002;E"
            })
    void readsNumbersAsSpreadsheetsWriteThemAndAddsUpRows(String text) throws IOException {
        CrashPeriod period = read(text).get(0);

        assertThat(period.exposure()).isEqualTo(1200.5);
        assertThat(period.crashes()).extracting(CrashPeriod.Crash::count).containsExactly(1002L);
    }

    @Test
    void refusesARowThatLacksThePeriodOfTheOthers() {
        assertThatThrownBy(() -> read("version,period,exposure,crashes/1,a,5,1/Gesamt,,5,1"))
                .hasMessageContaining("c.csv:3: some rows have a period and others none");
    }

    @Test
    void sortsWhatIsPlainlyOrderedAndNothingElse() throws IOException {
        assertThat(read("version,period,exposure,crashes/1.10,2030-01-02,5,0/1.9,2030-01-02,5,0/1.9,2030-01-01,5,0"))
                .extracting(CrashPeriod::name)
                .containsExactly("1.9 (2030-01-01)", "1.9 (2030-01-02)", "1.10 (2030-01-02)");
        assertThat(read("version,exposure,crashes/old,5,0/new,5,0"))
                .extracting(CrashPeriod::name)
                .containsExactly("old", "new");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a,5,1/a,6,1 | c.csv:3: exposure "6" differs from that in line 2
            ,5,1        | neither a version nor a period
            a,5,1/Total,5,1 | c.csv:3: the row is a total
            a,0,1       | crashes but no exposure
            a,5,1.5     | not a whole number
            a,-5,1      | is no clear number
            a,1e999,1   | is no clear number
            """)
    void refusesRowsThatMakeNoSense(String rows, String message) {
        assertThatThrownBy(() -> read("version,exposure,crashes/" + rows)).hasMessageContaining(message);
    }
}
