package io.fixdetect.evaluation;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.DeferredPosterior;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.RerunLog;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.State;
import io.fixdetect.model.Verification;
import io.fixdetect.regroup.DecidedGrouping;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the commits of verifications among the builds of the main branch, and has issues weigh what the reruns showed. */
final class VerifiedFixes {
    private final Issues issues;
    private final MainBuilds builds;
    private final Function<String, Build> facts;
    private final Map<Integer, Build> loaded = new HashMap<>();

    VerifiedFixes(Issues issues, Function<String, Build> facts) {
        this.issues = issues;
        this.builds = issues.history().builds();
        this.facts = facts;
    }

    static boolean bringsFix(Build build, Decision.Verify verify) {
        return verify.fixingCommit().filter(fix -> brings(build, fix)).isPresent();
    }

    static boolean concerns(Build build, Decision.Verify verify) {
        return Stream.concat(verify.fixingCommit().stream(), verify.verification().failedCommits().stream())
                .anyMatch(commit -> brings(build, commit));
    }

    private static boolean brings(Build build, String commit) {
        return isOf(build, commit) || build.commits().stream().anyMatch(own -> Commit.isSame(commit, own.id()));
    }

    private static boolean isOf(Build build, String commit) {
        return Commit.isSame(commit, build.commit().orElse(""));
    }

    /** Comes after the decision, and again after any later build that it {@link #concerns}. */
    void carryOut(Decision.Verify verify, TrackedIssue issue, DecidedGrouping grouping) {
        RerunLog log = issues.wake(issue).cues().reruns();
        Verification result = verify.verification();
        boolean takenBack = false;
        for (String commit : result.failedCommits()) {
            Optional<RerunLog.Sighting> seen = firstWith(commit, sinceLastFailure(issue))
                    .map(build -> new RerunLog.Sighting(build, lastWithOnly(commit, build), builds.latest()));
            takenBack |= seen.isPresent() && log.addFailure(commit, seen.get(), issue.lastFailure());
        }
        Optional<Integer> fix = verify.fixingCommit()
                .flatMap(commit -> firstWith(commit, from(issue.head().firstFailure() + 1)));
        fix.flatMap(build -> entry(result, build, issue)).ifPresent(log::add);
        if (fix.isPresent() && !issue.cues().isClaimedIn(fix.get())) {
            grouping.claimFixIn(fix.get(), issue);
        } else if (takenBack) {
            grouping.weighAgain(issue);
        } else {
            holding(issue, issue::conclude);
        }
    }

    /**
     * How often the control must fail for a confirmation to make the issue fixed, as soon as the main branch has passed
     * with its commit. Empty if no number would. The state is of no further use afterwards.
     */
    OptionalInt controlFailuresNeeded(Verification confirmed, TrackedIssue known, DecidedGrouping grouping) {
        carryOut(new Decision.Verify(known.id(), confirmed), known, grouping);
        TrackedIssue issue = issues.index().withId(known.id()).orElseThrow();
        if (issue.machine().state() == State.FIXED) {
            return OptionalInt.of(0);
        }
        int next = builds.latest() + 1;
        int fix = firstWith(confirmed.code().commit(), from(issue.head().firstFailure()))
                .orElse(next);
        Optional<RerunLog.Entry> entry = entry(confirmed, fix, issue);
        if (entry.isEmpty()) {
            return OptionalInt.empty();
        }
        if (issue.machine().log().latestBuild() < fix) {
            holding(issue, () -> issue.ranClean(next, Cue.CLAIMED, 1));
        }
        RerunLog log = issue.cues().reruns();
        log.forgetConfirmations();
        log.add(entry.get());
        issue.machine().posterior().hold(issues.experience());
        issue.weighReruns();
        return issue.machine().reruns().equals(Optional.of(confirmed))
                ? issue.machine().controlFailuresNeeded()
                : OptionalInt.empty();
    }

    private void holding(TrackedIssue issue, Runnable change) {
        DeferredPosterior posterior = issue.machine().posterior();
        posterior.hold(issues.experience());
        change.run();
        posterior.release();
    }

    /** Empty unless the changes between the two commits all came after the last failure. */
    private Optional<RerunLog.Entry> entry(Verification result, int fix, TrackedIssue issue) {
        if (!result.canProveFix() || fix <= issue.lastFailure() || builds.isOlderThan(fix, issue.lastFailure())) {
            return Optional.empty();
        }
        return lastWithOnlyControl(result.code(), fix, issue)
                .filter(control -> control >= issue.lastFailure() && control < fix)
                .map(control -> new RerunLog.Entry(result, control, fix, builds.latest()));
    }

    private Optional<Integer> lastWithOnlyControl(Verification.Code code, int fix, TrackedIssue issue) {
        if (code.againstParent()) {
            // Only the commit itself differs, however long ago its branch began.
            return Optional.of(fix - 1);
        }
        return sinceLastFailure(issue)
                .filter(build -> brings(factsOf(build), code.control()))
                .mapToObj(build -> lastWithOnly(code.control(), build))
                .reduce((earlier, later) -> later);
    }

    /** The last build with no later commit than one that the given build brings. */
    private int lastWithOnly(String commit, int build) {
        return isOf(factsOf(build), commit) ? build : build - 1;
    }

    private Optional<Integer> firstWith(String commit, IntStream among) {
        return among.filter(build -> brings(factsOf(build), commit)).boxed().findFirst();
    }

    private IntStream sinceLastFailure(TrackedIssue issue) {
        return from(issue.lastFailure()).filter(build -> !builds.isOlderThan(build, issue.lastFailure()));
    }

    private IntStream from(int first) {
        return IntStream.rangeClosed(
                Math.max(first, builds.latest() - MainBranch.MOST_BUILDS_SEARCHED), builds.latest());
    }

    private Build factsOf(int build) {
        return loaded.computeIfAbsent(build, unused -> facts.apply(builds.id(build)));
    }
}
