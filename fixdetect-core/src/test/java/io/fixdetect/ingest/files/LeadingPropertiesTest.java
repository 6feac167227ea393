package io.fixdetect.ingest.files;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Reports;
import io.fixdetect.ingest.Warning;
import io.fixdetect.model.Report;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LeadingPropertiesTest {
    private static final String PROPERTIES =
            "<properties>\n<property name='a' value='1'/>\n<property name='b' value='%s'/>\n</properties>";
    private static final String FAILED_CASE = "<testcase classname='a.B' name='c'><failure>%s</failure></testcase>";

    private final List<Warning> warnings = new ArrayList<>();

    @TempDir
    private Path folder;

    @Test
    void aStrayCharacterInAPropertyCostsNothing() throws IOException {
        Report report = read(PROPERTIES.formatted("x & \001") + FAILED_CASE.formatted(""));

        assertThat(report.complete()).isTrue();
        assertThat(report.runs()).hasSize(1);
    }

    @Test
    void errorsBelowThePropertiesKeepTheirLine() throws IOException {
        read(PROPERTIES.formatted("2") + FAILED_CASE.formatted("") + "\n<testcase name=>");

        assertThat(warnings).extracting(Warning::line).containsExactly(5);
    }

    @Test
    void textThatLooksLikePropertiesIsKept() throws IOException {
        String quoted = PROPERTIES.formatted("2");

        Report report = read(FAILED_CASE.formatted("<![CDATA[" + quoted + "]]>"));

        assertThat(report.runs().get(0).attempts().get(0).failure().trace()).isEqualTo(quoted);
    }

    @Test
    void propertiesLongerThanTheSearchAreLeftToTheParser() throws IOException {
        Report report = read(PROPERTIES.formatted("x".repeat(100_000)) + FAILED_CASE.formatted(""));

        assertThat(report.runs()).hasSize(1);
    }

    private Report read(String content) throws IOException {
        Path file =
                Files.writeString(folder.resolve("TEST-a.xml"), "<testsuite name='a.B'>" + content + "</testsuite>");
        return Reports.read(List.of(file), warnings::add);
    }
}
