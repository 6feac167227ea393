package io.jenkins.plugins.fixdetect.recording;

import static io.jenkins.plugins.fixdetect.Jobs.publish;
import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.Run;
import hudson.tasks.junit.TestResultAction;
import io.fixdetect.ingest.format.JenkinsSuite;
import io.fixdetect.ingest.jenkins.JenkinsBuilds;
import io.fixdetect.model.Build;
import io.jenkins.plugins.fixdetect.Jobs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.Test;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class JUnitPluginSuitesTest {
    @Test
    void resultsFromOutsideTheFolderGiveTheSameBuild(JenkinsRule jenkins) throws Exception {
        WorkflowJob job = jenkins.createProject(WorkflowJob.class);
        Run<?, ?> run = Jobs.run(
                job,
                "properties([fixDetectOptions(variantStages: 'on (.*)')]); node { stage('on linux') { " + publish('r')
                        + " }; stage('on mac') { " + publish('N') + " } }");
        Build fromFolder = new BuildReader(job).read(1, warning -> {});
        List<JenkinsSuite> suites =
                JUnitPluginSuites.of(run.getAction(TestResultAction.class).getResult());
        Path folder = run.getRootDir().toPath();
        Files.delete(folder.resolve("junitResult.xml"));

        Build fromObjects = JenkinsBuilds.read(
                job.getRootDir().toPath(),
                folder,
                new JenkinsBuilds.Known(true, cell -> suites, step -> false),
                warning -> {});

        assertThat(fromObjects).isEqualTo(fromFolder);
        assertThat(fromFolder.reports()).extracting(report -> report.variant()).containsExactly("linux", "mac");
    }
}
