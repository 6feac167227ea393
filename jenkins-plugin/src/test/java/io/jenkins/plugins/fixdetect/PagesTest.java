package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static io.jenkins.plugins.fixdetect.Jobs.build;
import static org.assertj.core.api.Assertions.assertThat;

import com.cloudbees.hudson.plugins.folder.Folder;
import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.model.Items;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Triage;
import io.fixdetect.view.json.Json;
import io.jenkins.plugins.fixdetect.config.Permissions;
import java.net.URL;
import java.util.List;
import java.util.Map;
import jenkins.model.Jenkins;
import org.htmlunit.HttpMethod;
import org.htmlunit.WebRequest;
import org.htmlunit.html.DomNode;
import org.htmlunit.html.HtmlAnchor;
import org.htmlunit.html.HtmlElement;
import org.htmlunit.html.HtmlForm;
import org.htmlunit.html.HtmlPage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.MockAuthorizationStrategy;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class PagesTest {
    private JenkinsRule jenkins;
    private JenkinsRule.WebClient browser;

    @BeforeEach
    void openBrowser(JenkinsRule rule) {
        jenkins = rule;
        browser = jenkins.createWebClient().withJavaScriptEnabled(false);
    }

    @AfterEach
    void closeBrowser() {
        browser.close();
    }

    private String json(String url) throws Exception {
        return browser.goTo(url + "api/json", "application/json")
                .getWebResponse()
                .getContentAsString();
    }

    private static String pageOf(Issue issue) {
        return "fixdetect/issue/" + issue.id() + "/";
    }

    @Test
    void everyPageLeadsToTheIssueAndNoneLoadsAnOldBuild() throws Exception {
        FreeStyleProject job = Jobs.freestyle(jenkins, "shop", "F.N.F..F");
        assertThat(browser.getPage(job, "fixdetect").asNormalizedText()).contains("No test results yet");
        build(job, 8);
        Jobs.importAll();
        job = Items.move(job, jenkins.createProject(Folder.class, "team"));
        Issue issue = analysis(job).issues().get(0);
        String link = "a[href$='issue/" + issue.id() + "/']";

        for (String url : List.of(
                "",
                "fixdetect/",
                "8/",
                "8/fixdetect/",
                "8/testReport/",
                "../../fixdetect/",
                "../../../../fixdetect/")) {
            HtmlPage page = browser.getPage(new URL(jenkins.getURL(), job.getUrl() + url));
            assertThat(page.querySelectorAll(url.equals("8/") ? "#fd-build-summary a" : link))
                    .as(url)
                    .isNotEmpty();
        }
        assertThat(browser.getPage(job, "8/testReport").querySelector(link).asNormalizedText())
                .isEqualTo("known flaky");
        assertThat(browser.getPage(job, "fixdetect/?q=RELEASE").querySelectorAll("#fd-issues tbody tr"))
                .hasSize(1);
        assertThat(browser.getPage(job, "fixdetect/?state=FIXED").asNormalizedText())
                .contains("No issue matches");
        assertThat(json(job.getUrl() + "fixdetect/")).isEqualTo(Json.of(analysis(job)));
        assertThat(json(job.getUrl() + pageOf(issue))).contains("\"degrees\"", issue.id());
        assertThat(json(job.getUrl() + "8/fixdetect/")).contains("KNOWN_FLAKY");
        browser.assertFails(job.getUrl() + "fixdetect/issue/none/", 404);

        HtmlPage page = browser.getPage(job, pageOf(issue));
        assertThat(page.asNormalizedText())
                .contains(
                        "It failed in 3 of 7 runs from #1 on",
                        "Next step.",
                        "Jenkins can run these tests by itself",
                        "3 red builds",
                        "What introduced it",
                        "pool is drained");
        assertThat(page.querySelectorAll("#main-panel [style], #main-panel style, #main-panel script:not([src])"))
                .isEmpty();
        HtmlPage runs = page.<HtmlAnchor>querySelector("#fd-tests a").click();
        assertThat(runs.asNormalizedText()).contains("It failed in ", "Failed runs");
        assertThat(runs.querySelectorAll(link)).isNotEmpty();
        HtmlPage test = runs.<HtmlAnchor>querySelector("#fd-why a").click();
        assertThat(test.getUrl().getPath()).contains("/8/testReport", "PoolTest/drains");
        assertThat(test.querySelectorAll(link)).isNotEmpty();

        // Jenkins' own list of builds, beside every page of a job, loads the latest 31.
        build(job, 31);
        job._getRuns().purgeCache();
        json(job.getUrl() + "fixdetect/");
        browser.getPage(job, pageOf(issue));
        browser.getPage(job, "fixdetect/");
        assertThat(job._getRuns().getLoadedBuilds().keySet()).allMatch(number -> number > 8);
    }

    @Test
    void theOverviewTellsHealthCostAndOwners() throws Exception {
        FreeStyleProject job = Jobs.freestyle(jenkins, "shop", "F.N.F.F.");
        build(job, 8);
        Jobs.importAll();
        post(job, pageOf(analysis(job).issues().get(1)) + "decide/assign?assignee=Robin");

        HtmlPage page = browser.getPage(job, "fixdetect/?since=30d&sort=owner");
        assertThat(page.getElementById("fd-health").asNormalizedText())
                .contains("flakes turned 4 of 8 builds red (50%)", "Since 20");
        assertThat(page.getElementById("fd-costliest").asNormalizedText())
                .containsSubsequence("3 red builds", "no owner", "1 red build", "Robin");
        assertThat(page.querySelectorAll("#fd-issues tbody th"))
                .map(DomNode::asNormalizedText)
                .containsExactly("Robin", "No owner");
        assertThat(browser.getPage(job, "fixdetect/?owner=robin").querySelectorAll("#fd-issues tbody tr"))
                .hasSize(1);
        assertThat(browser.getPage(job, "fixdetect/?since=soon")
                        .getElementById("fd-no-period")
                        .asNormalizedText())
                .contains("starts no period");
        assertThat(browser.goTo(job.getUrl() + "fixdetect/api/json?since=30d", "application/json")
                        .getWebResponse()
                        .getContentAsString())
                .contains("\"period\"", "\"redBuilds\": 4");
        browser.assertFails(job.getUrl() + "fixdetect/api/json?since=soon", 400);
        browser.assertFails(job.getUrl() + "fixdetect/test/?name=none", 404);
    }

    @Test
    void usersTextStaysText() throws Exception {
        String hostile = "&lt;img src=x class=hostile&gt;&quot;&apos;&lt;/svg&gt;${app.rootDir}";
        FreeStyleProject job = jenkins.createFreeStyleProject();
        job.getBuildersList()
                .add(Jobs.writing(run -> "<testsuite name='s'><testcase classname='a.B' name='" + hostile
                        + "'><failure message='" + hostile + "'>" + hostile + "</failure></testcase></testsuite>"));
        job.getPublishersList().add(Jobs.junit());
        build(job);
        Jobs.importAll();
        String issue = pageOf(analysis(job).issues().get(0));
        post(job, issue + "decide/note?text=%3Cimg+class=hostile%3E");
        post(job, issue + "decide/assign?assignee=%22%3E%3Cimg+class=hostile%3E");

        for (String url : List.of(
                "",
                "fixdetect/",
                "fixdetect/?q=%22%3E%3Cimg+class=hostile%3E",
                "fixdetect/?since=%3Cimg+class=hostile%3E&sort=owner",
                "fixdetect/test/?name=a.B",
                issue,
                "1/",
                "1/fixdetect/")) {
            HtmlPage page = browser.getPage(job, url);
            assertThat(page.querySelectorAll(".hostile")).as(url).isEmpty();
            assertThat(page.asXml())
                    .as(url)
                    .contains("&lt;img")
                    .doesNotContain(jenkins.jenkins.getRootDir().getPath());
        }
        assertThat(post(job, issue + "decide/link?url=javascript:alert(1)")).isEqualTo(400);
    }

    private int post(FreeStyleProject job, String url) throws Exception {
        WebRequest request = new WebRequest(new URL(jenkins.getURL(), job.getUrl() + url), HttpMethod.POST);
        return browser.withThrowExceptionOnFailingStatusCode(false)
                .getPage(browser.addCrumb(request))
                .getWebResponse()
                .getStatusCode();
    }

    @Test
    void theButtonsDecideAndUndo() throws Exception {
        FreeStyleProject job = Jobs.freestyle(jenkins, "shop", "F.N.");
        build(job, 4);
        List<Issue> issues = analysis(job).issues();
        browser.setJavaScriptEnabled(true);

        for (List<String> entry : List.of(
                List.of("assign", "assignee", "Zoë"),
                List.of("link", "url", "https://tracker.example/1"),
                List.of("mute", "reason", "new driver"),
                List.of("claim", "build", "#4"),
                List.of("merge", "into", issues.get(1).id()))) {
            HtmlPage page = browser.getPage(job, pageOf(issues.get(0)));
            assertThat(page.querySelectorAll("dialog.jenkins-dialog")).isEmpty();
            page.getElementById("fd-" + entry.get(0)).click();
            HtmlForm form = page.querySelector(".jenkins-dialog form");
            form.getInputByName(entry.get(1)).setValue(entry.get(2));
            form.<HtmlElement>querySelector("[data-id=ok]").click();
        }

        assertThat(analysis(job).issues())
                .singleElement()
                .extracting(Issue::triage)
                .satisfies(triage -> {
                    assertThat(triage.assignee()).contains("Zoë");
                    assertThat(triage.ticket()).contains("https://tracker.example/1");
                    assertThat(triage.mutedUntil()).isPresent();
                    assertThat(triage.mutedBy()).contains("anonymous");
                    assertThat(triage.muteReason()).contains("new driver");
                    assertThat(triage.claim()).contains(Triage.ClaimStatus.VERIFYING);
                });
        assertThat(post(job, pageOf(issues.get(0)) + "decide/undo?number=5")).isEqualTo(200);
        assertThat(analysis(job).issues()).hasSize(2);
    }

    @Test
    void eachChangeNeedsAPostACrumbAndItsOwnPermission() throws Exception {
        FreeStyleProject job = jenkins.createFreeStyleProject();
        job.getBuildersList()
                .add(Jobs.writing(run -> "<testsuites>" + Jobs.report('F')
                        + Jobs.report('F').replace("PoolTest", "LeaseTest") + "</testsuites>"));
        job.getPublishersList().add(Jobs.junit());
        build(job);
        String decide = pageOf(analysis(job).issues().get(0)) + "decide/";
        jenkins.jenkins.setSecurityRealm(jenkins.createDummySecurityRealm());
        jenkins.jenkins.setAuthorizationStrategy(new MockAuthorizationStrategy()
                .grant(Jenkins.READ, Item.READ)
                .everywhere()
                .toAuthenticated()
                .grant(Permissions.CLAIM)
                .everywhere()
                .to("claimer")
                .grant(Permissions.MUTE)
                .everywhere()
                .to("muter")
                .grant(Permissions.REGROUP)
                .everywhere()
                .to("regrouper")
                .grant(Permissions.TRIAGE)
                .everywhere()
                .to("triager"));
        Map<String, String> allowed = Map.of(
                "claimer", "claim",
                "muter", "mute?days=1",
                "regrouper", "split?test=shop.LeaseTest%23drains",
                "triager", "note?text=seen");

        for (String user : List.of("reader", "claimer", "muter", "regrouper", "triager")) {
            browser.login(user);
            for (Map.Entry<String, String> action : allowed.entrySet()) {
                assertThat(post(job, decide + action.getValue()))
                        .as("%s, %s", user, action)
                        .isEqualTo(user.equals(action.getKey()) ? 200 : 403);
            }
            assertThat(post(job, "fixdetect/importAgain")).isEqualTo(403);
        }
        URL note = new URL(jenkins.getURL(), job.getUrl() + decide + "note?text=forged");
        assertThat(browser.getPage(new WebRequest(note, HttpMethod.POST))
                        .getWebResponse()
                        .getStatusCode())
                .isEqualTo(403);
        assertThat(browser.getPage(new WebRequest(note)).getWebResponse().getStatusCode())
                .isEqualTo(404);
        assertThat(post(job, decide + "undo?number=1")).isEqualTo(403);
        assertThat(analysis(job).issues())
                .hasSize(2)
                .flatExtracting(issue -> issue.triage().notes())
                .containsExactly("seen");
    }
}
