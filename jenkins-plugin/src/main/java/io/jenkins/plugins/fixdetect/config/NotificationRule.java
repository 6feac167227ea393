package io.jenkins.plugins.fixdetect.config;

import com.thoughtworks.xstream.converters.UnmarshallingContext;
import com.thoughtworks.xstream.io.HierarchicalStreamReader;
import hudson.Extension;
import hudson.Util;
import hudson.model.Describable;
import hudson.model.Descriptor;
import hudson.model.Job;
import hudson.util.FormValidation;
import hudson.util.ListBoxModel;
import hudson.util.RobustReflectionConverter;
import hudson.util.XStream2;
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
import io.jenkins.plugins.fixdetect.history.Notifier;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import net.sf.json.JSONObject;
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

    private String jobs;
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
    public NotificationRule(@Nullable String jobs) {
        this.jobs = Util.fixNull(jobs);
        JobNames.parse(this.jobs);
    }

    @SuppressWarnings("UnusedMethod") // XStream calls it.
    private Object readResolve() {
        jobs = GlobalSettings.usableLines(jobs);
        return this;
    }

    /** A form also sends the fields of a destination that is not ticked. Their names start with that of its box. */
    static void dropUnticked(JSONObject form) {
        for (String box : List.of("gitHub", "jira", "slack", "webhook")) {
            if (!form.optBoolean(box, true)) {
                List.copyOf(form.keySet()).stream()
                        .filter(field -> field.startsWith(box))
                        .forEach(form::remove);
            }
        }
    }

    boolean covers(Job<?, ?> job) {
        return JobNames.parse(jobs).contains(job);
    }

    /** Refuses what could never work. Credentials may be added later, so a stand-in takes their place. */
    void check() {
        if (gitHubTickets && !jiraUrl.isEmpty()) {
            throw new IllegalArgumentException("an issue has one ticket, so keep tickets either in GitHub or in Jira");
        }
        refuseLogins();
        if (gitHubTickets || gitHubComments) {
            gitHub("token").tickets(maxNewTickets);
        }
        if (!jiraUrl.isEmpty()) {
            jira("", "token").tickets(maxNewTickets);
        }
        if (minRedBuilds < 1 || minRetries < 1) {
            throw new IllegalArgumentException("a threshold must be at least 1");
        }
    }

    private void refuseLogins() {
        if (jiraUrl.contains("@") || gitHubApi.contains("@")) {
            throw new IllegalArgumentException("give a login as credentials, and not in an address");
        }
    }

    /** With the secrets as they are now. */
    public Actions actions(Job<?, ?> job, Network network) throws IOException {
        List<Destination> destinations = new ArrayList<>();
        if (gitHubTickets) {
            destinations.add(gitHub().tickets(maxNewTickets));
        } else if (!jiraUrl.isEmpty()) {
            destinations.add(jira().tickets(maxNewTickets));
        }
        if (!webhookCredentialsId.isEmpty()) {
            destinations.add(webhook(job.getFullName()));
        }
        Map<String, String> routes = new HashMap<>();
        for (SlackChannel channel : slackChannels) {
            if (!channel.getCredentialsId().isEmpty()) {
                routes.put(channel.getOwner(), SystemCredentials.secret(channel.getCredentialsId()));
            }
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

    private Jira jira() throws IOException {
        return jira(SystemCredentials.user(jiraCredentialsId), SystemCredentials.secret(jiraCredentialsId));
    }

    private Jira jira(String user, String token) {
        return new Jira(jiraUrl, user, token, jiraProject, jiraType, jiraFields);
    }

    private Webhook webhook(String job) throws IOException {
        return new Webhook(
                SystemCredentials.secret(webhookCredentialsId),
                webhookSecretCredentialsId.isEmpty() ? "" : SystemCredentials.secret(webhookSecretCredentialsId),
                job);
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
        this.gitHubApi = Objects.requireNonNullElse(Util.fixEmptyAndTrim(gitHubApi), GitHub.USUAL_API);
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
        this.jiraType = Objects.requireNonNullElse(Util.fixEmptyAndTrim(jiraType), Jira.USUAL_TYPE);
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

    /** XStream finds this by its name. It would call no constructor, so an element that is missing would lose its default. */
    public static final class ConverterImpl extends RobustReflectionConverter {
        public ConverterImpl(XStream2 xstream) {
            super(xstream.getMapper(), xstream.getReflectionProvider());
        }

        @Override
        protected Object instantiateNewInstance(HierarchicalStreamReader reader, UnmarshallingContext context) {
            return new NotificationRule("");
        }
    }

    @Extension
    public static final class DescriptorImpl extends Descriptor<NotificationRule> {
        @POST
        public FormValidation doTestWebhook(
                @QueryParameter String webhookCredentialsId, @QueryParameter String webhookSecretCredentialsId) {
            NotificationRule rule = new NotificationRule("");
            rule.setWebhookCredentialsId(webhookCredentialsId);
            rule.setWebhookSecretCredentialsId(webhookSecretCredentialsId);
            return TestButton.run(() -> rule.webhook("").test(Notifier.get().network()));
        }

        @POST
        public FormValidation doTestGitHub(
                @QueryParameter String gitHubRepository,
                @QueryParameter String gitHubApi,
                @QueryParameter String gitHubCredentialsId,
                @QueryParameter boolean gitHubTickets) {
            NotificationRule rule = new NotificationRule("");
            rule.setGitHubRepository(gitHubRepository);
            rule.setGitHubApi(gitHubApi);
            rule.setGitHubCredentialsId(gitHubCredentialsId);
            return TestButton.run(() -> {
                rule.refuseLogins();
                return rule.gitHub().test(gitHubTickets, Notifier.get().network());
            });
        }

        @POST
        public FormValidation doTestJira(
                @QueryParameter String jiraUrl,
                @QueryParameter String jiraProject,
                @QueryParameter String jiraType,
                @QueryParameter String jiraFields,
                @QueryParameter String jiraCredentialsId) {
            NotificationRule rule = new NotificationRule("");
            rule.setJiraUrl(jiraUrl);
            rule.setJiraProject(jiraProject);
            rule.setJiraType(jiraType);
            rule.setJiraFields(jiraFields);
            rule.setJiraCredentialsId(jiraCredentialsId);
            return TestButton.run(() -> {
                rule.refuseLogins();
                return rule.jira().test(Notifier.get().network());
            });
        }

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
