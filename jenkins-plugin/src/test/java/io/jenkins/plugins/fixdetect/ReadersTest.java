package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import com.cloudbees.hudson.plugins.folder.Folder;
import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.model.Items;
import hudson.model.ListView;
import hudson.model.View;
import io.fixdetect.StoredDetector;
import io.fixdetect.model.Decision;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.config.NotificationRule;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.config.SlackChannel;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.pages.DecisionButtons;
import io.jenkins.plugins.fixdetect.pages.IssueAction;
import io.jenkins.plugins.fixdetect.pages.JobAction;
import io.jenkins.plugins.fixdetect.pages.RerunButtons;
import java.net.URL;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jenkins.model.Jenkins;
import org.htmlunit.HttpMethod;
import org.htmlunit.WebRequest;
import org.htmlunit.WebResponse;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.MockAuthorizationStrategy;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;
import org.kohsuke.stapler.verb.GET;

/** A user who may read the jobs {@code team/shop} and {@code pull} and no other, and may do nothing else. */
@WithJenkins
class ReadersTest {
    private static final String ANY_ARGUMENTS = "?into=x&days=1&assignee=x&url=https://x.example&text=x&number=1&test=x"
            + "&kind=verify&store=&storeCredentialsId=&credentialsId=x&value=(";

    private JenkinsRule jenkins;
    private JenkinsRule.WebClient browser;

    private WebResponse send(HttpMethod method, String url) throws Exception {
        WebRequest request = new WebRequest(new URL(jenkins.getURL(), url), method);
        return browser.loadWebResponse(method == HttpMethod.POST ? browser.addCrumb(request) : request);
    }

