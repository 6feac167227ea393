package io.jenkins.plugins.fixdetect.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.model.Job;
import hudson.scm.SCM;
import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.StoredJobs;
import io.fixdetect.history.RepositoryNames;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.model.JobName;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.StoreServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import jenkins.model.Jenkins;
import jenkins.triggers.SCMTriggerItem;

/**
 * Where a job's history is: a file in its folder or, once a server is set, a job on that server. The name that it has there
 * is noted in the job's folder, so that the history follows a rename, and a new job of an old name starts afresh.
 */
final class HistoryLocation {
    private static final String FILE = "history.db";
    private static final String NAME = "server-job.txt";

    private final Job<?, ?> job;

    HistoryLocation(Job<?, ?> job) {
        this.job = job;
    }

    private Path path(String name) {
        return JsonFiles.path(job.getRootDir().toPath(), name);
    }

    /** It does not ask the server, since every page of the job wants to know. */
    boolean exists() {
        return hasFile() || (StoreServer.isSet() && Files.exists(path(NAME)));
    }

    private boolean hasFile() {
        return path(FILE).toFile().length() > 0;
    }

    /** Whether a note of the job is the history itself, or leads to it. */
    static boolean isHistory(Path note) {
        return note.endsWith(FILE) || note.endsWith(NAME);
    }

    static boolean isIn(Path folder) {
        return Files.exists(JsonFiles.path(folder, FILE)) || Files.exists(JsonFiles.path(folder, NAME));
    }

    /**
     * The caller holds the job's lock. Work that a move of the job has undone is done again in the new place, and work that
     * went through is not, since a decision would count twice.
     */
    <T> T use(Function<StoredDetector, T> work) throws IOException {
        while (true) {
            Path folder = JobFolder.settled(job);
            try {
                T result = work.apply(open(folder));
                if (!removeStray(folder)) {
                    return result;
                }
            } catch (IOException | RuntimeException e) {
                if (!removeStray(folder) && JobFolder.isAt(job, folder)) {
                    throw e;
                }
            }
        }
    }

    /** A store creates its folder if that is missing, and so brings back a job's that has just gone. Returns whether it has. */
    private static boolean removeStray(Path folder) throws IOException {
        if (!holdsOnly(folder, JenkinsPluginFiles.FOLDER)
                || !holdsOnly(folder.resolve(JenkinsPluginFiles.FOLDER), FILE)) {
            return false;
        }
        Files.deleteIfExists(JsonFiles.path(folder, FILE));
        Path empty = folder.resolve(JenkinsPluginFiles.FOLDER);
        // The folders above may have gone too. Only an empty one can be deleted, and the one of all jobs stays.
        while (empty != null
                && !empty.equals(Jenkins.get().getRootDir().toPath().resolve("jobs"))
                && empty.toFile().delete()) {
            empty = empty.getParent();
        }
        return true;
    }

    private static boolean holdsOnly(Path folder, String name) {
        String[] names = folder.toFile().list();
        return names != null && Stream.of(names).allMatch(name::equals);
    }

    /** A file is first moved to the server, if there is one. */
    private StoredDetector open(Path folder) throws IOException {
        if (!StoreServer.isSet()) {
            return FixDetector.stored(JsonFiles.path(folder, FILE));
        }
        StoredDetector server = StoreServer.open();
        if (hasFile()) {
            // A name that is taken means another history, or a move that was cut off: neither may cost the file.
            JobName name = claimName(server);
            FixDetector.stored(path(FILE)).jobs().copyTo(server, unused -> name);
            Files.move(path(FILE), path(FILE + ".moved"), StandardCopyOption.REPLACE_EXISTING);
            return server.job(name);
        }
        if (!Files.exists(path(NAME))) {
            return server.job(claimName(server));
        }
        List<String> lines = Files.readAllLines(path(NAME));
        if (lines.size() != 2) {
            throw new IOException(
                    path(NAME) + ": must have the repository on its first line, and the job on its second");
        }
        return server.job(new JobName(lines.get(0), lines.get(1)));
    }

    private JobName claimName(StoredDetector server) throws IOException {
        String repository = repository().orElseGet(() -> RepositoryNames.plain(job.getFullName()));
        StoredJobs taken = server.jobs();
        JobName name = new JobName(repository, job.getFullName());
        for (int number = 2; taken.job(name).exists(); number++) {
            name = new JobName(repository, job.getFullName() + " (" + number + ")");
        }
        JenkinsPluginFiles.write(
                job.getRootDir().toPath(), NAME, (name.repository() + "\n" + name.name() + "\n").getBytes(UTF_8));
        return name;
    }

    /** The key of a Git checkout is "git" and its address. A Pipeline may also have checked out libraries, which says nothing. */
    private Optional<String> repository() {
        SCMTriggerItem item = SCMTriggerItem.SCMTriggerItems.asSCMTriggerItem(job);
        List<String> names = item == null
                ? List.of()
                : item.getSCMs().stream()
                        .map(SCM::getKey)
                        .flatMap(key -> RepositoryNames.ofRemote(key.replaceFirst("^git ", "")).stream())
                        .distinct()
                        .toList();
        return names.size() == 1 ? Optional.of(names.get(0)) : Optional.empty();
    }

    /** Differs once anyone has changed the history, as the command line may. */
    List<Object> stamp(StoredDetector store) {
        return StoreServer.isSet() ? List.of(GlobalSettings.get().getStore(), store.version()) : stampOfFile();
    }

    List<Object> stampOfFile() {
        return List.of(path(FILE).toFile().lastModified(), path(FILE).toFile().length());
    }
}
