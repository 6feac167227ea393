package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static io.jenkins.plugins.fixdetect.Jobs.build;
import static io.jenkins.plugins.fixdetect.Jobs.commit;
import static io.jenkins.plugins.fixdetect.Jobs.git;
import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import hudson.model.Run;
import java.nio.file.Path;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class OwnersTest {
    private static final String TEST_FILE = "pool/src/test/java/shop/PoolTest.java";

    @Test
    void theyComeFromTheCommitOfTheWorkspaceAndLeaveNothingWithTheBuild(JenkinsRule jenkins, @TempDir Path workspace)
            throws Exception {
        git(workspace, "init", "-b", "main");
        commit(workspace, "Add a test", TEST_FILE, "");
        commit(workspace, "Own", ".github/CODEOWNERS", "/pool/ @pool\n* nobody");
        FreeStyleProject job = Jobs.freestyle(jenkins, "shop", "F.");
        job.setCustomWorkspace(workspace.toString());

        Run<?, ?> first = build(job);
        assertThat(analysis(job).issues().get(0).owners()).containsExactly("@pool");
        jenkins.assertLogContains("'nobody' is neither", first);
        assertThat(first.getRootDir().toPath().resolve("fixdetect/owners.gz")).doesNotExist();

        commit(workspace, "Take over", ".github/CODEOWNERS", "* @new");
        build(job);
        assertThat(analysis(job).issues().get(0).owners()).containsExactly("@new");
    }

    @Test
    void anAgentsFolderServesWithoutGitAndOneWithOnlyReportsChangesNothing(JenkinsRule jenkins) throws Exception {
        String agent = jenkins.createOnlineSlave().getNodeName();
        WorkflowJob job = jenkins.createProject(WorkflowJob.class, "shop");

        Jobs.run(
                job,
                "node('" + agent + "') { writeFile file: 'CODEOWNERS', text: '/pool/ @pool'; writeFile file: '"
                        + TEST_FILE + "', text: '';" + Jobs.publish('F') + "}");
        Jobs.run(job, "node('" + agent + "') { dir('reports') {" + Jobs.publish('F') + "} }");

        assertThat(analysis(job).issues().get(0).owners()).containsExactly("@pool");
    }
}
