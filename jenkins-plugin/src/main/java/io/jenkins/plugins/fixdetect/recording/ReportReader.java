package io.jenkins.plugins.fixdetect.recording;

import hudson.FilePath;
import hudson.Util;
import hudson.model.Computer;
import hudson.model.Node;
import hudson.model.Run;
import hudson.model.TaskListener;
import hudson.remoting.VirtualChannel;
import hudson.tasks.junit.pipeline.JUnitResultsStepExecution;
import io.fixdetect.ingest.jenkins.AgentReports;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import java.io.File;
import java.io.IOException;
import java.io.Serial;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import jenkins.MasterToSlaveFileCallable;
import org.jenkinsci.plugins.workflow.graph.FlowNode;
import org.jspecify.annotations.Nullable;
import org.kohsuke.accmod.Restricted;
import org.kohsuke.accmod.restrictions.NoExternalUse;

/** Reads JUnit XML in a workspace with the core's reader. It answers in bytes, which pass Jenkins' class filter. */
@Restricted(NoExternalUse.class)
public final class ReportReader extends MasterToSlaveFileCallable<ReportReader.Answer> {
    @Serial
    private static final long serialVersionUID = 1L;

    private static final Logger LOGGER = Logger.getLogger(ReportReader.class.getName());
    private static final int MOST_WARNINGS = 20;

    public static final class Answer implements Serializable {
        @Serial
        private static final long serialVersionUID = 1L;

        private final ArrayList<String> warnings = new ArrayList<>();
        private byte[] reports = new byte[0];
        private final HashMap<Long, Set<String>> classesByTimeOfWriting = new HashMap<>();

        private void warn(Object warning) {
            if (warnings.size() < MOST_WARNINGS) {
                warnings.add(warning.toString());
            }
        }
    }

    private final String glob;
    private final long notBefore;
    private final String step;
    private final ArrayList<String> stages;
    private final transient @Nullable FlowNode node;

    /**
     * @param notBefore files that were written before this time are passed over
     * @param step null outside a Pipeline
     */
    public ReportReader(String glob, long notBefore, @Nullable FlowNode step) {
        this.glob = glob;
        this.notBefore = notBefore;
        node = step;
        this.step = step == null ? "" : step.getId();
        stages = new ArrayList<>(
                step == null
                        ? List.of()
                        : JUnitResultsStepExecution.getEnclosingBlockNames(
                                JUnitResultsStepExecution.getEnclosingStagesAndParallels(step)));
    }

    /** Keeps the reports with the build, and returns whether there were any. */
    public boolean keep(JenkinsPluginFiles.Source source, Run<?, ?> run, FilePath workspace, TaskListener listener)
            throws IOException, InterruptedException {
        if (node != null) {
            RetryBlocks.note(run, node);
        }
        Answer answer = workspace.act(this);
        answer.warnings.forEach(warning -> BuildLog.print(listener, "Warning: " + warning));
        if (answer.reports.length > 0) {
            JenkinsPluginFiles.addReports(run.getRootDir().toPath(), source, name(), answer.reports);
        }
        if (node != null) {
            learnStages(run, node, workspace, answer.classesByTimeOfWriting, listener);
        }
        return answer.reports.length > 0;
    }

    /** The reports are kept by now, so a fault here must not make them count as missing. */
    private void learnStages(
            Run<?, ?> run,
            FlowNode node,
            FilePath workspace,
            Map<Long, Set<String>> classesByTime,
            TaskListener listener)
            throws InterruptedException {
        try {
            Computer computer = workspace.toComputer();
            Node agent = computer == null ? null : computer.getNode();
            long behind = agent == null ? 0 : agent.getClockDifference().diff;
            TestStages.learn(run, node, classesByTime, behind);
            JobVariants.explain(run.getParent(), stages, listener);
        } catch (IOException e) {
            LOGGER.log(Level.FINE, e, () -> "Cannot tell the stages with tests in " + run);
        }
    }

    /** Makes the build's results incomplete. */
    public void keepAsMissing(JenkinsPluginFiles.Source source, Run<?, ?> run) throws IOException {
        JenkinsPluginFiles.addReports(run.getRootDir().toPath(), source, name(), new byte[0]);
    }

    /** It is the same if the step runs again after a restart. */
    private String name() {
        return step.isEmpty() ? Integer.toHexString(glob.hashCode()) : step;
    }

    @Override
    public Answer invoke(File workspace, VirtualChannel channel) throws IOException {
        Answer answer = new Answer();
        List<Path> files = !workspace.isDirectory()
                ? List.of()
                : Arrays.stream(Util.createFileSet(workspace, glob)
                                .getDirectoryScanner()
                                .getIncludedFiles())
                        .sorted()
                        .map(workspace.toPath()::resolve)
                        .filter(file -> file.toFile().lastModified() >= notBefore)
                        .toList();
        AgentReports reports = AgentReports.read(step, stages, files, answer::warn);
        if (!reports.paths().isEmpty()) {
            answer.reports = reports.encode();
        }
        // Where files have been joined, any of them may have any test.
        boolean apart = reports.files().size() == reports.paths().size();
        for (int i = 0; i < reports.paths().size(); i++) {
            Set<String> classes = answer.classesByTimeOfWriting.computeIfAbsent(
                    new File(reports.paths().get(i)).lastModified(), unused -> new HashSet<>());
            (apart ? reports.files().subList(i, i + 1) : reports.files())
                    .forEach(file ->
                            file.runs().forEach(run -> classes.add(run.test().className())));
        }
        return answer;
    }
}
