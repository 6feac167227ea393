package io.fixdetect.regroup;

import static java.util.Objects.requireNonNull;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.SymptomRedirects;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.Commit;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.text.Digests;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Carries out a user's merge, split or claim on the issues that it names. It reads no other issue and no build. */
public final class DecidedGrouping {

    private final Issues issues;
    private final IssueIndex index;
    private final Decisions decisions;

    public DecidedGrouping(Issues issues, Decisions decisions) {
        this.issues = issues;
        this.index = issues.index();
        this.decisions = decisions;
    }

    /** Makes one symptom, in an issue of its own, of all that some redirects to one group move there or find there. */
    public void move(List<SymptomRedirects.Redirect> redirects, String to, String survivorId) {
        Map<IssueIndex.Found, Set<TestId>> moving = new LinkedHashMap<>();
        index.inGroup(to)
                .forEach(found -> moving.put(found, Set.copyOf(found.symptom().tests())));
        for (SymptomRedirects.Redirect redirect : redirects) {
            for (IssueIndex.Found found : index.inGroup(redirect.from())) {
                Set<TestId> tests =
                        found.symptom().tests().stream().filter(redirect::moves).collect(Collectors.toSet());
                if (!tests.isEmpty()) {
                    moving.put(found, tests);
                }
            }
        }
        if (moving.isEmpty()) {
            return;
        }
        List<TrackedIssue> sources = moving.keySet().stream()
                .map(IssueIndex.Found::issue)
                .distinct()
                .map(issues::wake)
                .toList();
        issues.remove(sources);
        Set<TrackedSymptom> moved = new HashSet<>();
        TrackedSymptom target = gather(moving, to, survivorId, moved);
        rebuild(List.of(target), sources);
        for (TrackedIssue source : sources) {
            List<TrackedSymptom> staying = source.symptoms().stream()
                    .filter(symptom -> !moved.contains(symptom))
                    .toList();
            if (!staying.isEmpty()) {
                rebuild(staying, List.of(source));
            }
        }
    }

    /** Which of its tests are written off depends on the failures that the issue now has. */
    private void rebuild(List<TrackedSymptom> symptoms, List<TrackedIssue> sources) {
        symptoms.forEach(symptom -> symptom.affected().all().forEach(AffectedTest::reinstate));
        sources.forEach(source -> source.cues().reruns().forget());
        IssueRebuilder.concludingAgain(issues).add(symptoms, sources);
    }

    /** Also collects the symptoms of which nothing stays behind. */
    private TrackedSymptom gather(
            Map<IssueIndex.Found, Set<TestId>> moving, String to, String survivorId, Set<TrackedSymptom> moved) {
        List<IssueIndex.Found> survivorFirst = moving.keySet().stream()
                .sorted(Comparator.comparing((IssueIndex.Found found) ->
                                !found.symptom().group().equals(to))
                        .thenComparing(found -> !found.symptom().id().equals(survivorId))
                        .thenComparing(IssueIndex.Found::symptom, TrackedSymptom.OLDEST_FIRST))
                .toList();
        TrackedSymptom target = null;
        for (IssueIndex.Found found : survivorFirst) {
            TrackedSymptom symptom = found.symptom();
            Set<TestId> tests = requireNonNull(moving.get(found));
            if (tests.size() == symptom.tests().size()) {
                moved.add(symptom);
            }
            TrackedSymptom part = symptom;
            if (!symptom.group().equals(to)) {
                // Only the first part's id lasts, so the others take any that is free.
                String key = target == null ? to : HexFormat.of().formatHex(Digests.of(to, symptom.id()));
                part = index.splitOff(symptom, tests, index.newName(to, key, index.titleOf(symptom, tests), decisions));
                if (moved.contains(symptom)) {
                    index.forget(symptom);
                }
            }
            if (target == null) {
                target = part;
            } else {
                index.absorb(target, part);
            }
        }
        return requireNonNull(target);
    }

    /** Weighs the issues again whose weakened tests the latest build restores. */
    public void restoreTests(List<Commit> commits) {
        for (TrackedIssue issue : issues.awake()) {
            if (issue.noteRestoredTest(commits)) {
                weighAgain(issue);
            }
        }
    }

    /** Weighs an issue again with a fix claimed for a build that it has taken in already. */
    public void claimFixIn(int build, TrackedIssue issue) {
        issues.wake(issue).cues().note(build, Cue.CLAIMED);
        weighAgain(issue);
    }

    /** Replaces an issue that is awake with one whose states are all concluded again. */
    public void weighAgain(TrackedIssue issue) {
        issues.remove(List.of(issue));
        IssueRebuilder.concludingAgain(issues).add(issue.symptoms(), List.of(issue));
    }
}
