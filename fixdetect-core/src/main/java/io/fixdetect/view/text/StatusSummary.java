package io.fixdetect.view.text;

import io.fixdetect.evaluation.JobOverview;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Outage;
import io.fixdetect.model.State;
import io.fixdetect.view.summary.JobStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** How things stand now, in the order in which the report and the Markdown tell it. */
public final class StatusSummary {
    private StatusSummary() {}

    public static String headline(Analysis analysis) {
        List<Issue> failing = analysis.issues().stream()
                .filter(issue -> issue.state().isFailing())
                .toList();
        return headline(new JobOverview(
                analysis.builds(), analysis.mainBuilds(), JobStatus.counts(analysis.issues()), failing));
    }

    public static String headline(JobOverview job) {
        if (job.mainBuilds() == 0) {
            return job.builds() == 0 ? "No builds yet" : "No builds of the main branch";
        }
        int failing = job.failing().size();
        if (failing == 0) {
            return job.counts().values().stream().allMatch(count -> count == 0)
                    ? "No issues"
                    : "No issue is known to be failing";
        }
        return Words.count(failing, "issue") + (failing == 1 ? " is" : " are") + " still failing";
    }

    /** Those that go on, and then the newest first. */
    public static List<Outage> outages(Analysis analysis) {
        return newestFirst(analysis.outages()).stream()
                .sorted(Comparator.comparing(outage -> !outage.ongoing()))
                .toList();
    }

    /** The side branches whose latest build was not clean, newest first. */
    public static List<BuildReview> troubledBranches(Analysis analysis) {
        return newestFirst(analysis.branches()).stream()
                .filter(review -> !review.findings().isEmpty()
                        || !review.missing().isEmpty()
                        || review.outage()
                        || !review.complete())
                .toList();
    }

    /** Why a build's findings do not tell all. */
    public static List<String> caveats(BuildReview review) {
        List<String> caveats = new ArrayList<>();
        if (review.outage()) {
            caveats.add("Outage: nearly all tests failed at once. It counts for and against no issue.");
        }
        if (!review.complete()) {
            caveats.add("Reports are missing or broken, or the build was aborted.");
        }
        if (!review.missing().isEmpty()) {
            caveats.add(
                    Words.count(review.missing().size(), "test")
                            + " that this job always runs did not run, and no known change removed "
                            + (review.missing().size() == 1 ? "it" : "them")
                            + ". The run may have stopped early or lost a module."
                            + (review.results().failed() > 0
                                    ? ""
                                    : " If nothing is wrong, record the build with its changed files, or say that only some tests were meant to run (--selected, or 'selected: true' in Jenkins)."));
        }
        if (review.repeated() > 0) {
            caveats.add(Words.count(review.repeated(), "result")
                    + " came from reports that an earlier build already had, which are no new evidence.");
        }
        return caveats;
    }

    /** The worst first. */
    public static List<Finding> findings(BuildReview review) {
        return review.findings().stream()
                .sorted(Comparator.comparing((Finding finding) ->
                                finding.passedOnRetry() && finding.verdict() != Finding.Verdict.NEW_FLAKE)
                        .thenComparing(Finding::verdict))
                .toList();
    }

    public static <T> List<T> newestFirst(List<T> oldestFirst) {
        List<T> reversed = new ArrayList<>(oldestFirst);
        Collections.reverse(reversed);
        return reversed;
    }

    /** Such issues pile up for years, and only the latest are news. */
    public static boolean isQuiet(Issue issue) {
        return issue.state() == State.FIXED || issue.state() == State.DORMANT;
    }
}
