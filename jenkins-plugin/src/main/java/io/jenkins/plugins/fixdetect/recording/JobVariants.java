package io.jenkins.plugins.fixdetect.recording;

import hudson.model.Job;
import hudson.model.TaskListener;
import io.fixdetect.ingest.jenkins.StageVariants;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.history.DefaultBranch;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * How a job's stages tell its variants. Release 0.1.0 recorded the cells of a Declarative matrix as one, and its known
 * flakes would be new in a variant, so a history that it began goes on in that way until it is imported again.
 */
@Restricted(NoExternalUse.class)
public final class JobVariants {
    private JobVariants() {}

    /** Also notes them in the job's folder, from which its builds are read. */
    public static StageVariants of(Job<?, ?> job) throws IOException {
        Job<?, ?> reference = DefaultBranch.referenceWithHistory(job);
        Path folder = reference.getRootDir().toPath();
        synchronized (JobVariants.class) {
            boolean joined = new JobHistory(reference).exists()
                    && (!Files.exists(JsonFiles.path(folder, StageVariants.CELLS))
                            || StageVariants.in(folder).joinsCells());
            note(reference, joined);
            return note(job, joined);
        }
    }

    static synchronized void takeCellsApart(Job<?, ?> job) throws IOException {
        note(job, false);
    }

    private static StageVariants note(Job<?, ?> job, boolean joinsCells) throws IOException {
        StageVariants variants = new StageVariants(JobSettings.of(job).stagePattern(), joinsCells);
        variants.writeTo(job.getRootDir().toPath());
        return variants;
    }

    /** Tells of the choice where it makes a difference. */
    static void explain(Job<?, ?> job, List<String> stages, TaskListener listener) throws IOException {
        if (!new StageVariants(Optional.empty(), false).of(stages).isEmpty()) {
            StageVariants variants = of(job);
            if (variants.joinsCells() && variants.of(stages).isEmpty()) {
                BuildLog.print(
                        listener,
                        "Cells without a variant count as one, since an older release began this history. 'Import again' on its page makes each a variant.");
            }
        }
    }
}
