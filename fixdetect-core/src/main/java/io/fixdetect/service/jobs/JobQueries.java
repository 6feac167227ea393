package io.fixdetect.service.jobs;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.history.StoredNames;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Results;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.service.Queries;
import io.fixdetect.service.jobs.JoinedIssue.Part;
import io.fixdetect.store.JobTable;
import io.fixdetect.symptom.Symptom;
import io.fixdetect.symptom.Symptoms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Answers questions about several jobs, and opens only those that an answer needs. */
public final class JobQueries {
    private final JobTable table;
    private final List<JobName> jobs;
    private final Instant now;
    private final boolean oneRepository;
    private final Map<List<Object>, Part> read = new HashMap<>();
    private final Map<JobName, Queries> opened = new HashMap<>();

    /** The jobs are in the order of the store. */
    public JobQueries(JobTable table, List<JobName> jobs, Instant now) {
        this.table = table;
        this.jobs = jobs;
        this.now = now;
        oneRepository = jobs.stream().map(JobName::repository).distinct().count() == 1;
    }

    public Queries of(JobName job) {
        return opened.computeIfAbsent(job, unused -> new Queries(table.open(job), now));
    }

    private String label(JobName job) {
        return oneRepository ? job.label() : job.toString();
    }

    public Analysis analysis(UnaryOperator<Settings> change) {
        List<Part> parts = new ArrayList<>();
        List<Outage> outages = new ArrayList<>();
        List<BuildReview> branches = new ArrayList<>();
        List<Analysis> each = new ArrayList<>();
        for (JobName job : jobs) {
            // The names of a job's tests are not worth keeping once it has been read.
            Queries history = new Queries(table.open(job), now);
            Analysis own = history.analysis(change);
            Optional<Instant> lastBuilt = history.lastBuilt();
            each.add(own);
            own.issues().forEach(issue -> parts.add(new Part(job, lastBuilt, issue)));
            own.outages()
                    .forEach(outage -> outages.add(new Outage(
                            outage.firstBuild(),
                            outage.lastBuild(),
                            outage.builds(),
                            outage.failedTests(),
                            outage.title() + " [" + label(job) + "]",
                            outage.ongoing())));
            own.branches()
                    .forEach(branch -> branches.add(branch.with(
                            branch.findings().stream()
                                    .map(found -> found.withVariant(JoinedIssue.variant(label(job), found.variant())))
                                    .toList(),
                            branch.transitions())));
        }
        return new Analysis(
                each.get(0).settings(),
                each.stream().mapToInt(Analysis::builds).sum(),
                each.stream().mapToInt(Analysis::mainBuilds).sum(),
                jobs.stream().collect(groupingBy(JobName::repository)).values().stream()
                        .mapToInt(table::countTests)
                        .sum(),
                each.stream().map(Analysis::results).reduce(Results.NONE, Results::plus),
                JoinedIssue.of(parts).stream()
                        .map(joined -> joined.asIssue(this::label))
                        .toList(),
                outages,
                branches,
                each.stream().flatMap(own -> own.buildCosts().stream()).toList(),
                jobs);
    }

    /**
     * Finds an issue by any id that leads to it in any job.
     *
     * @throws IllegalArgumentException if the id leads to several
     */
    public Optional<Issue> issue(String id) {
        List<JobName> published =
                table.withIssue(id).stream().filter(jobs::contains).toList();
        // The id of a symptom within an issue, and that of an issue in a build that is open, are in no index.
        List<Part> named = (published.isEmpty() ? jobs : published)
                .stream().flatMap(job -> partsOf(job, Set.of(id), List.of())).toList();
        List<Grouping.Symptom> symptoms = named.stream()
                .flatMap(part -> part.issue().causes().grouping().symptoms().stream())
                .toList();
        Set<String> ids = named.stream()
                .flatMap(part -> Stream.concat(Stream.of(id), part.issue().triage().formerIds().stream()))
                .collect(Collectors.toSet());
        Set<JobName> alike = Stream.concat(
                        named.stream().flatMap(Part::keys).distinct().map(table::withSymptom),
                        ids.stream().map(table::withIssue))
                .flatMap(List::stream)
                .collect(Collectors.toCollection(HashSet::new));
        named.forEach(part -> alike.add(part.job()));
        Set<String> repositories =
                named.stream().map(part -> part.job().repository()).collect(Collectors.toSet());
        List<JoinedIssue> found = JoinedIssue.of(jobs.stream()
                        .filter(job -> alike.contains(job) && repositories.contains(job.repository()))
                        .flatMap(job -> partsOf(job, ids, symptoms))
                        .toList())
                .stream()
                .filter(joined -> !Collections.disjoint(joined.parts(), named))
                .toList();
        List<JoinedIssue> shown =
                found.stream().filter(joined -> joined.id().equals(id)).toList();
        List<JoinedIssue> meant = shown.isEmpty() || repositories.size() > 1 ? found : shown;
        if (meant.size() > 1) {
            throw new IllegalArgumentException("the id " + id + " is that of different issues, so choose one with "
                    + (repositories.size() > 1 ? "--repository" : "--job") + ": "
                    + meant.stream()
                            .map(joined -> joined.parts().get(0).job().toString())
                            .collect(Collectors.joining(", ")));
        }
        return meant.stream().findFirst().map(joined -> joined.asIssue(this::label));
    }

    /** An issue is read once, although it is looked for by its id and then by its symptoms. */
    private Stream<Part> partsOf(JobName job, Set<String> ids, List<Grouping.Symptom> symptoms) {
        return of(job).idsOf(ids, symptoms).stream()
                .map(id -> read.computeIfAbsent(
                        List.of(job, id),
                        unused -> new Part(
                                job, of(job).lastBuilt(), of(job).issue(id).orElseThrow())));
    }

    /** A mute is of the issue, so it also holds in a job that had not had the failure when it was made. */
    public BuildReview withMutes(BuildReview review, Build build) {
        Set<TestId> open = review.findings().stream()
                .filter(Finding::isUnexcused)
                .map(Finding::test)
                .collect(Collectors.toSet());
        Map<String, Boolean> mutedKeys = new HashMap<>();
        Set<List<Object>> muted = new HashSet<>();
        build.reports().stream()
                .flatMap(report -> report.runs().stream())
                .filter(run -> !run.failures().isEmpty())
                .forEach(run -> {
                    TestId test = StoredNames.mask(run.test());
                    for (Failure failure : open.contains(test) ? run.failures() : List.<Failure>of()) {
                        Symptom symptom = Symptoms.of(test, failure);
                        if (mutedKeys.computeIfAbsent(
                                symptom.key(),
                                key -> table.withSymptom(key).stream()
                                        .anyMatch(job -> jobs.contains(job) && of(job).isMuted(test, failure)))) {
                            muted.add(List.of(test, symptom.title()));
                        }
                    }
                });
        return review.with(
                review.findings().stream()
                        .map(found -> found.isUnexcused() && muted.contains(List.of(found.test(), found.title()))
                                ? found.muted()
                                : found)
                        .toList(),
                review.transitions());
    }
}
