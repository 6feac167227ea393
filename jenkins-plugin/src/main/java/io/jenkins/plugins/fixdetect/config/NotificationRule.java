package io.jenkins.plugins.fixdetect.config;

import hudson.Extension;
import hudson.Util;
import hudson.model.Describable;
import hudson.model.Descriptor;
import hudson.model.Job;
import hudson.util.FormValidation;
import hudson.util.ListBoxModel;
import io.fixdetect.action.Actions;
import io.fixdetect.action.Destination;
import io.fixdetect.action.Slack;
import io.fixdetect.action.Threshold;
import io.fixdetect.action.Webhook;
import io.fixdetect.action.github.GitHub;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.jira.Jira;
import io.fixdetect.action.ticket.Tickets;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kohsuke.stapler.DataBoundConstructor;
import org.kohsuke.stapler.DataBoundSetter;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.POST;

/**
 * Where some jobs' issues are told. It is part of the {@link GlobalSettings} alone, so only an administrator can point a
 * credential at an address.
 */
public final class NotificationRule implements Describable<NotificationRule> {
    private static final int MOST_LINES = 20;

    private final String jobs;
    private List<SlackChannel> slackChannels = new ArrayList<>();
    private String webhookCredentialsId = "";
    private String webhookSecretCredentialsId = "";
    private String gitHubRepository = "";
    private String gitHubApi = GitHub.USUAL_API;
    private String gitHubCredentialsId = "";
    private boolean gitHubTickets;
    private boolean gitHubComments;
    private String jiraUrl = "";
    private String jiraProject = "";
    private String jiraType = Jira.USUAL_TYPE;
    private String jiraFields = "";
    private String jiraCredentialsId = "";
    private int minRedBuilds = Threshold.USUAL.redBuilds();
    private int minRetries = Threshold.USUAL.retries();
    private int maxNewTickets = Tickets.USUAL_MOST_NEW;
    private boolean dryRun;

    /** The latest call that had anything to say, since Jenkins started. */
    private transient volatile @Nullable List<String> report;

    @DataBoundConstructor
    public NotificationRule(String jobs) {
        JobNames.parse(jobs);
        this.jobs = jobs;
    }

    boolean covers(Job<?, ?> job) {
        return JobNames.parse(jobs).contains(job);
    }

    /** Refuses what could never work. Credentials may be added later, so a stand-in takes their place. */
    void check() {
        if (gitHubTickets && !jiraUrl.isEmpty()) {
            throw new IllegalArgumentException("an issue has one ticket, so keep tickets either in GitHub or in Jira");
        }
        if (jiraUrl.contains("@") || gitHubApi.contains("@")) {
            throw new IllegalArgumentException("give a login as credentials, and not in an address");
        }
        if (gitHubTickets || gitHubComments) {
            gitHub("token").tickets(maxNewTickets);
        }
        if (!jiraUrl.isEmpty()) {
            jira("", "token");
        }
        if (minRedBuilds < 1 || minRetries < 1) {
            throw new IllegalArgumentException("a threshold must be at least 1");
        }
    }

    /** With the secrets as they are now. */
    public Actions actions(Job<?, ?> job, Network network) throws IOException {
        List<Destination> destinations = new ArrayList<>();
        if (gitHubTickets) {
            destinations.add(gitHub().tickets(maxNewTickets));
        } else if (!jiraUrl.isEmpty()) {
            destinations.add(
                    jira(SystemCredentials.user(jiraCredentialsId), SystemCredentials.secret(jiraCredentialsId)));
        }
        if (!webhookCredentialsId.isEmpty()) {
            destinations.add(new Webhook(
                    SystemCredentials.secret(webhookCredentialsId),
                    webhookSecretCredentialsId.isEmpty() ? "" : SystemCredentials.secret(webhookSecretCredentialsId),
                    job.getFullName()));
        }
        Map<String, String> routes = new HashMap<>();
        for (SlackChannel channel : slackChannels) {
            routes.put(channel.getOwner(), SystemCredentials.secret(channel.getCredentialsId()));
        }
        if (!routes.isEmpty()) {
            destinations.add(new Slack(routes));
        }
        return new Actions(destinations, new Threshold(minRedBuilds, minRetries), network, dryRun);
    }

    public GitHub gitHub() throws IOException {
        return gitHub(SystemCredentials.secret(gitHubCredentialsId));
    }

    private GitHub gitHub(String token) {
        return new GitHub(gitHubApi, gitHubRepository, token);
    }

    private Tickets jira(String user, String token) {
        return new Jira(jiraUrl, user, token, jiraProject, jiraType, jiraFields).tickets(maxNewTickets);
    }

    public void report(Job<?, ?> job, List<String> lines) {
        if (!lines.isEmpty()) {
            report = Stream.concat(
                            Stream.of(job.getFullName() + ", " + Words.minute(Instant.now()) + ":"),
                            lines.stream().limit(MOST_LINES))
                    .map(Printable::line)
                    .toList();
        }
    }

    public List<String> getReport() {
        return Objects.requireNonNullElse(report, List.of());
    }

    public String getJobs() {
        return jobs;
    }

