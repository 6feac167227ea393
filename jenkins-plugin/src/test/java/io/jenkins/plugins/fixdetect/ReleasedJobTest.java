package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.FilePath;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Issue;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import java.io.File;
import java.util.List;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

/** Each folder of src/test/releases is a job of two builds as a release left it, less its logs. */
@WithJenkins
class ReleasedJobTest {
    @Test
    void theJobsOfEveryReleaseOpenWholeAndCarryOn(JenkinsRule jenkins) throws Exception {
        List<FilePath> releases = new FilePath(new File("src/test/releases")).listDirectories();
        assertThat(releases).isNotEmpty();
        for (FilePath release : releases) {
            release.copyRecursiveTo(jenkins.jenkins.getRootPath().child("jobs/" + release.getName()));
        }
        jenkins.jenkins.reload();

        for (FilePath release : releases) {
            check(jenkins, jenkins.jenkins.getItemByFullName(release.getName(), WorkflowJob.class));
        }
    }

    private static void check(JenkinsRule jenkins, WorkflowJob job) throws Exception {
        assertThat(job.getProperty(JobSettings.class).getVariantStages()).isEqualTo("linux");
        // Later releases have two more flakes, which a retry block and a gate's rerun showed, and a note.
        boolean first = job.getName().equals("0.1.0");
        for (Analysis analysis : List.of(Jobs.analysis(job), Jobs.analyzeFolder(job))) {
            assertThat(analysis.results().flaky()).isEqualTo(first ? 2 : 4);
            assertThat(analysis.issues())
                    .flatMap(Issue::variants)
                    .containsExactlyInAnyOrderElementsOf(
                            first ? List.of("linux", "windows") : List.of("linux", "windows", "mac"));
        }
        assertThat(Jobs.analysis(job).issues())
                .flatMap(issue -> issue.triage().notes())
                .hasSize(first ? 0 : 1);
        try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
            assertThat(browser.getPage(job).asNormalizedText()).contains("IOException in BTest.c");
            assertThat(browser.getPage(job.getBuildByNumber(2), "fixdetect/").asNormalizedText())
                    .contains("IOException in BTest.c");
        }

        jenkins.assertLogContains("known flaky", jenkins.buildAndAssertSuccess(job));
    }
}
