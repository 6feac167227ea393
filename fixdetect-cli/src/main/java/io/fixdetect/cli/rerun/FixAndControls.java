package io.fixdetect.cli.rerun;

import io.fixdetect.StoredDetector;
import io.fixdetect.cli.git.Checkout;
import io.fixdetect.cli.git.CommitIds;
import io.fixdetect.cli.git.LocalFiles;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Timeline;
import io.fixdetect.model.Verification.Code;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The code that is said to hold a fix, and the commits without it to compare that with.
 *
 * @param source what worktrees are made from; empty if the command runs in the user's own folder
 * @param controls in the order in which to try them
 * @param whyNoControl the empty string if there is one
 */
record FixAndControls(Path folder, Optional<Source> source, Code fixed, List<String> controls, String whyNoControl) {
    record Source(Checkout checkout, LocalFiles files) {}

    static FixAndControls choose(
            Path folder,
            @Nullable String revision,
            @Nullable String against,
            List<String> command,
            Issue issue,
            StoredDetector store)
            throws IOException {
        Checkout checkout;
        String commit;
        try {
            checkout = Checkout.around(folder);
            commit = checkout.commitOf(revision == null ? "HEAD" : revision);
        } catch (InputException noRepository) {
            if (revision != null || against != null) {
                throw noRepository;
            }
            String why = "the code before the fix cannot be checked out (" + noRepository.getMessage() + ")";
            return new FixAndControls(folder, Optional.empty(), new Code("", false, ""), List.of(), why);
        }
        LocalFiles files = LocalFiles.of(checkout, command);
        Code fixed = new Code(commit, revision == null && files.isModified(), "");
        ControlCommits controls = new ControlCommits(checkout, fixed, fixed.modified() ? files.changes() : List.of());
        Optional<String> lastFailed = controls.lastOf(failedCommits(issue, store));
        if (against != null) {
            controls.takeNamed(against);
        } else {
            controls.takeDefault(lastFailed);
        }
        if (lastFailed.isPresent()) {
            controls.dropIfItFailedAt(lastFailed.get());
        }
        controls.dropIfRefuted(refutedCommits(issue, store));
        boolean inPlace = controls.commits().isEmpty() && revision == null;
        return new FixAndControls(
                folder,
                inPlace ? Optional.empty() : Optional.of(new Source(checkout, files)),
                fixed,
                controls.commits(),
                controls.whyNone());
    }

    /** What is run when the fixed code is compared with a control, or with none. */
    Code against(String control) throws InputException {
        boolean parent = source.isPresent()
                && !fixed.modified()
                && Repository.open(source.get().checkout.top()).find(fixed.commit()).stream()
                        .flatMap(revision -> revision.parents().stream().limit(1))
                        .anyMatch(control::equals);
        return new Code(fixed.commit(), fixed.modified(), control, parent);
    }

    /** The commits that the fixed code has beyond a control; none if Git cannot read them. */
    List<Commit> commitsSince(String control) {
        try {
            return Repository.open(source.orElseThrow().checkout.top())
                    .commits(Optional.of(control), fixed.commit(), true);
        } catch (InputException unreadable) {
            return List.of();
        }
    }

    private static CommitIds failedCommits(Issue issue, StoredDetector store) {
        Timeline timeline = issue.timeline();
        Set<String> failed = new HashSet<>();
        timeline.exposedBuilds()
                .filter(timeline::failed)
                .forEach(build -> failed.add(timeline.builds().get(build)));
        return new CommitIds(store.query(history -> history.commitsOf(failed)));
    }

    private static Map<Long, String> refutedCommits(Issue issue, StoredDetector store) {
        Map<Long, String> commits = new TreeMap<>();
        for (Logged<Decision> logged : store.decisions()) {
            if (logged.value() instanceof Decision.Verify earlier
                    && issue.triage().verifications().contains(earlier.verification())
                    && earlier.verification().showedTheIssue()
                    && !earlier.verification().code().modified()) {
                commits.put(logged.number(), earlier.verification().code().commit());
            }
        }
        return commits;
    }
}
