package io.jenkins.plugins.fixdetect.experiment;

import hudson.Util;
import hudson.model.Job;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import tools.jackson.databind.json.JsonMapper;

/** The latest {@link Experiment}s of a job, and their logs. Paths are looked up for each use, since the job may move. */
@Restricted(NoExternalUse.class)
public record ExperimentFiles(Job<?, ?> job) {
    private static final String FOLDER = "experiments";

    public Optional<Experiment> find(String issue, Experiment.Kind kind) {
        return read(nameOf(issue, kind) + ".json");
    }

    List<Experiment> unfinished() {
        String[] names = path(FOLDER).toFile().list((folder, name) -> name.endsWith(".json"));
        return Stream.of(names == null ? new String[0] : names)
                .sorted()
                .flatMap(name -> read(FOLDER + "/" + name).stream())
                .filter(experiment -> !experiment.hasEnded())
                .toList();
    }

    /** Whether it is the one that was last asked for, and still waits for its result. */
    boolean awaits(Experiment experiment) {
        return find(experiment.issue(), experiment.kind()).equals(Optional.of(experiment));
    }

    /** Takes the place of the earlier one, and of its log. */
    void add(Experiment experiment) throws IOException {
        if (!Files.isDirectory(path(FOLDER))) {
            Files.createDirectory(path(FOLDER));
        }
        Files.deleteIfExists(logOf(experiment));
        save(experiment);
    }

    void save(Experiment experiment) throws IOException {
        JsonFiles.write(
                job.getRootDir().toPath(),
                nameOf(experiment.issue(), experiment.kind()) + ".json",
                JsonMapper.shared().writeValueAsString(experiment));
    }

    public Path logOf(Experiment experiment) {
        return path(nameOf(experiment.issue(), experiment.kind()) + ".log");
    }

    private Optional<Experiment> read(String name) {
        return JsonFiles.read(
                job.getRootDir().toPath(), name, text -> JsonMapper.shared().readValue(text, Experiment.class));
    }

    private static String nameOf(String issue, Experiment.Kind kind) {
        return FOLDER + "/" + Util.rawEncode(issue) + "-" + kind.word();
    }

    private Path path(String name) {
        return JsonFiles.path(job.getRootDir().toPath(), name);
    }
}
