package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.util.FormValidation;
import io.jenkins.plugins.casc.ConfigurationAsCode;
import io.jenkins.plugins.casc.ConfigurationContext;
import io.jenkins.plugins.casc.ConfiguratorRegistry;
import io.jenkins.plugins.casc.misc.ConfiguredWithCode;
import io.jenkins.plugins.casc.misc.JenkinsConfiguredWithCodeRule;
import io.jenkins.plugins.casc.misc.Util;
import io.jenkins.plugins.casc.misc.junit.jupiter.WithJenkinsConfiguredWithCode;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.config.NotificationRule;
import io.jenkins.plugins.fixdetect.config.SlackChannel;
import io.jenkins.plugins.fixdetect.steps.FixDetectPublisher;
import io.jenkins.plugins.fixdetect.steps.FixDetectStep;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import jenkins.model.Jenkins;
import org.htmlunit.html.HtmlForm;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;

@WithJenkinsConfiguredWithCode
class SettingsTest {
    @Test
    @ConfiguredWithCode("settings.yaml")
    void comeFromCodeAndSurviveTheirForms(JenkinsConfiguredWithCodeRule jenkins) throws Exception {
        FreeStyleProject job = Jobs.freestyle(jenkins, "shop", ".");
        JobSettings own = new JobSettings();
        own.setMainBranch("develop");
        own.setVariantStages("linux|windows");
        own.setKeepBuilds(0);
        job.addProperty(own);
        FixDetectPublisher publisher = new FixDetectPublisher();
        publisher.setFailOn("new");
        publisher.setTestResults("**/*.xml");
        job.getBuildersList().clear();
        job.getPublishersList().add(publisher);

        jenkins.configRoundtrip();
        jenkins.configRoundtrip((Item) job);

        GlobalSettings global = GlobalSettings.get();
        assertThat(List.of(
                        global.getExcludedJobs(), global.getImportDepth(), global.getKeepBuilds(), global.getBound()))
                .containsExactly("sandbox", 50, 300, "0.25");
        assertThat(global.ruleFor(job).orElseThrow().getSlackChannels())
                .map(SlackChannel::getCredentialsId)
                .containsExactly("slack-payments");
        jenkins.assertEqualDataBoundBeans(own, JobSettings.of(job));
        assertThat(job.getPublishersList().get(1)).usingRecursiveComparison().isEqualTo(publisher);
        assertThat(JobSettings.of(job).settings().toString()).contains("0.99", "develop", "ochiai");
    }

