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
                "value,other,note/1.234,7,\"a, b\"/-2,7,/1200.5,7,c"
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
            ms,build/5,1/4,2/5,3/4,4/5,5/4,6/5,7/4,8/5,9/4,10 | took the column build, which only rises
            day,ms/2030-01-02,1/2030-01-01,2                  | the dates fall
            ms/1/""/2                                         | do not count the empty rows
            """)
    void warnsOfWhatMayNotBeMeant(String text, String warning) throws IOException {
        read(text, null, null);

        assertThat(warnings).singleElement().asString().contains(warning);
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
            n,a,b/1,2,3     | name the column to read, one of n, a, b
            """)
    void saysWhatIsWrongAndWhere(String text, String message) {
        assertThatThrownBy(() -> read(text, null, null))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }
}
