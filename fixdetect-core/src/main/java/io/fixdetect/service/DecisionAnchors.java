package io.fixdetect.service;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.decision.StoredDecision;
import io.fixdetect.evaluation.Conclusions;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.store.Tables;
import io.fixdetect.symptom.secrets.Secrets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a decision against the history, and ties it to recorded failures. */
final class DecisionAnchors {

    private final Tables tables;
    private final Conclusions now;
    private final Map<Integer, Map<TestId, List<TestRun>>> failedInBuild = new HashMap<>();

    DecisionAnchors(Tables tables, Conclusions now) {
        this.tables = tables;
        this.now = now;
    }

    StoredDecision store(Decision decision, Instant time) {
        String latest = tables.builds()
                .followedBy(0)
                .orElseThrow(() -> new IllegalArgumentException("no build is recorded yet"))
                .id();
        if (decision instanceof Decision.Polluted polluted) {
            Failure failure = Secrets.mask(polluted.failure());
            List<StoredDecision.Anchor> victim =
                    List.of(new StoredDecision.Anchor("", polluted.pollution().victim(), failure));
            return tables.decisions().add(new Decision.Polluted(polluted.pollution(), failure), victim, latest, time);
        }
        List<StoredDecision.Anchor> anchors =
                new ArrayList<>(symptomsOf(decision).stream().map(this::anchor).toList());
        if (decision instanceof Decision.Split split) {
            // The issue's id stays with what stays, even if the symptom that gave it leaves.
            StoredDecision.Anchor staying = anchors.get(0);
            anchors.set(0, new StoredDecision.Anchor(issue(split.issue()).id(), staying.test(), staying.failure()));
        }
        return tables.decisions().add(decision, anchors, latest, time);
    }

    private List<TrackedSymptom> symptomsOf(Decision decision) {
        if (decision instanceof Decision.Rename rename) {
            require(tables.catalog().find(rename.from()) >= 0, "no build has a test " + rename.from());
            return now.issues()
                    .flatMap(issue -> issue.symptoms().stream())
                    .filter(symptom -> symptom.affected().has(rename.from())
                            || symptom.affected().has(rename.to()))
                    .toList();
        }
        TrackedIssue issue = issue(((Decision.OnIssue) decision).issue());
        if (decision instanceof Decision.Merge merge) {
            TrackedIssue into = issue(merge.into());
            require(!issue.id().equals(into.id()), merge.issue() + " and " + merge.into() + " are the same issue");
            List<TrackedSymptom> both = new ArrayList<>(issue.symptoms());
            both.addAll(1, into.symptoms());
            return both;
        }
        if (decision instanceof Decision.Split split) {
            return symptomsOf(split, issue);
        }
        if (decision instanceof Decision.ClaimFix claim && claim.build().isPresent()) {
            String build = claim.build().get();
            int index = now.mainBuilds().indexOf(build);
            require(index >= 0, "the main branch has no build " + build + "; name none to claim the next one");
            require(
                    index > issue.head().firstFailure(),
                    "issue " + issue.id() + " had not failed before build " + build);
        }
        return decision instanceof Decision.Experiment ? issue.symptoms() : List.of(issue.head());
    }

    /** One that stays, and then all that have a test which leaves. */
    private static List<TrackedSymptom> symptomsOf(Decision.Split split, TrackedIssue issue) {
        Set<TestId> leaving = Set.copyOf(split.tests());
        Set<TestId> all = issue.tests().stream().map(AffectedTest::test).collect(Collectors.toSet());
        for (TestId test : split.tests()) {
            require(all.contains(test), "issue " + issue.id() + " has no test " + test);
        }
        require(leaving.size() < all.size(), "a split must leave a test in issue " + issue.id());
        return Stream.concat(
                        issue.symptoms().stream()
                                .filter(symptom -> !leaving.containsAll(symptom.tests()))
                                .limit(1),
                        issue.symptoms().stream().filter(symptom -> !Collections.disjoint(leaving, symptom.tests())))
                .toList();
    }

    private TrackedIssue issue(String id) {
        return now.find(id).orElseThrow(() -> new IllegalArgumentException("there is no issue " + id));
    }

    /** A failure of the last build in which the symptom showed. */
    private StoredDecision.Anchor anchor(TrackedSymptom symptom) {
        Map<TestId, List<TestRun>> failed = failedInBuild.computeIfAbsent(symptom.lastFailure(), this::failedIn);
        return symptom.tests().stream()
                .flatMap(test -> failed.getOrDefault(test, List.of()).stream())
                .flatMap(run -> run.failures().stream()
                        .map(failure -> new StoredDecision.Anchor(symptom.id(), run.test(), failure)))
                .filter(anchor -> now.find(anchor.test(), anchor.failure())
                        .filter(found -> found.symptom().id().equals(symptom.id()))
                        .isPresent())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no failure of " + symptom.id() + " is stored"));
    }

    /** By the latest name of each test. */
    private Map<TestId, List<TestRun>> failedIn(int build) {
        return tables.load(tables.builds().find(now.mainBuilds().id(build)).orElseThrow()).shards().stream()
                .flatMap(shard -> shard.troubled().stream())
                .collect(groupingBy(run -> now.latestNameOf(run.test())));
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
