package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NamelessCasesTest {
    @TempDir
    private Path folder;

    @Test
    void casesWithoutANameGiveWayToThoseOfTestNg() throws IOException {
        assertThat(read("FAIL")).containsExactlyInAnyOrder("a.BTest#adds PASSED", "a.BTest#sums FAILED");
    }

    @Test
    void aFailureThatTestNgDoesNotShowStays() throws IOException {
        assertThat(read("PASS")).anyMatch(run -> run.endsWith("FAILED"));
    }

    private List<String> read(String statusInTestNg) throws IOException {
        String junit = "<testsuite name='s'><testcase classname='a.BTest' name='%1$s'/>"
                + "<testcase classname='a.BTest' name='%1$s'><failure message='no'/></testcase></testsuite>";
        Files.writeString(folder.resolve("TEST-TestSuite.xml"), junit.formatted("(a.BTest)"));
        Files.writeString(folder.resolve("Surefire test.xml"), junit.formatted(""));
        Files.writeString(folder.resolve("testng-results.xml"), """
                <testng-results><suite name="s"><test name="t"><class name="a.BTest">
                  <test-method name="adds" status="PASS"/><test-method name="sums" status="%s"/>
                </class></test></suite></testng-results>""".formatted(statusInTestNg));

        return Reports.read(List.of(folder), warning -> {}).runs().stream()
                .map(run -> run.test() + " " + run.result())
                .toList();
    }
}
