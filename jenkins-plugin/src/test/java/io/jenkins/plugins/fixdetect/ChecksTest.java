package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.checks.api.ChecksConclusion.FAILURE;
import static io.jenkins.plugins.checks.api.ChecksConclusion.NEUTRAL;
import static io.jenkins.plugins.checks.api.ChecksConclusion.SUCCESS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import hudson.Launcher;
import hudson.matrix.AxisList;
import hudson.matrix.MatrixProject;
import hudson.matrix.TextAxis;
import hudson.model.AbstractBuild;
import hudson.model.BuildListener;
import hudson.model.FreeStyleProject;
import hudson.model.Result;
import hudson.model.Run;
import hudson.tasks.Builder;
import hudson.tasks.junit.JUnitResultArchiver;
import hudson.tasks.junit.TestResultAction;
import io.jenkins.plugins.checks.api.ChecksAnnotation;
import io.jenkins.plugins.checks.api.ChecksConclusion;
import io.jenkins.plugins.checks.api.ChecksDetails;
import io.jenkins.plugins.checks.api.ChecksOutput;
import io.jenkins.plugins.checks.util.CapturingChecksPublisher;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.steps.FixDetectPublisher;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jenkinsci.plugins.workflow.actions.WarningAction;
import org.jenkinsci.plugins.workflow.graphanalysis.DepthFirstScanner;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.job.WorkflowRun;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.TestExtension;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class ChecksTest {
    private static final String GATE = "fixDetect failOn: 'new';";

    /** What the host would show: the latest check of each name. */
    private final Map<String, ChecksDetails> checks = new HashMap<>();

    private WorkflowJob job;

    @TestExtension
    public static final class Host extends CapturingChecksPublisher.Factory {}

    private static String junit(char outcome, String options) {
        return "writeFile file: 'report.xml', text: \"" + Jobs.report(outcome) + "\"; junit testResults: 'report.xml'"
                + options + ";";
    }

    /** As the manual has it. */
    private static String junit(char outcome) {
        return junit(outcome, ", skipMarkingBuildUnstable: true");
    }

    private static String stage(String name, String steps) {
        return "stage('" + name + "') {" + steps + "};";
    }

    private Map<String, ChecksConclusion> published() {
        List<ChecksDetails> all = new Host().getPublishedChecks();
        checks.clear();
        all.forEach(check -> checks.put(check.getName().orElseThrow(), check));
        all.clear();
        return checks.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, check -> check.getValue().getConclusion()));
    }

    private ChecksOutput output(String check) {
        return checks.get(check).getOutput().orElseThrow();
    }

    /** Each case is a new job that the first one judges, so that none changes what the next finds. */
    private Run<?, ?> branch(JenkinsRule jenkins, String script) throws Exception {
        WorkflowJob branch = jenkins.createProject(
                WorkflowJob.class, "case" + jenkins.jenkins.getItems().size());
        JobSettings settings = new JobSettings();
        settings.setReferenceJob(job.getName());
        branch.addProperty(settings);
        new Host().getPublishedChecks().clear();
        return Jobs.run(branch, script);
    }

    /** Counted in the build as it was saved. */
    private static long warnings(Run<?, ?> run) {
        ((WorkflowJob) run.getParent()).getLazyBuildMixIn()._getRuns().purgeCache();
        WorkflowRun saved = (WorkflowRun) run.getParent().getBuildByNumber(run.getNumber());
        return new DepthFirstScanner()
                .allNodes(saved.getExecution()).stream()
                        .filter(node -> node.getPersistentAction(WarningAction.class) != null)
                        .count();
    }

    private void teachAFlake(JenkinsRule jenkins) throws Exception {
        job = jenkins.createProject(WorkflowJob.class, "shop");
        for (char outcome : "F.F..".toCharArray()) {
            Jobs.run(
                    job,
                    "node { writeFile file: 'CODEOWNERS', text: '* @pool'; writeFile file: 'src/shop/PoolTest.java', text: '';"
                            + Jobs.publish(outcome) + "}");
        }
    }

    @Test
    void aGateIsACheckAndWhatItPassesIsNeitherRedNorYellow(JenkinsRule jenkins) throws Exception {
        teachAFlake(jenkins);

        Run<?, ?> flake = branch(
                jenkins,
                "pipeline { agent any; stages { stage('Test') { steps {" + junit('F') + "}; post { always {" + GATE
                        + "}; unstable { echo 'yellow' } } } } }");
        assertThat(published()).containsOnly(entry("Fix Detection / Test", SUCCESS), entry("Tests / Test", SUCCESS));
        assertThat(output("Tests / Test").getText().orElseThrow()).contains("PoolTest.drains", "pool is drained");
        assertThat(output("Fix Detection / Test").getSummary().orElseThrow()).contains("Gate passed", "known flaky");
        assertThat(warnings(flake)).isZero();
        assertThat(flake.getResult()).isEqualTo(Result.SUCCESS);
        assertThat(flake.getAction(TestResultAction.class).getFailCount()).isOne();
        jenkins.assertLogNotContains("yellow", flake);

        Run<?, ?> broken = branch(jenkins, "node {" + junit('N') + GATE + "}");
        assertThat(published()).containsOnly(entry("Fix Detection", FAILURE), entry("Tests", FAILURE));
        assertThat(output("Fix Detection").getChecksAnnotations())
                .singleElement()
                .satisfies(note -> {
                    assertThat(note.getPath()).contains("src/shop/PoolTest.java");
                    assertThat(note.getAnnotationLevel()).isEqualTo(ChecksAnnotation.ChecksAnnotationLevel.FAILURE);
                });
        assertThat(warnings(broken)).isOne();

        Run<?, ?> noGate = branch(jenkins, "node {" + junit('F') + "fixDetect() }");
        assertThat(published()).containsOnly(entry("Fix Detection", NEUTRAL), entry("Tests", FAILURE));
        assertThat(warnings(noGate)).isOne();

        Run<?, ?> unstable = branch(jenkins, "node {" + junit('F', "") + GATE + "}");
        assertThat(published()).containsOnly(entry("Fix Detection", SUCCESS), entry("Tests", FAILURE));
        assertThat(warnings(unstable)).as("junit has made the build unstable").isOne();

        branch(
                jenkins,
                "node {" + stage("A", "withChecks(name: 'Unit', includeStage: true) {" + junit('F') + "}")
                        + stage(
                                "B",
                                junit('F', ", skipMarkingBuildUnstable: true, checksName: 'Mine'") + "fixDetect();")
                        + stage("C", Jobs.publish('F')) + GATE + "}");
        assertThat(published())
                .containsOnly(
                        entry("Unit / A", SUCCESS),
                        entry("Mine", SUCCESS),
                        entry("Fix Detection / B", NEUTRAL),
                        entry("Fix Detection", SUCCESS));

        Jobs.run(
                jenkins.createProject(WorkflowJob.class, "lost"),
                "properties([fixDetectOptions(referenceJob: '@team <img src=x>')]);" + GATE);
        assertThat(published()).containsOnly(entry("Fix Detection", FAILURE));
        assertThat(output("Fix Detection").getSummary().orElseThrow()).contains("cannot decide", "`@team` `<img`");
    }

    @Test
    void eachCellOfADeclarativeMatrixHasItsOwnCheck(JenkinsRule jenkins) throws Exception {
        job = jenkins.createProject(WorkflowJob.class, "shop");
        String cells = "pipeline { agent none; stages { stage('All') { matrix { agent any;"
                + " axes { axis { name 'OS'; values 'linux', 'mac' } }; stages { stage('Test') { steps {"
                + " script { if (OS == 'mac') { %s } else { %s } }; fixDetect failOn: 'new', unstable: true } } } } } } }";
        for (char outcome : "F.F.".toCharArray()) {
            Jobs.run(job, cells.formatted(junit(outcome), junit('.')));
        }
        published();

        Jobs.run(job, cells.formatted(junit('F'), junit('N')));

        assertThat(published())
                .containsOnly(
                        entry("Fix Detection / All / Matrix - OS = 'mac' / Test", SUCCESS),
                        entry("Tests / All / Matrix - OS = 'mac' / Test", SUCCESS),
                        entry("Fix Detection / All / Matrix - OS = 'linux' / Test", FAILURE),
                        entry("Tests / All / Matrix - OS = 'linux' / Test", FAILURE));
    }

    @Test
    void noGateHidesAnotherFailure(JenkinsRule jenkins) throws Exception {
        teachAFlake(jenkins);
        String shared = ", skipMarkingBuildUnstable: true, checksName: 'All'";
        String lenient = "fixDetect failOn: 'reopened';";

        Run<?, ?> parallel = branch(
                jenkins,
                "def done = false; parallel a: { node {" + junit('N', shared)
                        + "try {" + GATE + "} finally { done = true } } }, b: { waitUntil { done }; node {"
                        + junit('F', shared) + lenient + "} }");
        assertThat(published())
                .containsOnly(
                        entry("Fix Detection / a", FAILURE),
                        entry("Fix Detection / b", SUCCESS),
                        entry("All", FAILURE));
        assertThat(warnings(parallel)).isOne();

        Run<?, ?> retried = branch(
                jenkins,
                "def tries = 0; node { retry(2) { if (tries++ == 0) {" + junit('N') + GATE + "} else {" + junit('F')
                        + lenient + "} } }");
        assertThat(retried.getResult()).isEqualTo(Result.SUCCESS);
        assertThat(published()).containsOnly(entry("Fix Detection", SUCCESS), entry("Tests", SUCCESS));
        assertThat(output("Fix Detection").getSummary().orElseThrow())
                .contains("Gate passed")
                .doesNotContain("Gate failed");

        Run<?, ?> variant = branch(
                jenkins,
                "node {" + stage("A", junit('N'))
                        + stage("B", junit('F') + "fixDetect failOn: 'reopened', variant: 'linux'") + "}");
        assertThat(published())
                .containsOnly(
                        entry("Tests / A", FAILURE),
                        entry("Tests / B", SUCCESS),
                        entry("Fix Detection / B / linux", SUCCESS));
        assertThat(warnings(variant)).isOne();

        branch(jenkins, "node { try { withChecks('Unit') {" + junit('F') + "error 'lint' } } finally {" + GATE + "} }");
        assertThat(published()).containsOnly(entry("Unit", FAILURE), entry("Fix Detection", SUCCESS));
    }

    @Test
    void aPublisherPassesItsTestsUnlessAnotherCellHasFailedThem(JenkinsRule jenkins) throws Exception {
        JUnitResultArchiver junit = Jobs.junit();
        junit.setSkipPublishingChecks(false);
        FixDetectPublisher gate = new FixDetectPublisher();
        gate.setFailOn("new");
        FreeStyleProject free = Jobs.freestyle(jenkins, "free", "F.F..FN");
        free.getPublishersList().replaceBy(List.of(junit, gate));

        Jobs.build(free, 6);
        assertThat(published()).containsOnly(entry("Fix Detection", SUCCESS), entry("Tests", SUCCESS));
        assertThat(output("Tests").getTitle()).contains("1 test failed, and the gate passed");
        Jobs.build(free);
        assertThat(published()).containsOnly(entry("Fix Detection", FAILURE), entry("Tests", FAILURE));

        MatrixProject matrix = jenkins.createProject(MatrixProject.class, "matrix");
        matrix.setAxes(new AxisList(new TextAxis("os", "a", "b")));
        matrix.setExecutionStrategy(new hudson.matrix.DefaultMatrixExecutionStrategyImpl(true, null, null, null));
        matrix.getBuildersList().add(new ByCell());
        matrix.getPublishersList().replaceBy(List.of(junit, gate));
        Jobs.build(matrix, 6);
        assertThat(published())
                .containsOnly(
                        entry("Fix Detection / os=a", FAILURE),
                        entry("Fix Detection / os=b", SUCCESS),
                        entry("Tests", FAILURE));
    }

    /** In the sixth build, the first cell breaks and the second flakes. */
    public static final class ByCell extends Builder {
        @Override
        public boolean perform(AbstractBuild<?, ?> build, Launcher launcher, BuildListener listener)
                throws IOException, InterruptedException {
            return new Jobs.Outcomes(build.getParent().getName().equals("os=a") ? ".....N" : "F.F..F")
                    .perform(build, launcher, listener);
        }
    }
}
