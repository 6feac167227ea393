package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.JsonFile;
import io.fixdetect.ingest.reports.ReportCollector;
import io.fixdetect.model.Report;
import io.fixdetect.model.ReportFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPOutputStream;

/**
 * The reports of one step, as the Jenkins plugin read them on the agent. The JUnit plugin's own copy lacks retried errors
 * and the counts of suites, and joins suites of one name.
 *
 * @param step the id of the Pipeline step, or the empty string
 * @param stages the names of the stages and parallel branches around it, innermost first
 * @param paths of the files on the agent
 */
public record AgentReports(
        String step, List<String> stages, List<String> paths, boolean complete, List<ReportFile> files) {
    public AgentReports {
        stages = List.copyOf(stages);
        paths = List.copyOf(paths);
        files = List.copyOf(files);
    }

    /** Passes over other kinds of XML, such as Failsafe's summary, as the JUnit plugin does. */
    public static AgentReports read(String step, List<String> stages, List<Path> files, Consumer<Warning> warnings) {
        ReportCollector collector = new ReportCollector(warnings);
        List<String> paths = new ArrayList<>();
        for (Path path : files) {
            try {
                if (collector.addFile(DiskFile.of(path), () -> true).isEmpty()) {
                    paths.add(path.toAbsolutePath().toString());
                }
            } catch (InputException e) {
                collector.fault(e, "it is left out");
            }
        }
        Report report = collector.toReport();
        return new AgentReports(step, stages, paths, report.complete(), report.files());
    }

    /** The form in which they travel to the controller and are kept with the build. */
    public byte[] encode() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        JsonFile.MAPPER.writeValue(new GZIPOutputStream(bytes), this);
        return bytes.toByteArray();
    }

    static AgentReports decode(InputFile file) throws InputException {
        return JsonFile.read(file, AgentReports.class, "what the plugin read on an agent");
    }
}
