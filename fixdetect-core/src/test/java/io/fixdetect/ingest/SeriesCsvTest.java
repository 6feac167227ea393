package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SeriesCsvTest {
    @TempDir
    private Path folder;

    private final List<Warning> warnings = new ArrayList<>();

    private SeriesCsv read(String text, String column, String exposure) throws IOException {
        Path file = Files.writeString(folder.resolve("s.csv"), text.replace("/", "\r\n"));
        return SeriesCsv.read(file, column, exposure, warnings::add);
    }

    private static double[] values(SeriesCsv csv) {
        return IntStream.range(0, csv.series().length())
                .mapToDouble(csv.series()::value)
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "value/1.234/-2/1200.5",
                "1.234/-2/1200.5",
                ",0/0,1.234/1,-2/2,1200.5",
                "\uFEFF\"Time\"/1.234/-2e0/\"1,200.5\"/",
                "value/1,234/-2/1200,5",
                "Latency in 2030//day;ms/Mon;1,234/Tue;\u22122/Wed;1.200,5",
                "sep=;/day;ms/Mon;1.234/Tue;-2/Wed;+1200.5",
                "n\tms/1\t1.234/2\t-2/3\t1200.5",
                "value,note/1.234,\"a, b\"/-2,/1200.5,c",
                "ms,build/1.234,1/-2,2/1200.5,3",
                "build,ms/11,1200.5/10,-2/9,1.234",
                "day,ms/1 Apr 2026,1200.5/30 Mar 2026,1.234/31 Mar 2026,-2",
                "host,when,ms/a,01.04.2026,1200.5/b,31.03.2026,-2/c,30.03.2026,1.234",
                "timestamp,value/1774000002,1200.5/1774000000,1.234/1774000001,-2",
                "version,ms/1.10,1200.5/1.9,-2/1.8,1.234"
            })
    void readsAColumnAsPeopleSaveIt(String text) throws IOException {
        assertThat(values(read(text, null, null))).containsExactly(1.234, -2, 1200.5);
        assertThat(warnings).isEmpty();
    }

    @Test
    void rowsWithoutAValueKeepTheirNumbers() throws IOException {
        SeriesCsv csv = read("day,ms/a,NaN/b,1/c,/d,NA/e,2", null, null);

        assertThat(values(csv)).containsExactly(1, 2);
        assertThat(csv.row(1)).isEqualTo(4);
        assertThat(csv.label(1)).contains("e");
        assertThat(warnings).singleElement().asString().contains("left out 3 of 5 rows");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Day,Load Time/Mon,/Tue,1", "Loads/Day,Load Time/Mon/Tue,1", "Load Time,Day/,Mon/1,Tue"})
    void aFirstRowWithoutAValueIsNotTheHeader(String text) throws IOException {
        SeriesCsv csv = read(text, null, null);

        assertThat(csv.name()).isEqualTo("Load Time");
        assertThat(csv.row(0)).isEqualTo(1);
        assertThat(csv.label(0)).contains("Tue");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            value,runs/1,2                                    | the column "runs" is ignored
            free,ms/9,1/8,1/7,1/6,1/5,1/4,1/3,1/2,1/1,1/0,1   | the column free only falls
            ms/1/""/2                                         | do not count the empty rows
            """)
    void warnsOfWhatMayNotBeMeant(String text, String warning) throws IOException {
        read(text, null, null);

        assertThat(warnings).singleElement().asString().contains(warning);
    }

    @Test
    void indexesCountFromTheOldestRowHoweverTheFileIsSorted() throws IOException {
        SeriesCsv csv = read("day,ms/3 Mar 2026,7/2 Mar 2026,/1 Mar 2026,5", null, null);

        assertThat(values(csv)).containsExactly(5, 7);
        assertThat(csv.row(1)).isEqualTo(2);
        assertThat(csv.label(1)).contains("3 Mar 2026");
    }

    @Test
    void readsCountsOutOfTheirExposures() throws IOException {
        assertThat(values(read("day,runs,failed/a,10,1/b,0,0/c,4,2", "Failed", "runs")))
                .containsExactly(0.1, 0.5);
        assertThatThrownBy(() -> read("runs,failed/0,1", "failed", "runs"))
                .hasMessageContaining("s.csv:2: failed \"1\"");
        assertThatThrownBy(() -> read("a,b/0,1", "c", null)).hasMessageContaining("has no column c, only a, b");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            value/1/soon    | s.csv:3: value "soon" is no clear number
            1/Infinity      | s.csv:2: column1 "Infinity"
            a,b/d1,?/d2,1   | s.csv:2: b "?" is no clear number
            value/inf/1     | s.csv:2: value "inf"
            d1,#REF!/d2,1   | s.csv:1: column2 "#REF!"
            a,b/x,1/Total,1 | s.csv:3: the row sums up the others
            value/1/1e200   | s.csv:3:
            value           | has no row with a number
            value/NaN       | the column value has no number
            ms,k/5,1/4,2/5,3/4,4/5,5/4,6/5,7/4,8/5,9/4,10 | the column k counts up or down
            d;ms/a;998/b;1.002 | s.csv:3: ms "1.002" may have a decimal point or one between the thousands
            n,a,b/1,2,3     | name the column to read, one of n, a, b
            """)
    void saysWhatIsWrongAndWhere(String text, String message) {
        assertThatThrownBy(() -> read(text, null, null))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
