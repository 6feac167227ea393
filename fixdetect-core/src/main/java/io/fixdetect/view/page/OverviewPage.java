package io.fixdetect.view.page;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.Issue;
import io.fixdetect.view.summary.IssueOrder;
import io.fixdetect.view.summary.JobStatus;
import io.fixdetect.view.text.PeriodText;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.StatusSummary;
import io.fixdetect.view.text.Words;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What a job's overview shows, in the report and in Jenkins. */
public final class OverviewPage {
    public record Count(StateBadge badge, String number, boolean none) {}

    private final JobStatus status;
    private final Analysis analysis;

    /** An issue of another job may have the same id. */
    private final IdentityHashMap<Issue, String> pages = new IdentityHashMap<>();

    private @Nullable HealthSection health;

    public OverviewPage(JobStatus status) {
        this.status = status;
        analysis = status.analysis();
        Map<String, Integer> uses = new HashMap<>();
        for (Issue issue : analysis.issues()) {
            int use = uses.merge(issue.id(), 1, Integer::sum);
            pages.put(issue, use == 1 ? issue.id() : issue.id() + "-" + use);
        }
    }

    public Analysis analysis() {
        return analysis;
    }

    public HealthSection health() {
        if (health == null) {
            health = new HealthSection(status, status.fixes(), this::row);
        }
        return health;
    }

    public IssueRow row(Issue issue) {
        return new IssueRow(issue, pages.getOrDefault(issue, issue.id()), status.period(), status.isOld(issue));
    }

    public List<IssueOrder> orders() {
        return List.of(IssueOrder.values());
    }

    /** Those that are not old. */
    public String currentCount() {
        return Words.number(
                analysis.issues().stream().filter(issue -> !status.isOld(issue)).count());
    }

    public String longPeriod() {
        return PeriodText.length(status.longPeriod());
    }

    public String headline() {
        return StatusSummary.headline(analysis);
    }

    public String totals() {
        return Sentences.totals(analysis);
    }

    public String requiredConfidence() {
        return Words.confidence(analysis.settings().confidence());
    }

    public boolean hasIssues() {
        return !analysis.issues().isEmpty();
    }

    public String issueCount() {
        return Words.number(analysis.issues().size());
    }

    public List<Count> counts() {
        return JobStatus.counts(analysis.issues()).entrySet().stream()
                .map(count ->
                        new Count(StateBadge.of(count.getKey()), Words.number(count.getValue()), count.getValue() == 0))
                .toList();
    }

    /** Those that pass the filter, old ones too. */
    public List<IssueRow> rows() {
        return status.matching().stream().map(this::row).toList();
    }

    public String whyNoIssues() {
        if (analysis.builds() == 0) {
            return "Record a build, or analyze a folder of test reports, and its failures appear here.";
        }
        if (analysis.mainBuilds() == 0) {
            return "Only builds of the main branch open and confirm issues. Name that branch with --main-branch.";
        }
        if (analysis.results().ran() == 0) {
            return "No test ran in these builds. Check that the reports hold tests.";
        }
        return "Nothing has failed on the main branch" + (analysis.outages().isEmpty() ? "" : " outside an outage")
                + ". When a test does, its failures are grouped by cause and followed here until a fix is confirmed.";
    }

    public List<String> ongoingOutages() {
        return outages(true);
    }

    public List<String> pastOutages() {
        return outages(false);
    }

    private List<String> outages(boolean ongoing) {
        return StatusSummary.outages(analysis).stream()
                .filter(outage -> outage.ongoing() == ongoing)
                .map(Sentences::outage)
                .toList();
    }

    public boolean hasBranches() {
        return !analysis.branches().isEmpty();
    }

    public List<BranchSection> branches() {
        return StatusSummary.troubledBranches(analysis).stream()
                .map(BranchSection::new)
                .toList();
    }

    public String cleanBranches() {
        int clean = analysis.branches().size() - branches().size();
        return clean == 0
                ? ""
                : Words.number(clean) + " of "
                        + Words.number(analysis.branches().size());
    }

    /**
     * A row for a page that sorts by itself.
     *
     * @param ranks its place in each of the {@link #orders}
     */
    public record RankedRow(IssueRow row, String ranks) {}

    public List<RankedRow> rankedRows() {
        IdentityHashMap<Issue, StringJoiner> ranks = new IdentityHashMap<>();
        for (IssueOrder order : orders()) {
            List<Issue> sorted = order.sort(analysis.issues(), status.period());
            for (int rank = 0; rank < sorted.size(); rank++) {
                ranks.computeIfAbsent(sorted.get(rank), unused -> new StringJoiner(" "))
                        .add(Integer.toString(rank));
            }
        }
        return rows().stream()
                .map(row -> new RankedRow(row, String.valueOf(ranks.get(row.issue()))))
                .toList();
    }

    public boolean hasOldIssues() {
        return analysis.issues().stream().anyMatch(status::isOld);
    }

    public String periodLength() {
        return PeriodText.length(status.period());
    }
}
