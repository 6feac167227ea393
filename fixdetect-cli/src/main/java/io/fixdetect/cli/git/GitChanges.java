package io.fixdetect.cli.git;

import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.tracking.BranchNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives builds the commits that they brought. One whose commits the repository lacks stays as it is. */
public final class GitChanges {
    private final Repository repository;
    private final Map<String, String> latestByBranch = new HashMap<>();
    private final List<String> missing = new ArrayList<>();
    private int found;

    public GitChanges(Repository repository) {
        this.repository = repository;
    }

    /** For the builds of a history, in order. */
    public Build applyToNext(Build build) throws InputException {
        String branch = BranchNames.line(build.branch().orElse(""));
        Build changed = applyTo(build, Optional.ofNullable(latestByBranch.get(branch)));
        changed.commit().ifPresent(commit -> latestByBranch.put(branch, commit));
        return changed;
    }

    /** Without a previous commit, the build's changes are those of its own. */
    public Build applyTo(Build build, Optional<String> previous) throws InputException {
        Optional<Repository.Revision> own =
                build.commit().isPresent() ? find(build.commit().get()) : Optional.empty();
        if (own.isEmpty()) {
            return build;
        }
        found++;
        String id = own.get().id();
        Build.Builder changed = build.toBuilder().commit(id);
        if (!own.get().parents().isEmpty()) {
            changed.parents(own.get().parents());
        }
        Optional<String> base = previous.isPresent()
                ? find(previous.get()).map(Repository.Revision::id)
                : own.get().parents().stream().findFirst();
        if (base.isPresent()) {
            boolean same = base.get().equals(id);
            changed.changedFiles(same ? List.of() : repository.changedFiles(base.get(), id))
                    .commits(same ? List.of() : repository.commits(base, id));
        } else if (previous.isEmpty() && !repository.isShallow()) {
            changed.commits(repository.commits(Optional.empty(), id));
        }
        return changed.build();
    }

    private Optional<Repository.Revision> find(String commit) throws InputException {
        Optional<Repository.Revision> revision = repository.find(commit);
        if (revision.isEmpty() && !missing.contains(commit)) {
            missing.add(commit);
        }
        return revision;
    }

    /** How many builds had a commit that the repository has. */
    public int found() {
        return found;
    }

    /** What to tell the user of commits that the repository lacks. */
    public Optional<String> shortfall() {
        if (missing.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("lacks "
                + (missing.size() == 1 ? "the commit " : missing.size() + " commits, such as ") + missing.get(0)
                + ", so some changes are not known"
                + (repository.isShallow() ? "; it is a shallow clone, so fetch more of it" : ""));
    }
}
