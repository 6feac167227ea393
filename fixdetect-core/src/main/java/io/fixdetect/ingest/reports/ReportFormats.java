package io.fixdetect.ingest.reports;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.ingest.format.JUnitXml;
import io.fixdetect.ingest.format.JenkinsResultXml;
import io.fixdetect.ingest.format.ReportFormat;
import io.fixdetect.ingest.format.ReportStamps;
import io.fixdetect.ingest.format.runners.Ctrf;
import io.fixdetect.ingest.format.runners.GoTestJson;
import io.fixdetect.ingest.format.runners.NUnitXml;
import io.fixdetect.ingest.format.runners.OpenTestReport;
import io.fixdetect.ingest.format.runners.TestNgXml;
import io.fixdetect.ingest.format.runners.Trx;
import io.fixdetect.ingest.format.runners.XUnitXml;
import io.fixdetect.model.ReportFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The kinds of report that fixdetect reads. */
public final class ReportFormats {
    static final ReportFormat TESTNG = new TestNgXml();

    /** The first that recognises a file reads it. Of two that tell of the same run, the earlier one counts. */
    public static final List<ReportFormat> ALL = List.of(
            new JUnitXml(),
            new JenkinsResultXml(),
            TESTNG,
            new OpenTestReport(),
            new NUnitXml(),
            new XUnitXml(),
            new Trx(),
            new GoTestJson(),
            new Ctrf());

    /** For messages. */
    public static final String NAMES =
            ALL.stream().map(ReportFormat::name).distinct().collect(Collectors.joining(", "));

    private ReportFormats() {}

    public static Optional<ReportFormat> of(TextFile file) {
        return ALL.stream().filter(format -> format.recognises(file)).findFirst();
    }

    /** Empty also for a file that cannot be read. */
    public static Optional<ReportFormat> of(InputFile file) {
        try (TextFile text = TextFile.open(file)) {
            return of(text);
        } catch (InputException reportedWhenRead) {
            return Optional.empty();
        }
    }

    public static boolean recognises(InputFile file) {
        return of(file).isPresent();
    }

    /** Its place in the list, from 0 for JUnit XML. */
    public static int rank(ReportFormat format) {
        return ALL.indexOf(format);
    }

    /** Whether its name ends as that of a report may, gzipped or not. */
    public static boolean hasSuffix(InputFile file) {
        String name = file.name().toLowerCase(Locale.ROOT);
        return !file.isFolder()
                && ALL.stream()
                        .flatMap(format -> format.suffixes().stream())
                        .anyMatch(suffix -> name.endsWith(suffix) || name.endsWith(suffix + ".gz"));
    }

    public static ReportFile.Stamp stampOf(Path file) throws InputException {
        try (TextFile text = TextFile.open(DiskFile.of(file))) {
            return ReportStamps.of(
                    text,
                    of(text).map(format -> format.uniqueness(text.start())).orElse(ReportFile.Uniqueness.NONE));
        }
    }
}
