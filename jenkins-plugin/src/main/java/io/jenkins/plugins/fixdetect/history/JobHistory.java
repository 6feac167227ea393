package io.jenkins.plugins.fixdetect.history;

import hudson.model.Job;
import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.Transition;
import io.fixdetect.service.Queries;
import io.jenkins.plugins.fixdetect.IssueListener;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.model.Jenkins;
import jenkins.model.queue.ItemDeletion;
import jenkins.util.Listeners;
import jenkins.util.Timer;
import org.jspecify.annotations.Nullable;

/** The store of one job. Its path is looked up for each use and nothing is left open, so the job may move at any time. */
public final class JobHistory {
    private static final Logger LOGGER = Logger.getLogger(JobHistory.class.getName());

    /** The name under which the outbox keeps the listeners' place. */
    private static final String READER = "jenkins";

    private static final String STORE = "history.db";
    private static final Map<Job<?, ?>, Shared> SHARED = new WeakHashMap<>();

    /**
     * An analysis that may be shown again.
     *
     * @param stamp of the file, which the command line may have changed
     * @param until when a mute in it ends
     */
    private record Cached(Analysis analysis, List<Long> stamp, Instant until) {}

    /** What all users of one job's store have in common. It must not refer to the job. */
    private static final class Shared {
        /** SQLite's own locks are not fair, and network file systems may lack them. */
        private final ReentrantLock lock = new ReentrantLock(true);

        private volatile SoftReference<@Nullable Cached> cached = new SoftReference<>(null);
    }

    private final Job<?, ?> job;
    private final Shared shared;

    public JobHistory(Job<?, ?> job) {
        this.job = job;
        synchronized (SHARED) {
            shared = SHARED.computeIfAbsent(job, unused -> new Shared());
        }
    }

    private Path file() {
        return JsonFiles.path(job.getRootDir().toPath(), STORE);
    }

    public boolean exists() {
        return file().toFile().length() > 0;
    }

    public <T> T read(Function<StoredDetector, T> work) throws IOException {
        shared.lock.lock();
        try {
            return work.apply(FixDetector.stored(file()));
        } catch (StoreException e) {
            throw new IOException(e.getMessage(), e);
        } catch (LinkageError e) {
            throw new IOException("SQLite's native library cannot be loaded: " + e, e);
        } finally {
            shared.lock.unlock();
        }
    }

    /** First creates the store if there is none. */
    public <T> T write(Function<StoredDetector, T> work) throws IOException {
        applySettings();
        return read(store -> {
            shared.cached.clear();
            return work.apply(store);
        });
    }

    /** Gives the store the job's present settings, and so creates it if there is none. */
    public void applySettings() throws IOException {
        if (ItemDeletion.contains(job) || !job.getRootDir().isDirectory()) {
            throw new IOException(job.getFullName() + " has been deleted");
        }
        Settings settings = JobSettings.of(job).settings();
        Retention retention = JobSettings.of(job).retention();
        read(store -> {
            if (exists()
                    && store.settings().equals(settings)
                    && store.retention().equals(retention)) {
                return settings;
            }
            shared.cached.clear();
            return store.configure(stored -> settings, stored -> retention);
        });
    }

    /** Empty if nothing has been recorded. */
    public Optional<Analysis> analysis() throws IOException {
        Cached cached = shared.cached.get();
        if (cached != null && cached.stamp.equals(stamp()) && Instant.now().isBefore(cached.until)) {
            return Optional.of(cached.analysis);
        }
        return exists() ? Optional.of(read(this::analyse)) : Optional.empty();
    }

    private Analysis analyse(StoredDetector store) {
        Analysis analysis = store.analysis();
        Instant until = analysis.issues().stream()
                .flatMap(issue -> issue.triage().mutedUntil().stream())
                .min(Instant::compareTo)
                .orElse(Instant.MAX);
        shared.cached = new SoftReference<>(new Cached(analysis, stamp(), until));
        return analysis;
    }

    private List<Long> stamp() {
        return List.of(file().toFile().lastModified(), file().toFile().length());
    }

    /** Brings the {@link JobSummary} up to date, and has the listeners told of what is new in the outbox. */
    public void publish() throws IOException {
        shared.lock.lock();
        try {
            if (exists()) {
                JobSummary.write(job, read(store -> store.query(Queries::overview)));
                Timer.get().execute(this::deliverEvents);
            }
        } finally {
            shared.lock.unlock();
        }
    }

    /** Events are noted after the listeners have had them, so a crash in between repeats some and loses none. */
    public void deliverEvents() {
        synchronized (shared) {
            try {
                List<Logged<Transition>> events = exists() ? read(store -> store.undelivered(READER)) : List.of();
                events.forEach(event ->
                        Listeners.notify(IssueListener.class, true, listener -> listener.onChange(job, event.value())));
                if (!events.isEmpty()) {
                    read(store -> {
                        store.markDelivered(
                                READER, events.get(events.size() - 1).number());
                        return events;
                    });
                }
            } catch (IOException e) {
                LOGGER.log(Level.WARNING, e, () -> job.getFullName() + ": its events wait for the next build");
            }
        }
    }

    /** Copies the store while nothing writes to it. The caller deletes the copy. */
    public Path copy() throws IOException {
        shared.lock.lock();
        try {
            // Opening it rolls back what a crash may have left half done.
            read(StoredDetector::settings);
            Path folder = Files.createDirectories(
                    Jenkins.get().getRootDir().toPath().resolve("caches").resolve(JenkinsPluginFiles.FOLDER));
            return Files.copy(
                    file(), Files.createTempFile(folder, "export", ".db"), StandardCopyOption.REPLACE_EXISTING);
        } finally {
            shared.lock.unlock();
        }
    }
}
