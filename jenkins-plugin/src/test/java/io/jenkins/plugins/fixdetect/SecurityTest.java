package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import com.cloudbees.plugins.credentials.CredentialsScope;
import com.cloudbees.plugins.credentials.SystemCredentialsProvider;
import com.cloudbees.plugins.credentials.impl.UsernamePasswordCredentialsImpl;
import hudson.model.Descriptor;
import hudson.model.FreeStyleProject;
import hudson.model.Item;
import io.fixdetect.StoredDetector;
import io.fixdetect.model.Decision;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.NotificationRule;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.pages.DecisionButtons;
import io.jenkins.plugins.fixdetect.pages.JobAction;
import io.jenkins.plugins.fixdetect.pages.RerunButtons;
import java.beans.Introspector;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jenkins.MasterToSlaveFileCallable;
import jenkins.model.Jenkins;
import org.htmlunit.HttpMethod;
import org.htmlunit.WebRequest;
import org.htmlunit.WebResponse;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.remoting.RoleSensitive;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.MockAuthorizationStrategy;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.stapler.QueryParameter;
import org.kohsuke.stapler.verb.GET;
import org.kohsuke.stapler.verb.POST;

/** Jenkins' rules for plugins, held for all classes and pages that there are. */
class SecurityTest {
    private static final String ISSUE = "job/shop/fixdetect/issue/%s/";

    /** Besides the steps, these are what other plugins and scripts may use. */
    private static final Set<String> API = Set.of(
            "IssueListener",
            "GlobalSettings",
            "JobSettings",
            "RerunSettings",
            "NotificationRule",
            "SlackChannel",
            "Permissions",
            "FixDetectPublisher");

    private static List<Method> webMethods() throws Exception {
        return PluginClasses.all().stream()
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers())
                        && method.getName().matches("do[A-Z].*"))
                .toList();
    }

    @Test
    void everyWebMethodNamesItsVerbAndOnlyThoseThatShowSomethingTakeGet() throws Exception {
        assertThat(webMethods())
                .filteredOn(method -> !method.isAnnotationPresent(POST.class))
                .isNotEmpty()
                .allMatch(method -> method.isAnnotationPresent(GET.class))
                .extracting(Method::getName)
                .isSubsetOf("doIndex", "doJson", "doLog", "doTest", "doCommit");
    }

    @Test
    void noClassIsOpenToAgentsOrOtherPluginsOrSavesASecret() throws Exception {
        assertThat(PluginClasses.all())
                .filteredOn(RoleSensitive.class::isAssignableFrom)
                .isNotEmpty()
                .allMatch(MasterToSlaveFileCallable.class::isAssignableFrom);
        assertThat(PluginClasses.all())
                .filteredOn(type -> Modifier.isPublic(type.getModifiers()) && type.getEnclosingClass() == null)
                .filteredOn(type -> !type.isAnnotationPresent(Restricted.class) && !Step.class.isAssignableFrom(type))
                .extracting(Class::getSimpleName)
                .isSubsetOf(API);
        assertThat(Stream.concat(PluginClasses.bound().stream(), Stream.of(GlobalSettings.class))
                        .flatMap(type -> Stream.of(type.getDeclaredFields())))
                .filteredOn(field -> field.getType() == String.class && !Modifier.isStatic(field.getModifiers()))
                .extracting(Field::getName)
                .isNotEmpty()
                .noneMatch(name -> name.matches("(?i).*(pass|pwd|secret|token|key|credential).*(?<!credentialsId)"));
    }

    @Test
    void everyPageEscapesItsTextAndHasNoInlineCode() throws Exception {
        assertThat(PluginClasses.files(".jelly")).isNotEmpty().allSatisfy(file -> {
            // These are the core's drawings, which escape their own text.
            String page = Files.readString(file)
                    .replaceAll("<j:out value=\"..(row.sparkline..|attrs.(wide|narrow|badge.icon..))}", "");
            assertThat(page)
                    .as("%s", file)
                    .contains("escape-by-default='true'")
                    .doesNotContainPattern(
                            "<j:out|<style|<script(?![^>]* src=)|\\son[a-z]+=|checkUrl=|html-tooltip|escapeText");
        });
    }

    @Test
    @WithJenkins
    void aReaderIsRefusedEveryChangeAndLearnsNothingFromTheForms(JenkinsRule jenkins) throws Exception {
        FreeStyleProject job = Jobs.freestyle(jenkins, "shop", "F");
        Jobs.build(job);
        String issue = Jobs.analysis(job).issues().get(0).id();
        new JobHistory(job).write(store -> store.decide(new Decision.Assign(issue, "zoe")));
        SystemCredentialsProvider.getInstance()
                .getCredentials()
                .add(new UsernamePasswordCredentialsImpl(
                        CredentialsScope.SYSTEM, "hidden-id", "", "hidden-user", "password"));
        GlobalSettings.get().setStoreCredentialsId("hidden-id");
        GlobalSettings.get().setNotifications(List.of(new NotificationRule("hidden-job")));
        jenkins.jenkins.setSecurityRealm(jenkins.createDummySecurityRealm());
        jenkins.jenkins.setAuthorizationStrategy(new MockAuthorizationStrategy()
                .grant(Jenkins.READ, Item.READ)
                .everywhere()
                .to("reader"));
        Map<Class<?>, String> addresses = new HashMap<>(Map.of(
                JobAction.class, "job/shop/fixdetect/",
                DecisionButtons.class, ISSUE.formatted(issue) + "decide/",
                RerunButtons.class, ISSUE.formatted(issue) + "reruns/"));
        for (Descriptor<?> descriptor : jenkins.jenkins.getExtensionList(Descriptor.class)) {
            for (Class<?> type = descriptor.getClass(); type != null; type = type.getSuperclass()) {
                addresses.put(type, "job/shop/" + descriptor.getDescriptorUrl() + "/");
            }
        }

        try (JenkinsRule.WebClient browser = jenkins.createWebClient()
                .withJavaScriptEnabled(false)
                .withThrowExceptionOnFailingStatusCode(false)
                .withBasicApiToken("reader")) {
            for (Method method : webMethods()) {
                if (method.isAnnotationPresent(POST.class)) {
                    assertThat(addresses).containsKey(method.getDeclaringClass());
                    URL url = URI.create(jenkins.getURL() + addresses.get(method.getDeclaringClass()) + callOf(method))
                            .toURL();
                    WebResponse answer = browser.loadWebResponse(new WebRequest(url, HttpMethod.POST));
                    boolean onlyAsks = method.getName().matches("do(Check|Fill).*");
                    assertThat(answer.getStatusCode()).as("%s", url).isIn(onlyAsks ? List.of(200, 403) : List.of(403));
                    assertThat(answer.getContentAsString()).as("%s", url).doesNotContain("hidden-id", "hidden-user");
                }
            }
            for (String path : List.of("config", "notifications/0/", "notifications/0/config")) {
                assertThat(browser.goTo(GlobalSettings.get().getDescriptorUrl() + "/" + path, null)
                                .getWebResponse()
                                .getContentAsString())
                        .doesNotContain("hidden-id", "hidden-job");
            }
        }
        assertThat(new JobHistory(job).read(StoredDetector::decisions)).hasSize(1);
    }

    /** With a value for each parameter, which names no address and no credentials. */
    private static String callOf(Method method) {
        return Introspector.decapitalize(method.getName().substring(2))
                + Stream.of(method.getParameters())
                        .filter(parameter -> parameter.isAnnotationPresent(QueryParameter.class))
                        .map(parameter -> parameter.getName() + "=1")
                        .collect(Collectors.joining("&", "?", ""));
    }
}
