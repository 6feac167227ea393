package io.jenkins.plugins.fixdetect;

import hudson.ExtensionPoint;
import hudson.model.Job;
import io.fixdetect.model.Transition;

/** Is told when an issue changes state, through a build, a decision or a new setting, and never for builds that were imported.
 * The {@linkplain Transition#muteEnded end of a mute} is told too, by the next build or decision. A change is told again only if the controller stopped while it was being told. */
public interface IssueListener extends ExtensionPoint {
    /**
     * Called on a background thread, after the change has been stored. An exception is logged and harms nothing.
     *
     * @param job whose history has the issue; its page is at {@code fixdetect/issue/ID} below the job's
     * @param change whose build is a number of that job
     */
    void onChange(Job<?, ?> job, Transition change);
}
