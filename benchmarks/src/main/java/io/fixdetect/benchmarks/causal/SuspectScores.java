package io.fixdetect.benchmarks.causal;

import static java.util.Objects.requireNonNull;

import io.fixdetect.FixDetector;
import io.fixdetect.benchmarks.Share;
import io.fixdetect.model.Blame;
import io.fixdetect.model.Build;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Gathers how the suspects of simulated projects compare with the truth. */
final class SuspectScores {
    /** The three ways of blaming, for one bug. */
    record Row(boolean flaky, CulpritRanks ours, CulpritRanks firstFailingBuild, CulpritRanks topFrame) {}

    private final List<Row> rows = new ArrayList<>();
    private final List<CulpritRanks> fixes = new ArrayList<>();
    private final List<Boolean> rangesHold = new ArrayList<>();
    private final List<Boolean> namedRightly = new ArrayList<>();
    private final List<Boolean> fixesNamedRightly = new ArrayList<>();

    /** What introduced a bug is asked just before its fix, when somebody needs to know; what ended it, at the end. */
    void add(Project project, List<Build> builds) {
        FixDetector detector = FixDetector.inMemory();
        Map<String, String> issueOfTest = new HashMap<>();
        Function<Project.BugRuns, Issue> issueOf =
                one -> detector.issue(requireNonNull(issueOfTest.get(one.bug().test())))
                        .orElseThrow();
        List<Project.BugRuns> cases = project.cases();
        for (Build build : builds) {
            detector.record(build)
                    .findings()
                    .forEach(finding -> issueOfTest.put(
                            finding.test().value(), finding.issue().orElseThrow()));
            cases.stream()
                    .filter(one -> Math.min(one.bug().fix(), Project.BUILDS) == build.order() + 1)
                    .forEach(one ->
                            addStart(project, one, issueOf.apply(one).causes().introduced()));
        }
        for (Project.BugRuns one : cases) {
            Issue issue = issueOf.apply(one);
            if (issue.state() == State.FIXED && one.fix().isPresent()) {
                Blame ended = issue.causes().ended().orElseThrow();
                fixes.add(CulpritRanks.of(ended, one.fix().get(), one.bug()));
                isRight(ended, one.fix()).ifPresent(fixesNamedRightly::add);
            }
        }
    }

    private void addStart(Project project, Project.BugRuns one, Blame blame) {
        int start = one.bug().start();
        rangesHold.add((blame.mayBeEarlier() || Integer.parseInt(blame.firstBuild()) <= start)
                && start <= Integer.parseInt(blame.lastBuild()));
        isRight(blame, one.guilty()).ifPresent(namedRightly::add);
        one.guilty()
                .ifPresent(guilty -> rows.add(new Row(
                        one.bug().isFlaky(),
                        CulpritRanks.of(blame, guilty, one.bug()),
                        CulpritRanks.ofFirstFailingBuild(project, one),
                        CulpritRanks.ofTopFrame(project, one))));
    }

    private static Optional<Boolean> isRight(Blame blame, Optional<Project.SimulatedCommit> guilty) {
        return blame.culprit()
                .map(named -> guilty.map(Project.SimulatedCommit::name)
                        .equals(Optional.of(named.commit().subject())));
    }

    void addAll(SuspectScores other) {
        rows.addAll(other.rows);
        fixes.addAll(other.fixes);
        rangesHold.addAll(other.rangesHold);
        namedRightly.addAll(other.namedRightly);
        fixesNamedRightly.addAll(other.fixesNamedRightly);
    }

    List<Row> rows(boolean flaky) {
        return rows.stream().filter(row -> row.flaky == flaky).toList();
    }

    /** Of the fixes of issues that end as fixed. */
    List<CulpritRanks> fixes() {
        return fixes;
    }

    Share rangesHold() {
        return Share.of(rangesHold, holds -> holds);
    }

    Share named() {
        return new Share(namedRightly.size(), rangesHold.size());
    }

    Share namedRightly() {
        return Share.of(namedRightly, right -> right);
    }

    Share fixesNamedRightly() {
        return Share.of(fixesNamedRightly, right -> right);
    }
}
