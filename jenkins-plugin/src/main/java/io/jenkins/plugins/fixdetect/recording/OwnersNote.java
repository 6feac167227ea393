package io.jenkins.plugins.fixdetect.recording;

import hudson.FilePath;
import hudson.Launcher;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.remoting.VirtualChannel;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.owners.OwnersSearch;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.Serial;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.MasterToSlaveFileCallable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** The code owners of a build's workspace. They are read on the agent, and wait in the build's folder until it is recorded. */
@Restricted(NoExternalUse.class)
public final class OwnersNote {
    private static final Logger LOGGER = Logger.getLogger(OwnersNote.class.getName());
    private static final String FILE = "owners.gz";

    private OwnersNote() {}

    /** A build that another job's history judges is of a side branch, and has no say in the owners. */
    public static void note(Run<?, ?> run, FilePath workspace, Launcher launcher, TaskListener listener)
            throws InterruptedException {
        AgentGit git = new AgentGit(workspace, launcher);
        Job<?, ?> job = TrackedJobs.ownerOf(run.getParent());
        Path folder = new BuildReader(job).folderOf(run.getNumber());
        try {
            if (TrackedJobs.referenceOf(job).equals(job) && !Files.exists(file(folder))) {
                List<String> warnings = new ArrayList<>();
                byte[] owners = isCheckedOut(git) ? inCommit(git, warnings) : inFolder(workspace, warnings);
                warnings.forEach(warning -> BuildLog.print(listener, "Warning: " + warning));
                synchronized (OwnersNote.class) {
                    if (owners.length > 0) {
                        JenkinsPluginFiles.write(folder, FILE, owners);
                    }
                }
            }
        } catch (IOException e) {
            BuildLog.print(
                    listener,
                    "Warning: CODEOWNERS could not be read, so the owners stay as they were: " + e.getMessage());
        }
    }

    /** A folder with nothing of the commit may lie within some other repository, such as one of Jenkins' home. */
    private static boolean isCheckedOut(AgentGit git) throws InterruptedException {
        try {
            return !git.run("ls-tree", "--name-only", "HEAD").isBlank();
        } catch (IOException noCheckout) {
            LOGGER.log(Level.FINE, noCheckout, () -> git.workspace() + " is no checkout of Git");
            return false;
        }
    }

    private static byte[] inCommit(AgentGit git, List<String> warnings) throws IOException {
        OwnersSearch.Git<IOException> interruptible = arguments -> {
            try {
                return git.run(arguments);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("the build was aborted");
            }
        };
        return OwnersSearch.inCommit(interruptible, "HEAD", warning -> warnings.add(warning.toString()))
                .toBytes();
    }

    private static byte[] inFolder(FilePath workspace, List<String> warnings) throws IOException, InterruptedException {
        Answer answer = workspace.act(new FolderReader());
        warnings.addAll(answer.warnings);
        return answer.owners;
    }

    private static final class Answer implements Serializable {
        @Serial
        private static final long serialVersionUID = 1L;

        private final ArrayList<String> warnings = new ArrayList<>();
        private byte[] owners = new byte[0];
    }

    /** A folder without the file may hold only reports, so it takes no owners away. */
    private static final class FolderReader extends MasterToSlaveFileCallable<Answer> {
        @Serial
        private static final long serialVersionUID = 1L;

        @Override
        public Answer invoke(File workspace, VirtualChannel channel) throws IOException {
            Answer answer = new Answer();
            CodeOwners found =
                    CodeOwners.inCheckout(workspace.toPath(), warning -> answer.warnings.add(warning.toString()));
            answer.owners = found.files().isEmpty() ? answer.owners : found.toBytes();
            return answer;
        }
    }

    static Optional<CodeOwners> in(Path buildFolder) {
        try {
            return Files.exists(file(buildFolder))
                    ? Optional.of(CodeOwners.fromBytes(Files.readAllBytes(file(buildFolder))))
                    : Optional.empty();
        } catch (IOException | IllegalArgumentException e) {
            LOGGER.log(Level.WARNING, e, () -> "Cannot read " + file(buildFolder));
            return Optional.empty();
        }
    }

    /** It lists the repository's files, which is too much to keep with every build. */
    static void delete(Path buildFolder) throws IOException {
        Files.deleteIfExists(file(buildFolder));
    }

    private static Path file(Path buildFolder) {
        return JsonFiles.path(buildFolder, FILE);
    }
}
