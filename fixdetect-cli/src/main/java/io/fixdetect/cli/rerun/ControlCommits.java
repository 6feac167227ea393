package io.fixdetect.cli.rerun;

import io.fixdetect.cli.common.UsageException;
import io.fixdetect.cli.git.AddedRetries;
import io.fixdetect.cli.git.Checkout;
import io.fixdetect.cli.git.CommitIds;
import io.fixdetect.cli.git.Repository;
import io.fixdetect.cli.git.SameCode;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Verification.Code;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The commits without the fix that the fixed code is compared with. Code that is the same as the fixed code is none, since
 * it could only lose by chance, and code that is known to fail gets none at all.
 */
final class ControlCommits {
    private final Checkout checkout;
    private final Repository repository;
    private final SameCode sameCode;
    private final Code fixed;
    private final Set<String> commits = new LinkedHashSet<>();
    private String whyNone;

    /** Takes the paths in which the fixed code differs from its commit. */
    ControlCommits(Checkout checkout, Code fixed, List<String> uncommitted) throws InputException {
        this.checkout = checkout;
        this.fixed = fixed;
        repository = Repository.open(checkout.top());
        sameCode = new SameCode(checkout, fixed.commit(), uncommitted);
        whyNone = repository.isShallow()
                ? "this shallow clone lacks the code before the fix, which 'git fetch --unshallow' brings"
                : "there is no earlier commit to compare with";
    }

    /** In the order in which to try them. */
    List<String> commits() {
        return List.copyOf(commits);
    }

    /** The empty string if there is a control. */
    String whyNone() {
        return commits.isEmpty() ? whyNone : "";
    }

    /** Only a commit that the fixed code descends from counts, since other code may never have had the fault. */
    Optional<String> lastOf(CommitIds failed) throws InputException {
        Optional<String> last = repository.latestAncestor(fixed.commit(), failed);
        return last.isEmpty() ? last : repository.find(last.get()).map(Repository.Revision::id);
    }

    void takeNamed(String name) throws IOException {
        String commit = checkout.commitOf(name);
        if (commit.equals(fixed.commit()) && !fixed.modified()) {
            throw new UsageException(
                    "--against " + name + " is the very code that is to be verified; name a revision without the fix");
        }
        add(commit);
    }

    void takeDefault(Optional<String> lastFailed) throws IOException {
        if (fixed.modified()) {
            add(fixed.commit());
        }
        if (commits.isEmpty() || lastFailed.isEmpty()) {
            List<String> parents = repository.find(fixed.commit()).orElseThrow().parents();
            if (!parents.isEmpty()) {
                add(parents.get(0));
            }
        }
        if (lastFailed.isPresent()) {
            add(lastFailed.get());
        }
    }

    private void add(String commit) throws IOException {
        if (sameCode.isAt(commit)) {
            whyNone = "nothing but comments or documentation differs from " + Words.commit(commit)
                    + ", so name a revision without the fix with --against";
            return;
        }
        Optional<String> retries = AddedRetries.between(
                checkout, commit, fixed.modified() ? Optional.empty() : Optional.of(fixed.commit()));
        if (retries.isPresent()) {
            whyNone = "the change makes tests retry in " + retries.get()
                    + ", which can hide the failure, so verify the fix without that";
        } else {
            commits.add(commit);
        }
    }

    void dropIfItFailedAt(String commit) throws IOException {
        if (sameCode.isAt(commit)) {
            commits.clear();
            whyNone = "it failed in CI at " + Words.commit(commit)
                    + ", and nothing but comments or documentation has changed since";
        }
    }

    /** Or trying again and again would confirm anything in the end. Takes the commits by the number of their decision. */
    void dropIfRefuted(Map<Long, String> refuted) throws IOException {
        for (Map.Entry<Long, String> decision : refuted.entrySet()) {
            Optional<Repository.Revision> revision = repository.find(decision.getValue());
            if (revision.isPresent() && sameCode.isAt(revision.get().id())) {
                commits.clear();
                whyNone = "the same code failed in an earlier check, which 'fixdetect undo' takes back as decision "
                        + decision.getKey();
            }
        }
    }
}
