package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static io.jenkins.plugins.fixdetect.Jobs.analyzeFolder;
import static io.jenkins.plugins.fixdetect.Jobs.run;
import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Result;
import hudson.model.Run;
import io.fixdetect.model.Results;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

/** What the JUnit plugin's own copy of the reports would get wrong. */
@WithJenkins
class ReportsTest {
    private static final String GATE = "fixDetect failOn: 'new';";
    private static final String FAILURE = "<failure type='shop.Mismatch'>boom</failure>";

    private JenkinsRule jenkins;
    private WorkflowJob job;

    @BeforeEach
    void createJob(JenkinsRule rule) throws Exception {
        jenkins = rule;
        job = jenkins.createProject(WorkflowJob.class, "shop");
    }

    @Test
    void everyWayOfPublishingShowsARetriedError() throws Exception {
        FreeStyleProject freestyle = Jobs.freestyle(jenkins, "plain", "e");
        Jobs.build(freestyle);
        onNode(
                write("report.xml", Jobs.report('e')) + write("failsafe-summary.xml", "<failsafe-summary/>")
                        + "step([$class: 'JUnitResultArchiver', testResults: '*.xml']);" + GATE,
                Result.SUCCESS);

        assertThat(analysis(freestyle).results()).isEqualTo(new Results(1, 0, 1, 0));
        assertThat(analysis(job).results()).isEqualTo(new Results(1, 0, 1, 0));
    }

    @Test
    void suitesOfOneNameAreNoRetriesAndAnErrorOutsideTestsIsAFailure() throws Exception {
        onNode(
                write("py311.xml", suite("a.T", FAILURE))
                        + write("py312.xml", suite("a.T", ""))
                        + write("spec.xml", "<testsuite name='integration' tests='0' errors='1'/>")
                        + junit("*.xml")
                        + GATE,
                Result.FAILURE);

        assertThat(analysis(job).results()).isEqualTo(new Results(1, 2, 0, 0));
        assertThat(analysis(job).issues())
                .flatMap(issue -> issue.variants())
                .contains("py311")
                .doesNotContain("py312");
        assertThat(analysis(job).issues()).isEqualTo(analyzeFolder(job).issues());
    }

    @Test
    void aReportThatIsLeftInTheWorkspaceIsNoEvidenceAndItsTestsAreMissing() throws Exception {
        String gate = junit("*.xml") + GATE;
        onNode(
                write("a.xml", dated(1, suite("a.T", FAILURE))) + write("b.xml", suite("b.T", "")) + gate,
                Result.FAILURE);
        onNode(write("a.xml", dated(2, suite("a.T", ""))) + gate, Result.SUCCESS);
        Run<?, ?> stale = onNode(gate, Result.FAILURE);

        assertThat(analysis(job).issues().get(0).cleanRuns()).isOne();
        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
            assertThat(browser.getPage(stale, "fixdetect").asNormalizedText()).contains("1 missing test", "a.T#works");
        }
    }

    @Test
    void aGateMissesTheTestsBeforeItAndNotThoseOfLaterStages() throws Exception {
        String unit = "stage('Unit') {" + publish("a.T") + GATE + "};";
        String both = "parallel one: {" + publish("b.T") + "}, two: {" + publish("c.T") + "};";
        String later = publish("d.T");
        for (int build = 0; build < 2; build++) {
            onNode(unit + both + GATE + later, Result.SUCCESS);
        }

        jenkins.assertLogContains("c.T#works", onNode(unit + publish("b.T") + GATE + later, Result.FAILURE));
    }

    @Test
    void aTestKeepsTheNameAndTheSymptomThatImportedBuildsGaveIt() throws Exception {
        String steps = write("a.xml", suite("", FAILURE).replace("name=''>", "name='Root'>")) + junit("*.xml");
        GlobalSettings.get().setEnabled(false);
        onNode(steps, Result.SUCCESS);
        GlobalSettings.get().setEnabled(true);
        Jobs.importAll();
        onNode(steps, Result.SUCCESS);

        assertThat(analysis(job).issues())
                .singleElement()
                .satisfies(issue -> assertThat(issue.failures()).isEqualTo(2));
    }

    private Run<?, ?> onNode(String steps, Result expected) throws Exception {
        return jenkins.assertBuildStatus(expected, run(job, "node { " + steps + " }"));
    }

    private static String publish(String className) {
        return write(className + ".xml", suite(className, "")) + junit(className + ".xml");
    }

    private static String write(String file, String xml) {
        return "writeFile file: '" + file + "', text: \"" + xml + "\";";
    }

    private static String junit(String glob) {
        return "junit testResults: '" + glob + "', skipMarkingBuildUnstable: true, skipPublishingChecks: true;";
    }

    private static String suite(String name, String body) {
        return "<testsuite name='" + name + "'><testcase classname='" + name + "' name='works'>" + body
                + "</testcase></testsuite>";
    }

    private static String dated(int day, String suite) {
        return suite.replace("<testsuite ", "<testsuite hostname='ci' timestamp='2026-01-0" + day + "T10:00:00' ");
    }
}
