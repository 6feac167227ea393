package io.fixdetect.ingest;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.ingest.csv.RowOrder;
import io.fixdetect.model.CrashPeriod;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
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

    private List<String> inOrder(String column, String names) throws IOException {
        String rows = Stream.of(names.split(" > "))
                .map(name -> '"' + name + "\",5,1\n")
                .collect(joining());
        return CrashCsv.read(Files.writeString(folder.resolve("c.csv"), column + ",exposure,crashes\n" + rows)).stream()
                .map(CrashPeriod::name)
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            period  | 12/31/2025 > 03/30/2026 > 04/01/2026
            period  | 31/12/2025 > 30/03/2026 > 1/4/2026
            period  | 01/03/2026 > 02/03/2026 > 03/03/2026
            period  | 31122025 > 30032026 > 1042026
            period  | 20251231 > 20260330 > 20260401
            period  | 30/03/26 > 31/03/26 > 01/04/26
            period  | 26/03/30 > 26/03/31 > 26/04/01
            period  | 31.12.2025 > 30.03.2026 > 01.04.2026
            period  | 31 Dec 2025 > 30 Mar 2026 > 1 Apr 2026
            period  | Dec 31, 2025 > March 30, 2026 > Apr 1, 2026
            period  | 31 déc. 2025 > 30 mars 2026 > 1 avr. 2026
            period  | Mon 3/30/2026 11:00 AM > Mon 3/30/2026 1:00 PM > Tue 3/31/2026 12:00 AM
            period  | 2026-03-30T12:00:00+02:00 > 2026-03-30T11:00:00Z > 2026-03-30T07:00:00-05:00
            period  | 30-Dec > 31-Dec > 1-Jan
            period  | Nov 2025 > Dec 2025 > Jan 2026
            period  | 11/2025 > 12/2025 > 01/2026
            period  | Q4 2025 > Q1 2026 > Q2 2026
            period  | 2025-W52 > 2026-W01 > 2026-W02
            period  | 46110.5 > 46111 > 46111.25
            period  | Week 9 > Week 10 > Week 11
            version | 4.9 > 4.10-beta2 > 4.10-rc1 > 4.10 > 4.10 (812) > 4.10.1
            version | Shop 1.9 > Shop 1.10 > Shop 2.0
            version | 30.03.2026 > 31.03.2026 > 01.04.2026
            version | build-9 > build-10 > build-11
            """)
    void aFileThatIsNewestFirstGivesTheSamePeriods(String column, String oldestFirst) throws IOException {
        List<String> names = List.of(oldestFirst.split(" > "));

        assertThat(inOrder(column, oldestFirst)).isEqualTo(names);
        assertThat(inOrder(column, String.join(" > ", RowOrder.reversed(names))))
                .isEqualTo(names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            02/03/2026 > 03/02/2026              | c.csv:2: period "02/03/2026" may have the day or the month first
            2026-03-02 > 2026-02-30 > 2026-02-01 | c.csv:3: period "2026-02-30" is no date
            1 Apr > 1 Mar > 2 Apr                | c.csv:3: period "1 Mar" has no year
            51 > 52 > 1 > 2                      | c.csv:4: period "1" looks like a count that starts again
            wk 2 > wk 1 > wk 52 > wk 51 > wk 50  | c.csv:3: period "wk 1" is lower than the one before
            """)
    void anOrderThatIsNotClearIsRefusedByName(String periods, String message) {
        assertThatThrownBy(() -> inOrder("period", periods)).hasMessageContaining(message);
    }

    @Test
    void versionsWithoutNumbersFollowTheirFirstPeriods() throws IOException {
        assertThat(read("version,date,exposure,crashes/pie,2 Apr 2026,5,0/oreo,1 Apr 2026,5,0/oreo,31 Mar 2026,5,0"))
                .extracting(CrashPeriod::name)
                .containsExactly("oreo (31 Mar 2026)", "oreo (1 Apr 2026)", "pie (2 Apr 2026)");
    }

    @Test
    void readsColumnsUnderTheirUsualNamesAndNamesTheOthers() throws IOException {
        List<Warning> warnings = new ArrayList<>();
        Path saved = Files.writeString(
                folder.resolve("saved.csv"),
                "App version,Sessions,Crash count,Exception,Error message,Stack trace,Owner\na,5,1,E,no,at a.B.c(B.java:1),Ann");

        assertThat(CrashCsv.read(saved, warnings::add))
                .isEqualTo(read("version,exposure,crashes,type,message,trace/a,5,1,E,no,at a.B.c(B.java:1)"));
        assertThat(warnings).singleElement().asString().endsWith("the column \"Owner\" is ignored");
    }

    @Test
    void aColumnCalledExceptionMayHoldAllThatItPrints() throws IOException {
        assertThat(read("version,exposure,crashes,Exception/a,5,1,a.Late: after 31 ms"))
                .isEqualTo(read("version,exposure,crashes,trace/a,5,1,a.Late: after 31 ms"));
    }

    @Test
    void crashesThatOnlyAnUnknownColumnTellsApartAreRefused() {
        assertThatThrownBy(() -> read("version,exposure,crashes,Fehler/a,5,1,E/a,5,2,F"))
                .hasMessageContainingAll("c.csv:3", "\"Fehler\"", "would be one issue");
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
