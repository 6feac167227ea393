package io.fixdetect.regroup;

import io.fixdetect.changepoint.fix.Cue;
import io.fixdetect.changepoint.fix.Experience;
import io.fixdetect.history.MainBuilds;
import io.fixdetect.issue.AffectedTest;
import io.fixdetect.issue.CuesAndRetries;
import io.fixdetect.issue.FailureHistory;
import io.fixdetect.issue.StateLog;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.issue.TrackedSymptom;
import java.util.List;

/**
 * Makes an issue of regrouped symptoms, by weighing their runs again from the first failure on. Whether a fix had been
 * confirmed at some build is taken from what was concluded then, so that regrouping neither invents nor withdraws one.
 */
public final class IssueRebuilder {
    private final MainBuilds builds;
    private final Experience job;
    private final double confidence;

    public IssueRebuilder(MainBuilds builds, Experience job, double confidence) {
        this.builds = builds;
        this.job = job;
        this.confidence = confidence;
    }

    TrackedIssue issueOf(List<TrackedSymptom> symptoms, CuesAndRetries circumstances) {
        TrackedIssue issue = TrackedIssue.start(symptoms, circumstances, job, confidence);
        List<AffectedTest> sites = symptoms.stream()
                .flatMap(symptom -> symptom.sites().all().stream())
                .toList();
        FailureHistory any =
                FailureHistory.ofAny(sites.stream().map(AffectedTest::footprint).toList());
        StateLog concluded = issue.head().states();
        for (int build = issue.head().firstFailure() + 1; build <= builds.latest(); build++) {
            // An issue leaves out of its prior what it has taught, which must therefore be in there.
            job.endBuild();
            Cue cue = circumstances.cueIn(build, builds);
            if (any.failed().contains(build)) {
                issue.evidence().recall(concluded.hasFixBetween(issue.lastFailure(), build));
                issue.failed(build, cue, circumstances.retriesIn(build));
            } else {
                issue.ranClean(build, cue, any.exposed().contains(build) ? cleanShare(sites, build) : 0);
            }
        }
        job.endBuild();
        if (concluded.hasFixBetween(issue.lastFailure(), Integer.MAX_VALUE)) {
            issue.evidence().recall(true);
        }
        return issue;
    }

    /** Among the sites that had shown the issue by then. Those that have been written off count only on their own. */
    private static double cleanShare(List<AffectedTest> sites, int build) {
        long all = 0;
        long clean = 0;
        for (AffectedTest site : sites) {
            if (site.footprint().failed().first() < build) {
                all += site.weight();
                clean += site.footprint().exposed().contains(build) ? site.weight() : 0;
            }
        }
        return all == 0 ? 1 : (double) clean / all;
    }
}
