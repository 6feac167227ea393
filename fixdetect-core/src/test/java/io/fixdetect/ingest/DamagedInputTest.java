package io.fixdetect.ingest;

import static io.fixdetect.ingest.Fixtures.failed;
import static io.fixdetect.ingest.Fixtures.passed;
import static io.fixdetect.ingest.Fixtures.suite;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.values.NaturalOrder;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DamagedInputTest {
    private static final byte[] REPORT = ("<?xml version='1.0'?><testsuites>"
                    + suite(passed("é"), passed("x"), failed("x"), passed("y"))
                    + suite(failed("y"), Fixtures.testCase("z", "<flakyError><![CDATA[a]]>&amp;</flakyError>"))
                    + "</testsuites>")
            .getBytes(UTF_8);
    private static final byte[] CSV =
            "build,test,outcome,time,duration\n1,\"a\",fail,2024-05-01,0.5\n2,a,ok,1714564800,1\n".getBytes(UTF_8);

    @Test
    void aReportCutAtAnyByteGivesNoPassAndSaysSo() throws IOException {
        for (int length = 0; length < REPORT.length; length++) {
            assertThat(readOrRefuse(Arrays.copyOf(REPORT, length), ".xml")).allSatisfy(report -> {
                assertThat(report.complete()).isFalse();
                assertThat(report.runs()).map(TestRun::result).isNotEmpty().doesNotContain(Result.PASSED);
            });
        }
    }

    @Property(seed = "1", tries = 1000)
    void aChangedByteIsReadOrRefused(@ForAll boolean xml, @ForAll @IntRange(max = 999) int position, @ForAll byte value)
            throws IOException {
        byte[] content = (xml ? REPORT : CSV).clone();
        content[position % content.length] = value;

        assertThat(readOrRefuse(content, xml ? ".xml" : ".csv"))
                .allSatisfy(
                        report -> assertThat(report.runs()).map(TestRun::test).doesNotHaveDuplicates());
    }

    @Property(seed = "2")
    void naturalOrderIsNumericOrder(@ForAll @IntRange(max = 5000) int a, @ForAll @IntRange(max = 5000) int b) {
        assertThat(Integer.signum(NaturalOrder.compare("b" + a + "x", "b" + b + "x")))
                .isEqualTo(Integer.compare(a, b));
    }

    private static List<Report> readOrRefuse(byte[] content, String suffix) throws IOException {
        Path file = Files.write(Files.createTempFile("damaged", suffix), content);
        List<Report> reports = new ArrayList<>();
        try {
            History.read(file, build -> reports.addAll(build.reports()), warning -> {});
        } catch (InputException e) {
            assertThat(e).hasMessageStartingWith(file.toString());
        } finally {
            Files.delete(file);
        }
        return reports;
    }
}
