package io.jenkins.plugins.fixdetect;

import static io.jenkins.plugins.fixdetect.Jobs.analysis;
import static io.jenkins.plugins.fixdetect.Jobs.analyzeFolder;
import static io.jenkins.plugins.fixdetect.Jobs.build;
import static io.jenkins.plugins.fixdetect.Jobs.importAll;
import static io.jenkins.plugins.fixdetect.Jobs.publish;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.cloudbees.hudson.plugins.folder.Folder;
import hudson.FilePath;
import hudson.model.FreeStyleProject;
import hudson.model.Items;
import hudson.model.Job;
import hudson.model.Result;
import hudson.model.Run;
import io.fixdetect.StoredDetector;
import io.fixdetect.ingest.InputException;
import io.fixdetect.model.Build;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Results;
import io.jenkins.plugins.fixdetect.config.GlobalSettings;
import io.jenkins.plugins.fixdetect.config.JobSettings;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import io.jenkins.plugins.fixdetect.recording.RecordingStatus;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.jenkinsci.plugins.workflow.cps.CpsFlowDefinition;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.job.WorkflowRun;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.function.Executable;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.JenkinsSessionExtension;

/** Jenkins restarts, jobs move and builds overtake each other while the plugin is at work. */
class InterruptionsTest {
    private static final String WAIT = "waitUntil(quiet: true) { currentBuild.description != null };";
    private static final int OLD_BUILDS = 40;

    @RegisterExtension
    private final JenkinsSessionExtension sessions = new JenkinsSessionExtension();

    /** A job with builds that are not imported yet, copied from two real ones. */
    private static FreeStyleProject withOldBuilds(JenkinsRule jenkins, String name) throws Exception {
        GlobalSettings.get().setExcludedJobs(name);
        FreeStyleProject job = Jobs.freestyle(jenkins, name, "F.");
        build(job, 2);
        FilePath builds = new FilePath(job.getBuildDir());
        for (int number = 3; number <= OLD_BUILDS; number++) {
            builds.child(number % 3 == 0 ? "1" : "2").copyRecursiveTo(builds.child(Integer.toString(number)));
        }
        job.updateNextBuildNumber(OLD_BUILDS + 1);
        return job;
    }

    private static void startImport(Job<?, ?> job) throws InterruptedException {
        GlobalSettings.get().setExcludedJobs("");
        while (!new JobHistory(job).exists()) {
            Thread.sleep(5);
        }
    }

    private static void assertWhole(Job<?, ?> job, int builds) throws Exception {
        importAll();
        assertThat(RecordingStatus.of(job).getProblem()).isEmpty();
        assertThat(analysis(job).builds()).isEqualTo(builds);
        assertThat(analysis(job).results()).isEqualTo(analyzeFolder(job).results());
        assertThat(analysis(job).issues())
                .extracting(Issue::timeline)
                .isEqualTo(analyzeFolder(job).issues().stream()
                        .map(Issue::timeline)
                        .toList());
    }

    private static WorkflowRun startAndHold(JenkinsRule jenkins, WorkflowJob job, String before, String after)
            throws Exception {
        job.setDefinition(new CpsFlowDefinition("node { " + before + " echo 'held'; " + WAIT + after + " }", true));
        return jenkins.waitForMessage("held", job.scheduleBuild2(0).waitForStart());
    }

    private static Run<?, ?> release(Run<?, ?> run) throws Exception {
        run.setDescription("released");
        return Jobs.recorded(run);
    }

    @Test
    void aBuildAndAnImportGoOnAfterARestart() throws Throwable {
        sessions.then(InterruptionsTest::beginABuildAndAnImport);
        sessions.then(InterruptionsTest::finishThem);
    }

    private static void beginABuildAndAnImport(JenkinsRule jenkins) throws Exception {
        WorkflowJob pipeline = jenkins.createProject(WorkflowJob.class, "pipeline");
        Jobs.run(pipeline, "node { " + publish('.') + " }");
        startAndHold(
                jenkins,
                pipeline,
                "def n = 0; retry(2) { if (n++ == 0) { " + publish('N') + " } else {",
                publish('.') + " }; fixDetect failOn: 'new' }");
        startImport(withOldBuilds(jenkins, "shop"));
    }

