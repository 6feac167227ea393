package io.jenkins.plugins.fixdetect.steps;

import static java.util.Objects.requireNonNull;

import hudson.EnvVars;
import hudson.FilePath;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.jenkins.plugins.fixdetect.agent.AgentCommandLine;
import io.jenkins.plugins.fixdetect.gate.RunningBuildJudge;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import io.jenkins.plugins.fixdetect.recording.BranchBase;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Carries out a {@link SelectStep}. The main branch runs all tests and trains the model, which stays in its job's folder.
 * Side branches only read it.
 */
final class TestSelection implements RepeatableExecution.Work {
    @Serial
    private static final long serialVersionUID = 1L;

    private static final String MODEL = "selection.model";
    private static final String STORE = "ci.db";
    private static final Duration RETRAINING = Duration.ofDays(1);

    /** A job with few failures may never have enough for a model, and should not try in every build. */
    private static final int BUILDS_PER_FIRST_ATTEMPT = 10;

    private static final int MOST_MODEL_BYTES = 256 << 20;

    private final TreeMap<String, String> filesByOption;
    private final boolean classes;
    private final double budget;

    TestSelection(Map<String, String> filesByOption, boolean classes, double budget) {
        this.filesByOption = new TreeMap<>(filesByOption);
        this.classes = classes;
        this.budget = budget;
    }

    /** Returns whether any test is left out. */
    @Override
    public Boolean run(StepContext context) throws IOException, InterruptedException {
        Run<?, ?> run = context.get(Run.class);
        TaskListener listener = context.get(TaskListener.class);
        FilePath workspace = context.get(FilePath.class);
        try (AgentCommandLine agent = new AgentCommandLine(workspace, context.get(EnvVars.class), listener)) {
            Job<?, ?> reference = RunningBuildJudge.requireReadable(run.getParent());
            JobHistory history = new JobHistory(reference);
            Path model = JsonFiles.path(reference.getRootDir().toPath(), MODEL);
            boolean main = BranchBase.isOfMain(run);
            Optional<BranchBase> base = BranchBase.note(run, workspace, workspace.createLauncher(listener));
            if (!main && base.isPresent() && history.exists() && Files.exists(model)) {
                history.copyTo(agent.temporaryFile(STORE));
                agent.temporaryFile(MODEL).copyFrom(new FilePath(model.toFile()));
                return select(agent, base.get().withoutChange(), context);
            }
            agent.run(selecting(agent, "HEAD", context), line -> {});
            BuildLog.print(
                    listener,
                    "All tests run, since "
                            + (main
                                    ? "this is the main branch."
                                    : base.isEmpty()
                                            ? "Git cannot tell where this branch has left the main one."
                                            : "the main branch has not trained a model yet."));
            if (main && history.exists() && isTrainingDue(model, run)) {
                history.copyTo(agent.temporaryFile(STORE));
                train(agent, reference, listener);
            }
            return false;
        } catch (IOException e) {
            throw ReportedResults.abort("fixDetectSelect", e);
        }
    }

    private static boolean isTrainingDue(Path model, Run<?, ?> run) throws IOException {
        return Files.exists(model)
                ? Files.getLastModifiedTime(model).toInstant().plus(RETRAINING).isBefore(Instant.now())
                : run.getNumber() % BUILDS_PER_FIRST_ATTEMPT == 0;
    }

    private boolean select(AgentCommandLine agent, String base, StepContext context)
            throws IOException, InterruptedException {
        TaskListener listener = context.get(TaskListener.class);
        JsonNode result = JsonMapper.shared()
                .readTree(agent.run(selecting(agent, base, context), line -> BuildLog.print(listener, line)));
        int selected = result.path("selected").asInt();
        int known = result.path("known").asInt();
        if (result.hasNonNull("everything")) {
            return false;
        }
        JenkinsPluginFiles.markSelected(context.get(Run.class).getRootDir().toPath());
        BuildLog.print(listener, "Selected " + selected + " of " + known + ":");
        result.path("tests")
                .forEach(test -> BuildLog.print(
                        listener,
                        "  " + test.path("test").asString() + ": "
                                + test.path("reason").asString()));
        return selected < known;
    }

    private List<String> selecting(AgentCommandLine agent, String base, StepContext context)
            throws IOException, InterruptedException {
        List<String> arguments = arguments("tests", agent);
        arguments.addAll(List.of("--base=" + base, "--format=json"));
        for (Map.Entry<String, String> wanted : filesByOption.entrySet()) {
            FilePath file = WorkspaceFile.named(wanted.getValue(), context, "fixDetectSelect");
            requireNonNull(file.getParent()).mkdirs();
            arguments.add(wanted.getKey() + "=" + file.getRemote());
        }
        return arguments;
    }

    /** The build needs no model, so nothing that goes wrong here fails it. */
    private void train(AgentCommandLine agent, Job<?, ?> job, TaskListener listener) throws InterruptedException {
        try {
            agent.run(arguments("train", agent), line -> {})
                    .lines()
                    .filter(line -> !line.isBlank())
                    .forEach(line -> BuildLog.print(listener, line));
            FilePath model = agent.temporaryFile(MODEL);
            if (model.exists() && model.length() <= MOST_MODEL_BYTES) {
                try (InputStream in = model.read()) {
                    JenkinsPluginFiles.write(job.getRootDir().toPath(), MODEL, in.readNBytes(MOST_MODEL_BYTES));
                }
            }
        } catch (IOException e) {
            BuildLog.print(listener, "No model was trained. " + e.getMessage());
        }
    }

    private List<String> arguments(String command, AgentCommandLine agent) {
        List<String> arguments = new ArrayList<>(List.of(
                "select",
                command,
                "--store=" + agent.temporaryFile(STORE).getRemote(),
                "--model=" + agent.temporaryFile(MODEL).getRemote(),
                "--repo=.",
                "--budget=" + budget));
        if (classes) {
            arguments.add("--classes");
        }
        return arguments;
    }
}
