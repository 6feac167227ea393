package io.jenkins.plugins.fixdetect.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.model.Job;
import hudson.model.ModelObject;
import io.fixdetect.view.page.OverviewPage;
import io.fixdetect.view.page.TestPage;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.summary.TestSummary;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** A test's page, with its runs and issues. */
@Restricted(NoExternalUse.class)
public final class TestHistoryAction implements ModelObject {
    private final Job<?, ?> job;
    private final TestPage page;

    private TestHistoryAction(Job<?, ?> job, TestPage page) {
        this.job = job;
        this.page = page;
    }

    /** Empty unless the name is that of one test which has failed. */
    static Optional<TestHistoryAction> find(Job<?, ?> job, String name) throws IOException {
        JobStatus status = JobStatus.of(JobAction.analysisOf(job));
        List<TestSummary> found = TestSummary.named(name, status.matching());
        return found.size() == 1
                ? Optional.of(new TestHistoryAction(job, new TestPage(found.get(0), new OverviewPage(status)::row)))
                : Optional.empty();
    }

    @Override
    public String getDisplayName() {
        return text(page.name());
    }

    /** The name is the one that Jenkins' layout of a job's pages asks for. */
    public Job<?, ?> getObject() {
        return job;
    }

    public TestPage page() {
        return page;
    }

    public String text(String usersText) {
        return Printable.line(usersText);
    }

    public String buildName(String id) {
        return Words.build(id);
    }

    public boolean isKept(String build) {
        return JenkinsLinks.isKept(job, build);
    }

    /** From a job's Fix Detection page, to the test's result in the build in which its first issue last failed. */
    public String linkToResult() {
        return "issue/" + page.summary().issues().get(0).id() + "/test?name=" + URLEncoder.encode(page.name(), UTF_8);
    }
}
