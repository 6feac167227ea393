package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Items;
import hudson.model.Result;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.config.NotificationRule;
import io.jenkins.plugins.fixdetect.steps.FixDetectPublisher;
import java.beans.PropertyDescriptor;
import java.io.StringReader;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.transform.Source;
import javax.xml.transform.stream.StreamSource;
import org.jenkinsci.plugins.structs.describable.DescribableModel;
import org.jenkinsci.plugins.structs.describable.DescribableParameter;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

/** People and Job DSL write only the elements that they care about, and an older release knew fewer. */
@WithJenkins
class SavedSettingsTest {
    private static String element(Class<?> type, String content) {
        return "<" + type.getName() + ">" + content + "</" + type.getName() + ">";
    }

    private static void assertEverySavedClassHasItsDefaults() throws Exception {
        List<Class<?>> saved = PluginClasses.bound().stream()
                .filter(type -> !Step.class.isAssignableFrom(type))
                .toList();
        assertThat(saved).contains(JobSettings.class, FixDetectPublisher.class, NotificationRule.class);
        for (Class<?> type : saved) {
            DescribableModel<?> model = new DescribableModel<>(type);
            Map<String, Object> required = new HashMap<>();
            model.getParameters().stream()
                    .filter(DescribableParameter::isRequired)
                    .forEach(one -> required.put(one.getName(), "x"));
            Object made = model.instantiate(required, TaskListener.NULL);
            Object read = Items.XSTREAM2.fromXML(element(type, ""));
            for (DescribableParameter parameter : model.getParameters()) {
                Method getter = new PropertyDescriptor(
                                parameter.getName(), type, "is" + parameter.getCapitalizedName(), null)
                        .getReadMethod();
                assertThat(getter.invoke(read))
                        .as("%s", getter)
                        .isEqualTo(parameter.isRequired() ? "" : getter.invoke(made));
            }
        }
    }

    /** Builds the job with just these elements. */
    private static Run<?, ?> buildWith(FreeStyleProject job, String settings, String gate) throws Exception {
        job.removeProperty(JobSettings.class);
        job.getPublishersList().remove(FixDetectPublisher.class);
        String xml = job.getConfigFile()
                .asString()
                .replace("<properties/>", "<properties>" + element(JobSettings.class, settings) + "</properties>")
                .replace("</publishers>", element(FixDetectPublisher.class, gate) + "</publishers>");
        job.updateByXml((Source) new StreamSource(new StringReader(xml)));
        return Jobs.build(job);
    }

    @Test
    void aMissingElementHasItsDefaultAndAnInvalidOneIsNamedPlainly(JenkinsRule jenkins) throws Exception {
        assertEverySavedClassHasItsDefaults();
        String gate = "<failOn>new</failOn>";
        FreeStyleProject job = Jobs.freestyle(jenkins, "shop", ".");

        jenkins.assertBuildStatusSuccess(buildWith(job, "<confidence>0.9</confidence>", gate));
        assertThat(Jobs.analysis(job).settings().confidence()).isEqualTo(0.9);

        for (String invalid : List.of(
                "<confidence>7</confidence>",
                "<keepBuilds>-1</keepBuilds>",
                "<variantStages>(</variantStages>",
                "<allowedJobs>[</allowedJobs>")) {
            Run<?, ?> run = jenkins.assertBuildStatus(Result.FAILURE, buildWith(job, invalid, gate));
            try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
                assertThat(List.of(
                                JenkinsRule.getLog(run),
                                browser.getPage(job, "fixdetect").asNormalizedText()))
                        .allSatisfy(text -> assertThat(text)
                                .contains("the options of shop are not valid")
                                .doesNotContain("Exception"));
            }
        }
        Run<?, ?> unknown = jenkins.assertBuildStatus(Result.FAILURE, buildWith(job, "", "<failOn>old</failOn>"));
        assertThat(JenkinsRule.getLog(unknown)).contains("not on 'old'").doesNotContain("Exception");
        Jobs.importAll();
        assertThat(Jobs.analysis(job).builds()).isEqualTo(6);

        Path global = jenkins.jenkins.getRootDir().toPath().resolve(GlobalSettings.class.getName() + ".xml");
        for (String content : List.of(
                "",
                "<confidence>7</confidence>",
                "<confidence>high</confidence>",
                "<keepBuilds>-1</keepBuilds>",
                "<measure>size</measure>",
                "<bound>low</bound>",
                "<excludedJobs>(</excludedJobs>",
                "<notifications>" + element(NotificationRule.class, "<jobs>(</jobs>") + "</notifications>")) {
            Files.writeString(global, element(GlobalSettings.class, content));
            GlobalSettings.get().load();
            Run<?, ?> run = buildWith(job, "", gate);
            try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
                assertThat(List.of(JenkinsRule.getLog(run), browser.getPage(job).asNormalizedText()))
                        .as(content)
                        .noneMatch(text -> text.contains("Exception"));
            }
        }
    }
}
