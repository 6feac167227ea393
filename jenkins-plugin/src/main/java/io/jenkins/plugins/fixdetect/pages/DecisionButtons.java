package io.jenkins.plugins.fixdetect.pages;

import hudson.Util;
import hudson.model.Failure;
import hudson.model.Item;
import hudson.model.Job;
import hudson.security.Permission;
import io.fixdetect.StoredDetector;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.TestId;
import io.fixdetect.view.text.LogText;
import io.jenkins.plugins.fixdetect.config.Permissions;
import io.jenkins.plugins.fixdetect.experiment.Experiments;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;
import jenkins.model.Jenkins;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import org.kohsuke.stapler.HttpResponse;
import org.kohsuke.stapler.HttpResponses;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.StaplerRequest2;
import org.kohsuke.stapler.verb.POST;

/** The buttons of an issue's page. Each takes a POST with a crumb, and its own permission. */
@Restricted(NoExternalUse.class)
public final class DecisionButtons {
    private static final Logger LOGGER = Logger.getLogger(DecisionButtons.class.getName());
    private static final int MOST_DAYS = 366;

    /** A decision that is in force. */
    public record Made(long number, String text, boolean mayUndo) {}

    private final Job<?, ?> job;
    private final Issue issue;

    DecisionButtons(Job<?, ?> job, Issue issue) {
        this.job = job;
        this.issue = issue;
    }

    /** Takes the name of one of the {@link Permissions}. */
    public boolean may(String permission) {
        return job.hasPermission(Permissions.GROUP.find(permission));
    }

    public List<Made> made() throws IOException {
        return aboutIssue().stream()
                .map(entry -> new Made(
                        entry.number(),
                        LogText.of(entry.value()),
                        job.hasPermission(Permissions.toMake(entry.value()))))
                .toList();
    }

    private List<Logged<Decision>> aboutIssue() throws IOException {
        return new JobHistory(job).read(store -> store.query(history -> history.decisionsAbout(issue.id())));
    }

    @POST
    public HttpResponse doClaim(@QueryParameter String build) throws IOException {
        job.checkPermission(Permissions.CLAIM);
        if (!job.hasPermission(Item.BUILD)) {
            new Experiments(job)
                    .passOverNextClaim(issue, Jenkins.getAuthentication2().getName());
        }

        return decide(
                Permissions.CLAIM,
                () -> new Decision.ClaimFix(
                        issue.id(),
                        Optional.ofNullable(Util.fixEmptyAndTrim(build)).map(id -> id.replaceFirst("^#", ""))));
    }

    @POST
    public HttpResponse doMerge(@QueryParameter(required = true) String into) {
        return decide(Permissions.REGROUP, () -> new Decision.Merge(issue.id(), into.strip()));
    }

    @POST
    public HttpResponse doSplit(StaplerRequest2 request) {
        String[] tests = request.getParameterValues("test");
        return decide(
                Permissions.REGROUP,
                () -> new Decision.Split(
                        issue.id(),
                        tests == null
                                ? List.of()
                                : Arrays.stream(tests).map(TestId::new).toList()));
    }

    /** No days end a mute. */
    @POST
    public HttpResponse doMute(@QueryParameter(required = true) String days, @QueryParameter String reason) {
        return decide(Permissions.MUTE, () -> {
            if (!days.matches("\\d{1,3}") || Integer.parseInt(days) > MOST_DAYS) {
                throw new IllegalArgumentException("a mute lasts from 0 to " + MOST_DAYS + " days");
            }
            return new Decision.Mute(
                    issue.id(),
                    Instant.now().plus(Duration.ofDays(Integer.parseInt(days))),
                    Jenkins.getAuthentication2().getName(),
                    Util.fixNull(reason));
        });
    }

    @POST
    public HttpResponse doAssign(@QueryParameter(required = true) String assignee) {
        return decide(Permissions.TRIAGE, () -> new Decision.Assign(issue.id(), assignee.strip()));
    }

    @POST
    public HttpResponse doLink(@QueryParameter(required = true) String url) {
        return decide(Permissions.TRIAGE, () -> new Decision.Link(issue.id(), url.strip()));
    }

    @POST
    public HttpResponse doNote(@QueryParameter(required = true) String text) {
        return decide(Permissions.TRIAGE, () -> new Decision.Note(issue.id(), text.strip()));
    }

    @POST
    public HttpResponse doUndo(@QueryParameter(required = true) long number) throws IOException {
        Decision decision = aboutIssue().stream()
                .filter(entry -> entry.number() == number)
                .findFirst()
                .orElseThrow(() -> new Failure("This issue has no decision " + number))
                .value();
        job.checkPermission(Permissions.toMake(decision));
        change("took back", store -> store.undo(number));
        // An id that a split made is gone with it.
        return HttpResponses.redirectTo(IssueAction.find(job, issue.id()).isPresent() ? ".." : "../../..");
    }

    private HttpResponse decide(Permission permission, Supplier<Decision> decision) {
        job.checkPermission(permission);
        change("decided", store -> store.decide(decision.get()).value());
        return HttpResponses.redirectTo("..");
    }

    private void change(String verb, Function<StoredDetector, Decision> change) {
        try {
            JobHistory history = new JobHistory(job);
            Decision decision = history.write(change);
            String user = Jenkins.getAuthentication2().getName();
            LOGGER.info(() -> job.getFullName() + ": " + user + " " + verb + " " + LogText.of(decision));
            history.publish();
        } catch (IllegalArgumentException | IOException refused) {
            throw new Failure(refused.getMessage());
        }
    }
}
