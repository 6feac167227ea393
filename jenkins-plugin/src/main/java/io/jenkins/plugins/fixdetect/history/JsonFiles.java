package io.jenkins.plugins.fixdetect.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import tools.jackson.core.JacksonException;

/** Small documents beside a job or build. All are derived, so one that cannot be read counts as absent. */
@Restricted(NoExternalUse.class)
public final class JsonFiles {
    private static final Logger LOGGER = Logger.getLogger(JsonFiles.class.getName());

    private JsonFiles() {}

    public static Path path(Path jobOrBuildFolder, String name) {
        return jobOrBuildFolder.resolve(JenkinsPluginFiles.FOLDER).resolve(name);
    }

    public static <T> Optional<T> read(Path jobOrBuildFolder, String name, Function<String, T> parser) {
        try {
            return Optional.of(parser.apply(Files.readString(path(jobOrBuildFolder, name))));
        } catch (NoSuchFileException absent) {
            return Optional.empty();
        } catch (IOException | JacksonException e) {
            LOGGER.log(Level.WARNING, e, () -> "Cannot read " + path(jobOrBuildFolder, name));
            return Optional.empty();
        }
    }

    public static void write(Path jobOrBuildFolder, String name, String json) throws IOException {
        JenkinsPluginFiles.write(jobOrBuildFolder, name, json.getBytes(UTF_8));
    }
}
