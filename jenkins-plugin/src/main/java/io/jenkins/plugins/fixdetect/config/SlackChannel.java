package io.jenkins.plugins.fixdetect.config;

import hudson.Extension;
import hudson.Util;
import hudson.model.Describable;
import hudson.model.Descriptor;
import hudson.util.FormValidation;
import hudson.util.ListBoxModel;
import io.fixdetect.action.Slack;
import io.jenkins.plugins.fixdetect.history.Notifier;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** The incoming webhook for an owner's issues or, without an owner, for all others. */
public final class SlackChannel implements Describable<SlackChannel> {
    // Saved settings may lack either element.
    private final @Nullable String owner;
    private final @Nullable String credentialsId;

    @DataBoundConstructor
    public SlackChannel(@Nullable String owner, @Nullable String credentialsId) {
        this.owner = Util.fixNull(owner).strip();
        this.credentialsId = credentialsId;
    }

    public String getOwner() {
        return Util.fixNull(owner);
    }

    public String getCredentialsId() {
        return Util.fixNull(credentialsId);
    }

    @Extension
    public static final class DescriptorImpl extends Descriptor<SlackChannel> {
        @POST
        public FormValidation doTest(@QueryParameter(required = true) String credentialsId) {
            return TestButton.run(() -> Slack.test(
                    SystemCredentials.secret(credentialsId), Notifier.get().network()));
        }

        @POST
        public ListBoxModel doFillCredentialsIdItems(@QueryParameter String credentialsId) {
            return SystemCredentials.choices(credentialsId);
        }
    }
}
