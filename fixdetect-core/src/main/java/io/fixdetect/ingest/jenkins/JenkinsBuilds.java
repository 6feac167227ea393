package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.files.InputFile;
import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.model.Build;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads single builds from the folder of a Jenkins job, just as {@link History} reads all of them. */
public final class JenkinsBuilds {
    private JenkinsBuilds() {}

    /**
     * Reads a build as it stands, and takes it to be finished. One without results has one empty, incomplete report.
     *
     * @param buildFolder named by the build's number
     * @param elsewhere gives the results that are not kept in the folder: those of a matrix cell by its variant, and
     *     the build's own for the empty string
     */
    public static Build read(
            Path jobFolder,
            Path buildFolder,
            Function<String, List<JenkinsSuite>> elsewhere,
            Consumer<Warning> warnings)
            throws InputException {
        InputFile build = DiskFile.of(buildFolder);
        return new JenkinsJob(DiskFile.of(jobFolder), DiskFile.of(buildFolder.resolve("..")), true, elsewhere)
                .readBuild(build, warnings);
    }
}
