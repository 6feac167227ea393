package io.fixdetect.benchmarks.speed;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.model.Result;
import io.fixdetect.model.TestRun;
import java.io.IOException;
import java.util.List;
import javax.xml.stream.XMLStreamException;
import org.apache.maven.plugins.surefire.report.ReportTestSuite;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReadingBenchmarkTest {
    /** A reader that gave up early would look fast. */
    @ParameterizedTest
    @EnumSource
    void everyReaderGetsThroughTheWholeWorkload(Workload workload) throws IOException, XMLStreamException {
        ReadingBenchmark benchmark = new ReadingBenchmark();
        benchmark.workload = workload;
        benchmark.writeReports();
        try {
            List<TestRun> ours = benchmark.fixdetect().runs();
            List<ReportTestSuite> theirs = benchmark.surefireReportParser();

            assertThat(ours).hasSize(workload.cases());
            assertThat(theirs.stream()
                            .mapToInt(ReportTestSuite::getNumberOfTests)
                            .sum())
                    .isEqualTo(workload.cases());
            assertThat(ours.stream()
                            .filter(run -> run.result() == Result.FAILED)
                            .count())
                    .isEqualTo(theirs.stream()
                            .mapToLong(ReportTestSuite::getNumberOfFailures)
                            .sum());
            assertThat(benchmark.bareStax()).isGreaterThan(workload.cases());
        } finally {
            benchmark.deleteReports();
        }
    }
}
