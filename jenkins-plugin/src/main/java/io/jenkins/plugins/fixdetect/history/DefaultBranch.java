package io.jenkins.plugins.fixdetect.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.Extension;
import hudson.model.Item;
import hudson.model.ItemGroup;
import hudson.model.Job;
import hudson.model.listeners.ItemListener;
import hudson.security.ACL;
import hudson.security.ACLContext;
import io.fixdetect.history.BranchNames;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import jenkins.model.queue.ItemDeletion;
import jenkins.scm.api.SCMSource;
import jenkins.scm.api.metadata.PrimaryInstanceMetadataAction;
import jenkins.scm.impl.NullSCMSource;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import tools.jackson.databind.json.JsonMapper;

/**
 * Finds the default branch of a multibranch project, and has the history follow when another branch becomes that. Jenkins
 * knows no rename: it makes a new job and deletes the old one, in either order, so the history may wait in the project's folder.
 */
@Restricted(NoExternalUse.class)
public final class DefaultBranch {
    private static final Logger LOGGER = Logger.getLogger(DefaultBranch.class.getName());

    /** In the notes of a branch that has been the default one, since a living job loses Jenkins' own mark. */
    private static final String MARK = "default-branch";

    /** Goes with a history that is handed over. The builds before this number are those of its earlier jobs. */
    private static final String FIRST_BUILD = "first-build.txt";

    private DefaultBranch() {}

    /** A job whose branch is gone keeps its mark, so any living one comes first. Among equals, the history stays where it is. */
    static Optional<Job<?, ?>> among(ItemGroup<?> project) {
        return branchesOf(project)
                .filter(DefaultBranch::looksLikeIt)
                .max(Comparator.comparing((Job<?, ?> branch) -> !isGone(branch))
                        .thenComparing(DefaultBranch::isMarked)
                        .thenComparing(branch -> new JobHistory(branch).exists())
                        .thenComparing(Job::getName, Comparator.reverseOrder()));
    }

    private static Stream<Job<?, ?>> branchesOf(ItemGroup<?> project) {
        return project.getItems().stream().filter(Job.class::isInstance).map(item -> (Job<?, ?>) item);
    }

    private static boolean looksLikeIt(Job<?, ?> branch) {
        return isMarked(branch) || BranchNames.isUsualMain(branch.getName());
    }

    private static boolean isMarked(Job<?, ?> branch) {
        return branch.getAction(PrimaryInstanceMetadataAction.class) != null;
    }

    private static boolean isGone(Job<?, ?> branch) {
        return SCMSource.SourceByItem.findSource(branch) instanceof NullSCMSource;
    }

