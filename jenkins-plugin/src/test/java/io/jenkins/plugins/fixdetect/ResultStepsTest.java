package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.model.Result;
import hudson.model.Run;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Tally;
import io.fixdetect.model.Verification;
import io.fixdetect.view.json.IssueJson;
import io.fixdetect.view.json.Json;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import jenkins.model.Jenkins;
import org.htmlunit.html.HtmlPage;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.multibranch.WorkflowMultiBranchProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.MockAuthorizationStrategy;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class ResultStepsTest {
    private static final Verification CONFIRMED = new Verification(
            Verification.Verdict.CONFIRMED,
            new Tally(0, 24),
            new Tally(5, 24),
            0.95,
            new Verification.Code("<img class=hostile>", false, "1b3d5f7"),
            "",
            Instant.parse("2030-01-02T03:04:05Z"));

    private static String script(String text) {
        return "properties([fixDetectOptions(referenceJob: 'shop')]); node { writeFile file: 'v.json', text: '''" + text
                + "'''; 2.times { echo 'confirmed: ' + fixDetectVerification('v.json').confirmed } }";
    }

    private static String json(String issue) {
        return Json.text(Json.document().put("issue", issue).setAll(IssueJson.verification(CONFIRMED)));
    }

    @Test
    void putsAResultOnTheIssuesPageOnceAndRefusesAnythingElse(JenkinsRule jenkins) throws Exception {
        FreeStyleProject shop = Jobs.freestyle(jenkins, "shop", "F.F.");
        Jobs.build(shop, 4);
        String id = analysis(shop).issues().get(0).id();
        WorkflowJob verifier = jenkins.createProject(WorkflowJob.class, "verify");

        Run<?, ?> run = jenkins.assertBuildStatusSuccess(Jobs.run(verifier, script(json(id))));

        jenkins.assertLogContains("confirmed: true", run);
        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
            HtmlPage page = browser.getPage(shop, "fixdetect/issue/" + id + "/");
            assertThat(page.querySelector("#fd-reruns").asNormalizedText()).contains("Fix confirmed", "0 of 24 reruns");
            assertThat(page.querySelectorAll(".hostile")).isEmpty();
        }
        assertRefused(jenkins, Jobs.run(verifier, script(json("absent"))), "there is no issue absent");
        assertRefused(jenkins, Jobs.run(verifier, script("")), "v.json: is empty");
        assertRefused(jenkins, Jobs.run(verifier, script("{}")), "is not the JSON of fixdetect verify");
        assertRefused(
                jenkins, Jobs.run(verifier, "node { fixDetectVerification '../v.json' }"), "a file in the workspace");
        assertThat(analysis(shop).issues().get(0).triage().verifications()).containsExactly(CONFIRMED);
    }

    @Test
    void aConfirmedPolluterShowsAsTheCause(JenkinsRule jenkins) throws Exception {
        FreeStyleProject shop = Jobs.freestyle(jenkins, "shop", "F.");
        Jobs.build(shop, 2);
        Issue issue = analysis(shop).issues().get(0);
        WorkflowJob finder = jenkins.createProject(WorkflowJob.class, "confirm");
        String json = Json.text(Json.document()
                .put("verdict", "VICTIM")
                .put("victim", Jobs.TEST)
                .putPOJO("pollutedBy", List.of("shop.SaleTest#buys"))
                .putPOJO("paths", List.of("shop.Cart.ALL[<img class=hostile>]"))
                .put("command", "fixdetect polluters run")
                .set("failure", Json.object().put("trace", issue.sample().trace())));
        String step = "fixDetectPollution('v.json')";

        Run<?, ?> run = Jobs.run(
                finder, script(json.replace("\\", "\\\\")).replace("fixDetectVerification('v.json').confirmed", step));

        jenkins.assertLogContains("confirmed: true", jenkins.assertBuildStatusSuccess(run));
        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
            HtmlPage page = browser.getPage(shop, "fixdetect/issue/" + issue.id() + "/");
            assertThat(page.querySelector("#fd-pollution").asNormalizedText())
                    .contains("order-dependent: polluted by shop.SaleTest#buys through field shop.Cart.ALL");
            assertThat(page.querySelectorAll(".hostile")).isEmpty();
        }
        assertRefused(
                jenkins,
                Jobs.run(finder, "node { writeFile file: 'v.json', text: '{}'; " + step + " }"),
                "is not the JSON of");
    }

    private static void assertRefused(JenkinsRule jenkins, Run<?, ?> run, String message) throws Exception {
        jenkins.assertLogContains(message, jenkins.assertBuildStatus(Result.FAILURE, run));
    }

    @Test
    void aBranchOfTheSameProjectCannotHandInAResult(JenkinsRule jenkins, @TempDir Path folder) throws Exception {
        Shop shop = Shop.in(folder, "node { " + Jobs.publish('F') + " }");
        jenkins.jenkins.setSecurityRealm(jenkins.createDummySecurityRealm());
        jenkins.jenkins.setAuthorizationStrategy(new MockAuthorizationStrategy()
                .grant(Jenkins.READ, Item.READ)
                .everywhere()
                .toAuthenticated());
        WorkflowMultiBranchProject project = shop.project(jenkins);
        WorkflowJob main = project.getItem("main");

        shop.git("checkout", "-b", "side");
        shop.commit(
                "Say that it is fixed",
                "Jenkinsfile",
                script(json(analysis(main).issues().get(0).id())).replace("'shop'", "'main'"));
        shop.git("checkout", "main");
        Shop.index(jenkins, project);

        assertRefused(jenkins, project.getItem("side").getLastBuild(), "not among the allowedJobs");
        assertThat(analysis(main).issues().get(0).triage().verifications()).isEmpty();
    }
}
