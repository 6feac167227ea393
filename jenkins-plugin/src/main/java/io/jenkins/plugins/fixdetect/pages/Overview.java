package io.jenkins.plugins.fixdetect.pages;

import hudson.model.Item;
import hudson.model.Job;
import io.fixdetect.FixDetector;
import io.fixdetect.model.Analysis;
import io.fixdetect.view.page.BranchSection;
import io.fixdetect.view.page.IssueRow;
import io.fixdetect.view.page.OverviewPage;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** What a job's page shows to one user, for one request. */
@Restricted(NoExternalUse.class)
public final class Overview {
    /** The job that judges another, if the user may see it. */
    public record Reference(@Nullable Job<?, ?> job) {}

    /** The latest build of a side branch. The address is empty unless it is another job's. */
    public record Branch(String heading, String url, BranchSection section) {}

    private final Job<?, ?> job;
    private final OverviewPage page;
    private final ViewQuery filter;
    private final List<IssueRow> matching;
    private final String problem;
    private final @Nullable Reference reference;
    private String periodProblem = "";

    Overview(Job<?, ?> job, Analysis analysis, ViewQuery filter, String problem, @Nullable Reference reference) {
        this.job = job;
        JobStatus status;
        try {
            status = filter.applyTo(analysis);
        } catch (IllegalArgumentException noPeriod) {
            periodProblem = Words.sentence(String.valueOf(noPeriod.getMessage()));
            status = filter.forUsualPeriod().applyTo(analysis);
        }
        this.page = new OverviewPage(status);
        this.filter = filter;
        this.matching = status.matching().stream()
                .filter(status::isInView)
                .map(page::row)
                .toList();
        this.problem = problem;
        this.reference = reference;
    }

    static Overview ofSideBranch(Job<?, ?> job, Job<?, ?> judge, ViewQuery filter) {
        Reference reference = new Reference(judge.hasPermission(Item.READ) ? judge : null);
        return new Overview(job, FixDetector.inMemory().analysis(), filter, "", reference);
    }

    public OverviewPage getPage() {
        return page;
    }

    public ViewQuery getFilter() {
        return filter;
    }

    /** Why the history cannot be shown, or nothing. */
    public String getProblem() {
        return problem;
    }

    /** Null for a job with a history of its own. */
    public @Nullable Reference getReference() {
        return reference;
    }

    public @Nullable BuildAction getLastBuild() {
        return job.getLastCompletedBuild() == null
                ? null
                : job.getLastCompletedBuild().getAction(BuildAction.class);
    }

    public int getMatches() {
        return matching.size();
    }

    public List<IssueRow> getRows() {
        return matching.stream()
                .skip((filter.page() - 1L) * ViewQuery.PAGE_SIZE)
                .limit(ViewQuery.PAGE_SIZE)
                .toList();
    }

    public boolean getHasNextPage() {
        return (long) filter.page() * ViewQuery.PAGE_SIZE < matching.size();
    }

    public String linkToPage(int step) {
        return filter.linkTo(filter.state(), filter.page() + step);
    }

    public List<Branch> getBranches() {
        return page.branches().stream()
                .map(section -> SideJobs.of(section.review())
                        .map(side -> sideBuild(side, section))
                        .orElseGet(() -> new Branch(section.heading(), "", section)))
                .toList();
    }

    private static Branch sideBuild(Job<?, ?> side, BranchSection section) {
        String number = section.review().build().replaceFirst("(?s)@.*", "");
        return new Branch(side.getFullDisplayName() + " #" + number, side.getUrl() + number + "/", section);
    }

    /** Spells out control characters, as the report does. */
    public String text(String usersText) {
        return Printable.line(usersText);
    }

    /** Why the period that was asked for is not the one shown, or nothing. */
    public String getPeriodProblem() {
        return periodProblem;
    }
}
