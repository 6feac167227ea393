package io.jenkins.plugins.fixdetect.history;

import hudson.model.Job;
import hudson.security.ACL;
import hudson.security.ACLContext;
import hudson.security.Permission;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import java.io.IOException;
import java.util.Optional;
import jenkins.scm.api.SCMHead;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Which jobs are followed, and whose history judges each. It checks no permission of the current user; those who show a result must. */
@Restricted(NoExternalUse.class)
public final class TrackedJobs {
    /** Before a job's full name, this makes the branch under which its builds are in another job's history. */
    public static final String SIDE_BRANCH = "job:";

    private TrackedJobs() {}

    /** The job itself, or the matrix job that it is a cell of. */
    public static Job<?, ?> ownerOf(Job<?, ?> job) {
        return job.getParent() instanceof Job<?, ?> parent ? parent : job;
    }

    public static boolean isOn(Job<?, ?> job) {
        return GlobalSettings.get().covers(job) && !JobSettings.of(job).isDisabled();
    }

    public static boolean isBranch(Job<?, ?> job) {
        return SCMHead.HeadByItem.findHead(job) != null;
    }

    /**
     * The job whose history judges this one: the one that it names, its project's primary branch, or itself.
     *
     * @throws IOException if that job is missing, is switched off or does not allow this one, or if the options of either are not valid
     */
    public static Job<?, ?> referenceOf(Job<?, ?> job) throws IOException {
        JobSettings.check(job);
        String name = JobSettings.of(job).getReferenceJob();
        try (ACLContext unused = ACL.as2(ACL.SYSTEM2)) {
            Job<?, ?> reference = name.isEmpty()
                    ? primaryBranchOf(job).orElse(job)
                    : JobSettings.resolve(name, job)
                            .map(TrackedJobs::ownerOf)
                            .filter(named -> ReferenceAccess.isGranted(job, named))
                            .orElseThrow(() ->
                                    new IOException("the reference job " + name + " does not exist, or does not have "
                                            + job.getFullName() + " among its allowedJobs"));
            if (!reference.equals(job) && !isOn(reference)) {
                throw new IOException("fix detection is switched off for the reference job");
            }
            JobSettings.check(reference);
            return reference;
        }
    }

    /** Whether what a job's builds say of an issue may be stored unchecked in the history that judges it. */
    public static boolean mayReport(Job<?, ?> job, Job<?, ?> reference, Permission needed) {
        return reference.hasPermission(needed) && ReferenceAccess.isTrusted(job, reference, needed);
    }

    private static Optional<Job<?, ?>> primaryBranchOf(Job<?, ?> job) {
        return isBranch(job) ? DefaultBranch.among(job.getParent()) : Optional.empty();
    }
}
