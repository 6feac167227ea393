package io.fixdetect.ingest;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvHistoryTest extends HistoryContract {
    private static final String HEADER = "build,test,outcome\n";
    private static final String CLEAN = HEADER + "1,café,fail\n1,b,skip\n2,café,pass\n";

    @Override
    Path writeHistory(Map<Integer, String> attemptsByBuild) throws IOException {
        StringBuilder csv = new StringBuilder("test,build,outcome,duration,time,commit,branch,message,trace\n");
        Map<Integer, String> outcomes = Map.of((int) 'P', "OK", (int) 'F', "FAILED", (int) 'S', "Not run");
        attemptsByBuild.forEach((id, attempts) -> attempts.chars()
                .forEach(letter -> csv.append("a.T#x,%d,%s,0.5,%d,c%d,main,\"%s\",\"%s\"\n"
                        .formatted(
                                id,
                                outcomes.get(letter),
                                TIME.getEpochSecond(),
                                id,
                                MESSAGE.replace("\"", "\"\""),
                                TRACE))));
        return Fixtures.write(dir.resolve("runs"), Fixtures.gzip(csv.toString()));
    }

    static Stream<byte[]> savedForms() {
        return Stream.of(
                CLEAN.replace(',', ';').getBytes(Charset.forName("windows-1252")),
                ("\uFEFF" + CLEAN.replace(',', '\t')).getBytes(UTF_16LE),
                CLEAN.getBytes(UTF_16BE),
                ("\uFEFF" + CLEAN.replace("\n", "\r\n")).getBytes(UTF_8),
                CLEAN.replace('\n', '\r').getBytes(UTF_8),
                ("sep=:\n" + CLEAN.replace(',', ':')).getBytes(UTF_8),
                ("Results; \"nightly\n,,\n" + CLEAN.replace("\n", ",\n\n,,\n")).getBytes(UTF_8),
                CLEAN.replace(HEADER, "\"Build\",TEST,Outcome\n")
                        .replace(",", " , ")
                        .getBytes(UTF_8),
                CLEAN.replace("\n2", "\n\uFEFF" + HEADER + "2").strip().getBytes(UTF_8));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void aFileAsPeopleSaveItGivesTheCleanResult(byte[] content) throws IOException {
        assertThat(history(Fixtures.write(dir.resolve("saved.csv"), content)))
                .hasSize(2)
                .isEqualTo(history(write("clean.csv", CLEAN)));
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,a,pass//1,b,maybe | r.csv:4: unknown outcome "maybe"
            1,"a/b",pass/1,,pass | r.csv:4: the row has no test
            1,f(a,b),pass | r.csv:2: the row has 4 cells
            1,a,pass/1,"b,pass/2,a,pass | r.csv:3: a quote is not closed
            1,a,pass/2,a,pass/1,b,pass | r.csv:4: the rows of build 1 are not together
            10,a,pass/9,a,pass/8,a,fail | r.csv:3: the builds are newest first
            / | has a header but no rows
            """)
    void faultsAreNamedWithTheirLine(String rows, String message) throws IOException {
        assertRefused(write("r.csv", HEADER + rows.replace('/', '\n')), message);
    }

    @Test
    void headerFaultsAreNamed() throws IOException {
        assertRefused(write("a.csv", "Title\nbuild,test,state\n"), "a.csv:2: the header has no column outcome");
        assertRefused(write("b.csv", "build,test,outcome,Test\n"), "column test twice");
        assertRefused(write("c.csv", ""), "empty");
    }

    @Test
    void aHugeCellIsRefused() throws IOException {
        assertRefused(
                write("r.csv", HEADER + "1," + "x".repeat(2 * Limits.CSV_CELL_CHARS) + ",pass"), "r.csv:2", "limit");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 50_000})
    void aCutOffGzipIsRefused(int rows) throws IOException {
        byte[] whole = Fixtures.gzip(HEADER + "1,a,pass\n".repeat(rows));

        assertRefused(Fixtures.write(dir.resolve("r.csv"), Arrays.copyOf(whole, whole.length - 12)), "cut off");
    }

    @Test
    void timesDecideWhetherTheFileIsNewestFirst() throws IOException {
        String header = "build,test,outcome,time\n";

        assertRefused(write("a.csv", header + "x,a,ok,2024-05-02\ny,a,ok,2024-05-01"), "newest first");
        assertThat(history(write("b.csv", header + "9,a,ok,2024-05-01\n3,a,ok,2024-05-02")))
                .map(Build::order)
                .containsExactly(9L, 10L);
        assertThat(warnings).isEmpty();
    }

    @Test
    void numbersSortedAsTextGiveAWarning() throws IOException {
        assertThat(history(write("r.csv", HEADER + "1,a,ok\n10,a,ok\n2,a,ok")))
                .map(Build::order)
                .containsExactly(1L, 10L, 11L);
        assertOneWarning("r.csv:4", "number falls");
    }

    @Test
    void variantsAndShardsAreSeparateReports() throws IOException {
        Path csv = write(
                "r.csv",
                "build;test;outcome;variant;shard;duration\n1;a;fail;linux;1;1,250\n1;a;pass;linux;2\n1;a;pass;mac;1");

        List<Report> reports = history(csv).get(0).reports();

        assertThat(reports)
                .map(report -> report.variant() + report.shard() + Fixtures.runs(report))
                .containsExactly("linux1[a F]", "linux2[a P]", "mac1[a P]");
        assertThat(reports.get(0).runs().get(0).duration()).contains(Duration.ofMillis(1250));
    }

    @ParameterizedTest
    @CsvSource({"time,01/02/2024", "time,45296.5", "time,2024-02-30", "duration,'1,234'", "duration,-1"})
    void anUnclearOptionalValueGivesOneWarning(String column, String value) throws IOException {
        String cells = ",a,pass,\"" + value + "\"\n";

        Build build = history(write("r.csv", "build,test,outcome," + column + "\n1" + cells + "2" + cells))
                .get(1);

        assertThat(build.time()).isEmpty();
        assertThat(build.reports().get(0).runs().get(0).duration()).isEmpty();
        assertOneWarning("r.csv:2", value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1714564800000", "1714564800.0", "2024-05-01 12:00", "2024-05-01T14:00:00+0200"})
    void timesAreReadInEveryClearForm(String time) {
        assertThat(Times.parse(time)).contains(TIME);
    }
}
