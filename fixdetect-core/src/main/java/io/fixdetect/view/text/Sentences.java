package io.fixdetect.view.text;

import static io.fixdetect.view.text.Words.build;
import static io.fixdetect.view.text.Words.builds;
import static io.fixdetect.view.text.Words.count;
import static io.fixdetect.view.text.Words.number;

import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outage;
import io.fixdetect.model.Results;
import io.fixdetect.model.Transition;
import io.fixdetect.model.Triage;
import io.fixdetect.view.summary.Stretch;
import io.fixdetect.view.summary.TestSummary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Conclusions in plain words. The results hold users' text as it is: whoever shows them must escape them. */
public final class Sentences {
    private Sentences() {}

    /** How an issue stands, in one plain sentence. */
    public static String why(Issue issue) {
        return issue.jobs().stream()
                        .findFirst()
                        .map(lead -> "In job " + lead.job() + ": ")
                        .orElse("")
                + IssueSentences.lead(issue);
    }

    /** "open in job e2e, with 3 failures, the last in #17". */
    public static String inJob(Issue.InJob part) {
        return Words.state(part.state()).toLowerCase(Locale.ROOT) + " in job "
                + part.job().label() + ", with " + count(part.failures(), "failure")
                + (part.failures() == 1 ? ", in " : ", the last in ") + build(part.lastFailedBuild());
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

    /** "@acme/cart, robin", or the empty string. */
    public static String owners(Issue issue) {
        return String.join(", ", issue.owners());
    }

    /** What is said of a test's runs. */
    public static String runs(TestSummary test) {
        if (test.issues().isEmpty()) {
            return "It has no issue, since it has not failed on the main branch.";
        }
        String job = test.issues().get(0).jobs().stream()
                .findFirst()
                .map(lead -> " of job " + lead.job())
                .orElse("");
        return test.timeline()
                        .map(timeline -> "It failed in " + IssueSentences.runs(Stretch.all(timeline)) + job + ". ")
                        .orElse("")
                + "Its failures belong to " + count(test.issues().size(), "issue") + ".";
    }
}
