package io.fixdetect.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.SharedData;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharedCorpusTest extends ReadingTest {
    /** A suite-level error is a failure in these; that of prove_report.xml only repeats its cases' failures. */
    private static final Set<String> WITH_SUITE_FAILURE =
            Set.of("junit-report-6700.xml", "junit-report-nested-testsuites.xml");

    private static final String WITHOUT_ITS_CASES = "no-cases-but-tests.xml";

    @Test
    void everyProducerGivesTheExpectedCounts() throws IOException {
        Path corpus = SharedData.require("junit-xml");
        List<String> rows = Files.readAllLines(corpus.resolve("expected.tsv"));
        assertThat(rows).hasSizeGreaterThan(1);
        for (String row : rows.subList(1, rows.size())) {
            String[] cells = row.split("\t", -1);
            Path file = corpus.resolve(cells[0]);
            warnings.clear();
            // The empty report keeps a malformed one from being the only input.
            Report report = Reports.read(List.of(file, write("empty.xml", Fixtures.suite())), warnings::add);
            if (cells[2].equals("malformed")) {
                assertOneWarning(file.toString());
                assertThat(warnings.get(0).line()).isPositive();
                assertThat(report.runs()).map(TestRun::result).doesNotContain(Result.PASSED);
                continue;
            }
            int[] expected = Stream.of(cells)
                    .skip(3)
                    .limit(4)
                    .mapToInt(Integer::parseInt)
                    .toArray();
            expected[1] += WITH_SUITE_FAILURE.contains(file.getFileName().toString()) ? 1 : 0;
            assertThat(counts(report, cells[7].contains("repeated-ids")))
                    .as(cells[0])
                    .isEqualTo(expected);
            assertThat(warnings).as(cells[0]).hasSize(file.endsWith(WITHOUT_ITS_CASES) ? 1 : 0);
        }
    }

    /** Cases with a repeated id are joined into one run, so there each attempt stands for one case. */
    private static int[] counts(Report report, boolean byAttempt) {
        List<Result> results = report.runs().stream()
                .flatMap(run ->
                        byAttempt ? run.attempts().stream().map(attempt -> TestRun.of("t", attempt)) : Stream.of(run))
                .map(TestRun::result)
                .toList();
        return Stream.of(Result.PASSED, Result.FAILED, Result.SKIPPED, Result.FLAKY)
                .mapToInt(result -> Collections.frequency(results, result))
                .toArray();
    }

    @Test
    void ozoneStreamsInFull() throws IOException {
        List<Integer> runsPerBuild = new ArrayList<>();

        History.read(
                SharedData.require("ci-history/ozone/runs.csv.gz"),
                build -> runsPerBuild.add(build.reports().get(0).runs().size()),
                warnings::add);

        assertThat(runsPerBuild).hasSize(3839);
        assertThat(runsPerBuild.stream().mapToInt(Integer::intValue).sum()).isEqualTo(2_028_196);
        assertThat(warnings).isEmpty();
    }
}
