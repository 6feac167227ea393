package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.FreeStyleProject;
import io.fixdetect.model.Build;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jenkins.plugins.git.AbstractGitSCMSource;
import jenkins.plugins.git.GitSCMSource;
import jenkins.scm.api.SCMHead;
import jenkins.scm.api.SCMRevisionAction;
import jenkins.scm.api.mixin.ChangeRequestSCMHead;
import jenkins.scm.api.mixin.ChangeRequestSCMRevision;
import org.jenkinsci.plugins.workflow.cps.CpsFlowDefinition;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
class PullRequestBaseTest {
    private static final class Request extends SCMHead implements ChangeRequestSCMHead {
        Request() {
            super("PR-1");
        }

        @Override
        public String getId() {
            return "1";
        }

        @Override
        public SCMHead getTarget() {
            return new SCMHead("main");
        }
    }

    /** As GitHub's branch source names what it builds. */
    private static final class Revision extends ChangeRequestSCMRevision<Request> {
        Revision(String target) {
            super(new Request(), new AbstractGitSCMSource.SCMRevisionImpl(new SCMHead("main"), target));
        }

        @Override
        public boolean equivalent(ChangeRequestSCMRevision<?> other) {
            return equals(other);
        }

        @Override
        protected int _hashCode() {
            return 1;
        }
    }

    @Test
    void aPullRequestWhoseTargetIsNotFetchedHasOnlyItsOwnChange(JenkinsRule jenkins, @TempDir Path folder)
            throws Exception {
        Shop shop = Shop.in(folder, "");
        FreeStyleProject main = shop.freestyle(jenkins);
        String recorded = shop.commit("Add the tax", "src/shop/Tax.java", "");
        Jobs.build(main);
        String target = shop.commit("No build has had this", Shop.POOL, "calm");
        shop.git("checkout", "-b", "request");
        shop.commit("Round the total", Shop.CART, "broken");
        WorkflowJob job = jenkins.createProject(WorkflowJob.class, "request");
        job.setDefinition(new CpsFlowDefinition("""
                properties([fixDetectOptions(referenceJob: 'shop'), %s])
                node {
                  sh 'git clone --single-branch --branch request %s . && ! sh test.sh'
                  %s
                  fixDetect rerun: true
                }""".formatted(Shop.RERUNS, shop.repository(), Shop.JUNIT), true));

        jenkins.assertBuildStatusSuccess(job.scheduleBuild2(
                0, new SCMRevisionAction(new GitSCMSource(shop.repository().toString()), new Revision(target))));
        jenkins.waitUntilNoActivity();
        Jobs.importAll();

        List<Build> builds = new ArrayList<>();
        new JobHistory(main).read(store -> store.export(builds::add));
        assertThat(builds.get(1).base()).contains(recorded);
        assertThat(builds.get(1).changedFiles()).contains(List.of(Shop.CART));
        assertThat(shop.takeRuns()).last().isEqualTo("3 shop.CartTest#pays cartcalm");
    }
}
