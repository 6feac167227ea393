package io.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.Reports;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.Gate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What a report means in the light of the reports before it. */
@ParameterizedClass
@ValueSource(booleans = {false, true})
class ReportHistoryTest {
    private static final Gate GATE = new Gate(Set.of(Gate.Condition.NEW));
    private static final String FAILURE = "<failure type='E' message='too slow'/>";

    @Parameter
    private boolean stored;

    @TempDir
    private Path folder;

    private FixDetector detector;
    private int builds;

    @BeforeEach
    void open() throws IOException {
        Files.createDirectories(folder.resolve("reports"));
        detector = stored ? FixDetector.stored(folder.resolve("ci.db")) : FixDetector.inMemory();
    }

    @Test
    void aRestoredReportIsJudgedButIsNoEvidence() throws IOException {
        record(dated(1, test("a.T", "x", FAILURE)));
        assertThat(GATE.passes(recordCopy(dated(1, test("a.T", "x", FAILURE))))).isFalse();
        record(dated(2, test("a.T", "x", "")));
        BuildReview restored = recordCopy(dated(2, test("a.T", "x", "")));

        assertThat(GATE.passes(restored)).isTrue();
        assertThat(restored.repeated()).isOne();
        assertThat(detector.issues()).singleElement().satisfies(issue -> {
            assertThat(issue.failures()).isOne();
            assertThat(issue.cleanRuns()).isOne();
        });
    }

    @Test
    void aFailureCountsBesideARestoredPassInAnotherShard() throws IOException {
        recordCopy(dated(1, test("a.T", "x", "")));
        Path restored = Files.writeString(folder.resolve("restored.xml"), dated(1, test("a.T", "x", "")));
        Path failed = Files.writeString(folder.resolve("failed.xml"), dated(2, test("a.T", "x", FAILURE)));
        detector.record(Build.builder("2", 2)
                .report(Reports.read(List.of(restored), warning -> {}).withShard("a"))
                .report(Reports.read(List.of(failed), warning -> {}).withShard("b"))
                .build());

        assertThat(detector.issues()).hasSize(1);
    }

    @Test
    void aLeftOverReportDoesNotHideThatItsTestsDidNotRun() throws IOException {
        Files.writeString(folder.resolve("reports/old.xml"), dated(1, test("a.U", "y", "")));
        record(dated(1, test("a.T", "x", "")));

        assertThat(record(dated(2, test("a.T", "x", ""))).missing())
                .map(missing -> missing.test().value())
                .containsExactly("a.U#y");
    }

    @Test
    void aProducerThatAlwaysWritesTheSameBytesGoesOnCounting() throws IOException {
        record(suite(test("a.T", "x", FAILURE)));
        for (int i = 0; i < 8; i++) {
            record(suite(test("a.T", "x", "")));
        }

        assertThat(detector.issues().get(0).cleanRuns()).isEqualTo(8);
    }

    @Test
    void passesOfTheGuardedTestsAreCleanBuildsOfASetUp() throws IOException {
        record(suite(test("a.T", "initializationError", FAILURE)));
        record(suite(test("a.T", "x", "")));
        record(suite(test("a.T", "x", "")));

        assertThat(detector.issues().get(0).cleanRuns()).isEqualTo(2);
    }

    @Test
    void soAreThoseOfASuiteWhoseTestsAreNotNamedForIt() throws IOException {
        record("<testsuite name='integration' errors='1'/>");
        record("<testsuite name='integration'>" + test("spec.cart_spec", "adds", "") + "</testsuite>");

        assertThat(detector.issues().get(0).cleanRuns()).isOne();
    }

    @Test
    void aKnownFlakeStaysKnownWhenSurefireBeginsToWriteDisplayNames() throws IOException {
        for (String className : List.of("a.T", "a.T$Empty")) {
            String method = "x" + className.length();
            for (String outcome : List.of("", FAILURE, "", "", FAILURE, "")) {
                record(surefire(test(className, method, outcome)));
            }
            BuildReview upgraded = record(surefire(test("An empty cart", method, FAILURE)));

            assertThat(upgraded.findings()).map(Finding::verdict).containsExactly(Verdict.KNOWN_FLAKY);
            assertThat(upgraded.findings().get(0).test().className()).isEqualTo(className);
        }
    }

    @Test
    void gradlesRetryOfAnInvocationIsKnownFromTheBuildBefore() throws IOException {
        String first = test("a.T", "[1] true", "");
        record(suite(first + test("a.T", "[2] false", "")));
        BuildReview retried =
                record(suite(first + test("a.T", "[2] false", FAILURE) + first + test("a.T", "[2] false", "")));

        assertThat(retried.findings()).map(Finding::passedOnRetry).containsExactly(true);
        assertThat(record(suite(first + test("a.T", "[2] false", ""))).missing())
                .isEmpty();
    }

    @Test
    void aSiblingOfAKnownFlakeThatFailsInTheSameWayIsKnown() throws IOException {
        for (String outcome : List.of("", FAILURE, "", "", FAILURE, "")) {
            record(suite(test("a.T", "x(int)[1]", outcome) + test("a.T", "x(int)[2]", "") + test("a.T", "y", "")));
        }
        BuildReview review = record(
                suite(test("a.T", "x(int)[1]", "") + test("a.T", "x(int)[2]", FAILURE) + test("a.T", "y", FAILURE)));

        assertThat(GATE.blockers(review)).map(finding -> finding.test().name()).containsExactly("y");
    }

    private BuildReview record(String xml) throws IOException {
        Files.writeString(folder.resolve("reports/report.xml"), xml);
        return record(folder.resolve("reports"));
    }

    private BuildReview recordCopy(String xml) throws IOException {
        return record(Files.writeString(folder.resolve("copy-" + builds + ".xml"), xml));
    }

    private BuildReview record(Path reports) throws IOException {
        builds++;
        return detector.record(Build.builder(Integer.toString(builds), builds)
                .report(Reports.read(List.of(reports), warning -> {}))
                .build());
    }

    private static String test(String className, String name, String body) {
        return "<testcase classname='" + className + "' name='" + name + "'>" + body + "</testcase>";
    }

    private static String suite(String cases) {
        return "<testsuite name='a.T'>" + cases + "</testsuite>";
    }

    private static String surefire(String cases) {
        return "<testsuite xmlns:xsi='x' xsi:noNamespaceSchemaLocation='surefire-test-report.xsd' name='a.T'>" + cases
                + "</testsuite>";
    }

    private static String dated(int day, String cases) {
        return "<testsuite name='a.T' timestamp='2026-01-0" + day + "T10:00:00' hostname='ci'>" + cases
                + "</testsuite>";
    }
}