    public List<SlackChannel> getSlackChannels() {
        return List.copyOf(slackChannels);
    }

    @DataBoundSetter
    public void setSlackChannels(List<SlackChannel> slackChannels) {
        this.slackChannels = new ArrayList<>(slackChannels);
    }

    public String getWebhookCredentialsId() {
        return webhookCredentialsId;
    }

    @DataBoundSetter
    public void setWebhookCredentialsId(@Nullable String webhookCredentialsId) {
        this.webhookCredentialsId = Util.fixNull(webhookCredentialsId).strip();
    }

    public String getWebhookSecretCredentialsId() {
        return webhookSecretCredentialsId;
    }

    @DataBoundSetter
    public void setWebhookSecretCredentialsId(@Nullable String webhookSecretCredentialsId) {
        this.webhookSecretCredentialsId =
                Util.fixNull(webhookSecretCredentialsId).strip();
    }

    public String getGitHubRepository() {
        return gitHubRepository;
    }

    @DataBoundSetter
    public void setGitHubRepository(@Nullable String gitHubRepository) {
        this.gitHubRepository = Util.fixNull(gitHubRepository).strip();
    }

    public String getGitHubApi() {
        return gitHubApi;
    }

    @DataBoundSetter
    public void setGitHubApi(@Nullable String gitHubApi) {
        this.gitHubApi = Util.fixNull(gitHubApi).strip();
    }

    public String getGitHubCredentialsId() {
        return gitHubCredentialsId;
    }

    @DataBoundSetter
    public void setGitHubCredentialsId(@Nullable String gitHubCredentialsId) {
        this.gitHubCredentialsId = Util.fixNull(gitHubCredentialsId).strip();
    }

    public boolean isGitHubTickets() {
        return gitHubTickets;
    }

    @DataBoundSetter
    public void setGitHubTickets(boolean gitHubTickets) {
        this.gitHubTickets = gitHubTickets;
    }

    public boolean isGitHubComments() {
        return gitHubComments;
    }

    @DataBoundSetter
    public void setGitHubComments(boolean gitHubComments) {
        this.gitHubComments = gitHubComments;
    }

    public String getJiraUrl() {
        return jiraUrl;
    }

    @DataBoundSetter
    public void setJiraUrl(@Nullable String jiraUrl) {
        this.jiraUrl = Util.fixNull(jiraUrl).strip();
    }

    public String getJiraProject() {
        return jiraProject;
    }

    @DataBoundSetter
    public void setJiraProject(@Nullable String jiraProject) {
        this.jiraProject = Util.fixNull(jiraProject).strip();
    }

    public String getJiraType() {
        return jiraType;
    }

    @DataBoundSetter
    public void setJiraType(@Nullable String jiraType) {
        this.jiraType = Util.fixNull(jiraType).strip();
    }

    public String getJiraFields() {
        return jiraFields;
    }

    @DataBoundSetter
    public void setJiraFields(@Nullable String jiraFields) {
        this.jiraFields = Util.fixNull(jiraFields).strip();
    }

    public String getJiraCredentialsId() {
        return jiraCredentialsId;
    }

    @DataBoundSetter
    public void setJiraCredentialsId(@Nullable String jiraCredentialsId) {
        this.jiraCredentialsId = Util.fixNull(jiraCredentialsId).strip();
    }

    public int getMinRedBuilds() {
        return minRedBuilds;
    }

    @DataBoundSetter
    public void setMinRedBuilds(int minRedBuilds) {
        this.minRedBuilds = minRedBuilds;
    }

    public int getMinRetries() {
        return minRetries;
    }

    @DataBoundSetter
    public void setMinRetries(int minRetries) {
        this.minRetries = minRetries;
    }

    public int getMaxNewTickets() {
        return maxNewTickets;
    }

    @DataBoundSetter
    public void setMaxNewTickets(int maxNewTickets) {
        this.maxNewTickets = maxNewTickets;
    }

    public boolean isDryRun() {
        return dryRun;
    }

    @DataBoundSetter
    public void setDryRun(boolean dryRun) {
        this.dryRun = dryRun;
    }

    @Extension
    public static final class DescriptorImpl extends Descriptor<NotificationRule> {
        @POST
        public FormValidation doCheckJobs(@QueryParameter String value) {
            return GlobalSettings.get().doCheckExcludedJobs(value);
        }

        @POST
        public ListBoxModel doFillWebhookCredentialsIdItems(@QueryParameter String webhookCredentialsId) {
            return SystemCredentials.choices(webhookCredentialsId);
        }

        @POST
        public ListBoxModel doFillWebhookSecretCredentialsIdItems(@QueryParameter String webhookSecretCredentialsId) {
            return SystemCredentials.choices(webhookSecretCredentialsId);
        }

        @POST
        public ListBoxModel doFillGitHubCredentialsIdItems(@QueryParameter String gitHubCredentialsId) {
            return SystemCredentials.choices(gitHubCredentialsId);
        }

        @POST
        public ListBoxModel doFillJiraCredentialsIdItems(@QueryParameter String jiraCredentialsId) {
            return SystemCredentials.choices(jiraCredentialsId);
        }
    }
}
