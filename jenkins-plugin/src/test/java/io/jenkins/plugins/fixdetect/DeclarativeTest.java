package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static io.jenkins.plugins.fixdetect.Jobs.analyzeFolder;
import static io.jenkins.plugins.fixdetect.Jobs.commit;
import static io.jenkins.plugins.fixdetect.Jobs.git;
import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.Queue;
import hudson.model.Result;
import hudson.model.Run;
import io.fixdetect.ingest.jenkins.StageVariants;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.model.Results;
import io.fixdetect.model.State;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.history.BuildRecord;
import io.jenkins.plugins.fixdetect.recording.Importer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jenkinsci.plugins.pipeline.modeldefinition.actions.RestartDeclarativePipelineAction;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class DeclarativeTest {
    private static final String GATE = "fixDetect failOn: 'new,reopened';";
    private static final String JUNIT =
            "junit testResults: '*.xml', skipMarkingBuildUnstable: true, skipPublishingChecks: true, allowEmptyResults: true;";

    private JenkinsRule jenkins;
    private WorkflowJob job;

    @BeforeEach
    void createJob(JenkinsRule rule) throws Exception {
        jenkins = rule;
        jenkins.jenkins.setNumExecutors(4);
        job = jenkins.createProject(WorkflowJob.class, "shop");
    }

    private static String pipeline(String stages, String rest) {
        return "n = 0; pipeline { agent any; stages { " + stages + " }; " + rest + " }";
    }

    private static String stage(String name, String directives, String steps) {
        return "stage('" + name + "') { " + directives + "\n steps { " + steps + " } };";
    }

    private static String always(String steps) {
        return "post { always { " + steps + " } }";
    }

    /** The report of one suite, whose classes have its name in theirs. */
    private static String write(String suite, char outcome) {
        return "writeFile file: '" + suite + ".xml', text: \""
                + Jobs.report(outcome).replace("Test'", suite + "Test'").replace("'shop'", "'" + suite + "'") + "\";";
    }

    private static String publish(String suite, char outcome) {
        return write(suite, outcome) + JUNIT.replace("*", suite);
    }

    private static String atFirstAndThen(String first, String later) {
        return "script { if (n++ == 0) { " + first + " } else { " + later + " } };";
    }

    private Run<?, ?> run(Result expected, String script) throws Exception {
        return jenkins.assertBuildStatus(expected, Jobs.run(job, script));
    }

    private void assertTheCommandLineAgrees() throws Exception {
        Jobs.importAll();
        assertThat(analyzeFolder(job).results()).isEqualTo(analysis(job).results());
        assertThat(analyzeFolder(job).issues()).isEqualTo(analysis(job).issues());
    }

    private static List<String> results(Run<?, ?> run) throws IOException {
        return Jobs.read(run).reports().stream()
                .flatMap(report -> report.runs().stream()
                        .filter(test -> test.test().name().equals("drains"))
                        .map(test -> (report.variant() + " " + report.shard()).strip() + ": " + test.result()))
                .toList();
    }

    @Test
    void aSkippedStageExcusesItsTestsOnlyIfItHasAnyAndWasLeftOutOnPurpose() throws Exception {
        String never = "when { expression { false } }";
        String end = "options { fixDetectOptions(keepBuilds: 100) }; " + always(JUNIT + GATE + "deleteDir()");
        String unit = stage("Unit", "", write("Unit", '.'));
        String slow = stage("Slow", "", write("Slow", 'r'));
        String deploy = stage("Deploy", "", "echo 'deployed'");
        run(Result.SUCCESS, pipeline(unit + slow + deploy, end));
        assertThat(JobSettings.of(job).getKeepBuilds()).isEqualTo(100);

        String lost = stage("Slow", "", "echo 'crashed'") + stage("Deploy", never, "echo 'deployed'");
        jenkins.assertLogContains("shop.PoolSlowTest#drains", run(Result.FAILURE, pipeline(unit + lost, end)));

        String skipped = stage("Slow", never, write("Slow", '.'));
        String broken = stage("Unit", "", write("Unit", '.') + "error 'no licence'");
        for (int build = 0; build < 5; build++) {
            run(Result.SUCCESS, pipeline(unit + skipped + deploy, end));
        }
        String crashed = stage("Unit", "", write("Unit", '.').replaceFirst("<testcase classname='shop.Cart.*?/>", ""));
        jenkins.assertLogContains(
                "shop.CartUnitTest#pays", run(Result.FAILURE, pipeline(crashed + skipped + deploy, end)));
        Run<?, ?> failed = run(Result.FAILURE, pipeline(broken + slow + deploy, end));
        jenkins.assertLogContains("Gate failed", failed);
        assertThat(Jobs.read(failed).reports()).noneMatch(Report::complete);
        assertThat(results(failed)).containsExactly("Declarative: Post Actions/fixDetect: PASSED");
        assertThat(analysis(job).issues()).extracting(Issue::state).containsExactly(State.OPEN);

        String refused = stage("Deploy", "", "error 'no access'");
        jenkins.assertLogContains("Gate passed", run(Result.FAILURE, pipeline(unit + slow + refused, end)));

        run(Result.SUCCESS, pipeline(stage("Unit", never, write("Unit", '.')) + skipped + deploy, end));
        run(Result.FAILURE, pipeline(stage("Unit", "", "echo 'crashed'") + skipped + deploy, end));
        run(Result.FAILURE, pipeline(stage("Renamed", "", "echo 'crashed'") + skipped + deploy, end));
        run(Result.SUCCESS, pipeline(slow + deploy, end.replace(GATE, "")));
        run(Result.SUCCESS, pipeline(skipped + deploy, end));
        assertTheCommandLineAgrees();
    }

    @Test
    void eachCellIsAVariantUnlessTheHistoryBeganWithThemJoined() throws Exception {
        String cells =
                "stage('All') { matrix { agent any; axes { axis { name 'OS'; values 'linux', 'mac' }; axis { name 'JDK'; values '17' } };"
                        + " stages { " + stage("Test", "", "script { if (OS == 'mac') { %s } else { %s } };" + GATE)
                        + " } } }";
        String flakeOnMac = pipeline(cells.formatted(publish("A", 'r'), publish("A", '.')), "");
        run(Result.SUCCESS, flakeOnMac);
        assertThat(analysis(job).issues().get(0).variants()).containsExactly("JDK=17,OS=mac");
        Run<?, ?> broken = run(Result.FAILURE, pipeline(cells.formatted(publish("A", 'N'), publish("A", '.')), ""));
        assertThat(JenkinsRule.getLog(broken))
                .containsOnlyOnce("[Fix Detection] Gate failed")
                .contains("Gate passed");
        assertTheCommandLineAgrees();

        // Release 0.1.0 left a history, and no note on cells.
        job = jenkins.createProject(WorkflowJob.class, "older");
        Jobs.run(job, "node { " + publish("A", 'r') + " }");
        Jobs.importAll();
        Files.delete(Jobs.store(job).resolveSibling(StageVariants.CELLS));
        jenkins.assertLogContains("'Import again' on its page", run(Result.SUCCESS, flakeOnMac));
        assertThat(analysis(job).results()).isEqualTo(new Results(2, 0, 2, 0));
        assertTheCommandLineAgrees();
        Importer.get().addFirst(job, true);
        assertTheCommandLineAgrees();
        assertThat(analysis(job).issues().get(0).variants()).contains("JDK=17,OS=mac");
    }

    @Test
    void aTestThatPassesInTheNextAttemptOfABlockHasPassedOnRetry() throws Exception {
        String twice = "options { retry(2) }";
        String breaksOnce = atFirstAndThen(publish("A", 'N'), publish("A", '.'));
        run(Result.SUCCESS, pipeline(stage("Test", twice, publish("A", '.') + GATE), ""));
        assertThat(results(run(Result.SUCCESS, pipeline(stage("Test", twice, breaksOnce + GATE), ""))))
                .containsExactly("Test/fixDetect: FLAKY");
        assertThat(results(run(Result.FAILURE, pipeline(stage("Test", twice, publish("A", 'F') + GATE), ""))))
                .containsExactly("Test/fixDetect: FAILED");
        String named = "fixDetect failOn: 'new', testResults: 'A.xml';";
        String noFileAtFirst = atFirstAndThen("deleteDir()", write("A", '.'));
        run(Result.SUCCESS, pipeline(stage("Test", twice, noFileAtFirst + named), ""));
        // The reruns of the first attempt must not bring its failure back.
        String reruns = "fixDetectRerun(reports: 'A.xml', maxRuns: 1) { " + write("A", 'N') + " }";
        assertThat(results(run(
                        Result.SUCCESS,
                        pipeline(
                                stage(
                                        "Test",
                                        twice,
                                        (breaksOnce + reruns).replace("shop.Pool.release", "shop.Lease.end")),
                                ""))))
                .containsExactly("Test/fixDetect: FLAKY");
        assertTheCommandLineAgrees();

        // The first gate of the second attempt comes before the failure has had its second chance.
        job = jenkins.createProject(WorkflowJob.class, "whole");
        String first = stage("First", "", publish("B", '.') + GATE);
        String last = stage("Last", "", publish("C", '.') + GATE);
        run(Result.SUCCESS, pipeline(first + stage("Test", "", publish("A", '.') + GATE) + last, twice));
        Run<?, ?> whole = run(
                Result.SUCCESS,
                pipeline(first + stage("Test", "", breaksOnce + GATE) + last, twice + ";" + always(GATE)));
        assertThat(results(whole))
                .containsExactly("First/fixDetect: PASSED", "Last/fixDetect: PASSED", "Test/fixDetect: FLAKY");
        assertTheCommandLineAgrees();

        // The gate of another branch comes between the attempts, and the first of them never reaches its own.
        job = jenkins.createProject(WorkflowJob.class, "parallel");
        String waits = publish("A", 'N') + "waitUntil { n++ > 0 && env.JUDGED != null }; error 'tests failed'";
        String retried = stage(
                "Flaky", twice, atFirstAndThen(waits, publish("A", '.')) + "fixDetect failOn: 'new', variant: 'x'");
        String steady = stage(
                "Steady",
                "",
                "script { waitUntil { n > 1 } };" + publish("B", '.') + GATE + "script { env.JUDGED = 'yes' }");
        assertThat(results(
                        run(Result.SUCCESS, pipeline("stage('Both') { parallel { " + retried + steady + " } }", ""))))
                .containsExactly("Both/Steady/fixDetect: PASSED", "x Both/Flaky/fixDetect: FLAKY");
        assertTheCommandLineAgrees();
    }

    @Test
    void aRestartFromAStageLosesNoTestAndBringsNoChange(@TempDir Path repository) throws Exception {
        String stages = stage("Unit", "", write("Unit", 'r'))
                + stage("Slow", "", write("Slow", '.'))
                + stage("Deploy", "", "echo 'deployed'");
        git(repository, "init", "-b", "main");
        commit(repository, "Start", "Jenkinsfile", pipeline(stages, always(JUNIT + GATE + "deleteDir()")));
        job = BranchTest.projectOf(jenkins, "project", repository).getItem("main");
        commit(repository, "Drain sooner", "src/Pool.java", "class Pool {}");
        Run<?, ?> first = jenkins.assertBuildStatusSuccess(Jobs.build(job));
        assertThat(Jobs.read(first).commits()).hasSize(1);

        for (String stage : List.of("Slow", "Deploy")) {
            Queue.Item item =
                    first.getAction(RestartDeclarativePipelineAction.class).run(stage);
            Run<?, ?> again = jenkins.assertBuildStatusSuccess(
                    Jobs.recorded((Run<?, ?>) item.getFuture().get()));
            assertThat(Jobs.read(again).commit()).isEqualTo(Jobs.read(first).commit());
            assertThat(Jobs.read(again).commits()).isEmpty();
            assertThat(BuildRecord.in(again.getRootDir().toPath()).orElseThrow().getMissing())
                    .isEmpty();
        }
        assertTheCommandLineAgrees();

        // A build from before the plugin has only its cause to tell.
        Files.delete(job.getBuildByNumber(3).getRootDir().toPath().resolve("fixdetect/selected"));
        assertThat(Jobs.read(job.getBuildByNumber(3)).reports()).isNotEmpty().allMatch(Report::selected);
    }
}
