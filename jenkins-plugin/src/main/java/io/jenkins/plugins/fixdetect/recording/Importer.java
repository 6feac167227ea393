package io.jenkins.plugins.fixdetect.recording;

import hudson.Extension;
import hudson.ExtensionList;
import hudson.XmlFile;
import hudson.init.Terminator;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.PeriodicWork;
import hudson.model.Saveable;
import hudson.model.listeners.ItemListener;
import hudson.model.listeners.SaveableListener;
import hudson.security.ACL;
import hudson.security.ACLContext;
import hudson.util.DaemonThreadFactory;
import hudson.util.NamingThreadFactory;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import jenkins.model.Jenkins;
import org.jenkinsci.plugins.workflow.flow.FlowExecutionList;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** The one worker that records existing builds, and those that could not be recorded when they ended. */
@Extension
@Restricted(NoExternalUse.class)
public final class Importer extends PeriodicWork {
    /** After a job that needed nothing, it rests as long as that took. A longer one has rested as it went. */
    private static final long LONGEST_REST = TimeUnit.MILLISECONDS.toNanos(50);

    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            new NamingThreadFactory(new DaemonThreadFactory(), "Fix detection importer"));
    private final Deque<Job<?, ?>> queue = new ArrayDeque<>();
    private final Set<Job<?, ?>> queued = new HashSet<>();

    public static Importer get() {
        return ExtensionList.lookupSingleton(Importer.class);
    }

    @Override
    public long getInitialDelay() {
        return MIN;
    }

    @Override
    public long getRecurrencePeriod() {
        return 15 * MIN;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // The worker reports its own faults.
    protected void doRun() {
        addAllJobs();
    }

    /** The future is done when they all have been looked at. */
    public synchronized Future<?> addAllJobs() {
        if (GlobalSettings.get().isEnabled()) {
            try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
                for (Job<?, ?> job : Jenkins.get().allItems(Job.class)) {
                    if (TrackedJobs.ownerOf(job).equals(job) && queued.add(job)) {
                        queue.addLast(job);
                    }
                }
            }
        }
        return thread.submit(this::drain);
    }

    /** Puts a job before all that are waiting. With {@code again}, its recorded builds are read once more. */
    public synchronized void addFirst(Job<?, ?> job, boolean again) {
        if (!queued.add(job)) {
            queue.remove(job);
        }
        queue.addFirst(job);
        if (again) {
            new Backlog(job).askToReadAgain();
        }
        if (!thread.isShutdown()) {
            thread.execute(this::drain);
        }
    }

    private synchronized @Nullable Job<?, ?> next() {
        Job<?, ?> job = queue.pollFirst();
        queued.remove(job);
        return job;
    }

    private void drain() {
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            // A Pipeline that has not resumed yet looks like one that has ended.
            while (!FlowExecutionList.get().isResumptionComplete()) {
                TimeUnit.NANOSECONDS.sleep(LONGEST_REST);
            }
            for (Job<?, ?> job = next(); job != null; job = next()) {
                long start = System.nanoTime();
                Backlog backlog = new Backlog(job);
                if (backlog.isWanted()) {
                    backlog.work();
                }
                TimeUnit.NANOSECONDS.sleep(Math.min(System.nanoTime() - start, LONGEST_REST));
            }
        } catch (InterruptedException shuttingDown) {
            Thread.currentThread().interrupt();
        }
    }

    @Terminator
    public static void stop() throws InterruptedException {
        get().thread.shutdownNow();
        get().thread.awaitTermination(10, TimeUnit.SECONDS);
    }

    /** A move may have cut an import off. */
    @Extension
    public static final class OnMove extends ItemListener {
        @Override
        public void onLocationChanged(Item item, String oldFullName, String newFullName) {
            if (item instanceof Job<?, ?> job && TrackedJobs.ownerOf(job).equals(job)) {
                get().addFirst(job, false);
            }
        }
    }

    /** Applies changed settings without waiting for the next pass. */
    @Extension
    public static final class OnSave extends SaveableListener {
        @Override
        public void onChange(Saveable saved, XmlFile file) {
            if (saved instanceof GlobalSettings) {
                get().doRun();
            } else if (saved instanceof Job<?, ?> job && new JobHistory(job).exists()) {
                get().addFirst(job, false);
            }
        }
    }
}
