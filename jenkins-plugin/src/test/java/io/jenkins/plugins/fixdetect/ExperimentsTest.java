package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleBuild;
import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.model.Job;
import hudson.model.Queue;
import hudson.model.Run;
import hudson.tasks.Shell;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Verification;
import io.jenkins.plugins.fixdetect.config.Permissions;
import io.jenkins.plugins.fixdetect.experiment.Experiment;
import io.jenkins.plugins.fixdetect.experiment.Experiment.Kind;
import io.jenkins.plugins.fixdetect.experiment.ExperimentFiles;
import io.jenkins.plugins.fixdetect.experiment.ExperimentQueue;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Future;
import jenkins.model.Jenkins;
import org.htmlunit.HttpMethod;
import org.htmlunit.WebRequest;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.multibranch.WorkflowMultiBranchProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.MockAuthorizationStrategy;
import org.jvnet.hudson.test.junit.jupiter.JenkinsSessionExtension;

@Timeout(400)
class ExperimentsTest {
    @RegisterExtension
    private final JenkinsSessionExtension controller = new JenkinsSessionExtension();

    @TempDir
    private Path folder;

    private static Issue issueOf(Job<?, ?> job) throws IOException {
        return Jobs.analysis(job).issues().get(0);
    }

    private static Optional<Experiment> latest(Job<?, ?> job, Kind kind) throws IOException {
        return new ExperimentFiles(job).find(issueOf(job).id(), kind);
    }

    private static Experiment awaitEnd(Job<?, ?> job, Kind kind) throws Exception {
        Shop.await(() -> latest(job, kind).filter(Experiment::hasEnded).isPresent());
        return latest(job, kind).orElseThrow();
    }

    /** Returns the status of the answer. */
    private static int post(JenkinsRule jenkins, String user, Job<?, ?> job, String action) throws Exception {
        try (JenkinsRule.WebClient browser = browser(jenkins, user)) {
            URL url = new URL(
                    jenkins.getURL(),
                    job.getUrl() + "fixdetect/issue/" + issueOf(job).id() + "/" + action);
            return browser.getPage(browser.addCrumb(new WebRequest(url, HttpMethod.POST)))
                    .getWebResponse()
                    .getStatusCode();
        }
    }

    private static String page(JenkinsRule jenkins, String user, Job<?, ?> job, String below) throws Exception {
        try (JenkinsRule.WebClient browser = browser(jenkins, user)) {
            return browser.goTo(job.getUrl() + "fixdetect/issue/" + issueOf(job).id() + "/" + below, null)
                    .getWebResponse()
                    .getContentAsString();
        }
    }

    private static JenkinsRule.WebClient browser(JenkinsRule jenkins, String user) throws Exception {
        JenkinsRule.WebClient browser =
                jenkins.createWebClient().withJavaScriptEnabled(false).withThrowExceptionOnFailingStatusCode(false);
        return user.isEmpty() ? browser : browser.login(user);
    }

    @Test
    void aCommitsClaimIsVerifiedByItselfAndAFalseOneIsRefuted() throws Throwable {
        Shop shop = Shop.in(folder, Shop.pipeline(Shop.RERUNS, "fixDetect()"));
        controller.then(jenkins -> {
            WorkflowMultiBranchProject project = shop.project(jenkins);
            WorkflowJob main = project.getItem("main");
            shop.commit("Share the connection", Shop.POOL, "flaky");
            for (int build = 0; build < 4; build++) {
                Jobs.build(main);
            }
            String id = issueOf(main).id();
            assertThat(latest(main, Kind.VERIFY)).isEmpty();

            String hope = shop.commit("Wait longer\n\nFixes-Flake: " + id, Shop.POOL, "still flaky");
            Jobs.build(main);
            assertThat(awaitEnd(main, Kind.VERIFY).commit()).isEqualTo(hope);
            assertThat(issueOf(main).triage().latestVerification().orElseThrow().verdict())
                    .isEqualTo(Verification.Verdict.REFUTED);

            String fix = shop.commit("Lock the pool\n\nFixes-Flake: " + id, Shop.POOL, "locked");
            Jobs.build(main);
            Shop.await(() -> latest(main, Kind.VERIFY).orElseThrow().commit().equals(fix));
            assertThat(awaitEnd(main, Kind.VERIFY).result()).isEqualTo("Fix confirmed.");
            assertThat(issueOf(main).state()).isEqualTo(State.FIXED);
            assertThat(main.getNextBuildNumber()).isEqualTo(8);
            assertThat(page(jenkins, "", main, "")).contains("Started by the claim of a fix", "Fix confirmed");
            assertThat(page(jenkins, "", main, "reruns/log?kind=verify"))
                    .contains("with the fix: passed", "without the fix: failed");
            assertThat(jenkins.jenkins
                            .getWorkspaceFor(main)
                            .withSuffix("@fixdetect")
                            .exists())
                    .isFalse();
        });
    }

