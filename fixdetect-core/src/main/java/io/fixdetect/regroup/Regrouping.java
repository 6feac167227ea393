package io.fixdetect.regroup;

import io.fixdetect.decision.Decisions;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.CuesAndRetries;
import io.fixdetect.issue.ExposureLog;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.text.Digests;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Brings the grouping up to date with one build: splits symptoms, parts issues and merges them, in that order. */
public final class Regrouping {
    /** An issue is looked at after each of its first failures, and then so many times each time that they double. */
    private static final int LOOKS = 16;

    /** After so many clean runs, the silence has told all that it can of when an issue stopped. */
    private static final int LONGEST_WAIT = 128;

    private final IssueIndex index;
    private final MainBuilds builds;
    private final Decisions rulings;
    private final SameCause kinship;
    private final int build;
    private final List<CandidateGroup> drafts = new ArrayList<>();
    private final Set<CandidateGroup> due = new HashSet<>();
    private final Set<TrackedSymptom> newParts = new HashSet<>();

    public Regrouping(IssueIndex index, MainBuilds builds, Decisions rulings) {
        this.index = index;
        this.builds = builds;
        this.rulings = rulings;
        this.kinship = new SameCause(index, builds);
        this.build = builds.latest();
    }

    /** Returns the symptoms that it has made by splitting others. */
    public Set<TrackedSymptom> run(IssueRebuilder reweighing) {
        for (TrackedIssue issue : index.issues()) {
            if (issue.evidence().cleanRuns() <= LONGEST_WAIT
                    && issue.evidence().log().failures() > 1) {
                examine(issue);
            }
        }
        if (!due.isEmpty()) {
            List<CandidateGroup> free = drafts.stream()
                    .filter(draft -> !draft.symptoms().isEmpty()
                            && !rulings.isSetApart(draft.head().group()))
                    .toList();
            new MergeSearch(free, due, kinship, build).run();
            publish(reweighing);
        }
        return newParts;
    }

    private void examine(TrackedIssue issue) {
        CandidateGroup draft = new CandidateGroup(issue);
        drafts.add(draft);
        ExposureLog log = issue.evidence().log();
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

    private void split(CandidateGroup draft) {
        List<TrackedSymptom> parts = new ArrayList<>();
        for (TrackedSymptom symptom : draft.symptoms()) {
            Set<TestId> tests = rulings.isDecided(symptom.group()) ? Set.of() : SplitSearch.youngerSide(symptom, build);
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
    private void partWhatCameBack(CandidateGroup draft) {
        if (anyPassed(draft)) {
            partFrom(
                    draft,
                    draft.symptoms().stream()
                            .filter(symptom -> symptom.lastFailure() == build)
                            .toList());
        }
    }

    /** One whose tests were disabled while the issue went on failing would never be seen to stop with it. */
    private void part(CandidateGroup draft) {
        boolean allFailed = draft.symptoms().stream().allMatch(symptom -> symptom.lastFailure() == build);
        if (draft.symptoms().size() > 1 && (draft.isChanged() || !allFailed)) {
            partFrom(
                    draft,
                    draft.symptoms().stream()
                            .filter(symptom -> symptom.isGone() || !kinship.keeps(symptom, draft))
                            .toList());
        }
    }

    private boolean anyPassed(CandidateGroup draft) {
        return draft.symptoms().stream()
                .anyMatch(symptom -> symptom.sites().footprint().passedIn(build));
    }

    private void partFrom(CandidateGroup draft, List<TrackedSymptom> leaving) {
        Set<TrackedSymptom> gone = Set.copyOf(leaving);
        Optional<TrackedSymptom> staying = draft.symptoms().stream()
                .filter(symptom -> !gone.contains(symptom))
                .findFirst();
        for (TrackedSymptom symptom : leaving) {
            TrackedSymptom other = staying.orElseGet(() -> draft.symptoms().get(symptom == draft.head() ? 1 : 0));
            symptom.leave(reason(Grouping.Kind.PARTED, symptom, other));
            if (symptom.isGone()) {
                symptom.sites().all().forEach(AffectedTest::reinstate);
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

    private void release(CandidateGroup draft, List<TrackedSymptom> leaving) {
        if (!leaving.isEmpty()) {
            List<CandidateGroup> released = draft.release(leaving);
            drafts.addAll(released);
            due.addAll(released);
        }
    }

    private void publish(IssueRebuilder reweighing) {
        List<CandidateGroup> changed =
                drafts.stream().filter(CandidateGroup::isChanged).toList();
        if (changed.isEmpty()) {
            return;
        }
        Set<TrackedIssue> old = new LinkedHashSet<>();
        changed.forEach(draft -> old.addAll(draft.sources()));
        old.forEach(issue -> issue.evidence().withdraw());
        List<TrackedIssue> regrouped = new ArrayList<>();
        for (CandidateGroup draft : changed) {
            if (!draft.symptoms().isEmpty()) {
                CuesAndRetries circumstances = new CuesAndRetries();
                draft.sources().forEach(source -> circumstances.addAll(source.circumstances()));
                draft.symptoms().sort(TrackedSymptom.OLDEST_FIRST);
                regrouped.add(reweighing.issueOf(draft.symptoms(), circumstances));
            }
        }
        index.replace(old, regrouped);
    }
}
