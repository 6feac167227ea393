package io.jenkins.plugins.fixdetect.history;

import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Queue;
import hudson.model.queue.Tasks;
import hudson.security.ACL;
import hudson.security.Permission;
import hudson.security.SecurityRealm;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import java.util.List;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.Authentication;

/**
 * Whether a job may add to another job's history and export it. Builds usually run with every permission, and can set
 * their own job's options, so the consent has to come from the other job.
 */
final class ReferenceAccess {
    /** Has only what everyone who is logged in has. */
    private static final Authentication ANY_USER = new UsernamePasswordAuthenticationToken(
            "authenticated", "", List.of(SecurityRealm.AUTHENTICATED_AUTHORITY2));

    private ReferenceAccess() {}

    static boolean isGranted(Job<?, ?> job, Job<?, ?> reference) {
        boolean sameProject = TrackedJobs.isBranch(job) && job.getParent().equals(reference.getParent());
        return sameProject || isTrusted(job, reference, Item.CONFIGURE);
    }

    /** Anyone who can open a pull request writes a Pipeline of the same project, so being that is not enough. */
    static boolean isTrusted(Job<?, ?> job, Job<?, ?> reference, Permission needed) {
        return job.equals(reference)
                || JobSettings.of(reference).allows(job)
                || reference.hasPermission2(userOf(job), needed);
    }

    private static Authentication userOf(Job<?, ?> job) {
        Authentication user = job instanceof Queue.Task task ? Tasks.getAuthenticationOf2(task) : ACL.SYSTEM2;
        return user.equals(ACL.SYSTEM2) ? ANY_USER : user;
    }
}
