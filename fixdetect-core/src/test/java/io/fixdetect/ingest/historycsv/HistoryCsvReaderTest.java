package io.fixdetect.ingest.historycsv;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Fixtures;
import io.fixdetect.ingest.HistoryContract;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputLimits;
import io.fixdetect.ingest.values.Timestamps;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HistoryCsvReaderTest extends HistoryContract {
    private static final String HEADER = "build,test,outcome\n";
    private static final String CLEAN = HEADER + "1,café,fail\n1,b,skip\n2,café,pass\n";

    @Override
    protected Path writeHistory(Map<Integer, String> attemptsByBuild) throws IOException {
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
                ("```csv\n" + CLEAN + "```\n").getBytes(UTF_8),
                CLEAN.replace("2,café", "2,cafe\u0301").getBytes(UTF_8),
                CLEAN.replace(HEADER, "Build #,Test Name,Status\n").getBytes(UTF_8),
                (HEADER + "2,café,pass\n1,café,fail\n1,b,skip\n").getBytes(UTF_8),
                (HEADER + "1,café,fail\n2,café,pass\n1,b,skip\n").getBytes(UTF_8),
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
            1,a,fail/2,a,pass/1,a,pass | r.csv:4: the rows of build 1 are not together
            x,a,pass/y,a,pass/x,b,pass | r.csv:4: the rows of build x are not together
            2,a,pass/1,a,pass/1,a,fail | r.csv:4: the builds are not oldest first, so it is not clear whether a passed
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
                write("r.csv", HEADER + "1," + "x".repeat(2 * InputLimits.CSV_CELL_CHARS) + ",pass"),
                "r.csv:2",
                "limit");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 50_000})
    void aCutOffGzipIsRefused(int rows) throws IOException {
        byte[] whole = Fixtures.gzip(HEADER + "1,a,pass\n".repeat(rows));

        assertRefused(Fixtures.write(dir.resolve("r.csv"), Arrays.copyOf(whole, whole.length - 12)), "cut off");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10 9 8                                         | 8 9 10
            1 10 2                                         | 1 2 10
            build-2 build-10 build-1                       | build-1 build-2 build-10
            12 pr-3 11 10                                  | 10 11 pr-3 12
            nightly_3 nightly_2 nightly_1                  | nightly_1 nightly_2 nightly_3
            04/01/2026 03/31/2026 03/30/2026               | 03/30/2026 03/31/2026 04/01/2026
            x@2024-05-02 y@2024-05-01                      | y x
            x@30.03.2026 y@02.04.2026 z@31.03.2026         | x z y
            x@02/05/2024 y@01/05/2024                      | y x
            9@2024-05-01 3@2024-05-02                      | 9 3
            1@2024-05-02 2@2024-05-01                      | 1 2
            1@2024-05-02 2@2024-05-01 3@2024-05-09 p@2024-05-03 | 1 2 p 3
            9f2c1e7 41d0b3a 07ac2f0                        | 9f2c1e7 41d0b3a 07ac2f0
            """)
    void buildsArePutInTheOrderOfTheirNumbersOrTimes(String listed, String expected) throws IOException {
        StringBuilder csv = new StringBuilder("test,outcome,build,time\n");
        Stream.of(listed.split(" ")).forEach(build -> csv.append("a,ok," + build.replace('@', ',') + "\n"));

        List<Build> builds = history(write("r.csv", csv.toString()));

        assertThat(builds).map(Build::id).containsExactly(expected.split(" "));
        assertThat(builds).map(Build::order).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void anOrderThatIsNotClearIsNamed() throws IOException {
        assertRefused(
                write("a.csv", "build,test,outcome,time\nx,a,ok,02/03/2026\ny,a,ok,03/02/2026"),
                "a.csv:2: time \"02/03/2026\" may have the day or the month first");
        assertThat(history(write("b.csv", HEADER + "1001,a,ok\n7,a,ok\n1002,a,ok")))
                .map(Build::id)
                .containsExactly("1001", "7", "1002");
        assertOneWarning("b.csv:3", "number falls");
    }

    @Test
    void aFileSortedByTestIsReadInBatchesThatFitInMemory() throws IOException {
        List<String> rows = IntStream.range(0, 120)
                .mapToObj(row -> (1 + row / 3) + ",t" + row % 3 + (row % 7 == 0 ? ",fail\n" : ",pass\n"))
                .toList();
        Path byTest = write(
                "sorted.csv",
                HEADER
                        + rows.stream()
                                .sorted(Comparator.comparing(row -> row.split(",", -1)[1]))
                                .collect(joining()));
        List<Build> builds = new ArrayList<>();

        new HistoryCsvReader(DiskFile.of(byTest), warnings::add).read(read -> builds.add(read.build()), 2_000);

        assertThat(builds).hasSize(40).isEqualTo(history(write("clean.csv", HEADER + String.join("", rows))));
    }

    @Test
    void columnsAreReadUnderTheirUsualNamesAndAllOthersAreNamed() throws IOException {
        List<Build> clean = history(write("clean.csv", """
                build,test,outcome,time,duration,commit,branch,variant,type,message,trace
                7,a.T#x,fail,2026-03-30T14:05:00Z,1.5,c7,pool,linux-17,E,no,at a.T.x(T.java:1)
                """));

        assertThat(history(write("saved.csv", """
                Run ID,Class name,Name,Result,Date,Time,Duration (ms),SHA,Branch name,OS,JDK,Exception,Error message,Stack trace,Owner,Agent
                7,a.T,x,fail,3/30/2026,2:05 PM,1500,c7,pool,linux,17,E,no,at a.T.x(T.java:1),Ann,big
                """))).isEqualTo(clean);
        assertOneWarning("saved.csv:1: the columns \"Owner\", \"Agent\" are ignored");
    }

    @Test
    void aColumnsOwnNameWinsOverAnotherSpelling() throws IOException {
        Path csv = write("r.csv", "build,name,status,test,outcome\n1,nightly,completed,a,pass");

        assertThat(history(csv)).flatMap(Fixtures::runs).containsExactly("a P");
        assertOneWarning("\"name\", \"status\" are ignored");
    }

    @Test
    void aBranchOrVariantTypedInAnotherCaseIsTheUsualOne() throws IOException {
        List<Build> builds = history(write(
                "r.csv",
                "build,test,outcome,branch,variant\n1,a,ok,Develop,mac\n2,a,ok,develop,Mac\n3,a,ok,develop,mac"));

        assertThat(builds)
                .map(build -> build.branch().orElseThrow() + " "
                        + build.reports().get(0).variant())
                .containsOnly("develop mac");
    }

    @Test
    void theFirstRowDecidesABuildsBranchAndAnotherIsNamed() throws IOException {
        Path csv = write("r.csv", "build,test,outcome,branch\n1,a,ok,main\n1,b,ok,PR-1\n1,c,ok,PR-1");

        assertThat(history(csv)).map(build -> build.branch().orElseThrow()).containsExactly("main");
        assertOneWarning("r.csv:3: build 1 is of the branch main, but this row says PR-1");
    }

    @Test
    void cellsThatWouldBeMisreadInSilenceAreRefused() throws IOException {
        assertRefused(
                write("a.csv", "build,test,outcome,branch\n1,a,fail,main\n2,a,ok,main\n1,b,ok,PR-1"),
                "a.csv:4: build 1 is of the branch main, but this row says PR-1");
        assertRefused(
                write("b.csv", "build,test,outcome,selected\n1,a,ok,some"),
                "selected \"some\" is neither true nor false");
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
    @ValueSource(
            strings = {
                "1714564800000",
                "1714564800.0",
                "2024-05-01 12:00",
                "2024-05-01T14:00:00+0200",
                "2024-05-01 12:00:00 UTC",
                "1 May 2024 12:00",
                "May 1st, 2024 at 12:00 PM",
                "01.05.2024 12:00",
                "1. Mai 2024, 12:00",
                "01-May-24 12:00",
                "Wed, 01 May 2024 12:00:00 GMT",
                "Wed May 1 14:00:00 2024 +0200",
                "Wed May 01 14:00:00 CEST 2024",
                "2024年5月1日 12:00",
                "2024-05-01T17:30:00+05:30"
            })
    void timesAreReadInEveryClearForm(String time) {
        assertThat(Timestamps.parse(time)).contains(TIME);
    }
}
