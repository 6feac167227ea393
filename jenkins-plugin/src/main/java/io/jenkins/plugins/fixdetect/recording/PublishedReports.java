package io.jenkins.plugins.fixdetect.recording;

import hudson.Extension;
import hudson.FilePath;
import hudson.Launcher;
import hudson.model.AbstractBuild;
import hudson.model.BuildListener;
import hudson.model.BuildStepListener;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.tasks.BuildStep;
import hudson.tasks.junit.JUnitResultArchiver;
import hudson.tasks.junit.JUnitTask;
import hudson.tasks.junit.TestDataPublisher;
import hudson.tasks.junit.TestResult;
import hudson.tasks.junit.TestResultAction;
import hudson.tasks.junit.pipeline.JUnitResultsStep;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles.Source;
import io.jenkins.plugins.fixdetect.history.TrackedJobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jenkinsci.plugins.workflow.flow.StepListener;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jenkinsci.plugins.workflow.steps.CoreStep;
import org.jenkinsci.plugins.workflow.steps.Step;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/**
 * Reads the files that the JUnit plugin publishes once more, since its own copy would show a retried error as a clean
 * pass. No job has to ask for that.
 */
@Restricted(NoExternalUse.class)
public final class PublishedReports extends TestDataPublisher {
    private static final Logger LOGGER = Logger.getLogger(PublishedReports.class.getName());

    private final JUnitTask task;
    private final @Nullable StepContext context;

    private PublishedReports(JUnitTask task, @Nullable StepContext context) {
        this.task = task;
        this.context = context;
    }

    /** A step's object serves one call and is never saved, so no configuration gets this publisher. */
    private static List<TestDataPublisher> addedTo(JUnitTask task, StepContext context) {
        List<TestDataPublisher> publishers = new ArrayList<>(task.getTestDataPublishers());
        publishers.add(new PublishedReports(task, context));
        return publishers;
    }

    @Override
    public TestResultAction.@Nullable Data contributeTestData(
            Run<?, ?> run, FilePath workspace, Launcher launcher, TaskListener listener, TestResult results)
            throws InterruptedException {
        read(run, workspace, launcher, listener);
        return null;
    }

    private void read(Run<?, ?> run, FilePath workspace, Launcher launcher, TaskListener listener)
            throws InterruptedException {
        if (!TrackedJobs.isOn(TrackedJobs.ownerOf(run.getParent()))) {
            return;
        }
        try {
            long started = Math.min(run.getStartTimeInMillis(), run.getTimeInMillis());
            ReportReader reader = new ReportReader(
                    run.getEnvironment(listener).expand(task.getTestResults()),
                    task.isSkipOldReports() ? started - TestResult.FILE_TIME_PRECISION_MARGIN : 0,
                    context == null ? null : context.get(FlowNode.class));
            try {
                reader.keep(Source.JUNIT_STEP, run, workspace, listener);
            } catch (IOException e) {
                reader.keepAsMissing(Source.JUNIT_STEP, run);
                throw e;
            }
            AgentGit git = new AgentGit(workspace, launcher);
            BranchBase.note(run, workspace, launcher);
            if (isTooShallow(run, git)) {
                BuildLog.print(
                        listener,
                        "Warning: the clone is too shallow to tell what has changed. Fetch at least as many commits as a build or a branch may bring.");
            } else {
                WeakenedTestsNote.note(run, git);
            }
            OwnersNote.note(run, workspace, launcher, listener);
        } catch (IOException | RuntimeException e) {
            LOGGER.log(Level.FINE, e, () -> "Cannot read the reports of " + run);
            BuildLog.print(listener, "Warning: the reports could not be read on the agent: " + e.getMessage());
        }
    }

    private static boolean isTooShallow(Run<?, ?> run, AgentGit git) throws InterruptedException {
        try {
            return git.run("rev-parse", "--is-shallow-repository").strip().equals("true")
                    && new BuildReader(TrackedJobs.ownerOf(run.getParent()))
                            .read(run.getNumber(), warning -> {})
                            .changedFiles()
                            .isEmpty();
        } catch (IOException noCheckout) {
            return false;
        }
    }

    /** The step {@code junit}. */
    @Extension
    public static final class OnStep implements StepListener {
        @Override
        public void notifyOfNewStep(Step step, StepContext context) {
            if (step instanceof JUnitResultsStep junit) {
                junit.setTestDataPublishers(addedTo(junit, context));
            }
        }
    }

    /** The older form, {@code step([$class: 'JUnitResultArchiver'])}, which needs the plugin of that step. */
    @Extension(optional = true)
    public static final class OnCoreStep implements StepListener {
        /** Jenkins leaves the extension out if this class cannot be loaded. */
        private static final Class<CoreStep> TYPE = CoreStep.class;

        @Override
        public void notifyOfNewStep(Step step, StepContext context) {
            if (TYPE.isInstance(step) && TYPE.cast(step).delegate instanceof JUnitResultArchiver junit) {
                junit.setTestDataPublishers(addedTo(junit, context));
            }
        }
    }

    /** The publisher of freestyle and matrix jobs. */
    @Extension
    @SuppressWarnings("rawtypes")
    public static final class OnPublisher extends BuildStepListener {
        @Override
        public void started(AbstractBuild build, BuildStep step, BuildListener listener) {}

        @Override
        public void finished(AbstractBuild build, BuildStep step, BuildListener listener, boolean canContinue) {
            FilePath workspace = build.getWorkspace();
            if (step instanceof JUnitResultArchiver junit && workspace != null) {
                try {
                    new PublishedReports(junit, null)
                            .read(build, workspace, workspace.createLauncher(listener), listener);
                } catch (IOException e) {
                    BuildLog.print(listener, "Warning: the agent cannot be reached: " + e.getMessage());
                } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }
}
