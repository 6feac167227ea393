package io.fixdetect.view.page;

import io.fixdetect.model.Cost;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.view.chart.Sparkline;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.PeriodText;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * An issue in the overview's list, with what it is sorted and searched by.
 *
 * @param page names its page: its id, with a number if an issue of another job has that too
 * @param period that for which its cost is given
 * @param old whether it is left out of the default view
 */
public record IssueRow(Issue issue, String page, Period period, boolean old) {
    private static final int MOST_JOBS = 3;
    private static final Pattern AFTER_DOT = Pattern.compile("(?<=\\.)(?=\\p{L})");

    public StateBadge badge() {
        return StateBadge.of(issue.state());
    }

    /** Cut after the dots in names, where a long title breaks better than in the middle of a word. */
    public List<String> titleParts() {
        return AFTER_DOT.splitAsStream(issue.title()).toList();
    }

    public String why() {
        return Sentences.why(issue);
    }

    public String causes() {
        return String.join(" ", CauseSentences.brief(issue));
    }

    public String sparkline() {
        return Sparkline.of(issue);
    }

    /** The first test, unless the title already says as much. */
    public String tests() {
        if (issue.tests().isEmpty()) {
            return "";
        }
        String first = issue.tests().get(0).value();
        if (issue.tests().size() > 1) {
            return first + " and " + Words.number(issue.tests().size() - 1) + " more";
        }
        return issue.title().contains(first) ? "" : first;
    }

    public List<String> tags() {
        List<String> tags = new ArrayList<>(Sentences.triage(issue.triage()));
        if (issue.triage().assignee().isEmpty()) {
            tags.addAll(issue.owners());
        }
        if (!issue.jobs().isEmpty()) {
            tags.add(
                    0,
                    issue.jobs().size() <= MOST_JOBS
                            ? String.join(", ", issue.variants())
                            : issue.jobs().size() + " jobs");
        }
        if (issue.isRegression()) {
            tags.add(0, "regression");
        }
        return tags;
    }

    public String searchText() {
        return IssueFilter.searchText(issue);
    }

    /** Empty if it has cost nothing in the period. */
    public String cost() {
        Cost cost = issue.costs().in(period);
        return cost.equals(Cost.NONE) ? "" : CostText.phrase(cost);
    }

    public String owners() {
        return Sentences.owners(issue);
    }

    /** As the filter compares them, one to a line. */
    public String ownerKeys() {
        return String.join("\n", IssueFilter.ownersOf(issue));
    }

    public String lastFailed() {
        return issue.timeOf(issue.lastFailedBuild())
                .time()
                .map(time -> "last failed " + PeriodText.day(time))
                .orElse("");
    }

    /** "Open", or "Open, muted". */
    public String standing() {
        return badge().name() + (issue.triage().mutedUntil().isPresent() ? ", muted" : "");
    }
}
