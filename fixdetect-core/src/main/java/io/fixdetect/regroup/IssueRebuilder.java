package io.fixdetect.regroup;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.CuesAndRetries;
import io.fixdetect.issue.DeferredPosterior;
import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.StateLog;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Makes an issue of regrouped symptoms, by weighing their runs again from the first failure on. */
final class IssueRebuilder {

    private final Issues issues;
    private final boolean keepsVerdicts;

    private IssueRebuilder(Issues issues, boolean keepsVerdicts) {
        this.issues = issues;
        this.keepsVerdicts = keepsVerdicts;
    }

    /** Whether a fix was confirmed at some build stays as it was concluded then, so that none is invented or withdrawn. */
    static IssueRebuilder keepingVerdicts(Issues issues) {
        return new IssueRebuilder(issues, true);
    }

    /** What a user decides holds for the issue's whole history, so all its states are concluded again. */
    static IssueRebuilder concludingAgain(Issues issues) {
        return new IssueRebuilder(issues, false);
    }

    /** The sources are the issues that the symptoms were in, which have been removed. */
    void add(List<TrackedSymptom> symptoms, Collection<TrackedIssue> sources) {
        CuesAndRetries cues = new CuesAndRetries();
        sources.forEach(source -> cues.addAll(source.cues()));
        TrackedIssue issue = issues.start(
                symptoms.stream().sorted(TrackedSymptom.OLDEST_FIRST).toList(), cues);
        DeferredPosterior posterior = issue.machine().posterior();
        // An issue leaves out of its prior what it has taught, which must therefore be in there.
        issues.experience().endBuild();
        posterior.hold(issues.experience());
        weigh(issue);
        posterior.teach();
        posterior.release();
        issues.experience().endBuild();
        if (sources.stream().anyMatch(source -> source.claim().equals(Optional.of(Triage.ClaimStatus.WAITING)))) {
            issue.claimFix();
        }
        issues.add(issue);
    }

    private void weigh(TrackedIssue issue) {
        MainBuilds builds = issues.history().builds();
        List<AffectedTest> tests = issue.tests();
        FailureHistory any =
                FailureHistory.ofAny(tests.stream().map(AffectedTest::history).toList());
        StateLog concluded = issue.head().states();
        if (!keepsVerdicts) {
            issue.symptoms().forEach(symptom -> symptom.states().clear());
            issue.logState(State.OPEN);
        }
        for (int build = issue.head().firstFailure() + 1; build <= builds.latest(); build++) {
            Cue cue = issue.cues().cueIn(build, builds);
            if (any.failed().contains(build)) {
                for (AffectedTest test : keepsVerdicts ? List.<AffectedTest>of() : tests) {
                    // Or a test that is gone would make an issue look dead which still fails in another.
                    test.writeOffIfGoneBefore(build);
                }
                issue.machine().recall(concluded.hasFixBetween(issue.lastFailure(), build));
                issue.failed(build, cue, issue.cues().retriesIn(build));
            } else {
                boolean counts = any.exposed().contains(build) && !issue.cues().wasWeakenedIn(build);
                issue.ranClean(build, cue, counts ? cleanShare(tests, build) : 0);
                issue.takeSideRuns(build, issues.history());
                issue.conclude();
            }
            if (!keepsVerdicts && concluded.latest().orElseThrow() != issue.stateByRuns()) {
                issue.logState(issue.stateByRuns());
            }
        }
        if (concluded.hasFixBetween(issue.lastFailure(), Integer.MAX_VALUE)) {
            issue.machine().recall(true);
        }
    }

    /** Among the tests that had shown the issue by then. Those that have been written off count only on their own. */
    private static double cleanShare(List<AffectedTest> tests, int build) {
        long all = 0;
        long clean = 0;
        for (AffectedTest test : tests) {
            if (test.firstFailure() < build) {
                all += test.weight();
                clean += test.history().exposed().contains(build) ? test.weight() : 0;
            }
        }
        return all == 0 ? 1 : (double) clean / all;
    }
}
