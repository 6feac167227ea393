package io.jenkins.plugins.fixdetect.history;

import hudson.FilePath;
import hudson.model.Job;
import io.fixdetect.FixDetector;
import io.fixdetect.StoredDetector;
import io.fixdetect.action.Actions;
import io.fixdetect.action.Delivery;
import io.fixdetect.evaluation.JobOverview;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Retention;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.Transition;
import io.fixdetect.service.Queries;
import io.jenkins.plugins.fixdetect.IssueListener;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.config.StoreServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.model.Jenkins;
import jenkins.util.Listeners;
import jenkins.util.Timer;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** The store of one job. Its path is looked up for each use and nothing is left open, so the job may move at any time. */
@Restricted(NoExternalUse.class)
public final class JobHistory {
    private static final Logger LOGGER = Logger.getLogger(JobHistory.class.getName());

    /** The name under which the outbox keeps the listeners' place. */
    private static final String READER = "jenkins";

    private static final Map<Job<?, ?>, Shared> SHARED = new WeakHashMap<>();

    /** What all users of one job's store have in common. It must not refer to the job. */
    private static final class Shared {
        /** SQLite's own locks are not fair, and network file systems may lack them. */
        private final ReentrantLock lock = new ReentrantLock(true);
    }

    private final Job<?, ?> job;
    private final HistoryLocation location;
    private final Shared shared;

    public JobHistory(Job<?, ?> job) {
        this.job = job;
        location = new HistoryLocation(job);
        synchronized (SHARED) {
            shared = SHARED.computeIfAbsent(job, unused -> new Shared());
        }
    }

    public boolean exists() {
        return location.exists();
    }

    public <T> T read(Function<StoredDetector, T> work) throws IOException {
        shared.lock.lock();
        try {
            return location.use(work);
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
            RecentAnalyses.forget(job);
            return work.apply(store);
        });
    }

    /** Gives the store the job's present settings, and so creates it if there is none. */
    public void applySettings() throws IOException {
        JobSettings.check(job);
        Settings settings = JobSettings.of(job).settings();
        Retention retention = JobSettings.of(job).retention();
        read(store -> {
            if (store.exists()
                    && (DefaultBranch.awaitsItsSettings(job)
                            || (store.settings().equals(settings)
                                    && store.retention().equals(retention)))) {
                return settings;
            }
            RecentAnalyses.forget(job);
            return store.configure(stored -> settings, stored -> retention);
        });
    }

    /** Empty if nothing has been recorded. */
    public Optional<Analysis> analysis() throws IOException {
        // The pages of a file need not wait for a build that is being recorded.
        Optional<Analysis> recent =
                StoreServer.isSet() ? Optional.empty() : RecentAnalyses.find(job, location.stampOfFile());
        return recent.isEmpty() && exists() ? read(this::analyse) : recent;
    }

    /** A server that has taken the place of another may lack the job. */
    private Optional<Analysis> analyse(StoredDetector store) {
        if (StoreServer.isSet() && !store.exists()) {
            return Optional.empty();
        }
        List<Object> stamp = location.stamp(store);
        return RecentAnalyses.find(job, stamp)
                .or(() -> Optional.of(RecentAnalyses.remember(job, stamp, store.analysis())));
    }

    /** Brings the {@link JobSummary} up to date, and has the listeners told of what is new in the outbox. */
    public void publish() throws IOException {
        shared.lock.lock();
        try {
            if (exists()) {
                JobOverview overview = read(store -> store.query(Queries::overview));
                JobSummary.write(job, overview);
                Timer.get()
                        .execute(() -> Listeners.notify(
                                PublishListener.class, true, listener -> listener.onPublished(job, overview)));
                Timer.get().execute(this::deliverEvents);
                Notifier.get().schedule(job);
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

    /** Builds and pages do not wait for the services, since the lock is held only while the store is used. */
    Delivery deliver(Actions actions) throws IOException {
        try {
            return read(StoredDetector::alone).guardedBy(shared.lock).deliver(actions);
        } finally {
            RecentAnalyses.forget(job);
        }
    }

    /** Has no one use the store meanwhile. */
    void moveAway(JobFolder.Work<?> move) throws IOException {
        shared.lock.lock();
        try {
            RecentAnalyses.forget(job);
            move.run();
        } finally {
            shared.lock.unlock();
        }
    }

    /** Copies the history into a store of its own, on an agent. */
    public void copyTo(FilePath target) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(
                Jenkins.get().getRootDir().toPath().resolve("caches").resolve(JenkinsPluginFiles.FOLDER));
        Path copy = Files.createTempFile(folder, "export", ".db");
        try {
            read(store -> store.alone().copyTo(FixDetector.stored(copy), name -> JobName.UNNAMED));
            target.copyFrom(new FilePath(copy.toFile()));
        } finally {
            Files.delete(copy);
        }
    }
}
