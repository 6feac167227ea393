package io.jenkins.plugins.fixdetect.history;

import hudson.Extension;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.listeners.ItemListener;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import jenkins.model.queue.ItemDeletion;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Jenkins may rename, move or delete a job's folder at any time, and tells of it only afterwards. */
@Restricted(NoExternalUse.class)
public final class JobFolder {
    /** For a move, in which the job learns of its new place only after its folder has gone there. */
    private static final int MOST_WAITS = 100;

    private static final int MILLIS_PER_WAIT = 50;

    /** It must do no harm if it is done twice. */
    public interface Work<T> {
        T run() throws IOException;
    }

    private JobFolder() {}

    /** Does some work again if the folder has moved meanwhile. */
    public static <T> T steadily(Job<?, ?> job, Work<T> work) throws IOException {
        while (true) {
            Path folder = settled(job);
            try {
                T result = work.run();
                if (isAt(job, folder)) {
                    return result;
                }
            } catch (IOException | RuntimeException e) {
                if (isAt(job, folder)) {
                    throw e;
                }
            }
        }
    }

    /** The job's folder, once any move has ended. */
    static Path settled(Job<?, ?> job) throws IOException {
        try {
            for (int waits = 0; waits < MOST_WAITS && !isDeleted(job); waits++) {
                Path folder = job.getRootDir().toPath();
                if (isAt(job, folder)) {
                    return folder;
                }

                Thread.sleep(MILLIS_PER_WAIT);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("waiting for the job's folder was interrupted");
        }
        throw new IOException(job.getFullName() + " has been deleted");
    }

    public static boolean isDeleted(Job<?, ?> job) {
        return ItemDeletion.contains(job) || RemovedJobs.JOBS.contains(job);
    }

    static boolean isAt(Job<?, ?> job, Path folder) {
        return job.getRootDir().toPath().equals(folder)
                && Files.exists(folder.resolve("config.xml"))
                && !RemovedJobs.JOBS.contains(job);
    }

    /** Work that was waiting for a deleted job must not go to a new one of the same name. */
    @Extension
    public static final class RemovedJobs extends ItemListener {
        private static final Set<Item> JOBS =
                Collections.newSetFromMap(Collections.synchronizedMap(new WeakHashMap<>()));

        @Override
        public void onDeleted(Item item) {
            JOBS.add(item);
        }
    }
}
