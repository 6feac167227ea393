package io.fixdetect.action;

import static java.util.Objects.requireNonNull;

import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.service.jobs.JobQueries;
import io.fixdetect.store.JobTable;
import io.fixdetect.store.Tables;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The issues of a repository at one moment, and which of them people may be told of. */
public final class PresentIssues {
    private final JobName oldest;
    private final List<Issue> all;
    private final Map<String, Issue> byId = new HashMap<>();
    private final Set<Issue> current = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Issue> news = Collections.newSetFromMap(new IdentityHashMap<>());

    PresentIssues(JobTable table, List<JobName> jobs, List<JobName> chosen, Set<String> ids, Instant now) {
        oldest = jobs.get(0);
        JobQueries queries = new JobQueries(table, jobs, now);
        all = (jobs.size() == 1
                        ? queries.of(oldest).analysis(UnaryOperator.identity())
                        : queries.analysis(UnaryOperator.identity()))
                .issues();
        all.forEach(issue -> byId.putIfAbsent(issue.id(), issue));
        all.forEach(issue -> partsOf(issue).forEach(part -> byId.putIfAbsent(part.id(), issue)));
        for (String former : ids.stream().filter(id -> !byId.containsKey(id)).toList()) {
            jobs.stream()
                    .flatMap(job -> queries.of(job).idsOf(Set.of(former), List.of()).stream())
                    .flatMap(id -> find(id).stream())
                    .findFirst()
                    .ifPresent(survivor -> byId.put(former, survivor));
        }
        Map<JobName, Tables> tables = new HashMap<>();
        jobs.forEach(job -> tables.put(job, table.open(job)));
        Set<JobName> recording = chosen.stream()
                .filter(job -> isRecording(requireNonNull(tables.get(job))))
                .collect(Collectors.toSet());
        Set<JobName> midBuild = jobs.stream()
                .filter(job -> !queries.of(job).waitingBuilds().isEmpty())
                .collect(Collectors.toSet());
        for (Issue issue : all) {
            List<Issue.InJob> parts = partsOf(issue);
            if (parts.stream().anyMatch(part -> recording.contains(part.job()))
                    && parts.stream()
                            .allMatch(part -> !midBuild.contains(part.job())
                                    || isPublished(part, requireNonNull(tables.get(part.job()))))) {
                current.add(issue);
                if (issue.state().isFailing()
                        && parts.stream()
                                .anyMatch(part -> requireNonNull(tables.get(part.job()))
                                        .builds()
                                        .isNews(part.lastFailedBuild()))) {
                    news.add(issue);
                }
            }
        }
    }

    private static boolean isRecording(Tables job) {
        return job.builds()
                .followedBy(0)
                .filter(latest -> job.builds().isNews(latest.id()))
                .isPresent();
    }

    private static boolean isPublished(Issue.InJob part, Tables job) {
        return job.published()
                .get(part.id())
                .filter(entry -> entry.published().state() == part.state())
                .isPresent();
    }

    public List<Issue> all() {
        return all;
    }

    /** By its id in any job, or by one that has led to it since a merge. */
    public Optional<Issue> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Unlike {@link Issue#jobs}, it also has a part for the only job. */
    public List<Issue.InJob> partsOf(Issue issue) {
        return issue.jobs().isEmpty()
                ? List.of(new Issue.InJob(
                        oldest,
                        issue.id(),
                        issue.state(),
                        issue.failures(),
                        issue.lastFailedBuild(),
                        issue.lastFailedUrl()))
                : issue.jobs();
    }

    /**
     * Whether this call may act on its state: it is in one of the call's jobs, whose latest build was not imported, and
     * the state does not rest on a build that still lacks shards.
     */
    public boolean isCurrent(Issue issue) {
        return current.contains(issue);
    }

    /** Whether it is also failing, and last did so in a build that was not imported. */
    public boolean isNews(Issue issue) {
        return news.contains(issue);
    }
}
