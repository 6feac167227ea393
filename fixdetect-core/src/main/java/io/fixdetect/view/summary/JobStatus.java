package io.fixdetect.view.summary;

import io.fixdetect.ingest.values.TypedTime;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Period;
import io.fixdetect.model.State;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** An analysis as someone has asked to see it: for a period, and through a filter. The health is always that of all of it. */
public final class JobStatus {
    /** Fixes are listed, and issues that are over stay in view, for so many usual periods: a quarter. */
    private static final int PERIODS_KEPT = 3;

    private static final int COSTLIEST = 3;

    /** The issues that are not over of one owner, or of {@link IssueFilter#NO_OWNER}. An issue counts for each of its owners. */
    public record OwnerShare(String owner, int issues, Cost cost) {}

    private final Analysis analysis;
    private final Optional<Period> asked;
    private final IssueFilter filter;
    private final Period period;

    public JobStatus(Analysis analysis, Optional<Period> asked, IssueFilter filter) {
        this.analysis = analysis;
        this.asked = asked;
        this.filter = filter;
        period = asked.orElseGet(analysis::recent);
    }

    public static JobStatus of(Analysis analysis) {
        return new JobStatus(analysis, Optional.empty(), IssueFilter.DEFAULT);
    }

    /**
     * The period from a time on.
     *
     * @throws IllegalArgumentException if the text is no time in the past, or builds have no times
     */
    public static Period since(String text, Analysis analysis, Instant now) {
        Instant from = TypedTime.before(now, text)
                .orElseThrow(() -> new IllegalArgumentException(
                        "'" + text + "' starts no period; use 30d, 12w, 48h or 2031-05-01"));
        if (!from.isBefore(now)) {
            throw new IllegalArgumentException(text + " is not in the past, so it starts no period");
        }
        if (analysis.builds() > 0 && analysis.lastBuilt().isEmpty()) {
            throw new IllegalArgumentException("the builds have no times, so they cannot be counted since " + text);
        }
        Instant latest = analysis.lastBuilt().orElse(now);
        // Years without builds would stretch the period before. And the clock of a CI machine may be ahead of this one.
        boolean endedLongAgo =
                latest.isAfter(from) && Duration.between(latest, now).toDays() >= Period.USUAL_DAYS;
        return new Period.Dates(from, (endedLongAgo || latest.isAfter(now) ? latest : now).plusSeconds(1));
    }

    /** For a page that has filters of its own. */
    public JobStatus unfiltered() {
        return new JobStatus(analysis, asked, IssueFilter.DEFAULT);
    }

    public Analysis analysis() {
        return analysis;
    }

    public IssueFilter filter() {
        return filter;
    }

    public Period period() {
        return period;
    }

    public boolean isPeriodAsked() {
        return asked.isPresent();
    }

    /** That in which fixes are listed. */
    public Period longPeriod() {
        return asked.orElseGet(() -> period instanceof Period.Dates dates
                ? new Period.Dates(dates.to().minus(dates.length().multipliedBy(PERIODS_KEPT)), dates.to())
                : new Period.Builds(0, Math.min(analysis.mainBuilds(), PERIODS_KEPT * Period.USUAL_BUILDS)));
    }

    public Health health() {
        return Health.of(analysis, period);
    }

    public Health healthBefore() {
        return Health.of(analysis, period.before());
    }

    /** Those that pass the filter, old ones too. */
    public List<Issue> matching() {
        return filter.order()
                .sort(analysis.issues().stream().filter(filter::matches).toList(), period);
    }

    public boolean isInView(Issue issue) {
        return !filter.hidesOld() || !isOld(issue);
    }

    /** Whether it is over, as far as anyone can tell, and has had no news in the long period. Going dormant is none. */
    public boolean isOld(Issue issue) {
        Period kept = longPeriod();
        return isOver(issue)
                && !kept.contains(issue.timeOf(issue.lastFailedBuild()))
                && issue.costs().in(kept).equals(Cost.NONE)
                && (issue.state() == State.DORMANT
                        || !kept.contains(issue.timeOf(OwnEvents.of(issue).stream()
                                .reduce((earlier, later) -> later)
                                .orElseThrow()
                                .build())));
    }

    private static boolean isOver(Issue issue) {
        return issue.state() == State.FIXED || issue.state() == State.DORMANT || issue.state() == State.NOT_RUN;
    }

    /** The few flakes that have cost most in the period, whatever has become of them. */
    public List<Issue> costliest() {
        return IssueOrder.COST.sort(analysis.issues(), period).stream()
                .filter(issue ->
                        issue.costs().flaky() && !issue.costs().in(period).equals(Cost.NONE))
                .sorted(Comparator.comparing((Issue issue) -> issue.costs().in(period))
                        .reversed())
                .limit(COSTLIEST)
                .toList();
    }

    public List<Fix> fixes() {
        return Fix.in(longPeriod(), analysis.issues());
    }

    /** The costliest first; none unless some issue has an owner. */
    public List<OwnerShare> owners() {
        if (analysis.issues().stream().allMatch(issue -> issue.owners().isEmpty())) {
            return List.of();
        }
        Map<String, OwnerShare> shares = new TreeMap<>();
        for (Issue issue : analysis.issues()) {
            for (String owner : issue.owners().isEmpty() ? List.of(IssueFilter.NO_OWNER) : issue.owners()) {
                shares.merge(
                        IssueFilter.plain(owner),
                        new OwnerShare(
                                owner, isOver(issue) ? 0 : 1, issue.costs().in(period)),
                        (sum, one) -> new OwnerShare(sum.owner, sum.issues + one.issues, sum.cost.plus(one.cost)));
            }
        }
        return shares.values().stream()
                .sorted(Comparator.comparing(OwnerShare::cost)
                        .thenComparingInt(OwnerShare::issues)
                        .reversed())
                .toList();
    }

    /** How many issues have each state, in the order of {@link State#BY_URGENCY}, zeros included. */
    public static Map<State, Integer> counts(List<Issue> issues) {
        Map<State, Integer> counts = new LinkedHashMap<>();
        State.BY_URGENCY.forEach(state -> counts.put(state, 0));
        issues.forEach(issue -> counts.merge(issue.state(), 1, Integer::sum));
        return counts;
    }
}