    @Test
    void findsTheCommitBehindOrdinaryBuildsAndAcrossARestart() throws Throwable {
        Shop shop = Shop.in(folder, "");
        List<String> culprit = new ArrayList<>();
        controller.then(jenkins -> {
            jenkins.jenkins.setNumExecutors(1);
            FreeStyleProject job = shop.freestyle(jenkins);
            Jobs.build(job, 2);
            shop.commit("Tidy", "src/shop/Tax.java", "");
            culprit.add(shop.commit("Round the total", Shop.CART, "broken"));
            shop.commit("Tidy more", "src/shop/Vat.java", "");
            Jobs.build(job);
            assertThat(page(jenkins, "", job, "")).contains("Find the commit").doesNotContain("Verify now");

            FreeStyleProject busy = jenkins.createFreeStyleProject("busy");
            busy.getBuildersList().add(new Shell("while [ -e " + shop.notes() + "/hold ]; do sleep 0.1; done"));
            FreeStyleProject later = jenkins.createFreeStyleProject("later");
            shop.hold();
            FreeStyleBuild first = busy.scheduleBuild2(0).waitForStart();
            assertThat(post(jenkins, "", job, "reruns/bisect")).isEqualTo(200);
            assertThat(post(jenkins, "", job, "reruns/bisect")).isEqualTo(200);
            assertThat(page(jenkins, "", job, "reruns/progress")).contains("It is in the queue");
            Shop.await(() -> Queue.getInstance().getBuildableItems().size() == 1);
            assertThat(later.scheduleBuild2(0)).isNotNull();
            Shop.await(() -> Queue.getInstance().getBuildableItems().size() == 2);
            first.doStop();
            shop.awaitHeld();

            assertThat(later.getLastSuccessfulBuild()).isNotNull();
            assertThat(page(jenkins, "", job, "reruns/progress")).contains("Searching");
            assertThat(jenkins.createWebClient()
                            .withJavaScriptEnabled(false)
                            .goTo("")
                            .asNormalizedText())
                    .contains("Search for the commit");

            Future<FreeStyleBuild> kept = later.scheduleBuild2(0);
            Shop.await(() -> Queue.getInstance().getBuildableItems().size() == 1);
            ExperimentQueue.GiveWay.asOf(Instant.now().plus(Duration.ofMinutes(3)));
            jenkins.assertBuildStatusSuccess(kept);
            assertThat(latest(job, Kind.BISECT).orElseThrow())
                    .matches(search -> search.timesPutBack() == 1 && !search.hasEnded());
            shop.hold();
            shop.awaitHeld();
        });
        controller.then(jenkins -> {
            FreeStyleProject job = jenkins.jenkins.getItemByFullName("shop", FreeStyleProject.class);
            shop.release();
            assertThat(awaitEnd(job, Kind.BISECT).result())
                    .startsWith("Introduced by " + culprit.get(0).substring(0, 10));
            assertThat(issueOf(job)
                            .causes()
                            .introduced()
                            .culprit()
                            .orElseThrow()
                            .name())
                    .isEqualTo(culprit.get(0));
        });
    }