    @Test
    @ConfiguredWithCode("settings.yaml")
    void anExportReadsBackAndMissingElementsHaveTheirDefaults(JenkinsConfiguredWithCodeRule jenkins) throws Exception {
        GlobalSettings global = GlobalSettings.get();
        NotificationRule jira = new NotificationRule("team/.*");
        jira.setJiraUrl("https://jira.example");
        jira.setJiraProject("SHOP");
        jira.setJiraFields("{\"components\": [{\"name\": \"CI\"}]}");
        jira.setJiraCredentialsId("jira");
        jira.setMaxNewTickets(0);
        global.setNotifications(List.of(global.getNotifications().get(0), jira));
        global.setStore("jdbc:postgresql://127.0.0.1/ci");
        global.setStoreCredentialsId("db");
        String saved = Jenkins.XSTREAM2.toXML(global);
        Path yaml = Files.writeString(
                jenkins.jenkins.getRootDir().toPath().resolve("export.yaml"),
                "unclassified:\n  fixDetect:\n"
                        + Util.toYamlString(
                                        Util.getUnclassifiedRoot(new ConfigurationContext(ConfiguratorRegistry.get()))
                                                .get("fixDetect"))
                                .indent(4));

        Path file = jenkins.jenkins.getRootDir().toPath().resolve(GlobalSettings.class.getName() + ".xml");
        Files.writeString(file, """
                <GLOBAL><confidence>7</confidence><bound>low</bound><excludedJobs>(</excludedJobs><notifications><RULE><jobs>shop</jobs></RULE>
                <RULE><jobs>(</jobs><slackChannels><CHANNEL/></slackChannels></RULE></notifications></GLOBAL>""".replace("GLOBAL", GlobalSettings.class.getName())
                .replace("RULE", NotificationRule.class.getName())
                .replace("CHANNEL", SlackChannel.class.getName()));
        GlobalSettings sparse = new GlobalSettings();
        Files.delete(file);
        GlobalSettings defaults = new GlobalSettings();
        assertThat(sparse)
                .usingRecursiveComparison()
                .ignoringFields("notifications")
                .isEqualTo(defaults);
        assertThat(sparse.getNotifications().get(0)).usingRecursiveComparison().isEqualTo(new NotificationRule("shop"));
        assertThat(sparse.getNotifications().get(1).getSlackChannels())
                .flatMap(SlackChannel::getOwner, SlackChannel::getCredentialsId)
                .containsExactly("", "");
        assertThat(sparse.ruleFor(jenkins.createFreeStyleProject("other"))).isEmpty();

        Jenkins.XSTREAM2.fromXML(Jenkins.XSTREAM2.toXML(defaults), global);
        assertThat(global.getNotifications()).isEmpty();
        ConfigurationAsCode.get().configure(yaml.toString());
        assertThat(Jenkins.XSTREAM2.toXML(global)).isEqualTo(saved);
        jenkins.configRoundtrip();
        assertThat(Jenkins.XSTREAM2.toXML(global)).isEqualTo(saved);

        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withThrowExceptionOnFailingStatusCode(false)) {
            HtmlForm form = browser.goTo("configure").getFormByName("config");
            form.getInputByName("_.importDepth").setValue("7");
            form.getInputByName("_.store").setValue("");
            form.getInputByName("_.gitHubRepository").setValue("no repository");
            assertThat(jenkins.submit(form).asNormalizedText()).contains("OWNER/NAME");
        }
        assertThat(Jenkins.XSTREAM2.toXML(global))
                .as("a refused form changes nothing")
                .isEqualTo(saved);

        try (JenkinsRule.WebClient browser = jenkins.createWebClient()) {
            HtmlForm form = browser.goTo("configure").getFormByName("config");
            form.getInputByName("gitHub").setChecked(false);
            form.getInputByName("slack").setChecked(false);
            jenkins.submit(form);
        }
        NotificationRule unticked = global.getNotifications().get(0);
        assertThat(unticked.isGitHubTickets()).isFalse();
        assertThat(unticked.getSlackChannels()).isEmpty();
        assertThat(unticked.getWebhookCredentialsId()).isEqualTo("bot-url");
        assertThat(global.getNotifications().get(1)).usingRecursiveComparison().isEqualTo(jira);
    }

    @Test
    @ConfiguredWithCode("settings.yaml")
    void formsSayWhatIsWrong(JenkinsConfiguredWithCodeRule jenkins) throws Exception {
        FreeStyleProject job = jenkins.createFreeStyleProject("shop");
        GlobalSettings global = GlobalSettings.get();
        JobSettings.DescriptorImpl own = jenkins.jenkins.getDescriptorByType(JobSettings.DescriptorImpl.class);

        assertThat(List.of(
                        global.doCheckConfidence("95"),
                        global.doCheckImportDepth("-1"),
                        global.doCheckExcludedJobs("a\n("),
                        global.doCheckBound("high"),
                        own.doCheckReferenceJob(job, "absent"),
                        own.doCheckVariantStages(job, "["),
                        new FixDetectStep.DescriptorImpl().doCheckFailOn("new,old")))
                .allMatch(check -> check.kind == FormValidation.Kind.ERROR);
        assertThat(List.of(
                        global.doCheckConfidence("0.9"),
                        own.doCheckReferenceJob(job, "shop"),
                        own.doCheckConfidence(job, "")))
                .allMatch(check -> check.kind == FormValidation.Kind.OK);
    }
}
