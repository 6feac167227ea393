package io.jenkins.plugins.fixdetect.pages;

import hudson.Extension;
import hudson.Util;
import hudson.model.Action;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Run;
import hudson.tasks.test.AbstractTestResultAction;
import io.fixdetect.FixDetector;
import io.fixdetect.model.Analysis;
import io.fixdetect.view.json.AnalysisJson;
import io.fixdetect.view.json.Json;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.JobSummary;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import io.jenkins.plugins.fixdetect.recording.Importer;
import io.jenkins.plugins.fixdetect.recording.RecordingStatus;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import jenkins.model.TransientActionFactory;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import org.kohsuke.stapler.HttpResponse;
import org.kohsuke.stapler.HttpResponses;
import org.kohsuke.stapler.Stapler;
import org.kohsuke.stapler.StaplerRequest2;
import org.kohsuke.stapler.verb.POST;

/** A job's "Fix Detection" page, and the summary on its own page. */
@Restricted(NoExternalUse.class)
public final class JobAction implements Action {
    static final String URL = "fixdetect";
    static final String ICON = "symbol-checkmark-done-circle-outline plugin-ionicons-api";

    private final Job<?, ?> job;

    JobAction(Job<?, ?> job) {
        this.job = job;
    }

    /** Jobs that have nothing to do with tests get no link. */
    @Override
    public @Nullable String getIconFileName() {
        boolean concerned =
                new JobHistory(job).exists() || !getProgress().getProblem().isEmpty() || lastBuildHasResults();
        return concerned ? ICON : null;
    }

    /** The last build is loaded for the job's page anyway. */
    private boolean lastBuildHasResults() {
        Run<?, ?> last = job.getLastCompletedBuild();
        return last != null
                && (last.getAction(AbstractTestResultAction.class) != null
                        || last.getAction(BuildAction.class) != null);
    }

    @Override
    public String getDisplayName() {
        return Messages.name();
    }

    @Override
    public String getUrlName() {
        return URL;
    }

    /** The name is the one that Jenkins' layout of a job's pages asks for. */
    public Job<?, ?> getObject() {
        return job;
    }

    public RecordingStatus getProgress() {
        return RecordingStatus.of(job);
    }

    public @Nullable JobSummary getSummary() {
        return JobTotals.summaryOf(job).orElse(null);
    }

    /** A fault may name the reference job or its store, which is not for those who may see neither it nor the setting. */
    public String readable(String problem) {
        boolean hidden = !JobSettings.of(job).getReferenceJob().isEmpty()
                && BuildAction.readableReference(job).isEmpty()
                && !job.hasPermission(Item.EXTENDED_READ);
        return hidden ? "The job that judges this one cannot be used" : problem;
    }

    /** The job whose history judges this one, which the user must be allowed to read too. */
    private Job<?, ?> readableReference() throws IOException {
        try {
            Job<?, ?> reference = TrackedJobs.referenceOf(job);
            reference.checkPermission(Item.READ);
            return reference;
        } catch (IOException noReference) {
            throw new IOException(readable(String.valueOf(noReference.getMessage())), noReference);
        }
    }

    /** Not a getter, so that no address leads to it. */
    public Overview overview(StaplerRequest2 request) {
        ViewQuery filter = ViewQuery.of(request);
        try {
            Job<?, ?> reference = TrackedJobs.referenceOf(job);
            if (!reference.equals(job)) {
                return Overview.ofSideBranch(job, reference, filter);
            }
            if (!new JobHistory(job).exists()) {
                Importer.get().addFirst(job, false);
            }
            return new Overview(job, analysisOf(job), filter, "", null);
        } catch (IOException e) {
            return new Overview(
                    job, FixDetector.inMemory().analysis(), filter, readable(String.valueOf(e.getMessage())), null);
        }
    }

    /** Empty if there is no history, and without the side branches that the user may not see. */
    static Analysis analysisOf(Job<?, ?> job) throws IOException {
        return SideJobs.onlyReadable(new JobHistory(job)
                .analysis()
                .orElseGet(() -> FixDetector.inMemory().analysis()));
    }

    public @Nullable IssueAction getIssue(String id) throws IOException {
        return IssueAction.find(job, id).orElse(null);
    }

    public @Nullable TestHistoryAction getTest() throws IOException {
        return TestHistoryAction.find(
                        job, Util.fixNull(Stapler.getCurrentRequest2().getParameter("name")))
                .orElse(null);
    }

    public JsonApi getApi() {
        return new JsonApi(() -> Json.text(
                AnalysisJson.of(ViewQuery.of(Stapler.getCurrentRequest2()).applyTo(analysisOf(readableReference())))));
    }

    @POST
    public HttpResponse doImportAgain() {
        job.checkPermission(Item.CONFIGURE);
        Importer.get().addFirst(job, true);
        return HttpResponses.redirectToDot();
    }

    @Extension
    @SuppressWarnings("rawtypes")
    public static final class Factory extends TransientActionFactory<Job> {
        @Override
        public Class<Job> type() {
            return Job.class;
        }

        @Override
        public Class<JobAction> actionType() {
            return JobAction.class;
        }

        @Override
        public Collection<JobAction> createFor(Job job) {
            return TrackedJobs.ownerOf(job).equals(job) && TrackedJobs.isOn(job)
                    ? List.of(new JobAction(job))
                    : List.of();
        }
    }
}
