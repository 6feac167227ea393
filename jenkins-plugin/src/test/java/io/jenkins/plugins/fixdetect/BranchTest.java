package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static io.jenkins.plugins.fixdetect.Jobs.build;
import static io.jenkins.plugins.fixdetect.Jobs.commit;
import static io.jenkins.plugins.fixdetect.Jobs.git;
import static io.jenkins.plugins.fixdetect.Jobs.publish;
import static org.assertj.core.api.Assertions.assertThat;

import com.cloudbees.hudson.plugins.folder.computed.DefaultOrphanedItemStrategy;
import hudson.model.FreeStyleProject;
import hudson.model.Item;
import hudson.model.Result;
import hudson.model.Run;
import hudson.plugins.git.BranchSpec;
import hudson.plugins.git.GitSCM;
import io.fixdetect.model.Build;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Suspect;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jenkins.branch.BranchSource;
import jenkins.model.Jenkins;
import jenkins.plugins.git.GitSCMSource;
import jenkins.plugins.git.traits.BranchDiscoveryTrait;
import jenkins.scm.api.metadata.PrimaryInstanceMetadataAction;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.multibranch.WorkflowMultiBranchProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.MockAuthorizationStrategy;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class BranchTest {
    private static String jenkinsfile(char outcome) {
        return "node { checkout scm; " + publish(outcome) + " fixDetect failOn: 'new' }";
    }

    @Test
    void aBranchIsJudgedByThePrimaryBranchWhoseCommitsAreTheSuspects(JenkinsRule jenkins, @TempDir Path repository)
            throws Exception {
        git(repository, "init", "-b", "develop");
        commit(repository, "Start", "Jenkinsfile", jenkinsfile('.'));
        WorkflowMultiBranchProject project = projectOf(jenkins, repository);
        WorkflowJob primary = project.getItem("develop");
        commit(repository, "Drain sooner", "src/shop/Pool.java", "class Pool {}");
        commit(repository, "Flake", "Jenkinsfile", jenkinsfile('r'));
        index(jenkins, project);

        git(repository, "checkout", "-b", "master");
        commit(repository, "Fail as usual", "Jenkinsfile", jenkinsfile('F'));
        git(repository, "checkout", "-b", "risky");
        commit(repository, "Break", "Jenkinsfile", jenkinsfile('N'));
        git(repository, "checkout", "develop");
        index(jenkins, project);

        jenkins.assertLogContains(
                "known flaky",
                jenkins.assertBuildStatusSuccess(project.getItem("master").getLastBuild()));
        jenkins.assertLogContains(
                "new in this branch",
                jenkins.assertBuildStatus(
                        Result.FAILURE, project.getItem("risky").getLastBuild()));
        assertThat(new JobHistory(project.getItem("risky")).exists()).isFalse();
        assertThat(analysis(primary).mainBuilds()).isEqualTo(2);
        assertThat(analysis(primary).issues()).hasSize(1);
        Suspect suspect = analysis(primary)
                .issues()
                .get(0)
                .causes()
                .introduced()
                .commits()
                .get(0);
        assertThat(suspect.commit().subject()).isEqualTo("Drain sooner");
        assertThat(suspect.commit().author()).isEqualTo("Zoe");
        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
            assertThat(browser.getPage(primary, "fixdetect").asNormalizedText())
                    .contains("risky #1", "new in this branch");
            assertThat(browser.getPage(project.getItem("master"), "fixdetect").asNormalizedText())
                    .contains("develop", "known flaky");
        }
    }

    @Test
    void theHistoryFollowsTheDefaultBranchHoweverThatChanges(JenkinsRule jenkins, @TempDir Path repository)
            throws Exception {
        git(repository, "init", "-b", "develop");
        commit(repository, "Start", "Jenkinsfile", jenkinsfile('r'));
        WorkflowMultiBranchProject project = projectOf(jenkins, repository);
        build(project.getItem("develop"), 2);
        String issue = analysis(project.getItem("develop")).issues().get(0).id();
        new JobHistory(project.getItem("develop")).write(store -> store.decide(new Decision.Assign(issue, "zoe")));

        // The dead job is kept, with its mark, and comes first by name.
        project.setOrphanedItemStrategy(new DefaultOrphanedItemStrategy(false, -1, -1));
        git(repository, "branch", "-m", "main");
        assertTakenOver(jenkins, project, "main", 4);
        assertThat(project.getItem("develop").getAction(PrimaryInstanceMetadataAction.class))
                .isNotNull();

        project.setOrphanedItemStrategy(new DefaultOrphanedItemStrategy(true, -1, -1));
        git(repository, "branch", "-m", "stable");
        assertTakenOver(jenkins, project, "stable", 5);
        assertThat(project.getItems()).hasSize(1);

        // The former default branch lives on.
        git(repository, "checkout", "-b", "next");
        assertTakenOver(jenkins, project, "next", 6);

        // Its job is deleted before the new one exists.
        git(repository, "checkout", "--detach");
        git(repository, "branch", "-D", "next", "stable");
        index(jenkins, project);
        assertThat(project.getItems()).isEmpty();
        git(repository, "checkout", "-b", "trunk");
        assertTakenOver(jenkins, project, "trunk", 7);
    }

    /** The new job's first build may start before it is known as the default branch, so it may count as either. */
    private static void assertTakenOver(
            JenkinsRule jenkins, WorkflowMultiBranchProject project, String name, int builds) throws Exception {
        index(jenkins, project);
        WorkflowJob heir = project.getItem(name);
        Run<?, ?> run = jenkins.assertBuildStatusSuccess(build(heir));

        for (WorkflowJob branch : project.getItems()) {
            assertThat(TrackedJobs.referenceOf(branch)).isEqualTo(heir);
        }
        assertThat(analysis(heir).mainBuilds()).isGreaterThanOrEqualTo(builds);
        assertThat(analysis(heir).issues()).singleElement().satisfies(issue -> {
            assertThat(issue.triage().assignee()).contains("zoe");
            assertThat(issue.lastFailedBuild()).isEqualTo(run.getId());
            assertThat(issue.failures()).isEqualTo(analysis(heir).mainBuilds());
        });
    }

    @Test
    void aTestWhoseCheckIsCommentedOutIsNotFixed(JenkinsRule jenkins, @TempDir Path repository) throws Exception {
        String path = "test/shop/PoolTest.java";
        String source =
                "class PoolTest {\n  @Test\n  void drains() {\n    pool.drain();\n    assertEquals(0, pool.size());\n  }\n}\n";
        git(repository, "init", "-b", "main");
        commit(repository, "Add a test", path, source);
        commit(repository, "Start", "Jenkinsfile", jenkinsfile('F'));
        WorkflowMultiBranchProject project = projectOf(jenkins, repository);
        WorkflowJob main = project.getItem("main");
        commit(repository, "Calm the test", path, source.replace("assertEquals", "// assertEquals"));
        commit(repository, "Pass", "Jenkinsfile", jenkinsfile('.'));
        index(jenkins, project);

        Issue issue = analysis(main).issues().get(0);
        assertThat(issue.fixEvidence().weakening().orElseThrow().lines())
                .anyMatch(line -> line.contains("assertEquals(0, pool.size())"));
        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
            assertThat(browser.getPage(main, "fixdetect/issue/" + issue.id()).asNormalizedText())
                    .contains("assertEquals(0, pool.size())");
        }
    }

    @Test
    void aBranchMayDeleteATestButNotLoseOne(JenkinsRule jenkins, @TempDir Path repository) throws Exception {
        String withoutCart = jenkinsfile('.').replace("<testcase classname='shop.CartTest' name='pays'/>", "");
        git(repository, "init", "-b", "main");
        commit(repository, "Add a test", "test/shop/CartTest.java", "class CartTest {}");
        commit(repository, "Start", "Jenkinsfile", jenkinsfile('.'));
        WorkflowMultiBranchProject project = projectOf(jenkins, repository);

        git(repository, "checkout", "-b", "loses");
        commit(repository, "Stop early", "Jenkinsfile", withoutCart);
        git(repository, "checkout", "-b", "deletes");
        git(repository, "rm", "test/shop/CartTest.java");
        git(repository, "commit", "-m", "Delete the test");
        git(repository, "checkout", "main");
        index(jenkins, project);

        jenkins.assertBuildStatusSuccess(project.getItem("deletes").getLastBuild());
        jenkins.assertLogContains(
                "shop.CartTest#pays",
                jenkins.assertBuildStatus(
                        Result.FAILURE, project.getItem("loses").getLastBuild()));
    }

    @Test
    void aBranchIsNotStoppedByABreakThatItsBaseHas(JenkinsRule jenkins, @TempDir Path repository) throws Exception {
        git(repository, "init", "-b", "main");
        commit(repository, "Start", "Jenkinsfile", jenkinsfile('.'));
        git(repository, "branch", "older");
        WorkflowMultiBranchProject project = projectOf(jenkins, repository);
        commit(repository, "Lose the lease", "Jenkinsfile", jenkinsfile('N'));
        index(jenkins, project);

        git(repository, "checkout", "-b", "inherits");
        commit(repository, "Add an invoice", "src/Invoice.java", "class Invoice {}");
        git(repository, "checkout", "older");
        commit(repository, "Break it too", "Jenkinsfile", jenkinsfile('N'));
        git(repository, "checkout", "main");
        index(jenkins, project);

        Run<?, ?> inherits =
                jenkins.assertBuildStatusSuccess(project.getItem("inherits").getLastBuild());
        jenkins.assertLogContains("already broken on main", inherits);
        jenkins.assertBuildStatus(Result.FAILURE, project.getItem("older").getLastBuild());
        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
            assertThat(browser.getPage(inherits, "fixdetect").asNormalizedText())
                    .contains("Not yours", "Lose the lease");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theBranchesThatOneJobBuildsCountOneByOneAndHaveTheirBase(
            boolean ownHistory, JenkinsRule jenkins, @TempDir Path repository) throws Exception {
        GitSCM.ALLOW_LOCAL_CHECKOUT = true;
        git(repository, "init", "-b", "main");
        commit(repository, "Start", "README", "Shop");
        FreeStyleProject main = Jobs.freestyle(jenkins, "shop", ".r.");
        FreeStyleProject side = ownHistory ? main : Jobs.freestyle(jenkins, "requests", "r.");
        if (!ownHistory) {
            JobSettings settings = new JobSettings();
            settings.setReferenceJob("shop");
            side.addProperty(settings);
            allow(main, "requests");
        }

        for (String branch : List.of("main", "PR-1", "PR-2")) {
            git(repository, "checkout", "-B", branch, "main");
            commit(repository, "Change", branch + ".c", "");
            FreeStyleProject job = branch.equals("main") ? main : side;
            job.setScm(new GitSCM(
                    GitSCM.createRepoList(repository.toString(), null),
                    List.of(new BranchSpec("*/" + branch)),
                    null,
                    null,
                    List.of()));
            build(job);
        }

        List<Build> builds = new ArrayList<>();
        new JobHistory(main).read(store -> store.export(builds::add));
        assertThat(analysis(main).branches()).hasSize(2);
        assertThat(builds.get(2).base()).isPresent().isEqualTo(builds.get(0).commit());
        assertThat(builds.get(2).changedFiles()).contains(List.of("PR-2.c"));
    }

    @Test
    void aJobNeedsTheConsentOfItsReferenceToWriteOrExport(JenkinsRule jenkins) throws Exception {
        FreeStyleProject main = Jobs.freestyle(jenkins, "shop", "F");
        build(main);
        WorkflowJob other = jenkins.createProject(WorkflowJob.class, "other");
        String script = "properties([fixDetectOptions(referenceJob: 'shop', allowedJobs: '.*')]); node { "
                + publish('.') + " fixDetectExport 'ci.db' }";
        jenkins.jenkins.setSecurityRealm(jenkins.createDummySecurityRealm());
        jenkins.jenkins.setAuthorizationStrategy(new MockAuthorizationStrategy()
                .grant(Jenkins.READ, Item.READ)
                .everywhere()
                .toAuthenticated()
                .grant(Item.CONFIGURE)
                .onItems(other)
                .toAuthenticated());

        jenkins.assertLogContains(
                "does not have other among its allowedJobs",
                jenkins.assertBuildStatus(Result.FAILURE, Jobs.run(other, script)));
        assertThat(analysis(main).builds()).isOne();

        allow(main, "other");
        jenkins.assertBuildStatusSuccess(Jobs.run(other, script));
    }

    private static void allow(FreeStyleProject job, String others) throws Exception {
        JobSettings settings = new JobSettings();
        settings.setAllowedJobs(others);
        job.addProperty(settings);
    }

    private static WorkflowMultiBranchProject projectOf(JenkinsRule jenkins, Path repository) throws Exception {
        return projectOf(jenkins, "shop", repository);
    }

    static WorkflowMultiBranchProject projectOf(JenkinsRule jenkins, String name, Path repository) throws Exception {
        GitSCM.ALLOW_LOCAL_CHECKOUT = true;
        jenkins.jenkins.setQuietPeriod(0);
        WorkflowMultiBranchProject project = jenkins.createProject(WorkflowMultiBranchProject.class, name);
        GitSCMSource source = new GitSCMSource(repository.toString());
        source.setTraits(List.of(new BranchDiscoveryTrait()));
        project.getSourcesList().add(new BranchSource(source));
        index(jenkins, project);
        return project;
    }

    private static void index(JenkinsRule jenkins, WorkflowMultiBranchProject project) throws Exception {
        project.scheduleBuild2(0).getFuture().get();
        jenkins.waitUntilNoActivity();
        Jobs.importAll();
    }

    @Test
    void eachOfAJobAndItsReferenceShowsNothingOfTheOtherWithoutThePermissionToReadIt(JenkinsRule jenkins)
            throws Exception {
        FreeStyleProject main = Jobs.freestyle(jenkins, "trunk-job", "r.");
        FreeStyleProject side = Jobs.freestyle(jenkins, "pull-requests", "F");
        JobSettings settings = new JobSettings();
        settings.setReferenceJob("trunk-job");
        side.addProperty(settings);
        allow(main, "pull-.*");
        build(main, 2);
        Run<?, ?> run = build(side);
        jenkins.jenkins.setSecurityRealm(jenkins.createDummySecurityRealm());
        jenkins.jenkins.setAuthorizationStrategy(new MockAuthorizationStrategy()
                .grant(Jenkins.READ)
                .everywhere()
                .toAuthenticated()
                .grant(Item.READ)
                .onItems(side)
                .to("side", "both")
                .grant(Item.READ)
                .onItems(main)
                .to("main", "both"));

        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
            browser.login("both");
            assertThat(browser.getPage(run).asNormalizedText()).contains("1 known flaky failure");
            assertThat(browser.getPage(run, "testReport").asNormalizedText()).contains("known flaky");
            assertThat(browser.getPage(main, "fixdetect").asNormalizedText()).contains("pull-requests #1");

            browser.login("side");
            for (String page : List.of("1", "1/testReport", "fixdetect")) {
                assertThat(browser.getPage(side, page).asXml()).doesNotContain("known flaky", "trunk-job");
            }
            browser.assertFails(side.getUrl() + "fixdetect/api/json", 403);
            browser.assertFails(run.getUrl() + "fixdetect/api/json", 404);
            browser.assertFails(main.getUrl() + "fixdetect/api/json", 404);
            assertThat(browser.goTo("fixdetect/").asXml()).doesNotContain("trunk-job");

            browser.login("main");
            assertThat(browser.getPage(main, "fixdetect").asXml()).doesNotContain("pull-requests");
            assertThat(browser.goTo(main.getUrl() + "fixdetect/api/json", "application/json")
                            .getWebResponse()
                            .getContentAsString())
                    .doesNotContain("pull-requests");
        }
    }
}
