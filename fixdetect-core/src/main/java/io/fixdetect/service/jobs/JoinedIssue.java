package io.fixdetect.service.jobs;

import io.fixdetect.model.Costs;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Triage;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The issues that the jobs of one repository have for one symptom. Each job weighs its own runs, since passes in one say
 * nothing of another, so the whole is only as near to a fix as its furthest job.
 */
final class JoinedIssue {
    /** A job that has not been built for so long, while another has, was probably renamed or removed. */
    private static final Duration RETIRED_AFTER = Duration.ofDays(30);

    /** One job's issue, and the time of that job's latest build. */
    record Part(JobName job, Optional<Instant> lastBuilt, Issue issue) {
        Stream<String> keys() {
            return issue.causes().grouping().symptoms().stream().map(Grouping.Symptom::key);
        }

        /** A merge in one job leaves an id there that other jobs still use. */
        private Stream<List<String>> marks(String own, String former) {
            return Stream.of(
                            keys(),
                            Stream.of(own + issue.id()),
                            issue.triage().formerIds().stream().map(id -> former + id))
                    .flatMap(marks -> marks)
                    .map(mark -> List.of(job.repository(), mark));
        }
    }

    private final List<Part> parts = new ArrayList<>();

    private JoinedIssue() {}

    /** Takes the parts with the oldest job's first. Issues that one job keeps apart stay apart. */
    static List<JoinedIssue> of(List<Part> parts) {
        List<JoinedIssue> all = new ArrayList<>();
        Map<List<String>, Set<JoinedIssue>> byMark = new HashMap<>();
        for (Part part : parts) {
            List<JoinedIssue> alike = part.marks("former ", "id ")
                    .flatMap(mark -> byMark.getOrDefault(mark, Set.of()).stream())
                    .filter(other ->
                            !other.parts.get(other.parts.size() - 1).job.equals(part.job))
                    .toList();
            JoinedIssue joined = alike.stream()
                    .filter(other ->
                            !Collections.disjoint(other.parts.get(0).issue.tests(), Set.copyOf(part.issue.tests())))
                    .findFirst()
                    .or(() -> alike.stream().findFirst())
                    .orElseGet(JoinedIssue::new);
            if (joined.parts.isEmpty()) {
                all.add(joined);
            }
            joined.parts.add(part);
            part.marks("id ", "former ")
                    .forEach(mark -> byMark.computeIfAbsent(mark, unused -> new LinkedHashSet<>())
                            .add(joined));
        }
        return all;
    }

    String id() {
        return named().id();
    }

    /** The oldest job's issue gives the id and title, so that they do not change with the state, unless a user has merged it away. */
    private Issue named() {
        return parts.stream()
                .map(Part::issue)
                .filter(issue -> parts.stream()
                        .noneMatch(other -> other.issue.triage().formerIds().contains(issue.id())))
                .findFirst()
                .orElse(parts.get(0).issue);
    }

    List<Part> parts() {
        return parts;
    }

    /** Takes what each job is called as a variant. */
    Issue asIssue(Function<JobName, String> labels) {
        Instant active = parts.stream()
                .flatMap(part -> part.lastBuilt.stream())
                .max(Comparator.naturalOrder())
                .map(latest -> latest.minus(RETIRED_AFTER))
                .orElse(Instant.MIN);
        List<Part> sorted = parts.stream()
                .sorted(Comparator.comparing((Part part) ->
                                part.lastBuilt.filter(active::isAfter).isPresent())
                        .thenComparingInt(part -> State.BY_URGENCY.indexOf(part.issue.state()))
                        .thenComparingDouble(part ->
                                part.issue.state().isFailing() ? -part.issue.failures() : part.issue.confidence()))
                .toList();
        Issue lead = sorted.get(0).issue;
        return new Issue(
                id(),
                named().title(),
                lead.state(),
                parts.stream()
                        .flatMap(part -> part.issue.tests().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                parts.stream()
                        .flatMap(part -> variantsOf(part, labels.apply(part.job)))
                        .sorted()
                        .toList(),
                parts.stream().mapToLong(part -> part.issue.failures()).sum(),
                lead.exposures(),
                lead.cleanRuns(),
                lead.firstFailedBuild(),
                lead.lastFailedBuild(),
                lead.confidence(),
                lead.cleanRunsNeeded(),
                lead.change(),
                lead.sample(),
                lead.events(),
                lead.timeline(),
                sorted.stream()
                        .map(part -> part.issue.triage())
                        .filter(said -> !said.equals(Triage.NONE))
                        .findFirst()
                        .orElse(Triage.NONE),
                lead.causes(),
                lead.fixEvidence(),
                lead.buildUrls(),
                parts.stream()
                        .map(part -> part.issue.costs())
                        .reduce(Costs::plus)
                        .orElseThrow(),
                codeOwners(),
                sorted.stream()
                        .map(part -> new Issue.InJob(
                                part.job,
                                part.issue.id(),
                                part.issue.state(),
                                part.issue.failures(),
                                part.issue.lastFailedBuild(),
                                part.issue.lastFailedUrl()))
                        .toList());
    }

    /** A job that is built seldom knows an older CODEOWNERS, so it speaks only for tests that no fresher job has owners for. */
    private List<String> codeOwners() {
        Set<TestId> covered = new HashSet<>();
        Set<String> owners = new LinkedHashSet<>();
        for (Part part : parts.stream()
                .sorted(Comparator.comparing((Part part) -> part.lastBuilt.orElse(Instant.MIN))
                        .reversed())
                .toList()) {
            if (!part.issue.codeOwners().isEmpty() && covered.addAll(part.issue.tests())) {
                owners.addAll(part.issue.codeOwners());
            }
        }
        return List.copyOf(owners);
    }

    private static Stream<String> variantsOf(Part part, String job) {
        return part.issue.variants().isEmpty()
                ? Stream.of(job)
                : part.issue.variants().stream().map(own -> variant(job, own));
    }

    static String variant(String job, String own) {
        return own.isEmpty() ? job : job + " " + own;
    }
}
