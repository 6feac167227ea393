package io.jenkins.plugins.fixdetect.pages;

import hudson.model.Job;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.BuildReview;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.util.Optional;
import jenkins.model.Jenkins;
import org.springframework.security.access.AccessDeniedException;

/** The other jobs whose builds are in a history, as its side branches. */
final class SideJobs {
    private SideJobs() {}

    private static Optional<String> nameIn(BuildReview review) {
        return review.branch()
                .filter(branch -> branch.startsWith(TrackedJobs.SIDE_BRANCH))
                .map(branch ->
                        branch.substring(TrackedJobs.SIDE_BRANCH.length()).split(":", 2)[0]);
    }

    /** Empty for a branch that the job built itself, and for a job that is gone or that the user may not read. */
    static Optional<Job<?, ?>> of(BuildReview review) {
        try {
            return nameIn(review).map(name -> Jenkins.get().getItemByFullName(name, Job.class));
        } catch (AccessDeniedException onlyDiscoverable) {
            return Optional.empty();
        }
    }

    static Analysis onlyReadable(Analysis all) {
        return new Analysis(
                all.settings(),
                all.builds(),
                all.mainBuilds(),
                all.tests(),
                all.results(),
                all.issues(),
                all.outages(),
                all.branches().stream()
                        .filter(review -> nameIn(review).isEmpty() || of(review).isPresent())
                        .toList(),
                all.buildCosts(),
                all.jobs());
    }
}
