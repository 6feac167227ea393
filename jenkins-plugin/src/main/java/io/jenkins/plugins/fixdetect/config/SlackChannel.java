package io.jenkins.plugins.fixdetect.config;

import hudson.Extension;
import hudson.Util;
import hudson.model.Describable;
import hudson.model.Descriptor;
import hudson.util.ListBoxModel;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/** The incoming webhook for an owner's issues or, without an owner, for all others. */
public final class SlackChannel implements Describable<SlackChannel> {
    private final String owner;
    private final String credentialsId;

    @DataBoundConstructor
    public SlackChannel(@Nullable String owner, String credentialsId) {
        this.owner = Util.fixNull(owner).strip();
        this.credentialsId = credentialsId;
    }

    public String getOwner() {
        return owner;
    }

    public String getCredentialsId() {
        return credentialsId;
    }

    @Extension
    public static final class DescriptorImpl extends Descriptor<SlackChannel> {
        @POST
        public ListBoxModel doFillCredentialsIdItems(@QueryParameter String credentialsId) {
            return SystemCredentials.choices(credentialsId);
        }
    }
}
