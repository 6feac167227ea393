package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static io.jenkins.plugins.fixdetect.Jobs.analyzeFolder;
import static io.jenkins.plugins.fixdetect.Jobs.publish;
import static io.jenkins.plugins.fixdetect.Jobs.run;
import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.Result;
import hudson.model.Run;
import io.fixdetect.FixDetector;
import io.fixdetect.model.Results;
import io.fixdetect.model.State;
import java.nio.file.Path;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class PipelineTest {
    private static final String GATE = "def s = fixDetect(failOn: 'new,reopened'); sleep time: 1, unit: 'MILLISECONDS';"
            + " echo \"flaky=${s.knownFlaky} first=${s.failures[0]?.test}\"";

    private JenkinsRule jenkins;
    private WorkflowJob job;

    @BeforeEach
    void createJob(JenkinsRule rule) throws Exception {
        jenkins = rule;
        job = jenkins.createProject(WorkflowJob.class, "shop");
    }

    private static String onNode(String steps) {
        return "node { " + steps + " }";
    }

    private static String inParallel(String linux, String windows) {
        return "parallel linux: { node { stage('Test') { " + linux + " } } }, windows: { node { " + windows + " } }";
    }

    @Test
    void theGateLetsAKnownFlakeThroughAndStopsAllElse() throws Exception {
        for (char outcome : new char[] {'r', '.', '.'}) {
            run(job, onNode(publish(outcome)));
        }

        Run<?, ?> flaked = jenkins.assertBuildStatusSuccess(run(job, onNode(publish('F') + GATE)));
        jenkins.assertLogContains("flaky=1 first=" + Jobs.TEST, flaked);
        assertThat(JenkinsRule.getLog(flaked))
                .containsOnlyOnce("known flaky. Not yours")
                .contains("Recorded, as judged above.");
        jenkins.assertLogContains(
                "Gate failed: 1 failure",
                jenkins.assertBuildStatus(Result.FAILURE, run(job, onNode(publish('N') + GATE))));
        jenkins.assertBuildStatus(
                Result.UNSTABLE, run(job, onNode(publish('N') + "fixDetect failOn: 'new', unstable: true")));
        jenkins.assertBuildStatusSuccess(run(job, onNode(publish('N') + "fixDetect failOn: 'reopened'")));
        jenkins.assertLogContains("missing or broken", jenkins.assertBuildStatus(Result.FAILURE, run(job, GATE)));
        jenkins.assertLogContains(
                "not on 'old'", jenkins.assertBuildStatus(Result.FAILURE, run(job, "fixDetect failOn: 'old'")));
        jenkins.assertBuildStatusSuccess(run(job, "fixDetect()"));
        // The gate cannot take back what junit has done to the result.
        jenkins.assertBuildStatus(
                Result.UNSTABLE, run(job, onNode(publish('F').replace("Unstable: true", "Unstable: false") + GATE)));
        assertThat(analysis(job).builds()).isEqualTo(11);
        assertThat(analysis(job).issues()).isEqualTo(analyzeFolder(job).issues());
    }

    @Test
    void aTestThatWasNotSelectedIsNotTakenToBeRemoved() throws Exception {
        run(job, onNode(publish('F')));
        String others = publish('.').replace("shop.PoolTest", "shop.OtherTest");
        for (int build = 0; build < 6; build++) {
            jenkins.assertBuildStatusSuccess(run(job, onNode(others + "fixDetect selected: true, failOn: 'new'")));
        }

        assertThat(analysis(job).issues()).singleElement().satisfies(issue -> {
            assertThat(issue.state()).isEqualTo(State.OPEN);
            assertThat(issue.cleanRuns()).isZero();
        });
        assertThat(analysis(job).issues()).isEqualTo(analyzeFolder(job).issues());
    }

    @Test
    void theSameTestInTwoBranchesIsNoRetryAndIsTwoVariantsOnceTheyAreNamed() throws Exception {
        run(job, inParallel(publish('.'), publish('F')));
        assertThat(analysis(job).results()).isEqualTo(new Results(1, 1, 0, 0));

        Run<?, ?> byArgument = run(
                job,
                inParallel(
                        publish('.') + "stage('Gate') { fixDetect variant: 'lin', failOn: 'new' }",
                        publish('F') + "fixDetect variant: 'win'"));
        jenkins.assertBuildStatusSuccess(byArgument);
        assertThat(analysis(job).results()).isEqualTo(new Results(4, 2, 0, 0));

        run(
                job,
                "properties([fixDetectOptions(variantStages: 'linux|windows')])\n"
                        + inParallel(publish('.'), publish('F')));
        assertThat(analysis(job).issues().get(0).variants()).containsExactly("win", "windows");
        assertThat(analysis(job).results().flaky()).isZero();

        try (JenkinsRule.WebClient browser = jenkins.createWebClient()) {
            jenkins.submit(browser.getPage(job, "fixdetect").getFormByName("importAgain"));
        }
        Jobs.importAll();
        assertThat(analysis(job).results()).isEqualTo(new Results(9, 3, 0, 0));
        assertThat(analysis(job).issues()).isEqualTo(analyzeFolder(job).issues());
    }

    @Test
    void aRetriedErrorIsFoundOnTheAgentAndNothingCountsTwice() throws Exception {
        String agent = "node('" + jenkins.createOnlineSlave().getNodeName() + "') { ";
        run(job, agent + publish('e') + " }");
        assertThat(analysis(job).results()).isEqualTo(new Results(1, 0, 1, 0));

        jenkins.assertBuildStatusSuccess(
                run(job, agent + publish('e') + "fixDetect testResults: '*.xml', failOn: 'new' }"));
        run(job, agent + publish('F') + "fixDetect testResults: '*.xml' }");

        assertThat(analysis(job).results()).isEqualTo(new Results(3, 1, 2, 0));
        assertThat(analysis(job).issues())
                .singleElement()
                .extracting(issue -> issue.failures())
                .isEqualTo(3L);
        assertThat(analysis(job).issues()).isEqualTo(analyzeFolder(job).issues());
        Run<?, ?> missing = run(job, agent + publish('.') + "fixDetect testResults: 'none/*.xml', failOn: 'new' }");
        jenkins.assertLogContains("no file matches", jenkins.assertBuildStatus(Result.FAILURE, missing));
    }

    @Test
    void theExportIsAStoreForTheCommandLine() throws Exception {
        jenkins.assertLogContains(
                "exported=false", run(job, onNode("echo \"exported=${fixDetectExport 'ci.db'}\";" + publish('F'))));

        jenkins.assertBuildStatusSuccess(run(job, onNode("fixDetectExport 'out/ci.db'")));
        jenkins.assertBuildStatus(Result.FAILURE, run(job, onNode("fixDetectExport '../ci.db'")));

        Path copy = Path.of(jenkins.jenkins.getWorkspaceFor(job).getRemote(), "out", "ci.db");
        assertThat(FixDetector.stored(copy).issues()).hasSize(1);
    }
}
