package io.jenkins.plugins.fixdetect.recording;

import hudson.model.Job;
import hudson.model.Run;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** The folder of the repository in which the main branch's gate runs the job's command, and so verifications must too. */
@Restricted(NoExternalUse.class)
public final class CommandFolder {
    private static final Logger LOGGER = Logger.getLogger(CommandFolder.class.getName());
    private static final String FILE = "command-folder.txt";

    private CommandFolder() {}

    public static void note(Run<?, ?> run, AgentGit git) throws InterruptedException {
        Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
        try {
            String folder = git.run("rev-parse", "--show-prefix").strip();
            if (!folder.equals(of(job)) && BranchBase.isOfMain(run)) {
                synchronized (CommandFolder.class) {
                    JsonFiles.write(job.getRootDir().toPath(), FILE, folder);
                }
            }
        } catch (IOException noCheckout) {
            LOGGER.log(Level.FINE, noCheckout, () -> "Cannot tell the folder of the command in " + run);
        }
    }

    /** Relative to the repository's top, and empty for that. */
    public static String of(Job<?, ?> job) {
        return JsonFiles.read(job.getRootDir().toPath(), FILE, text -> text).orElse("");
    }
}