    /** As {@link TrackedJobs#referenceOf}, for those who may write: a new default branch first takes the history over. */
    public static Job<?, ?> referenceWithHistory(Job<?, ?> job) throws IOException {
        Job<?, ?> reference = TrackedJobs.referenceOf(job);
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            if (TrackedJobs.isBranch(reference)
                    && among(reference.getParent()).filter(reference::equals).isPresent()) {
                takeOver(reference);
            }
        }
        return reference;
    }

    private static void takeOver(Job<?, ?> heir) throws IOException {
        if (new JobHistory(heir).exists() && Files.exists(note(heir, MARK))) {
            return;
        }
        synchronized (DefaultBranch.class) {
            if (new JobHistory(heir).exists()) {
                JenkinsPluginFiles.write(heir.getRootDir().toPath(), MARK, new byte[0]);
                return;
            }
            Optional<Job<?, ?>> former = branchesOf(heir.getParent())
                    .filter(DefaultBranch::hasHistoryToLeave)
                    .max(Comparator.comparing(
                            branch -> note(branch, MARK).toFile().lastModified()));
            if (former.isPresent()) {
                leave(former.get());
            }
            Path project = heir.getParent().getRootDir().toPath();
            if (HistoryLocation.isIn(project)) {
                // Builds are known by their numbers, so these must go on from the last that the history has.
                heir.updateNextBuildNumber(Math.max(firstBuildIn(project), heir.getNextBuildNumber()));
                noteFirstBuild(project, heir);
                new JobHistory(heir)
                        .moveAway(() -> moveNotes(project, heir.getRootDir().toPath()));
                LOGGER.info(() -> heir.getFullName() + " has taken over the history of the former default branch");
            }
        }
    }

    /** A new default branch that has a history already keeps that. */
    private static synchronized void handOver(Job<?, ?> gone) throws IOException {
        Optional<Job<?, ?>> heir = among(gone.getParent()).filter(other -> !other.equals(gone));
        if (hasHistoryToLeave(gone)
                && heir.filter(other -> new JobHistory(other).exists()).isEmpty()) {
            leave(gone);
            if (heir.isPresent()) {
                takeOver(heir.get());
            }
        }
    }

    /** A branch that names a reference job, which may be itself, has chosen its history. */
    private static boolean hasHistoryToLeave(Job<?, ?> branch) {
        return JobSettings.of(branch).getReferenceJob().isEmpty()
                && (looksLikeIt(branch) || Files.exists(note(branch, MARK)))
                && new JobHistory(branch).exists();
    }

    private static void leave(Job<?, ?> former) throws IOException {
        Path folder = former.getRootDir().toPath();
        new JobHistory(former).moveAway(() -> {
            noteFirstBuild(folder, former);
            return moveNotes(folder, former.getParent().getRootDir().toPath());
        });
    }

    /** The history itself goes last, so that a move which is cut off is taken up again. */
    private static Path moveNotes(Path from, Path to) throws IOException {
        JenkinsPluginFiles.write(to, MARK, new byte[0]);
        List<Path> notes;
        try (Stream<Path> all = Files.list(from.resolve(JenkinsPluginFiles.FOLDER))) {
            notes = all.filter(note -> Files.isRegularFile(note) && !note.endsWith(MARK))
                    .sorted(Comparator.comparing(HistoryLocation::isHistory))
                    .toList();
        }
        for (Path note : notes) {
            Files.move(note, JsonFiles.path(to, note.toFile().getName()), StandardCopyOption.REPLACE_EXISTING);
        }
        return to;
    }

    private static void noteFirstBuild(Path folder, Job<?, ?> job) throws IOException {
        JenkinsPluginFiles.write(
                folder, FIRST_BUILD, Integer.toString(job.getNextBuildNumber()).getBytes(UTF_8));
    }

    /** The number of a job's first build as the main branch of its history; 0 unless it has taken that over. */
    public static int firstBuildOf(Job<?, ?> job) {
        return firstBuildIn(job.getRootDir().toPath());
    }

    private static int firstBuildIn(Path folder) {
        return JsonFiles.read(folder, FIRST_BUILD, text -> JsonMapper.shared().readValue(text, Integer.class))
                .orElse(0);
    }

    /** A branch gets its options only when it builds, and until then the global ones must not thin its new history out. */
    static boolean awaitsItsSettings(Job<?, ?> job) {
        return job.getProperty(JobSettings.class) == null && job.getNextBuildNumber() <= firstBuildOf(job);
    }

    private static Path note(Job<?, ?> job, String name) {
        return JsonFiles.path(job.getRootDir().toPath(), name);
    }

    /** Saves the history when Jenkins deletes the job of a default branch that is gone. */
    @Extension
    public static final class OnDelete extends ItemListener {
        @Override
        public void onCheckDelete(Item item) {
            if (item instanceof Job<?, ?> job && isGone(job) && !ItemDeletion.contains(job)) {
                try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
                    handOver(job);
                } catch (IOException e) {
                    LOGGER.log(Level.WARNING, e, () -> job.getFullName() + ": its history could not be handed over");
                }
            }
        }
    }
}
