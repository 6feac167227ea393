package io.jenkins.plugins.fixdetect.pages;

import hudson.Util;
import hudson.model.Item;
import hudson.model.Job;
import io.fixdetect.model.Cost;
import io.fixdetect.model.Period;
import io.fixdetect.model.State;
import io.fixdetect.view.page.StateBadge;
import io.fixdetect.view.summary.Health;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.Words;
import io.jenkins.plugins.fixdetect.history.HealthSummary;
import io.jenkins.plugins.fixdetect.history.HealthSummary.Flake;
import io.jenkins.plugins.fixdetect.history.HealthSummary.Owner;
import io.jenkins.plugins.fixdetect.history.JobSummary;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** How the jobs of a view or folder stand together, for the present user. It reads their summaries, and opens no store. */
@Restricted(NoExternalUse.class)
public final class JobTotals {
    private static final int COSTLIEST = 5;

    public record Row(Job<?, ?> job, JobSummary summary) {}

    public record JobFlake(Job<?, ?> job, Flake flake) {}

    private final List<Row> rows;

    /** Those whose figures are about the present. */
    private final Map<Job<?, ?>, HealthSummary> current = new LinkedHashMap<>();

    JobTotals(Collection<? extends Item> items) {
        Set<Job<?, ?>> jobs = new HashSet<>();
        items.forEach(item -> item.getAllJobs().forEach(jobs::add));
        rows = jobs.stream()
                .filter(job -> job.hasPermission(Item.READ))
                .flatMap(job -> summaryOf(job).map(summary -> new Row(job, summary)).stream())
                .sorted(Comparator.comparingInt((Row row) -> -row.summary.failingCount())
                        .thenComparing(row -> row.job.getFullName()))
                .toList();
        Instant lately = Instant.now().minus(Duration.ofDays(Period.USUAL_DAYS));
        for (Row row : rows) {
            HealthSummary health = row.summary.getHealth();
            if (health != null && Stream.ofNullable(health.lastBuilt()).allMatch(lately::isBefore)) {
                current.put(row.job, health);
            }
        }
    }

    /** A job that another now judges may still have the file of its own history. */
    static Optional<JobSummary> summaryOf(Job<?, ?> job) {
        return JobSummary.of(job)
                .filter(summary -> TrackedJobs.isOn(job)
                        && BuildAction.readableReference(job).equals(Optional.of(job)));
    }

    /** Those with the most failing issues first. With an owner's key, only the jobs in which that owner has issues. */
    public List<Row> rows(@Nullable String owner) {
        String key = IssueFilter.plain(Util.fixNull(owner));
        return rows.stream()
                .filter(row -> key.isEmpty()
                        || Stream.ofNullable(row.summary.getHealth())
                                .flatMap(health -> health.owners().stream())
                                .anyMatch(own -> own.key().equals(key)))
                .toList();
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    public String headline() {
        int failing = rows.stream().mapToInt(row -> row.summary.failingCount()).sum();
        long jobs = rows.stream().filter(row -> row.summary.failingCount() > 0).count();
        return failing == 0
                ? "No issue is known to be failing in " + Words.count(rows.size(), "job")
                : Words.count(failing, "issue") + (failing == 1 ? " is" : " are") + " still failing, in "
                        + (jobs == rows.size() ? "" : Words.number(jobs) + " of ") + Words.count(rows.size(), "job");
    }

    public List<JobSummary.Count> counts() {
        return State.BY_URGENCY.stream()
                .map(state -> new JobSummary.Count(
                        StateBadge.of(state),
                        rows.stream().mapToInt(row -> row.summary.count(state)).sum()))
                .toList();
    }

    /** Jobs differ too much to pool their builds in one test of a trend, so their own verdicts are counted. */
    public String health() {
        int builds = current.values().stream().mapToInt(HealthSummary::builds).sum();
        Cost cost = current.values().stream().map(HealthSummary::cost).reduce(Cost.NONE, Cost::plus);
        List<String> sentences = new ArrayList<>();
        if (builds > 0) {
            sentences.add("Lately, flakes turned " + Words.number(cost.redBuilds()) + " of "
                    + Words.count(builds, "build")
                    + " red (" + Words.percent(cost.redBuilds() / (double) builds) + ")"
                    + (cost.retries() == 0 ? "" : ", and failures cost " + CostText.phrase(cost.withRedBuilds(0)))
                    + ".");
        }
        for (Health.Trend trend : List.of(Health.Trend.WORSE, Health.Trend.BETTER)) {
            long jobs = current.values().stream()
                    .filter(job -> job.trend() == trend)
                    .count();
            if (jobs > 0) {
                sentences.add("CI is getting " + trend.name().toLowerCase(Locale.ROOT) + " in "
                        + Words.count(jobs, "job") + ".");
            }
        }
        if (current.size() < rows.size()) {
            sentences.add("Health and cost leave out " + Words.count(rows.size() - current.size(), "job")
                    + " without recent figures.");
        }
        return String.join(" ", sentences);
    }

    public List<JobFlake> costliest() {
        return current.entrySet().stream()
                .flatMap(job -> job.getValue().costliest().stream().map(flake -> new JobFlake(job.getKey(), flake)))
                .sorted(Comparator.comparing((JobFlake each) -> each.flake.cost())
                        .reversed())
                .limit(COSTLIEST)
                .toList();
    }

    /** The costliest first; none unless some issue has an owner. An open issue stays its owner's while its job rests. */
    public List<Owner> owners() {
        Map<String, Owner> sums = new TreeMap<>();
        for (Row row : rows) {
            Stream.ofNullable(row.summary.getHealth())
                    .flatMap(health -> health.owners().stream())
                    .map(own -> current.containsKey(row.job) ? own : new Owner(own.name(), own.issues(), Cost.NONE))
                    .forEach(own -> sums.merge(own.key(), own, Owner::plus));
        }
        return sums.values().stream().allMatch(Owner::nobody)
                ? List.of()
                : sums.values().stream()
                        .sorted(Comparator.comparing(Owner::cost)
                                .thenComparingInt(Owner::issues)
                                .reversed())
                        .toList();
    }
}
