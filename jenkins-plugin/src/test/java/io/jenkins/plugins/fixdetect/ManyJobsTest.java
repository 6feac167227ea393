package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import com.cloudbees.hudson.plugins.folder.Folder;
import hudson.model.FreeStyleProject;
import hudson.model.Items;
import io.fixdetect.model.Decision;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.JobSummary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import jenkins.branch.BranchSource;
import jenkins.plugins.git.GitSCMSource;
import jenkins.plugins.git.traits.BranchDiscoveryTrait;
import org.htmlunit.html.DomNode;
import org.jenkinsci.plugins.workflow.multibranch.WorkflowMultiBranchProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.JenkinsSessionExtension;

class ManyJobsTest {
    @RegisterExtension
    private final JenkinsSessionExtension sessions = new JenkinsSessionExtension();

    @Test
    void aMultibranchProjectCountsByItsPrimaryBranch(@TempDir Path repository) throws Throwable {
        Jobs.git(repository, "init", "-b", "master");
        Jobs.commit(repository, "Fail", "Jenkinsfile", "node {" + Jobs.publish('F') + "}");
        sessions.then(jenkins -> {
            WorkflowMultiBranchProject project = jenkins.createProject(WorkflowMultiBranchProject.class, "shop");
            GitSCMSource source = new GitSCMSource(repository.toString());
            source.setTraits(List.of(new BranchDiscoveryTrait()));
            project.getSourcesList().add(new BranchSource(source));
            project.scheduleBuild2(0).getFuture().get();
            jenkins.waitUntilNoActivity();
            Jobs.importAll();
            Jobs.git(repository, "checkout", "-b", "main");
            project.scheduleBuild2(0).getFuture().get();
            jenkins.waitUntilNoActivity();
            Jobs.importAll();

            FreeStyleProject judged = Jobs.freestyle(jenkins, "judged", "N");
            Jobs.build(judged);
            new JobHistory(judged).publish();
            JobSettings settings = new JobSettings();
            settings.setReferenceJob("shop/main");
            judged.addProperty(settings);

            assertThat(JobSummary.of(judged)).as("it had a history of its own").isPresent();
            try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
                assertThat(browser.getPage(project).getElementById("fd-totals").asNormalizedText())
                        .contains("1 issue is still failing, in 1 job.");
                assertThat(browser.goTo("fixdetect/").querySelectorAll("#fd-jobs td:first-child"))
                        .map(DomNode::asNormalizedText)
                        .containsExactly("shop » main");
            }
        });
    }

    /** The stores are spoilt while Jenkins is down, so that whatever opens one meets a fault. */
    @Test
    void startUpAndTheTotalsOpenNoStore() throws Throwable {
        List<Path> stores = new ArrayList<>();
        sessions.then(jenkins -> {
            Folder team = jenkins.createProject(Folder.class, "team");
            for (String name : List.of("cart", "pool", "old")) {
                FreeStyleProject job = Items.move(Jobs.freestyle(jenkins, name, "F.Fr."), team);
                Jobs.build(job, 5);
                String id = Jobs.analysis(job).issues().get(0).id();
                new JobHistory(job).write(store -> store.decide(new Decision.Assign(id, "@acme/" + name)));
                new JobHistory(job).publish();
                stores.add(Jobs.store(job));
            }
            Jobs.importAll();
        });
        for (Path store : stores) {
            Files.writeString(store, "no database".repeat(100));
        }
        Files.copy(
                Path.of("src/test/releases/0.1.0/fixdetect/summary.json"),
                stores.get(2).resolveSibling("summary.json"),
                StandardCopyOption.REPLACE_EXISTING);
        List<String> faults = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger(ManyJobsTest.class.getPackageName());
        logger.setLevel(Level.ALL);
        Handler handler = new java.util.logging.StreamHandler() {
            @Override
            public synchronized void publish(LogRecord entry) {
                if (entry.getThrown() != null) {
                    faults.add(entry.getMessage());
                }
            }
        };
        logger.addHandler(handler);

        try {
            sessions.then(jenkins -> {
                Jobs.importAll();
                try (JenkinsRule.WebClient browser = jenkins.createWebClient().withJavaScriptEnabled(false)) {
                    for (String url : List.of("fixdetect/", "job/team/", "job/team/fixdetect/")) {
                        assertThat(browser.goTo(url).getBody().getTextContent())
                                .as(url)
                                .contains(
                                        "4 issues are still failing, in 3 jobs.",
                                        "flakes turned 4 of 10 builds red (40%), and failures cost 2 retries.",
                                        "leave out 1 job",
                                        "2 red builds and 1 retry in team » cart",
                                        "@acme/pool");
                    }
                    assertThat(browser.goTo("fixdetect/?owner=acme/pool").querySelectorAll("#fd-jobs tbody tr"))
                            .singleElement()
                            .satisfies(
                                    row -> assertThat(row.asNormalizedText()).contains("team » pool", "2 of 5 (40%)"));
                    assertThat(browser.goTo("job/team/job/cart/")
                                    .getElementById("fd-summary")
                                    .asNormalizedText())
                            .contains(
                                    "turned 2 of the last 5 builds red",
                                    "@acme/cart",
                                    "1 open issue",
                                    "2 red builds and 1 retry");
                    assertThat(browser.goTo("job/team/job/old/")
                                    .getElementById("fd-summary")
                                    .asNormalizedText())
                            .contains("2 issues are still failing", "IOException in BTest.c");
                    assertThat(faults).isEmpty();

                    assertThat(browser.goTo("job/team/job/cart/fixdetect/").getElementById("fd-problem"))
                            .as("a page that does open the store meets the fault")
                            .isNotNull();
                }
            });
        } finally {
            logger.removeHandler(handler);
            logger.setLevel(null);
        }
    }
}
