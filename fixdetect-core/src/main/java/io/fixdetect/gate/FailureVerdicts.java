package io.fixdetect.gate;

import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.AffectedTests;
import io.fixdetect.issue.IssueIndex;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Finding;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import java.util.Optional;
import java.util.stream.Stream;

/** Says whose a failure is, by what its issue and its test had shown before the build. */
final class FailureVerdicts {

    private final Issues issues;

    FailureVerdicts(Issues issues) {
        this.issues = issues;
    }

    /**
     * Judges a failure of any branch.
     *
     * @param earlierInBranch the failures in a row that came before it in a side branch
     * @param commit the one whose code it ran
     */
    Finding judge(Occurrence failure, int earlierInBranch, int commit) {
        Optional<IssueIndex.Found> known = issues.index().find(failure.symptomInTest());
        known.ifPresent(found -> issues.caughtUp(found.issue()));
        Optional<AffectedTests> affected = known.map(found -> found.symptom().affected());
        return new Finding(
                failure.where().test(),
                failure.where().variant(),
                known.map(found -> verdict(failure, found, earlierInBranch, commit))
                        .orElse(Finding.Verdict.NEW),
                failure.retries().passed(),
                known.map(found -> found.issue().id()),
                failure.symptom().title(),
                affected.flatMap(tests -> tests.find(failure.where())
                                .or(() -> tests.siblingsOf(failure)
                                        .filter(AffectedTest::hasFlaked)
                                        .findFirst()))
                        .map(AffectedTest::tally)
                        .orElse(new Tally(0, 0)));
    }

    private Finding.Verdict verdict(Occurrence failure, IssueIndex.Found found, int earlierInBranch, int commit) {
        TrackedIssue issue = found.issue();
        boolean fixed = issue.state() == State.FIXED;
        if (fixed
                && issue.fixBuild()
                        .filter(fix -> issues.history().builds().lacks(commit, fix))
                        .isEmpty()) {
            return Finding.Verdict.REOPENED;
        }
        Optional<AffectedTest> own = found.symptom().affected().find(failure.where());
        int inARow = own.map(AffectedTest::streak).orElse(0) + earlierInBranch + 1;
        // Once a test has flaked itself, its own record says more than that of a sibling.
        if (own.filter(AffectedTest::hasFlaked)
                .map(Stream::of)
                .orElseGet(() -> found.symptom().affected().siblingsOf(failure))
                .anyMatch(test -> test.excuses(Math.max(inARow, test.streak() + 1)))) {
            return Finding.Verdict.KNOWN_FLAKY;
        }
        if (own.isEmpty()) {
            return Finding.Verdict.NEW;
        }
        return issue.machine().wasReopened() && !fixed ? Finding.Verdict.REOPENED : Finding.Verdict.BROKEN;
    }
}
