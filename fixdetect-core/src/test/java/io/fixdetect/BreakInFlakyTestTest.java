package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.History;
import io.fixdetect.model.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From the reports to the gate: a flake is excused wherever its line moves, and a break in the same test is not. */
class BreakInFlakyTestTest {
    private static final String PYTEST = """
            <failure message="assert %2$s">def test_checkout():
            &gt;       assert %1$s
            E       assert %2$s

            tests/test_shop.py:%3$d: AssertionError</failure>""";

    private static final String PLAYWRIGHT = """
            <failure message="pay.spec.ts:3:1 pays" type="FAILURE">pay.spec.ts:3:1 pays

            TimeoutError: locator.click: Timeout 5000ms exceeded.
            Call log:
              - waiting for %s

                at /app/tests/pay.spec.ts:%d:40</failure>""";

    @TempDir
    private Path folder;

    @Test
    void anotherAssertionIsNew() throws IOException {
        assertOnlyTheBreakIsNew(
                PYTEST.formatted("len(idle) &lt; 4", "4 &lt; 4", 14),
                PYTEST.formatted("len(idle) &lt; 4", "5 &lt; 4", 19),
                PYTEST.formatted("order.total == 90", "80 == 90", 19));
    }

    @Test
    void anotherLocatorIsNew() throws IOException {
        assertOnlyTheBreakIsNew(
                PLAYWRIGHT.formatted("getByTestId('spinner')", 6),
                PLAYWRIGHT.formatted("getByTestId('spinner')", 11),
                PLAYWRIGHT.formatted("getByRole('button', { name: 'Pay' })", 11));
    }

    private void assertOnlyTheBreakIsNew(String flake, String movedFlake, String broken) throws IOException {
        List<String> results = List.of(flake, "", flake, "", movedFlake, "", broken);
        for (int i = 0; i < results.size(); i++) {
            Files.writeString(
                    Files.createDirectory(folder.resolve(Integer.toString(i + 1)))
                            .resolve("results.xml"),
                    "<testsuite name='shop'><testcase classname='shop' name='test_checkout' time='1.%d'>%s</testcase></testsuite>"
                            .formatted(i, results.get(i)));
        }
        FixDetector detector = FixDetector.inMemory();
        List<Finding> findings = new ArrayList<>();

        History.read(folder, build -> findings.addAll(detector.record(build).findings()), warning -> {});

        assertThat(findings).extracting(Finding::verdict).endsWith(Finding.Verdict.KNOWN_FLAKY, Finding.Verdict.NEW);
        assertThat(detector.issues()).hasSize(2);
    }
}
