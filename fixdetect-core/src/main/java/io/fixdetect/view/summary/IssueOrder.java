package io.fixdetect.view.summary;

import io.fixdetect.model.BuildTime;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.model.State;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** The orders in which issues are listed. Each falls back on that by cost. */
public enum IssueOrder {
    COST("Cost lately"),
    LAST("Latest failure"),
    FIRST("Newest issue"),
    FAILURES("Most failures"),
    CONFIDENCE("Confidence in a fix"),
    OWNER("Owner"),
    TITLE("Title");

    private final String label;

    IssueOrder(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** As an option or an address has it. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public List<Issue> sort(List<Issue> issues, Period period) {
        Stream<Issue> byCost = byCost(issues, period);
        return (switch (this) {
                    case COST -> byCost;
                    case LAST -> byCost.sorted(newest(Issue::lastFailedBuild));
                    case FIRST -> byCost.sorted(newest(Issue::firstFailedBuild));
                    case FAILURES -> byCost.sorted(Comparator.comparingLong(issue -> -issue.failures()));
                    case CONFIDENCE -> byCost.sorted(Comparator.comparingDouble(issue -> -issue.confidence()));
                    case OWNER ->
                        byCost.sorted(Comparator.comparing(
                                        (Issue issue) -> issue.owners().isEmpty())
                                .thenComparing(
                                        issue -> String.join(" ", issue.owners()), String.CASE_INSENSITIVE_ORDER));
                    case TITLE -> byCost.sorted(Comparator.comparing(Issue::title, String.CASE_INSENSITIVE_ORDER));
                })
                .toList();
    }

    /** What may still fail comes first, whatever the rest has cost, and muted issues come last. */
    private static Stream<Issue> byCost(List<Issue> issues, Period period) {
        record Ranked(Issue issue, int urgency, Cost cost) {}
        return issues.stream()
                .map(issue -> new Ranked(
                        issue,
                        State.BY_URGENCY.indexOf(issue.state()),
                        issue.costs().in(period)))
                .sorted(Comparator.comparing(
                                (Ranked one) -> one.issue.triage().mutedUntil().isPresent())
                        .thenComparingInt(one -> one.issue.state().isFailing() || one.issue.state() == State.CONFIRMING
                                ? 0
                                : one.urgency)
                        .thenComparing(Ranked::cost, Comparator.reverseOrder())
                        .thenComparingInt(Ranked::urgency)
                        .thenComparingInt(one -> one.issue.cleanRuns()))
                .map(Ranked::issue);
    }

    private static Comparator<Issue> newest(Function<Issue, String> build) {
        return Comparator.comparing(issue -> issue.timeOf(build.apply(issue)), BuildTime.NEWEST_FIRST);
    }
}
