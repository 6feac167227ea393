package io.jenkins.plugins.fixdetect.pages;

import hudson.Extension;
import hudson.model.Action;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Run;
import io.fixdetect.model.Finding.Verdict;
import io.fixdetect.model.State;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.history.BuildRecord;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import jenkins.model.TransientActionFactory;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import org.kohsuke.stapler.StaplerProxy;

/** How a build was judged: the summary on its page, a page with all of it, and its JSON. Nothing of it is in build.xml. */
@Restricted(NoExternalUse.class)
public final class BuildAction implements Action, StaplerProxy {
    private final Run<?, ?> run;

    private BuildAction(Run<?, ?> run) {
        this.run = run;
    }

    /** The job whose issues a job's builds are judged by, if the user may read it. */
    static Optional<Job<?, ?>> readableReference(Job<?, ?> job) {
        try {
            return Optional.<Job<?, ?>>of(TrackedJobs.referenceOf(job))
                    .filter(reference -> reference.hasPermission(Item.READ));
        } catch (IOException noReference) {
            return Optional.empty();
        }
    }

    @Override
    public @Nullable Object getTarget() {
        return isReadable() ? this : null;
    }

    public boolean isReadable() {
        return readableReference(run.getParent()).isPresent();
    }

    @Override
    public @Nullable String getIconFileName() {
        return isReadable() ? JobAction.ICON : null;
    }

    @Override
    public String getDisplayName() {
        return Messages.name();
    }

    @Override
    public String getUrlName() {
        return JobAction.URL;
    }

    /** The name is the one that Jenkins' layout of a build's pages asks for. */
    public Run<?, ?> getObject() {
        return run;
    }

    /** From Jenkins' root, and to be followed by an id. */
    public String issuesUrl() {
        return readableReference(run.getParent()).orElse(run.getParent()).getUrl() + JobAction.URL + "/issue/";
    }

    public @Nullable BuildRecord record() {
        return BuildRecord.in(run.getRootDir().toPath()).orElse(null);
    }

    /** "1 new failure, 2 known flaky, 1 issue fixed". */
    public String summaryOf(BuildRecord record) {
        List<String> parts = new ArrayList<>();
        List<BuildRecord.Failure> failures = record.getFailures();
        for (Verdict verdict : Verdict.values()) {
            long count = failures.stream()
                    .filter(failure -> failure.verdict() == verdict)
                    .count();
            if (count > 0) {
                parts.add(Words.count(
                        count, Words.verdict(verdict, true) + (verdict == Verdict.NEW_FLAKE ? "" : " failure")));
            }
        }
        if (!record.getMissing().isEmpty()) {
            parts.add(Words.count(record.getMissing().size(), "missing test"));
        }
        if (parts.isEmpty()) {
            parts.add(record.isOutage() ? "An outage" : record.isComplete() ? "No failures" : "Results are missing");
        }
        long fixed = record.getChanges().stream()
                .filter(change -> change.state() == State.FIXED)
                .count();
        if (fixed > 0) {
            parts.add(Words.count(fixed, "issue") + " confirmed as fixed");
        }
        return String.join(", ", parts);
    }

    public JsonApi getApi() {
        return new JsonApi(() -> BuildRecord.in(run.getRootDir().toPath())
                .orElseThrow(() -> new IOException("the record of this build cannot be read"))
                .toJson());
    }

    @Extension
    @SuppressWarnings("rawtypes")
    public static final class Factory extends TransientActionFactory<Run> {
        @Override
        public Class<Run> type() {
            return Run.class;
        }

        @Override
        public Class<BuildAction> actionType() {
            return BuildAction.class;
        }

        @Override
        public Collection<BuildAction> createFor(Run run) {
            return BuildRecord.isIn(run.getRootDir().toPath()) && TrackedJobs.isOn(run.getParent())
                    ? List.of(new BuildAction(run))
                    : List.of();
        }
    }
}
