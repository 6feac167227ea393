package io.fixdetect.ingest.folders;

import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.files.RepoPaths;
import io.fixdetect.ingest.files.TextFile;
import io.fixdetect.ingest.values.CommitCollector;
import io.fixdetect.ingest.values.Timestamps;
import io.fixdetect.model.Build;
import io.fixdetect.model.Report;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the optional {@code build.properties} and {@code changed-files.txt} say about a build folder.
 *
 * @param changedFiles null if they are not known
 */
public record BuildProperties(
        Properties properties,
        Optional<Instant> time,
        @Nullable List<String> changedFiles) {
    static final BuildProperties NONE = new BuildProperties(new Properties(), Optional.empty(), null);

    private static final String PROPERTIES = "build.properties";
    private static final String CHANGED_FILES = "changed-files.txt";

    /** Also looks into a single wrapping folder, as zips tend to have. */
    public static BuildProperties read(InputFile folder, Consumer<Warning> warnings) throws InputException {
        Optional<InputFile> propertiesFile = folder.child(PROPERTIES);
        Optional<InputFile> changesFile = folder.child(CHANGED_FILES);
        if (propertiesFile.isEmpty() && changesFile.isEmpty()) {
            List<InputFile> children = folder.children();
            return children.size() == 1 && children.get(0).isFolder() ? read(children.get(0), warnings) : NONE;
        }
        Properties properties =
                propertiesFile.map(file -> readProperties(file, warnings)).orElseGet(Properties::new);
        String timeText = properties.getProperty("time", "").strip();
        Optional<Instant> time = Timestamps.parse(timeText);
        if (time.isEmpty() && !timeText.isEmpty()) {
            String problem = "time \"" + timeText + "\" is ignored; use " + Timestamps.FORMS;
            warnings.accept(propertiesFile.orElseThrow().warning(problem));
        }
        return new BuildProperties(
                properties,
                time,
                changesFile.flatMap(file -> readPaths(file, warnings)).orElse(null));
    }

    public Build complete(Build.Builder build, Report report) {
        return build.time(time.orElse(null))
                .commit(value("commit"))
                .parents(CommitCollector.splitIds(value("parents")))
                .branch(value("branch"))
                .base(value("base"))
                .changedFiles(changedFiles)
                .report(report.withVariant(value("variant")))
                .build();
    }

    private String value(String key) {
        return properties.getProperty(key, "").strip();
    }

    private static Properties readProperties(InputFile file, Consumer<Warning> warnings) {
        try {
            return TextFile.readProperties(file);
        } catch (InputException e) {
            warnings.accept(e.toWarning("it is ignored"));
            return new Properties();
        }
    }

    private static Optional<List<String>> readPaths(InputFile file, Consumer<Warning> warnings) {
        try {
            return Optional.of(RepoPaths.readList(file));
        } catch (InputException e) {
            warnings.accept(e.toWarning("it is ignored"));
            return Optional.empty();
        }
    }
}
