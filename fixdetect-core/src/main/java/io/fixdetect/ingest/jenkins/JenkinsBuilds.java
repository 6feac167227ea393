package io.fixdetect.ingest.jenkins;

import io.fixdetect.ingest.History;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.Warning;
import io.fixdetect.ingest.files.DiskFile;
import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.model.Build;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Reads single builds from the folder of a Jenkins job, just as {@link History} reads all of them. */
public final class JenkinsBuilds {
    private JenkinsBuilds() {}

    /**
     * What Jenkins knows of a build, and its folder does not tell.
     *
     * @param takenAsFinished whether it counts as having run to its end even if it has no result yet
     * @param elsewhere gives the results that are not kept in the folder: those of a matrix cell by its variant, and
     *     the build's own for the empty string
     * @param judgedLater tells by its id a step whose failures are left to a further attempt or to another gate
     */
    public record Known(
            boolean takenAsFinished, Function<String, List<JenkinsSuite>> elsewhere, Predicate<String> judgedLater) {
        static final Known NOTHING = new Known(false, cell -> List.of(), step -> false);
    }

    /**
     * Reads a build as it stands. One without results has one empty, incomplete report.
     *
     * @param buildFolder named by the build's number
     */
    public static Build read(Path jobFolder, Path buildFolder, Known known, Consumer<Warning> warnings)
            throws InputException {
        return new JenkinsJob(DiskFile.of(jobFolder), DiskFile.of(buildFolder.resolve("..")), known)
                .readBuild(DiskFile.of(buildFolder), warnings);
    }
}
