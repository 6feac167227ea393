package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Node;
import hudson.model.Result;
import hudson.model.Run;
import io.jenkins.plugins.fixdetect.history.BuildRecord;
import io.jenkins.plugins.fixdetect.steps.FixDetectPublisher;
import java.nio.file.Path;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.job.WorkflowRun;
import org.jenkinsci.plugins.workflow.multibranch.WorkflowMultiBranchProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.JenkinsSessionExtension;

@Timeout(300)
class RerunGateTest {
    private static final String BLOCK = "fixDetectRerun(reports: 'reports/*.xml') { sh 'sh test.sh' }";

    @RegisterExtension
    private final JenkinsSessionExtension controller = new JenkinsSessionExtension();

    @TempDir
    private Path folder;

    @Test
    void aFlakePassesAfterARerunAndABreakIsStoppedOnceItsBaseHasPassed() throws Throwable {
        Shop shop = Shop.in(folder, Shop.pipeline("quietPeriod 0", BLOCK + "\nsh 'cat reports/shop.xml'"));
        controller.then(jenkins -> {
            jenkins.jenkins.setNumExecutors(0);
            Node agent = jenkins.createOnlineSlave();
            WorkflowMultiBranchProject project = shop.project(jenkins);
            WorkflowJob main = project.getItem("main");
            assertThat(shop.takeRuns()).containsExactly("0  cartpool");
            assertThat(agent.getRootPath().child("caches/fixdetect").exists()).isFalse();

            shop.commit("Share the connection", Shop.POOL, "flaky");
            Shop.index(jenkins, project);

            Run<?, ?> flaked = jenkins.assertBuildStatusSuccess(main.getLastBuild());
            assertThat(shop.takeRuns()).startsWith("0  cartflaky", "1 shop.PoolTest#drains cartflaky");
            jenkins.assertLogContains("<!-- run 0 -->", flaked);
            assertThat(BuildRecord.in(flaked.getRootDir().toPath())
                            .orElseThrow()
                            .getFailures())
                    .singleElement()
                    .matches(BuildRecord.Failure::passedOnRetry);
            assertThat(Jobs.analyzeFolder(main).issues().get(0).costs())
                    .isEqualTo(Jobs.analysis(main).issues().get(0).costs());

            shop.commit("Calm the pool", Shop.POOL, "calm");
            shop.git("checkout", "-b", "risky");
            shop.commit("Round the total", Shop.CART, "broken");
            shop.git("checkout", "main");

            Shop.index(jenkins, project);

            Run<?, ?> broke = jenkins.assertBuildStatus(
                    Result.FAILURE, project.getItem("risky").getLastBuild());
            assertThat(shop.takeRuns())
                    .contains(
                            "1 shop.CartTest#pays brokencalm",
                            "2 shop.CartTest#pays brokencalm",
                            "3 shop.CartTest#pays cartcalm");
            jenkins.assertLogContains("Gate failed", broke);
            assertThat(agent.getRootPath().list("**/fixdetect*/**", "caches/**,remoting/**"))
                    .isEmpty();
        });
    }

    @Test
    void aBuildGoesOnAfterARestartInARerunAndCanBeAbortedInOne() throws Throwable {
        Shop shop = Shop.in(folder, Shop.pipeline("quietPeriod 0", BLOCK));
        controller.then(jenkins -> {
            WorkflowJob main = shop.project(jenkins).getItem("main");
            shop.commit("Share the connection", Shop.POOL, "flaky");
            shop.hold();
            main.scheduleBuild2(0).waitForStart();
            shop.awaitHeld();
        });
        controller.then(jenkins -> {
            WorkflowJob main = jenkins.jenkins.getItemByFullName("shop/main", WorkflowJob.class);
            shop.release();
            jenkins.assertLogContains(
                    "1 passed on a retry",
                    jenkins.assertBuildStatusSuccess(jenkins.waitForCompletion(main.getLastBuild())));

            shop.commit("Round the total", Shop.CART, "broken");
            shop.hold();
            shop.takeRuns();
            WorkflowRun aborted = main.scheduleBuild2(0).waitForStart();
            shop.awaitHeld();
            aborted.doStop();
            jenkins.assertBuildStatus(Result.ABORTED, jenkins.waitForCompletion(aborted));
            assertThat(shop.takeRuns()).hasSize(2);
            assertThat(JenkinsRule.getLog(aborted)).doesNotContain("whyStopped", "java.lang.InterruptedException");
        });
    }

    @Test
    void aFreestyleJobAndAPipelineUseTheJobsCommand() throws Throwable {
        Shop shop = Shop.in(folder, "");
        controller.then(jenkins -> {
            FreeStyleProject job = shop.freestyle(jenkins);
            FixDetectPublisher gate = new FixDetectPublisher();
            gate.setFailOn("new");
            gate.setRerun(true);
            job.getPublishersList().add(gate);
            jenkins.configRoundtrip(job);
            jenkins.assertBuildStatusSuccess(Jobs.build(job));
            shop.commit("Share the connection", Shop.POOL, "flaky");
            jenkins.assertLogContains("1 passed on a retry", jenkins.assertBuildStatusSuccess(Jobs.build(job)));
            shop.commit("Round the total", Shop.CART, "broken");
            jenkins.assertLogContains("without the change", jenkins.assertBuildStatus(Result.FAILURE, Jobs.build(job)));

            WorkflowJob pipeline = jenkins.createProject(WorkflowJob.class, "pipeline");
            String tests = "node { git branch: 'main', url: '" + shop.repository() + "'; sh 'sh test.sh || true'; "
                    + Shop.JUNIT + "; %s }";
            jenkins.assertLogContains(
                    "the job must say how",
                    jenkins.assertBuildStatus(
                            Result.FAILURE, Jobs.run(pipeline, tests.formatted("fixDetect rerun: true"))));
            shop.takeRuns();
            Jobs.run(
                    pipeline,
                    "properties([fixDetectReruns(command: 'echo \"is $PRICE\"; sh test.sh', reports: 'reports')]); env.PRICE = '5$(id)';"
                            + tests.formatted("fixDetect rerun: true"));
            jenkins.assertLogContains("is 5$(id)", pipeline.getLastBuild());
        });
    }

    @Test
    void aGateLeavesAParallelBranchThatIsStillRerunningToItsOwnGate() throws Throwable {
        Shop shop = Shop.in(folder, "");
        shop.commit("Share the connection", Shop.POOL, "flaky");
        controller.then(jenkins -> {
            shop.hold();
            Run<?, ?> run = Jobs.run(jenkins.createProject(WorkflowJob.class, "shop"), """
        parallel slow: { node { git branch: 'main', url: '%1$s'; sh '! sh test.sh'; %2$s; %3$s } },
            quick: { node {
              sh 'until [ -e %4$s/held ]; do sleep 0.1; done'
              writeFile file: 'reports/own.xml', text: '<testsuite name="tax"><testcase classname="shop.TaxTest" name="adds"/></testsuite>'
              %2$s
              try { fixDetect failOn: 'new' } finally { sh 'rm %4$s/hold' }
            } }""".formatted(
                            shop.repository(), Shop.JUNIT, BLOCK, shop.notes()));

            jenkins.assertLogContains("1 passed on a retry", jenkins.assertBuildStatusSuccess(run));
        });
    }
}
