package io.fixdetect.ingest.format;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.TextFile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The kinds of report that fixdetect reads. */
public final class ReportFormats {
    /** The first that recognises a file reads it. */
    static final List<ReportFormat> ALL = List.of(new JUnitXml(), new JenkinsResultXml());

    /** For messages. */
    public static final String NAMES =
            ALL.stream().map(ReportFormat::name).distinct().collect(Collectors.joining(" or "));

    private ReportFormats() {}

    public static Optional<ReportFormat> of(TextFile file) {
        return ALL.stream().filter(format -> format.recognises(file)).findFirst();
    }

    /** False also for a file that cannot be read. */
    public static boolean recognises(InputFile file) {
        try (TextFile text = TextFile.open(file)) {
            return of(text).isPresent();
        } catch (InputException reportedWhenRead) {
            return false;
        }
    }

    /** Whether its name ends as that of a report may, gzipped or not. */
    public static boolean hasSuffix(InputFile file) {
        String name = file.name().toLowerCase(Locale.ROOT);
        return !file.isFolder()
                && ALL.stream()
                        .map(ReportFormat::suffix)
                        .anyMatch(suffix -> name.endsWith(suffix) || name.endsWith(suffix + ".gz"));
    }
}
