package io.fixdetect.ingest.format;

import static io.fixdetect.ingest.Fixtures.failed;
import static io.fixdetect.ingest.Fixtures.passed;
import static io.fixdetect.ingest.Fixtures.runs;
import static io.fixdetect.ingest.Fixtures.suite;
import static io.fixdetect.ingest.Fixtures.testCase;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.ingest.ReadingTest;
import io.fixdetect.ingest.Reports;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the same elements mean from one tool and from another. */
class JUnitDialectTest extends ReadingTest {
    private static final String FAILURE = "<failure message='boom'>trace</failure>";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <testcase classname='a.T' name='x'><aborted/></testcase>              | S | true
            <testcase classname='a.T' name='x' status='notrun'/>                  | S | true
            <testcase classname='a.T' name='x' status='run' result='suppressed'/> | S | true
            <testcase classname='a.T' name='x' status='Failed'/>                  | F | true
            <testcase classname='a.T' name='x' status='passed'/>                  | P | true
            <testcase classname='a.T' name='x'><system-out>a</system-out></testcase> | P | true
            <testcase classname='a.T' name='x' status='exploded'/>                | S | false
            <testcase classname='a.T' name='x'><exploded/></testcase>             | S | false
            """)
    void onlyWhatIsUnderstoodCanPass(String testCase, String outcome, boolean complete) throws IOException {
        Report report = read(suite(testCase));

        assertThat(runs(report)).containsExactly("a.T#x " + outcome);
        assertThat(report.complete()).isEqualTo(complete);
        assertThat(warnings).hasSize(complete ? 0 : 1);
    }

    @Test
    void aCountedFailureThatNoCaseCarriesIsTheSuitesOnce() throws IOException {
        String inner =
                "<testsuite name='a.T' tests='2' errors='1' failures='1'>" + failed("x") + passed("y") + "</testsuite>";

        assertThat(runs(read("<testsuites errors='1' failures='1'>" + inner + "</testsuites>")))
                .containsExactly("a.T#x F", "a.T#y P", "a.T E");
    }

    @Test
    void aSuiteThatListsNoneOfItsTestsIsIncomplete() throws IOException {
        Report report = read("<testsuite name='a.T' tests='6' failures='1'/>");

        assertThat(report.complete()).isFalse();
        assertOneWarning("counts 6 tests", "lists none");
    }

    @Test
    void pytestThatWasInterruptedIsIncomplete() throws IOException {
        Report report = read(pytest(1, passed("x") + "<testcase time='0.000'/>"));

        assertThat(runs(report)).containsExactly("a.T#x P");
        assertThat(report.complete()).isFalse();
    }

    @Test
    void pytestListsAFailedAttemptAsABareCase() throws IOException {
        assertThat(runs(read(pytest(3, passed("x") + passed("x") + passed("y") + failed("y") + passed("z")))))
                .containsExactly("a.T#x FP", "a.T#y FF", "a.T#z P");
    }

    @Test
    void pytestOnEachWorkerRetriesNothing() throws IOException {
        String all = passed("x") + passed("y") + passed("z");

        assertThat(runs(read(pytest(6, all + all)))).containsExactly("a.T#x PP", "a.T#y PP", "a.T#z PP");
    }

    @Test
    void aModuleThatPytestCannotImportGuardsItsTests() throws IOException {
        TestId module = read(pytest(1, "<testcase classname='' name='tests.test_shop'><error/></testcase>"))
                .runs()
                .get(0)
                .test();

        assertThat(module.guards(new TestId("tests.test_shop#test_pays"))).isTrue();
        assertThat(module.guards(new TestId("tests.test_shop.TestCart#test_adds")))
                .isTrue();
        assertThat(module.guards(new TestId("tests.test_shopping#test_pays"))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"jest tests", "vitest tests", "Mocha Tests"})
    void twoTestsWithOneTitleStayTwo(String root) throws IOException {
        assertThat(runs(read("<testsuites name='" + root + "'>" + suite(failed("works"), passed("works"))
                        + "</testsuites>")))
                .containsExactly("a.T#works F", "a.T#works (2) P");
    }

    @ParameterizedTest
    @CsvSource({"0.011251388, S", "0.011, P"})
    void vitestListsWhatItDidNotRunWithNoTime(String total, String outcome) throws IOException {
        String cases = failed("x") + "<testcase classname='a.T' name='y' time='0'/>";

        assertThat(runs(read("<testsuites name='vitest tests' failures='1' time='" + total + "'>" + suite(cases)
                        + "</testsuites>")))
                .containsExactly("a.T#x F", "a.T#y " + outcome);
    }

    @Test
    void oneTitleInTwoFilesIsTwoTests() throws IOException {
        String adds = "<testcase classname='Cart adds' name='Cart adds' file='%s'>%s</testcase>";
        Report report = read("<testsuites name='jest tests'>" + suite(adds.formatted("src/a.test.js", ""))
                + suite(adds.formatted("src/b.test.js", FAILURE)) + "</testsuites>");

        assertThat(runs(report)).containsExactly("Cart adds#Cart adds P", "Cart adds#Cart adds (b.test.js) F");
    }

    @Test
    void oneClassInTwoModulesIsTwoTests() throws IOException {
        write("api/target/surefire-reports/TEST-a.T.xml", suite(passed("x")));
        write("web/target/surefire-reports/TEST-a.T.xml", suite(failed("x")));

        assertThat(runs(readAll())).containsExactly("a.T#x P", "a.T#x (web) F");
    }

    @Test
    void theRowsOfADataProviderAreNoRetries() throws IOException {
        String report = "<testsuite name='a.T' timestamp='2026-01-05T10:00:00 UTC'>" + failed("x") + passed("x")
                + "</testsuite>";

        assertThat(runs(read(report))).containsExactly("a.T#x PF");
    }

    @Test
    void gradleRetriesAMethodAndADisplayNameAfterTheOtherTests() throws IOException {
        assertThat(runs(read(suite(failed("x()"), failed("adds up"), passed("y()"), passed("x()"), passed("adds up")))))
                .containsExactly("a.T#x() FP", "a.T#adds up FP", "a.T#y() P");
    }

    @Test
    void bazelKeepsEarlierAttemptsInFilesOfTheirOwn() throws IOException {
        write("bazel-testlogs/a/test_attempts/attempt_1.xml", suite(failed("x")));
        write("bazel-testlogs/a/test.xml", suite(passed("x")));

        assertThat(runs(readAll())).containsExactly("a.T#x FP");
    }

    @ParameterizedTest
    @CsvSource({
        "junit-py311.xml, junit-py312.xml, py311, py312",
        "app/build/test-results/testFreeDebugUnitTest/TEST-a.T.xml, app/build/test-results/testPaidDebugUnitTest/TEST-a.T.xml, FreeDebug, PaidDebug"
    })
    void environmentsAndFlavoursAreProjects(String first, String second, String one, String other) throws IOException {
        write(first, suite(failed("x")));
        write(second, suite(passed("x")));
        Report report = readAll();

        assertThat(runs(report)).containsExactly("a.T#x F", "a.T#x P");
        assertThat(report.runs()).map(TestRun::project).containsExactly(one, other);
    }

    @Test
    void surefiresDisplayNameIsNotTheClass() throws IOException {
        String report = "<testsuite xmlns:xsi='x' xsi:noNamespaceSchemaLocation='surefire-test-report.xsd' name='a.T'>"
                + "<testcase classname='The shopping cart' name='adds'/></testsuite>";

        assertThat(runs(read(report))).containsExactly("a.T#adds P");
    }

    @Test
    void aSetUpWasRetriedOnlyIfItsTestsRanAfterIt() throws IOException {
        assertThat(runs(read(suite(failed("classMethod"), passed("x"))))).contains("a.T#classMethod FP");
        assertThat(runs(read(suite(passed("x"), failed("classMethod"))))).contains("a.T#classMethod F");
        assertThat(runs(read(suite(failed("classMethod"), testCase("x", "<skipped/>")))))
                .contains("a.T#classMethod F");
        assertThat(runs(read(suite(failed("executionError"), passed("x"))))).contains("a.T#executionError F");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x[1] shop.Cart@6d06d69c                    | x[1] shop.Cart@<address>
            x[<Cart object at 0x7f3a1c2b4d90>]         | x[<Cart object at <address>>]
            is #<Cart:0x000055d0c0a1b2c8>              | is #<Cart:<address>>
            x[/tmp/junit8127364512/a.txt]              | x[<tmp>/a.txt]
            x[/tmp/pytest-of-ci/pytest-41/popen-gw1/a] | x[<tmp>/a]
            x[3f2b8c1e-9d4a-4c7b-8e21-5a6f7b8c9d0e]    | x[<id>]
            x[0xDEADBEEF]                              | x[0xDEADBEEF]
            x[/tmp/a.txt]                              | x[/tmp/a.txt]
            x[ann@example.com]                         | x[ann@example.com]
            x[00000000-0000-0000-0000-000000000000]    | x[00000000-0000-0000-0000-000000000000]
            x[localhost:8080]                          | x[localhost:8080]
            """)
    void namesLoseWhatChangesFromRunToRun(String name, String kept) throws IOException {
        assertThat(runs(read(suite(passed(name.replace("<", "&lt;")))))).containsExactly("a.T#" + kept + " P");
    }

    @Test
    void testsThatDifferOnlyInAnAddressStayApart() throws IOException {
        assertThat(runs(read(suite(failed("x[Cart@6d06d69c]"), passed("x[Cart@1b2c3d4e]")))))
                .containsExactly("a.T#x[Cart@<address>] F", "a.T#x[Cart@<address>] (2) P");
    }

    private static String pytest(int tests, String cases) {
        return "<testsuites><testsuite name='pytest' tests='" + tests + "'>" + cases + "</testsuite></testsuites>";
    }

    private Report read(String xml) throws IOException {
        return Reports.read(List.of(write("report.xml", xml)), warnings::add);
    }

    private Report readAll() throws IOException {
        return Reports.read(List.of(dir), warnings::add);
    }
}
