package io.fixdetect.ingest.jenkins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.ingest.Fixtures;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.ReadingTest;
import io.fixdetect.ingest.files.DiskFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgentReportsTest extends ReadingTest {
    private AgentReports read() throws IOException {
        Path report = write("junit-py312.xml", """
            <testsuite xsi:noNamespaceSchemaLocation='surefire-test-report.xsd' name='a.T' timestamp='2026-01-05T10:00:00' hostname='h'>
              <testcase classname='The cart' name='adds' time='0.000123'><flakyError type='E' message='é "m"'>t</flakyError></testcase>
            </testsuite>""");
        Path other = write("b.xml", "<testsuite name='all'>" + Fixtures.passed("x") + "</testsuite>");
        Path summary = write("TEST-summary.xml", "<failsafe-summary/>");
        return AgentReports.read("7", List.of("linux", "test"), List.of(report, other, summary), warnings::add);
    }

    @Test
    void allThatWasReadComesBack() throws IOException {
        AgentReports read = read();

        assertThat(read.paths()).hasSize(2);
        assertThat(read.files().get(0).formerIds()).isNotEmpty();
        assertThat(read.files().get(1).workingSuites()).isNotEmpty();
        assertThat(AgentReports.decode(DiskFile.of(Fixtures.write(dir.resolve("r.json.gz"), read.encode()))))
                .isEqualTo(read);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "null",
                "[]",
                "{}",
                "{\"stages\": [], \"paths\": [], \"complete\": true, \"files\": [{}]}",
                "{\"step"
            })
    void aDamagedFileIsRefusedByName(String json) throws IOException {
        Path file = Fixtures.write(dir.resolve("r.json.gz"), Fixtures.gzip(json));

        assertThatThrownBy(() -> AgentReports.decode(DiskFile.of(file)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("r.json.gz");
    }
}
