package io.fixdetect.model;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that is concluded from a history.
 *
 * @param mainBuilds how many of the builds are of the main branch; only those open and confirm issues
 * @param tests how many different tests it holds
 * @param issues in the order in which they first failed
 * @param branches the latest build of each recent side branch, oldest first
 * @param buildCosts one for each build, oldest first within each job
 * @param jobs those that it joins; empty for a single job
 */
public record Analysis(
        Settings settings,
        int builds,
        int mainBuilds,
        int tests,
        Results results,
        List<Issue> issues,
        List<Outage> outages,
        List<BuildReview> branches,
        List<BuildCost> buildCosts,
        List<JobName> jobs) {

    /** Of a single job, whose costs are not known. */
    public Analysis(
            Settings settings,
            int builds,
            int mainBuilds,
            int tests,
            Results results,
            List<Issue> issues,
            List<Outage> outages,
            List<BuildReview> branches) {
        this(settings, builds, mainBuilds, tests, results, issues, outages, branches, List.of(), List.of());
    }

    public Analysis {
        buildCosts = List.copyOf(buildCosts);
        jobs = List.copyOf(jobs);
        issues = List.copyOf(issues);
        outages = List.copyOf(outages);
        branches = List.copyOf(branches);
    }

    /** Finds an issue. After a merge, the old id leads to the survivor. */
    public Optional<Issue> issue(String id) {
        return issues.stream()
                .filter(issue -> issue.triage().formerIds().contains(id)
                        || issue.causes().grouping().symptoms().stream()
                                .anyMatch(symptom -> symptom.id().equals(id)))
                .findFirst();
    }

    /** The same with other issues, such as some of its own. */
    public Analysis withIssues(List<Issue> others) {
        return new Analysis(settings, builds, mainBuilds, tests, results, others, outages, branches, buildCosts, jobs);
    }

    /** The time of its latest build, if builds have times. */
    public Optional<Instant> lastBuilt() {
        return times().max(Comparator.naturalOrder());
    }

    /** The period that counts as lately. */
    public Period recent() {
        return Period.recent(times().min(Comparator.naturalOrder()), lastBuilt(), mainBuilds);
    }

    private Stream<Instant> times() {
        return buildCosts.stream().flatMap(build -> build.at().time().stream());
    }
}
