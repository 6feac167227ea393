package io.jenkins.plugins.fixdetect.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import hudson.model.Item;
import hudson.model.Job;
import hudson.model.ModelObject;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.page.IssuePage;
import io.fixdetect.view.page.OverviewPage;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.Messages;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;
import org.kohsuke.stapler.HttpResponse;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.GET;

/** An issue's page. */
@Restricted(NoExternalUse.class)
public final class IssueAction implements ModelObject {
    private static final int MOST_SUGGESTED = 200;

    private final Job<?, ?> job;
    private final Issue issue;
    private final IssuePage page;
    private final List<Issue> all;

    private IssueAction(Job<?, ?> job, Issue issue, Analysis analysis) {
        this.job = job;
        this.issue = issue;
        all = analysis.issues();
        Map<String, String> titles = analysis.issues().stream().collect(toMap(Issue::id, Issue::title));
        page = new IssuePage(
                new OverviewPage(JobStatus.of(analysis)).row(issue),
                analysis.settings(),
                id -> titles.getOrDefault(id, id));
    }

    /** Also by an id that it had before a merge. */
    static Optional<IssueAction> find(Job<?, ?> job, String id) throws IOException {
        return new JobHistory(job)
                .analysis()
                .flatMap(analysis -> analysis.issue(id).map(issue -> new IssueAction(job, issue, analysis)));
    }

    @Override
    public String getDisplayName() {
        return issue.id();
    }

    /** The name is the one that Jenkins' layout of a job's pages asks for. */
    public Job<?, ?> getObject() {
        return job;
    }

    public IssuePage page() {
        return page;
    }

    public DecisionButtons getDecide() {
        return new DecisionButtons(job, issue);
    }

    public RerunButtons getReruns() {
        return new RerunButtons(job, issue);
    }

    /** What the form for a merge suggests: the latest other issues. */
    public List<Issue> others() {
        return all.subList(Math.max(0, all.size() - MOST_SUGGESTED), all.size()).stream()
                .filter(other -> !other.id().equals(issue.id()))
                .toList();
    }

    /** Whether the next step is to run tests by hand, which a job can be told how to do. */
    public boolean asksForRuns() {
        return !page.nextStep().command().isEmpty() && (issue.state().isFailing() || issue.state() == State.CONFIRMING);
    }

    public boolean hasReruns() {
        return RerunSettings.of(job).isPresent();
    }

    public String rerunOption() {
        return Messages.rerunSettings();
    }

    public JsonApi getApi() {
        return new JsonApi(() -> Json.of(issue, page.settings()));
    }

    /** Spells out control characters, as the report does. */
    public String text(String usersText) {
        return Printable.block(usersText);
    }

    public String buildName(String id) {
        return Words.build(id);
    }

    public boolean isKept(String build) {
        return JenkinsLinks.isKept(job, build);
    }

    public String query(String value) {
        return URLEncoder.encode(value, UTF_8);
    }

    /** Links lead through here, so that an old build is loaded only when somebody follows one. */
    @GET
    public HttpResponse doTest(@QueryParameter(required = true) String name) {
        job.checkPermission(Item.READ);
        return JenkinsLinks.toTest(job, issue, name);
    }

    @GET
    public HttpResponse doCommit(@QueryParameter(required = true) int build, @QueryParameter(required = true) String id)
            throws IOException {
        job.checkPermission(Item.READ);
        return JenkinsLinks.toCommit(job, build, id);
    }
}