    /** Found by reflection, so that a new one is tried too. */
    private static List<String> changingRoutes(String base, Class<?> type) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method ->
                        method.getName().matches("do(?!Check|Fill)[A-Z].*") && !method.isAnnotationPresent(GET.class))
                .map(method -> base
                        + Character.toLowerCase(method.getName().charAt(2))
                        + method.getName().substring(3))
                .toList();
    }

    private FreeStyleProject judgedBy(String reference, String name) throws Exception {
        FreeStyleProject job = Jobs.freestyle(jenkins, name, "F");
        JobSettings settings = new JobSettings();
        settings.setReferenceJob(reference);
        job.addProperty(settings);
        Jobs.build(job);
        return job;
    }

    @Test
    void changesNothingStartsNothingAndSeesNoOtherJob(JenkinsRule rule) throws Exception {
        jenkins = rule;
        Folder team = jenkins.createProject(Folder.class, "team");
        FreeStyleProject shop = Items.move(Jobs.freestyle(jenkins, "shop", "F.F."), team);
        FreeStyleProject hidden = Items.move(Jobs.freestyle(jenkins, "secret", "N.NF.N"), team);
        shop.addProperty(new RerunSettings("true", "*.xml"));
        JobSettings consent = new JobSettings();
        consent.setAllowedJobs("pull");
        hidden.addProperty(consent);
        Jobs.build(shop, 4);
        Jobs.build(hidden, 6);
        judgedBy("team/shop", "secret-branch");
        FreeStyleProject pull = judgedBy("team/secret", "pull");
        String id = Jobs.analysis(shop).issues().get(0).id();
        new JobHistory(shop).write(store -> store.decide(new Decision.Assign(id, "pool team")));
        String other = Jobs.analysis(hidden).issues().get(0).id();
        new JobHistory(hidden).write(store -> store.decide(new Decision.Assign(other, "secret team")));
        new JobHistory(shop).publish();
        new JobHistory(hidden).publish();
        Jobs.importAll();
        ListView view = new ListView("some");
        jenkins.jenkins.addView(view);
        view.setRecurse(true);
        view.setIncludeRegex(".*");
        jenkins.jenkins.setSecurityRealm(jenkins.createDummySecurityRealm());
        jenkins.jenkins.setAuthorizationStrategy(new MockAuthorizationStrategy()
                .grant(Jenkins.ADMINISTER)
                .everywhere()
                .to("admin")
                .grant(Jenkins.READ, View.READ, Item.DISCOVER)
                .everywhere()
                .to("reader")
                .grant(Item.READ)
                .onItems(team, shop, pull)
                .to("reader"));
        browser = jenkins.createWebClient().withJavaScriptEnabled(false).withThrowExceptionOnFailingStatusCode(false);
        String own = shop.getUrl() + "fixdetect/";
        String issue = own + "issue/" + id + "/";
        String controls = "#main-panel form[method=post], #main-panel .fd-decision, #main-panel .confirmation-link";
        List<String> totals = List.of("fixdetect/", "view/some/fixdetect/", "job/team/", "job/team/fixdetect/");

        browser.login("admin");
        assertThat(browser.goTo(issue).querySelectorAll(controls)).isNotEmpty();
        assertThat(send(HttpMethod.GET, own + "api/json").getContentAsString()).contains("secret-branch");
        for (String url : totals) {
            assertThat(browser.goTo(url).getBody().getTextContent())
                    .as(url)
                    .contains("3 issues are still failing", "secret team");
        }

        browser.login("reader");
        for (String url : totals) {
            assertThat(browser.goTo(url).getBody().getTextContent())
                    .as(url)
                    .contains("1 issue is still failing, in 1 job.", "pool team");
        }
        List<String> pages = new ArrayList<>(totals);
        pages.addAll(List.of(
                shop.getUrl(),
                own,
                own + "api/json",
                own + "test/?name=drains",
                issue,
                issue + "api/json",
                issue + "reruns/progress",
                "job/pull/",
                "job/pull/fixdetect/",
                "job/pull/1/",
                "job/pull/1/testReport/"));
        for (String url : pages) {
            WebResponse response = send(HttpMethod.GET, url);
            assertThat(response.getStatusCode()).as(url).isEqualTo(200);
            assertThat(response.getContentAsString())
                    .as(url)
                    .doesNotContain("/secret", "secret-", "secret team", "» secret", other, "Pool.release");
        }
        for (String url : List.of(own, issue)) {
            assertThat(browser.goTo(url).querySelectorAll(controls)).as(url).isEmpty();
        }
        assertThat(send(HttpMethod.GET, "job/pull/fixdetect/api/json").getStatusCode())
                .isEqualTo(403);
        assertThat(send(HttpMethod.GET, "job/pull/1/fixdetect/api/json").getStatusCode())
                .isEqualTo(404);
        assertThat(send(HttpMethod.GET, hidden.getUrl() + "fixdetect/api/json").getStatusCode())
                .isEqualTo(403);

        String config = "descriptorByName/io.jenkins.plugins.fixdetect.config.";
        List<String> routes = Stream.of(
                        changingRoutes(own, JobAction.class),
                        changingRoutes(issue, IssueAction.class),
                        changingRoutes(issue + "decide/", DecisionButtons.class),
                        changingRoutes(issue + "reruns/", RerunButtons.class),
                        changingRoutes(config + "GlobalSettings/", GlobalSettings.class),
                        changingRoutes(config + "NotificationRule/", NotificationRule.DescriptorImpl.class),
                        changingRoutes(config + "SlackChannel/", SlackChannel.DescriptorImpl.class))
                .flatMap(List::stream)
                .toList();
        assertThat(routes).hasSizeGreaterThanOrEqualTo(17);
        for (String route : routes) {
            assertThat(send(HttpMethod.POST, route + ANY_ARGUMENTS).getStatusCode())
                    .as(route)
                    .isEqualTo(403);
        }
        browser.login("admin");
        for (String route : routes) {
            assertThat(send(HttpMethod.GET, route + ANY_ARGUMENTS).getStatusCode())
                    .as(route)
                    .isIn(404, 405);
        }
        assertThat(new JobHistory(shop).<List<?>>read(StoredDetector::decisions))
                .hasSize(1);
        assertThat(jenkins.jenkins.getQueue().getItems()).isEmpty();

        // The fault of a reference job that refuses names that job.
        hidden.removeProperty(consent);
        Jobs.build(pull);
        assertThat(browser.goTo("job/pull/").asNormalizedText()).contains("team/secret does not exist, or");
        browser.login("reader");
        for (String url : List.of("job/pull/", "job/pull/fixdetect/", "job/pull/fixdetect/api/json")) {
            assertThat(send(HttpMethod.GET, url).getContentAsString()).as(url).doesNotContain("/secret");
        }
        browser.close();
    }
}
