package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.util.FormValidation;
import io.jenkins.plugins.casc.misc.ConfiguredWithCode;
import io.jenkins.plugins.casc.misc.JenkinsConfiguredWithCodeRule;
import io.jenkins.plugins.casc.misc.junit.jupiter.WithJenkinsConfiguredWithCode;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.config.SlackChannel;
import io.jenkins.plugins.fixdetect.steps.FixDetectPublisher;
import io.jenkins.plugins.fixdetect.steps.FixDetectStep;
import java.util.List;
import org.junit.jupiter.api.Test;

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
