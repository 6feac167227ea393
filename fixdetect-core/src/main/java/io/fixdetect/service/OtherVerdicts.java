package io.fixdetect.service;

import io.fixdetect.decision.StoredDecision;
import io.fixdetect.evaluation.Conclusions;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Decision;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.Tables;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * The confirmed fixes of the issues that a decision is not about. A rename or an undo has old builds taken in again, and the
 * job then learns slightly other priors from them, which may leave a verdict just short. Each such verdict is stored as a
 * {@link Decision.KeepFix}, so that the state still follows from builds and decisions alone.
 */
final class OtherVerdicts {
    /** A silence of an issue. */
    private record Fix(String issue, String lastFailedBuild) {}

    private final Tables tables;
    private final Set<String> concerned;

    /** With the build that confirmed each. */
    private final Map<Fix, String> before;

    /** An issue whose failures the decision changes is not another one, whatever its id. */
    private final Map<String, RoaringBitmap> failures = new HashMap<>();

    OtherVerdicts(Tables tables, Conclusions known, StoredDecision decision) {
        this.tables = tables;
        concerned = concernedBy(decision, known);
        before = fixesIn(known);
        before.keySet().removeIf(fix -> concerned.contains(fix.issue));
        before.keySet()
                .forEach(fix ->
                        failures.put(fix.issue, failuresOf(known.find(fix.issue).orElseThrow())));
    }

    private static Set<String> concernedBy(StoredDecision stored, Conclusions known) {
        Stream<TrackedIssue> issues = stored.decision() instanceof Decision.Rename rename
                ? known.issues()
                        .filter(issue -> issue.tests().stream()
                                .anyMatch(test -> test.test().equals(known.latestNameOf(rename.from()))
                                        || test.test().equals(known.latestNameOf(rename.to()))))
                : stored.anchors().stream()
                        .flatMap(anchor -> known.find(anchor.test(), anchor.failure()).stream())
                        .map(IssueIndex.Found::issue);
        return issues.map(TrackedIssue::id).collect(Collectors.toSet());
    }

    private static Map<Fix, String> fixesIn(Conclusions known) {
        MainBuilds builds = known.mainBuilds();
        Map<Fix, String> fixes = new LinkedHashMap<>();
        known.issues().forEach(issue -> {
            RoaringBitmap failed = failuresOf(issue);
            issue.head()
                    .states()
                    .fixes()
                    .forEach(build -> fixes.putIfAbsent(
                            new Fix(issue.id(), builds.id((int) failed.previousValue(build))), builds.id(build)));
        });
        return fixes;
    }

    private static RoaringBitmap failuresOf(TrackedIssue issue) {
        return issue.machine().log().history().failed();
    }

    /** Those of the concerned issues that were kept after a decision may have owed everything to it, and go when it is undone. */
    List<StoredDecision> keptSince(StoredDecision undone, Conclusions known) {
        return concerned.stream()
                .flatMap(id -> known.decisionsAbout(known.find(id).orElseThrow()).stream())
                .filter(stored -> stored.decision() instanceof Decision.KeepFix
                        && stored.number() > undone.number()
                        && !(undone.decision() instanceof Decision.KeepFix))
                .toList();
    }

    /** Takes in the builds that the evaluation was turned back before, and again for as long as that loses a verdict. */
    void keepIn(Evaluation evaluation, Instant now) {
        while (true) {
            evaluation.advanceTo(evaluation.lastReady());
            Conclusions after = evaluation.tryUpTo(BuildPlace.AFTER_ALL).conclusions();
            Set<Fix> standing = fixesIn(after).keySet();
            List<Decision.KeepFix> lost = before.entrySet().stream()
                    .filter(fix -> !standing.contains(fix.getKey()) && isUnchanged(fix.getKey().issue, after))
                    .map(fix -> new Decision.KeepFix(
                            fix.getKey().issue,
                            fix.getKey().lastFailedBuild,
                            fix.getValue(),
                            tables.settings().settings().confidence()))
                    .toList();
            if (lost.isEmpty()) {
                return;
            }
            DecisionAnchors anchors = new DecisionAnchors(tables, after);
            for (Decision.KeepFix keep : lost) {
                anchors.store(keep, now);
                before.remove(new Fix(keep.issue(), keep.lastFailedBuild()));
            }
            evaluation.reloadInputs();
            lost.forEach(keep -> evaluation.rewindBefore(tables.builds().placeOf(keep.build())));
        }
    }

    private boolean isUnchanged(String id, Conclusions after) {
        return after.find(id)
                .filter(issue -> issue.id().equals(id) && failuresOf(issue).equals(failures.get(id)))
                .isPresent();
    }
}