    private static void finishThem(JenkinsRule jenkins) throws Exception {
        assertWhole(jenkins.jenkins.getItemByFullName("shop", Job.class), OLD_BUILDS);
        WorkflowJob pipeline = jenkins.jenkins.getItemByFullName("pipeline", WorkflowJob.class);
        assertThat(analysis(pipeline).builds()).isOne();
        jenkins.assertBuildStatusSuccess(release(pipeline.getLastBuild()));
        assertWhole(pipeline, 2);
        assertThat(analysis(pipeline).results()).isEqualTo(new Results(3, 0, 1, 0));
    }

    @Test
    void aJobMayMoveOrGoAtAnyMomentAndBuildsMayOvertakeEachOther() throws Throwable {
        sessions.then(jenkins -> {
            moveAndDeleteJobs(jenkins);
            overtakeABuild(jenkins);
        });
    }

    private static void moveAndDeleteJobs(JenkinsRule jenkins) throws Exception {
        Path jobs = jenkins.jenkins.getRootDir().toPath().resolve("jobs");
        Folder team = jenkins.createProject(Folder.class, "team");
        FreeStyleProject job = withOldBuilds(jenkins, "shop");
        startImport(job);
        for (int round = 0; round < 10; round++) {
            job.renameTo("shop" + round);
            Items.move(job, team);
            team.renameTo("team" + round);
            Items.move(job, jenkins.jenkins);
            Thread.sleep(30);
        }
        assertWhole(job, OLD_BUILDS);

        // The worst moment is when the store's path is known, and the store not yet open.
        FreeStyleProject side = jenkins.createFreeStyleProject("side");
        JobSettings settings = new JobSettings();
        settings.setReferenceJob(job.getName());
        side.addProperty(settings);
        Build next = Build.builder("99", 99)
                .reports(Jobs.read(job.getFirstBuild()).reports())
                .build();
        new JobHistory(job)
                .write(store -> after(() -> job.renameTo("store"), store).record(next));
        assertThat(analysis(job).builds()).isEqualTo(OLD_BUILDS + 1);
        assertThat(TrackedJobs.referenceOf(side)).isEqualTo(job);

        // Or when a transaction has written a part, and its journal moves along.
        Build last = Build.builder("100", 100).reports(next.reports()).build();
        new JobHistory(job).write(store -> {
            try {
                return store.importFrom(builds -> {
                    builds.accept(last);
                    assertDoesNotThrow(() -> job.renameTo("market"));
                });
            } catch (InputException e) {
                throw new UncheckedIOException(e);
            }
        });
        assertThat(analysis(job).builds()).isEqualTo(OLD_BUILDS + 2);
        importAll();
        assertThatThrownBy(() -> new JobHistory(job)
                        .write(store -> after(job::delete, store).record(next)))
                .hasMessage("market has been deleted");

        FreeStyleProject doomed = withOldBuilds(jenkins, "doomed");
        startImport(doomed);
        doomed.delete();
        importAll();
        assertThat(jobs.toFile().list()).containsExactlyInAnyOrder("side", "team9");
        assertThat(jobs.resolve("team9/jobs")).isEmptyDirectory();
    }

    private static void overtakeABuild(JenkinsRule jenkins) throws Exception {

        WorkflowJob pipeline = jenkins.createProject(WorkflowJob.class, "pipeline");
        Jobs.run(pipeline, "node { " + publish('.') + " }");
        WorkflowRun slow = startAndHold(jenkins, pipeline, publish('F'), "fixDetect failOn: 'new'");
        Jobs.run(pipeline, "node { " + publish('.') + " }");
        assertThat(analysis(pipeline).issues()).isEmpty();
        jenkins.assertBuildStatus(Result.FAILURE, release(slow));
        assertWhole(pipeline, 3);
        assertThat(analysis(pipeline).issues()).singleElement().satisfies(issue -> {
            assertThat(issue.lastFailedBuild()).isEqualTo("2");
            assertThat(issue.cleanRuns()).isOne();
        });
    }

    private static StoredDetector after(Executable event, StoredDetector store) {
        assertDoesNotThrow(event);
        return store;
    }
}
