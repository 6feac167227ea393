package io.fixdetect.benchmarks.speed;

import com.ctc.wstx.stax.WstxInputFactory;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Reports;
import io.fixdetect.model.Report;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.maven.plugin.surefire.log.api.NullConsoleLogger;
import org.apache.maven.plugins.surefire.report.ReportTestSuite;
import org.apache.maven.plugins.surefire.report.SurefireReportParser;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time to read the Surefire reports of one build from a folder. The warm-up suffices on a busy machine too. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
        value = 3,
        jvmArgs = {"-Xms1g", "-Xmx1g"})
@Warmup(iterations = 20, time = 1)
@Measurement(iterations = 5, time = 1)
public class ReadingBenchmark {
    @Param
    public Workload workload = Workload.SMALL_FILES;

    private XMLInputFactory stax;
    private Path folder;
    private List<Path> files;

    @Setup
    public void writeReports() throws IOException {
        folder = Files.createTempDirectory("fixdetect-reports");
        files = workload.writeTo(folder);
        stax = new WstxInputFactory();
        stax.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        stax.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    }

    @TearDown
    public void deleteReports() throws IOException {
        for (Path file : files) {
            Files.delete(file);
        }
        Files.delete(folder);
    }

    @Benchmark
    public Report fixdetect() throws InputException {
        return Reports.read(List.of(folder), warning -> {
            throw new IllegalStateException(warning.toString());
        });
    }

    @Benchmark
    public List<ReportTestSuite> surefireReportParser() {
        return new SurefireReportParser(List.of(folder.toFile()), new NullConsoleLogger()).parseXMLReportFiles();
    }

    /** The limit: our reader's StAX parser, only counting elements. */
    @Benchmark
    public int bareStax() throws IOException, XMLStreamException {
        int elements = 0;
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                XMLStreamReader xml = stax.createXMLStreamReader(in);
                while (xml.hasNext()) {
                    elements += xml.next() == XMLStreamConstants.START_ELEMENT ? 1 : 0;
                }
                xml.close();
            }
        }
        return elements;
    }
}
