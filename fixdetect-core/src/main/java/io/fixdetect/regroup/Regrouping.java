package io.fixdetect.regroup;

import static io.fixdetect.parameters.GroupingParameters.LOOKS_PER_DOUBLING;

import io.fixdetect.decision.Decisions;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.ExposureLog;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.Grouping;
import io.fixdetect.model.TestId;
import io.fixdetect.symptom.text.Digests;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Brings the grouping up to date with one build: splits symptoms, parts issues and merges them, in that order. */
public final class Regrouping {

    private final Issues issues;
    private final IssueIndex index;
    private final MainBuilds builds;
    private final Decisions decisions;
    private final SameCause sameCause;
    private final int build;
    private final List<CandidateGroup> groups = new ArrayList<>();
    private final Set<CandidateGroup> due = new HashSet<>();

    public Regrouping(Issues issues, Decisions decisions) {
        this.issues = issues;
        this.decisions = decisions;
        index = issues.index();
        builds = issues.history().builds();
        sameCause = new SameCause(index, builds);
        build = builds.latest();
    }

    public void run() {
        issues.awake().stream().filter(TrackedIssue::mayBeRegrouped).forEach(this::examine);
        if (!due.isEmpty()) {
            List<CandidateGroup> free = groups.stream()
                    .filter(group -> !group.symptoms().isEmpty()
                            && !decisions.isSetApart(group.head().group()))
                    .toList();
            new MergeSearch(free, due, sameCause, build).run();
            replaceChangedIssues();
        }
    }

    private void examine(TrackedIssue issue) {
        CandidateGroup group = new CandidateGroup(issue);
        groups.add(group);
        ExposureLog log = issue.machine().log();
        if (log.latestBuild() != build) {
            return;
        }
        if (issue.lastFailure() != build) {
            if (Integer.bitCount(issue.machine().cleanRuns()) == 1) {
                due.add(group);
            }
        } else if (issue.state().hasStopped()) {
            // A test that had the failure before has it again, and no split may hide that return.
            if (issue.tests().stream()
                    .noneMatch(test -> test.firstFailure() < build
                            && test.history().failed().contains(build))) {
                split(group);
            }
            due.add(group);
        } else if (log.failures() % Math.max(1, Integer.highestOneBit(log.failures()) / LOOKS_PER_DOUBLING) == 0) {
            split(group);
            part(group);
            due.add(group);
        }
    }

    private void split(CandidateGroup group) {
        List<TrackedSymptom> parts = new ArrayList<>();
        for (TrackedSymptom symptom : group.symptoms()) {
            Set<TestId> tests =
                    decisions.isDecided(symptom.group()) ? Set.of() : SplitSearch.youngerSide(symptom, build);
            if (!tests.isEmpty()) {
                String first = tests.stream().sorted().findFirst().orElseThrow().value();
                String key = HexFormat.of().formatHex(Digests.of(symptom.id(), first));
                TrackedSymptom part = index.splitOff(
                        symptom,
                        tests,
                        index.newName(symptom.group(), key, symptom.name().title(), decisions));

                part.leave(reason(Grouping.Kind.DIFFERENT_LIFE, part, symptom));
                symptom.leave(reason(Grouping.Kind.DIFFERENT_LIFE, symptom, part));
                parts.add(part);
            }
        }

        release(group, parts);
    }

    /** One whose tests were disabled while the issue went on failing would never be seen to stop with it. */
    private void part(CandidateGroup group) {
        boolean allFailed = group.symptoms().stream().allMatch(symptom -> symptom.lastFailure() == build);
        if (group.symptoms().size() > 1 && (group.isChanged() || !allFailed)) {
            partFrom(
                    group,
                    group.symptoms().stream()
                            .filter(symptom -> symptom.isGone() || !sameCause.keeps(symptom, group))
                            .toList());
        }
    }

    private void partFrom(CandidateGroup group, List<TrackedSymptom> leaving) {
        Set<TrackedSymptom> gone = Set.copyOf(leaving);
        Optional<TrackedSymptom> staying = group.symptoms().stream()
                .filter(symptom -> !gone.contains(symptom))
                .findFirst();
        for (TrackedSymptom symptom : leaving) {
            TrackedSymptom other = staying.orElseGet(() -> group.symptoms().get(symptom == group.head() ? 1 : 0));
            symptom.leave(reason(Grouping.Kind.PARTED, symptom, other));
            if (symptom.isGone()) {
                symptom.affected().all().forEach(AffectedTest::reinstate);
            }
        }
        release(group, leaving);
    }

    private Grouping.Reason reason(Grouping.Kind kind, TrackedSymptom leaving, TrackedSymptom other) {
        return new Grouping.Reason(
                kind,
                other.id(),
                builds.id(build),
                leaving.affected().history().sharedWith(other.affected().history()));
    }

    private void release(CandidateGroup group, List<TrackedSymptom> leaving) {
        if (!leaving.isEmpty()) {
            List<CandidateGroup> released = group.release(leaving);
            groups.addAll(released);
            due.addAll(released);
        }
    }

    private void replaceChangedIssues() {
        List<CandidateGroup> changed =
                groups.stream().filter(CandidateGroup::isChanged).toList();
        if (changed.isEmpty()) {
            return;
        }
        issues.remove(changed.stream()
                .flatMap(group -> group.sources().stream())
                .distinct()
                .toList());
        for (CandidateGroup group : changed) {
            if (!group.symptoms().isEmpty()) {
                IssueRebuilder.keepingVerdicts(issues).add(group.symptoms(), group.sources());
            }
        }
    }
}
