package io.fixdetect.issue;

import static java.util.Objects.requireNonNull;

import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.SymptomInTest;
import io.fixdetect.symptom.IssueIds;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Finds the issues and symptoms of the main branch, and names new ones. */
public final class IssueIndex {

    private final List<TrackedIssue> issues = new ArrayList<>();
    private final Map<TrackedSymptom, TrackedIssue> issueOf = new HashMap<>();
    private final Map<String, TrackedSymptom> byId = new HashMap<>();
    private final Map<String, List<TrackedSymptom>> byGroup = new HashMap<>();
    private final Set<Integer> buildsWithStarts = new HashSet<>();
    private final Set<String> testClasses = new HashSet<>();

    /** Oldest first. */
    public List<TrackedIssue> issues() {
        return issues;
    }

    public TrackedIssue issueOf(TrackedSymptom symptom) {
        return requireNonNull(issueOf.get(symptom));
    }

    public Optional<TrackedSymptom> withId(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    /** Of a symptom that has been split, the part that has the test or else the one that failed last. */
    public Optional<TrackedSymptom> find(SymptomInTest subject) {
        List<TrackedSymptom> parts = byGroup.getOrDefault(subject.group(), List.of());
        if (parts.size() <= 1) {
            return parts.stream().findFirst();
        }
        return parts.stream()
                .filter(part -> part.sites().has(subject.test()))
                .findFirst()
                .or(() -> parts.stream()
                        .max(Comparator.comparingInt(TrackedSymptom::lastFailure)
                                .thenComparing(TrackedSymptom.OLDEST_FIRST)));
    }

    /** In how many builds some symptom first failed. */
    public int buildsWithStarts() {
        return buildsWithStarts.size();
    }

    /** In how many classes the symptoms first showed. */
    public int testClasses() {
        return testClasses.size();
    }

    public TrackedSymptom.Name newName(String group, String key, String title, Decisions rulings) {
        String id =
                IssueIds.of(key, candidate -> byId.containsKey(candidate) || rulings.namesAnother(candidate, group));
        return new TrackedSymptom.Name(group, id, title, byId.size());
    }

    public void register(TrackedSymptom symptom) {
        if (byId.put(symptom.id(), symptom) == null) {
            byGroup.computeIfAbsent(symptom.group(), unused -> new ArrayList<>())
                    .add(symptom);
            buildsWithStarts.add(symptom.firstFailure());
            testClasses.add(symptom.sites().first().test().className());
        }
    }

    /** Adds an issue that is younger than all others. */
    public void add(TrackedIssue issue) {
        issues.add(issue);
        for (TrackedSymptom symptom : issue.symptoms()) {
            register(symptom);
            issueOf.put(symptom, issue);
        }
    }

    public void replace(Set<TrackedIssue> old, Collection<TrackedIssue> regrouped) {
        issues.removeIf(old::contains);
        regrouped.forEach(this::add);
        issues.sort(Comparator.comparing(TrackedIssue::head, TrackedSymptom.OLDEST_FIRST));
    }
}
