package io.jenkins.plugins.fixdetect.recording;

import hudson.model.Job;
import io.jenkins.plugins.fixdetect.history.JobFolder;
import java.io.IOException;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** What a job's page says about its recording. After a restart, the importer finds it out again. */
@Restricted(NoExternalUse.class)
public final class RecordingStatus {
    private static final Logger LOGGER = Logger.getLogger(RecordingStatus.class.getName());
    private static final Map<Job<?, ?>, RecordingStatus> BY_JOB = Collections.synchronizedMap(new WeakHashMap<>());

    private volatile int imported;
    private volatile int toImport;
    private volatile String problem = "";

    private RecordingStatus() {}

    public static RecordingStatus of(Job<?, ?> job) {
        return BY_JOB.computeIfAbsent(job, unused -> new RecordingStatus());
    }

    void importing(int done, int total) {
        imported = done;
        toImport = total;
    }

    /** Returns the words for it. */
    static String failed(Job<?, ?> job, int build, Throwable fault) {
        String words = (build > 0 ? "Build #" + build : "Its builds") + " could not be recorded: "
                + (fault instanceof IOException || fault instanceof IllegalArgumentException
                        ? fault.getMessage()
                        : fault);
        // A fault that lasts is tried again and again, and is logged once.
        LOGGER.log(
                words.equals(of(job).problem) || JobFolder.isDeleted(job) ? Level.FINE : Level.WARNING,
                fault,
                () -> job.getFullName() + ": " + words);
        of(job).problem = words;
        return words;
    }

    void caughtUp() {
        problem = "";
    }

    public boolean isImporting() {
        return imported < toImport;
    }

    public int getImported() {
        return imported;
    }

    public int getToImport() {
        return toImport;
    }

    /** Empty if there is none. */
    public String getProblem() {
        return problem;
    }
}
