package io.fixdetect.view.text;

import static io.fixdetect.view.text.Words.build;
import static io.fixdetect.view.text.Words.builds;
import static io.fixdetect.view.text.Words.count;
import static io.fixdetect.view.text.Words.number;
import static io.fixdetect.view.text.Words.percent;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.ChangePoint;
import io.fixdetect.model.Event;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Results;
import io.fixdetect.model.State;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** Conclusions in plain words. The results hold users' text as it is: whoever shows them must escape them. */
public final class Sentences {
    private Sentences() {}

    /** Why an issue has its state. */
    public static String why(Issue issue) {
        return issue.jobs().stream()
                        .findFirst()
                        .map(lead -> "In job " + lead.job() + ": ")
                        .orElse("")
                + whyInItsJob(issue);
    }

    /** "open in job e2e, with 3 failures, the last in #17". */
    public static String inJob(Issue.InJob part) {
        return Words.state(part.state()).toLowerCase(Locale.ROOT) + " in job "
                + part.job().label() + ", with " + count(part.failures(), "failure")
                + (part.failures() == 1 ? ", in " : ", the last in ") + build(part.lastFailedBuild());
    }

    private static String whyInItsJob(Issue issue) {
        Optional<ChangePoint> change = issue.change();
        return switch (issue.state()) {
            case FIXED ->
                change.map(fix -> silence(issue, fix) + "; fixed in " + builds(fix.firstBuild(), fix.lastBuild()))
                                .orElseGet(() -> failures(issue))
                        + ", with " + Words.confidence(issue.confidence()) + " confidence." + ruledOut(issue)
                        + sideBranches(issue);
            case WEAKENED ->
                change.map(fix -> silence(issue, fix)).orElseGet(() -> failures(issue))
                        + ", but the test was weakened, so this is not known to be fixed.";
            case CONFIRMING ->
                change.map(fix -> silence(issue, fix)).orElseGet(() -> failures(issue)) + "; " + needed(issue) + "."
                        + sideBranches(issue);
            case DORMANT ->
                failures(issue) + "; seen too rarely for " + count(issue.cleanRuns(), "clean run") + " to prove a fix.";
            case NOT_RUN ->
                failures(issue) + "; its tests have been skipped or missing, which proves nothing (noticed in "
                        + build(latestEvent(issue, State.NOT_RUN::equals)) + ").";
            case REOPENED ->
                (wasWeakened(issue) ? "It had stopped with a weakened test at " : "A fix was confirmed at ")
                        + build(latestEvent(issue, State::hasStopped)) + ", but it came back. " + failing(issue);
            case OPEN, IMPROVED -> failing(issue) + sideBranches(issue);
        };
    }

    private static boolean wasWeakened(Issue issue) {
        return issue.events().stream()
                .map(Event::state)
                .filter(State::hasStopped)
                .reduce((earlier, later) -> later)
                .equals(Optional.of(State.WEAKENED));
    }

    private static String failing(Issue issue) {
        return issue.change().map(step -> step(issue, step)).orElseGet(() -> failures(issue)) + ".";
    }

    private static String step(Issue issue, ChangePoint step) {
        return (step.kind() == ChangePoint.Kind.REGRESSION ? "Regression in " : "The rate dropped in ")
                + builds(step.firstBuild(), step.lastBuild()) + ": failed " + tally(step.before()) + " before, "
                + tally(step.after()) + " since, last in " + build(issue.lastFailedBuild());
    }

    private static String failures(Issue issue) {
        return "Failed " + tally(issue.exposures()) + lastFailure(issue, issue.exposures());
    }

    private static String lastFailure(Issue issue, Tally runs) {
        return (runs.failed() == 1 ? ", in " : ", last in ") + build(issue.lastFailedBuild());
    }

    private static String silence(Issue issue, ChangePoint fix) {
        return "Failed " + tally(fix.before()) + lastFailure(issue, fix.before()) + ", and 0 of "
                + number(fix.after().runs()) + " from " + build(fix.likeliestBuild()) + " on";
    }

    private static String needed(Issue issue) {
        if (issue.fixEvidence().weakening().isPresent()) {
            return "the test was weakened, so clean runs will not confirm a fix";
        }
        return issue.cleanRunsNeeded() >= Issue.OUT_OF_REACH
                ? "waiting alone will not confirm a fix, but reruns with and without it can"
                : "about " + count(issue.cleanRunsNeeded(), "more clean run") + " to confirm";
    }

    /** A flake that has become ten times rarer must not read as gone. A hard break has no rate to speak of. */
    private static String ruledOut(Issue issue) {
        return issue.change()
                .map(fix -> fix.before().rate())
                .flatMap(before -> issue.fixEvidence()
                        .rateUnder()
                        .filter(now -> now < before && now < 0.5)
                        .map(now -> " It failed "
                                + (before > 2 / 3.0 ? "most runs" : "1 run in " + number(Math.round(1 / before)))
                                + ", and now fails fewer than 1 in " + number((long) (1 / now)) + "."))
                .orElse("");
    }

