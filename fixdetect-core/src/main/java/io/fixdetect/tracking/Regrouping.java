package io.fixdetect.tracking;

import io.fixdetect.grouping.Digests;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Brings the grouping up to date with one build: splits symptoms, parts issues and merges them, in that order. */
final class Regrouping {
    /** An issue is looked at after each of its first failures, and then so many times each time that they double. */
    private static final int LOOKS = 16;

    /** After so many clean runs, the silence has told all that it can of when an issue stopped. */
    private static final int LONGEST_WAIT = 128;

    private final IssueIndex index;
    private final MainBuilds builds;
    private final Rulings rulings;
    private final Kinship kinship;
    private final int build;
    private final List<Draft> drafts = new ArrayList<>();
    private final Set<Draft> due = new HashSet<>();
    private final Set<TrackedSymptom> newParts = new HashSet<>();

    Regrouping(IssueIndex index, MainBuilds builds, Rulings rulings) {
        this.index = index;
        this.builds = builds;
        this.rulings = rulings;
        this.kinship = new Kinship(index, builds);
        this.build = builds.latest();
    }

    /** Returns the symptoms that it has made by splitting others. */
    Set<TrackedSymptom> run(Reweighing reweighing) {
        for (TrackedIssue issue : index.issues()) {
            if (issue.evidence().cleanRuns() <= LONGEST_WAIT
                    && issue.evidence().log().failures() > 1) {
                examine(issue);
            }
        }
        if (!due.isEmpty()) {
            List<Draft> free = drafts.stream()
                    .filter(draft -> !draft.symptoms().isEmpty()
                            && !rulings.isSetApart(draft.head().group()))
                    .toList();
            new Merging(free, due, kinship, build).run();
            publish(reweighing);
        }
        return newParts;
    }

    private void examine(TrackedIssue issue) {
        Draft draft = new Draft(issue);
        drafts.add(draft);
        RunLog log = issue.evidence().log();
        if (log.buildOf(log.runs() - 1) != build) {
            return;
        }
        if (issue.lastFailure() != build) {
            if (Integer.bitCount(issue.evidence().cleanRuns()) == 1) {
                due.add(draft);
            }
        } else if (issue.state() == State.FIXED) {
            partWhatCameBack(draft);
            split(draft);
            due.add(draft);
        } else if (log.failures() % Math.max(1, Integer.highestOneBit(log.failures()) / LOOKS) == 0) {
            split(draft);
            part(draft);
            due.add(draft);
        }
    }

    private void split(Draft draft) {
        List<TrackedSymptom> parts = new ArrayList<>();
        for (TrackedSymptom symptom : draft.symptoms()) {
            Set<TestId> tests = rulings.isDecided(symptom.group()) ? Set.of() : Splitting.youngerSide(symptom, build);
            if (!tests.isEmpty()) {
                String first = tests.stream().sorted().findFirst().orElseThrow().value();
                String key = HexFormat.of().formatHex(Digests.of(symptom.id(), first));
                TrackedSymptom part = symptom.splitOff(
                        tests,
                        index.newName(symptom.group(), key, symptom.name().title(), rulings));
                index.register(part);
                part.leave(reason(Grouping.Kind.DIFFERENT_LIFE, part, symptom));
                symptom.leave(reason(Grouping.Kind.DIFFERENT_LIFE, symptom, part));
                parts.add(part);
            }
        }
        newParts.addAll(parts);
        release(draft, parts);
    }

    /** What held the symptoms of a fixed issue together is gone, so one that fails again by itself has a new cause. */
    private void partWhatCameBack(Draft draft) {
        if (anyPassed(draft)) {
            partFrom(
                    draft,
                    draft.symptoms().stream()
                            .filter(symptom -> symptom.lastFailure() == build)
                            .toList());
        }
    }

    /** One whose tests were disabled while the issue went on failing would never be seen to stop with it. */
    private void part(Draft draft) {
        boolean allFailed = draft.symptoms().stream().allMatch(symptom -> symptom.lastFailure() == build);
        if (draft.symptoms().size() > 1 && (draft.isChanged() || !allFailed)) {
            partFrom(
                    draft,
                    draft.symptoms().stream()
                            .filter(symptom -> symptom.isGone() || !kinship.keeps(symptom, draft))
                            .toList());
        }
    }

    private boolean anyPassed(Draft draft) {
        return draft.symptoms().stream()
                .anyMatch(symptom -> symptom.sites().footprint().passedIn(build));
    }

    private void partFrom(Draft draft, List<TrackedSymptom> leaving) {
        Set<TrackedSymptom> gone = Set.copyOf(leaving);
        Optional<TrackedSymptom> staying = draft.symptoms().stream()
                .filter(symptom -> !gone.contains(symptom))
                .findFirst();
        for (TrackedSymptom symptom : leaving) {
            TrackedSymptom other = staying.orElseGet(() -> draft.symptoms().get(symptom == draft.head() ? 1 : 0));
            symptom.leave(reason(Grouping.Kind.PARTED, symptom, other));
            if (symptom.isGone()) {
                symptom.sites().all().forEach(Site::reinstate);
            }
        }
        release(draft, leaving);
    }

    private Grouping.Reason reason(Grouping.Kind kind, TrackedSymptom leaving, TrackedSymptom other) {
        return new Grouping.Reason(
                kind,
                other.id(),
                builds.ids().get(build),
                leaving.sites().footprint().sharedWith(other.sites().footprint()));
    }

    private void release(Draft draft, List<TrackedSymptom> leaving) {
        if (!leaving.isEmpty()) {
            List<Draft> released = draft.release(leaving);
            drafts.addAll(released);
            due.addAll(released);
        }
    }

    private void publish(Reweighing reweighing) {
        List<Draft> changed = drafts.stream().filter(Draft::isChanged).toList();
        if (changed.isEmpty()) {
            return;
        }
        Set<TrackedIssue> old = new LinkedHashSet<>();
        changed.forEach(draft -> old.addAll(draft.sources()));
        old.forEach(issue -> issue.evidence().withdraw());
        List<TrackedIssue> regrouped = new ArrayList<>();
        for (Draft draft : changed) {
            if (!draft.symptoms().isEmpty()) {
                Circumstances circumstances = new Circumstances();
                draft.sources().forEach(source -> circumstances.addAll(source.circumstances()));
                draft.symptoms().sort(TrackedSymptom.OLDEST_FIRST);
                regrouped.add(reweighing.issueOf(draft.symptoms(), circumstances));
            }
        }
        index.replace(old, regrouped);
    }
}
