package io.fixdetect.store.jdbc;

import static java.util.Objects.requireNonNull;

import io.fixdetect.decision.StoredDecision;
import io.fixdetect.evaluation.Tracker;
import io.fixdetect.history.ShardResults;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.secrets.Secrets;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a decision against the history, and ties it to recorded failures. */
final class Anchoring {
    private final Tables tables;
    private final Tracker tracker;
    private final Instant now;
    private final Map<String, Map<String, StoredDecision.Anchor>> anchorsByBuild = new HashMap<>();

    Anchoring(Tables tables, Tracker tracker, Instant now) {
        this.tables = tables;
        this.tracker = tracker;
        this.now = now;
    }

    StoredDecision tie(Decision decision) throws SQLException {
        if (decision instanceof Decision.Polluted polluted) {
            Failure failure = Secrets.mask(polluted.failure());
            return after(
                    new Decision.Polluted(polluted.pollution(), failure),
                    List.of(new StoredDecision.Anchor("", polluted.pollution().victim(), failure)));
        }
        List<StoredDecision.Anchor> anchors = new ArrayList<>();
        for (Grouping.Symptom symptom : subjects(decision)) {
            anchors.add(anchor(symptom));
        }
        if (decision instanceof Decision.Split split) {
            // The issue's id stays with what stays, even if the symptom that gave it leaves.
            StoredDecision.Anchor staying = anchors.get(0);
            anchors.set(0, new StoredDecision.Anchor(issue(split.issue()).id(), staying.test(), staying.failure()));
        }
        return after(decision, anchors);
    }

    private StoredDecision after(Decision decision, List<StoredDecision.Anchor> anchors) throws SQLException {
        Place latest = tables.builds()
                .followedBy(0)
                .orElseThrow(() -> new IllegalArgumentException("no build is recorded yet"));
        return new StoredDecision(
                decision, anchors, tables.builds().facts(latest).id());
    }

    private List<Grouping.Symptom> subjects(Decision decision) throws SQLException {
        if (decision instanceof Decision.Rename rename) {
            require(tables.tests().catalog().find(rename.from()) >= 0, "no build has a test " + rename.from());
            return tracker.analysis(now).issues().stream()
                    .flatMap(issue -> symptomsOf(issue).stream())
                    .filter(symptom -> symptom.tests().contains(rename.from())
                            || symptom.tests().contains(rename.to()))
                    .toList();
        }
        Issue issue = issue(((Decision.OnIssue) decision).issue());
        if (decision instanceof Decision.Merge merge) {
            Issue into = issue(merge.into());
            require(!issue.id().equals(into.id()), merge.issue() + " and " + merge.into() + " are the same issue");
            List<Grouping.Symptom> both = new ArrayList<>(symptomsOf(issue));
            both.addAll(1, symptomsOf(into));
            return both;
        }
        if (decision instanceof Decision.Split split) {
            return subjectsOf(split, issue);
        }
        if (decision instanceof Decision.ClaimFix claim && claim.build().isPresent()) {
            String build = claim.build().get();
            int index = issue.timeline().builds().indexOf(build);
            require(index >= 0, "the main branch has no build " + build + "; name none to claim the next one");
            require(index > issue.timeline().start(), "issue " + issue.id() + " had not failed before build " + build);
        }
        return decision instanceof Decision.Experiment
                ? symptomsOf(issue)
                : symptomsOf(issue).subList(0, 1);
    }

    /** One that stays, and then all that have a test which leaves. */
    private static List<Grouping.Symptom> subjectsOf(Decision.Split split, Issue issue) {
        Set<TestId> leaving = Set.copyOf(split.tests());
        Set<TestId> all = Set.copyOf(issue.tests());
        for (TestId test : split.tests()) {
            require(all.contains(test), "issue " + issue.id() + " has no test " + test);
        }
        require(leaving.size() < all.size(), "a split must leave a test in issue " + issue.id());
        return Stream.concat(
                        symptomsOf(issue).stream()
                                .filter(symptom -> !leaving.containsAll(symptom.tests()))
                                .limit(1),
                        symptomsOf(issue).stream().filter(symptom -> !Collections.disjoint(leaving, symptom.tests())))
                .toList();
    }

    private static List<Grouping.Symptom> symptomsOf(Issue issue) {
        return issue.causes().grouping().symptoms();
    }

    private Issue issue(String id) {
        return tracker.issue(id, now).orElseThrow(() -> new IllegalArgumentException("there is no issue " + id));
    }

    private StoredDecision.Anchor anchor(Grouping.Symptom symptom) throws SQLException {
        if (!anchorsByBuild.containsKey(symptom.lastFailedBuild())) {
            anchorsByBuild.put(symptom.lastFailedBuild(), anchorsIn(symptom.lastFailedBuild()));
        }
        return requireNonNull(
                anchorsByBuild.get(symptom.lastFailedBuild()).get(symptom.id()), "a failure of " + symptom.id());
    }

    /** One for each symptom in a build, by its id. */
    private Map<String, StoredDecision.Anchor> anchorsIn(String build) throws SQLException {
        Map<String, StoredDecision.Anchor> anchors = new HashMap<>();
        for (ShardResults part :
                tables.load(tables.builds().find(build).orElseThrow()).parts()) {
            for (TestRun run : part.troubled()) {
                for (Attempt attempt : run.attempts()) {
                    if (attempt.outcome().isFailure()) {
                        tracker.symptomOf(run.test(), attempt.failure())
                                .ifPresent(id -> anchors.putIfAbsent(
                                        id, new StoredDecision.Anchor(id, run.test(), attempt.failure())));
                    }
                }
            }
        }
        return anchors;
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