    private static String sideBranches(Issue issue) {
        Tally runs = issue.fixEvidence().onSideBranches();
        return runs.runs() == 0
                ? ""
                : " Side branches that start from " + build(issue.lastFailedBuild())
                        + " or later, and may lack the fix, have failed " + tally(runs) + ".";
    }

    private static String tally(Tally tally) {
        return number(tally.failed()) + " of " + count(tally.runs(), "run")
                + (tally.failed() == 0 || tally.runs() == 1 ? "" : " (" + percent(tally.rate()) + ")");
    }

    private static String latestEvent(Issue issue, Predicate<State> wanted) {
        return issue.events().stream()
                .filter(event -> wanted.test(event.state()))
                .reduce((earlier, later) -> later)
                .orElseThrow()
                .build();
    }

    /** Short phrases for what people have said, without the notes. */
    public static List<String> triage(Triage triage) {
        List<String> phrases = new ArrayList<>();
        triage.pollution().ifPresent(pollution -> phrases.add(new PollutionText(pollution).cause()));
        triage.claim().ifPresent(claim -> phrases.add(Words.claim(claim)));
        triage.latestVerification().ifPresent(latest -> phrases.add(new VerificationText(latest).tag()));
        triage.assignee().ifPresent(name -> phrases.add("assigned to " + name));
        triage.mutedUntil()
                .ifPresent(time -> phrases.add("muted until " + Words.minute(time)
                        + triage.mutedBy().map(name -> " by " + name).orElse("")
                        + triage.muteReason().map(reason -> " (" + reason + ")").orElse("")));
        return phrases;
    }

    public static String totals(Analysis analysis) {
        int side = analysis.builds() - analysis.mainBuilds();
        return (analysis.jobs().isEmpty() ? "" : count(analysis.jobs().size(), "job") + ", ")
                + count(analysis.builds(), "build") + (side == 0 ? "" : " (" + number(side) + " on side branches)")
                + ", " + count(analysis.tests(), "test") + ": " + results(analysis.results());
    }

    public static String results(Results results) {
        return number(results.passed()) + " passed, " + number(results.failed()) + " failed, " + number(results.flaky())
                + " passed on a retry, " + number(results.skipped()) + " skipped";
    }

    public static String outage(Outage outage) {
        return (outage.ongoing() ? "Ongoing outage in " : "Outage in ")
                + builds(outage.firstBuild(), outage.lastBuild())
                + ": " + count(outage.failedTests(), "test") + " failed at once (" + outage.title()
                + "). It counts for and against no issue.";
    }

    /** "Build #12 on fix/pool (side branch)". */
    public static String heading(BuildReview review) {
        return "Build " + build(review.build())
                + review.branch().map(name -> " on " + name).orElse("")
                + (review.main() ? "" : " (side branch)");
    }

    /** "known flaky, passed on a retry". */
    public static String finding(Finding finding, boolean main) {
        return Words.verdict(finding.verdict(), main) + (finding.passedOnRetry() ? ", passed on a retry" : "");
    }

    /** What follows the title of an issue that has been merged, or the empty string. */
    public static String survivor(Transition transition) {
        return transition.mergedInto().map(id -> " (now part of " + id + ")").orElse("");
    }

    /** "new", "reopened", "fixed". */
    public static String change(Transition transition) {
        if (transition.muteEnded()) {
            return "mute ended";
        }
        if (transition.endsIssue()) {
            return transition.withdrawn() ? "withdrawn" : "merged";
        }
        return transition.from().isEmpty()
                ? "new"
                : Words.state(transition.to()).toLowerCase(Locale.ROOT);
    }

    public static String gate(Gate gate, BuildReview review) {
        return viewOf(gate, review).sentence();
    }

    public static GateResult viewOf(Gate gate, BuildReview review) {
        List<String> reasons = new ArrayList<>();
        if (!review.complete()) {
            reasons.add("reports are missing or broken, or the build was aborted");
        } else if (review.results().ran() == 0) {
            reasons.add("no test ran");
        }
        if (!review.missing().isEmpty()) {
            reasons.add(count(review.missing().size(), "test") + " that this job always runs did not run");
        }
        if (review.outage()) {
            reasons.add("nearly all tests failed at once (an outage)");
        }
        List<Finding> blockers = gate.blockers(review);
        long newFlakes = blockers.stream()
                .filter(finding -> finding.verdict() == Finding.Verdict.NEW_FLAKE)
                .count();
        if (blockers.size() > newFlakes) {
            reasons.add(count(blockers.size() - newFlakes, "failure") + " that no known flaky issue explains");
        }
        if (newFlakes > 0) {
            reasons.add(count(newFlakes, "new flake"));
        }
        return new GateResult(reasons);
    }
}