    @Test
    void onlyThoseWhoMayBuildStartOneAndOnlyThoseWhoMayCancelStopIt() throws Throwable {
        Shop shop = Shop.in(folder, "");
        controller.then(jenkins -> {
            FreeStyleProject job = shop.freestyle(jenkins);
            shop.commit("Share the connection", Shop.POOL, "flaky");
            Jobs.build(job);
            shop.commit("Lock the pool", Shop.POOL, "locked");
            Jobs.build(job);
            jenkins.jenkins.setSecurityRealm(jenkins.createDummySecurityRealm());
            jenkins.jenkins.setAuthorizationStrategy(new MockAuthorizationStrategy()
                    .grant(Jenkins.READ)
                    .everywhere()
                    .toAuthenticated()
                    .grant(Item.READ)
                    .everywhere()
                    .to("reader", "claimer", "builder", "stopper")
                    .grant(Permissions.CLAIM)
                    .everywhere()
                    .to("claimer")
                    .grant(Item.BUILD)
                    .everywhere()
                    .to("builder")
                    .grant(Item.CANCEL)
                    .everywhere()
                    .to("stopper"));

            assertThat(page(jenkins, "reader", job, "")).doesNotContain("Verify now", "Find the commit");
            assertThat(post(jenkins, "reader", job, "reruns/verify")).isEqualTo(403);
            assertThat(post(jenkins, "claimer", job, "reruns/bisect")).isEqualTo(403);
            assertThat(post(jenkins, "claimer", job, "decide/claim?build=2")).isEqualTo(200);
            Shop.await(() -> latest(job, Kind.VERIFY).orElseThrow().claim().equals("2"));
            assertThat(latest(job, Kind.VERIFY).orElseThrow().result()).contains("may not start builds");
            assertThat(Queue.getInstance().getItems()).isEmpty();

            shop.hold();
            assertThat(post(jenkins, "builder", job, "reruns/verify")).isEqualTo(200);
            shop.awaitHeld();
            try (JenkinsRule.WebClient stranger = browser(jenkins, "stranger")) {
                assertThat(stranger.goTo("").asXml())
                        .doesNotContain("shop", issueOf(job).id());
                assertThat(stranger.goTo("computer/api/json?depth=3", null)
                                .getWebResponse()
                                .getContentAsString())
                        .doesNotContain("shop");
            }
            assertThat(post(jenkins, "builder", job, "reruns/cancel?kind=verify"))
                    .isEqualTo(403);
            assertThat(post(jenkins, "stopper", job, "reruns/cancel?kind=verify"))
                    .isEqualTo(200);
            assertThat(awaitEnd(job, Kind.VERIFY).result()).isEqualTo("It was cancelled.");
            assertThat(issueOf(job).triage().verifications()).isEmpty();

            shop.hold();
            assertThat(post(jenkins, "builder", job, "reruns/verify")).isEqualTo(200);
            shop.awaitHeld();
            job.delete();
            jenkins.waitUntilNoActivity();
            assertThat(job.getRootDir()).doesNotExist();
        });
    }

    @Test
    void aProjectInAFolderOfAShallowCloneIsVerifiedThere() throws Throwable {
        Shop shop = Shop.in(folder, "");
        Files.createDirectory(shop.repository().resolve("service"));
        shop.git("mv", "src", "test.sh", "service");
        shop.commit("Share the connection", "service/" + Shop.POOL, "flaky");
        controller.then(jenkins -> {
            WorkflowJob job = jenkins.createProject(WorkflowJob.class, "shop");
            String script = """
        properties([%s])
        node {
          checkout scmGit(branches: [[name: 'main']], userRemoteConfigs: [[url: 'file://%s']], extensions: [cloneOption(shallow: true, depth: 1)])
          dir('service') { sh 'sh test.sh || true'; %s; fixDetect rerun: true }
        }""".formatted(Shop.RERUNS, shop.repository(), Shop.JUNIT);
            Jobs.run(job, script);
            shop.commit("Lock the pool\n\nFixes-Flake: " + issueOf(job).id(), "service/" + Shop.POOL, "locked");
            Run<?, ?> fixed = Jobs.run(job, script);

            jenkins.assertLogContains("the clone is too shallow", fixed);
            assertThat(Jobs.read(fixed).changedFiles()).isEmpty();
            assertThat(awaitEnd(job, Kind.VERIFY).result()).isEqualTo("Fix confirmed.");
        });
    }
}
