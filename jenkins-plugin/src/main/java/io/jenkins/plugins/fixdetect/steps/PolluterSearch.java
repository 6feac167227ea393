package io.jenkins.plugins.fixdetect.steps;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.EnvVars;
import hudson.FilePath;
import hudson.model.Job;
import hudson.model.Run;
import hudson.model.TaskListener;
import io.fixdetect.ingest.jenkins.JenkinsPluginFiles;
import io.fixdetect.ingest.results.PollutionJson;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Finding;
import io.fixdetect.model.TestId;
import io.fixdetect.view.text.Printable;
import io.jenkins.plugins.fixdetect.agent.AgentCommandLine;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import io.jenkins.plugins.fixdetect.gate.RunningBuildJudge;
import io.jenkins.plugins.fixdetect.history.JsonFiles;
import io.jenkins.plugins.fixdetect.recording.BranchBase;
import io.jenkins.plugins.fixdetect.recording.BuildLog;
import java.io.IOException;
import java.io.Serial;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jenkinsci.plugins.workflow.steps.StepContext;
import tools.jackson.databind.json.JsonMapper;

/** Carries out a {@link PollutersStep}. A search takes minutes, so a job makes it once for each kind of failure of a test. */
final class PolluterSearch implements RepeatableExecution.Work {
    @Serial
    private static final long serialVersionUID = 1L;

    /** In the job's folder, with a line for each failure that has been looked into. */
    private static final String SEARCHED = "polluter-searches.txt";

    private final String classpath;
    private final String scan;
    private final int maxTests;

    PolluterSearch(String classpath, String scan, int maxTests) {
        this.classpath = classpath;
        this.scan = scan;
        this.maxTests = maxTests;
    }

    /** Returns the victims. It only explains failures, so nothing that goes wrong fails the build. */
    @Override
    public List<String> run(StepContext context) throws IOException, InterruptedException {
        Run<?, ?> run = context.get(Run.class);
        TaskListener listener = context.get(TaskListener.class);
        List<String> victims = new ArrayList<>();
        try {
            for (Finding failure : unexplained(run, listener)) {
                Optional<Decision.Polluted> found = search(failure.test(), context);
                found.ifPresent(unused -> victims.add(failure.test().value()));
                // A side branch's finding may be of its own change.
                if (found.isPresent() && BranchBase.isOfMain(run)) {
                    ReportedResults.store(found.get(), run);
                }
                noteSearched(failure, run.getParent());
            }
        } catch (IOException | IllegalArgumentException e) {
            BuildLog.print(listener, "Warning: the search for polluters is left to a later build: " + e.getMessage());
        }
        return victims;
    }

    private List<Finding> unexplained(Run<?, ?> run, TaskListener listener) throws IOException {
        BuildReview review = new RunningBuildJudge(run, listener, null).review();
        Set<String> searched = searchedIn(run.getParent());
        return review.findings().stream()
                .filter(failure -> !review.outage() && !failure.test().isWholeClass())
                .filter(failure -> review.main() || failure.isUnexcused())
                .filter(failure -> searched.add(keyOf(failure)))
                .limit(maxTests)
                .toList();
    }

    private Optional<Decision.Polluted> search(TestId test, StepContext context)
            throws IOException, InterruptedException {
        TaskListener listener = context.get(TaskListener.class);
        FilePath workspace = context.get(FilePath.class);
        EnvVars variables = context.get(EnvVars.class);
        List<String> arguments = new ArrayList<>(List.of("polluters", "confirm", "--format=json"));
        if (classpath.isEmpty()) {
            arguments.addAll(workspace.act(new SurefireOptions(test.className())));
        } else {
            arguments.add("--classpath=" + classpath);
            RerunSettings.split(scan).forEach(folder -> arguments.add("--scan=" + folder));
        }
        if (variables.containsKey("JAVA_HOME")) {
            arguments.add("--java=" + variables.get("JAVA_HOME") + "/bin/java");
        }
        arguments.addAll(List.of("--", test.value()));
        BuildLog.print(listener, "Looking for a polluter of " + test + ".");
        try (AgentCommandLine agent = new AgentCommandLine(workspace, variables, listener)) {
            String result = agent.run(arguments, line -> BuildLog.print(listener, line));
            JsonMapper.shared()
                    .readTree(result)
                    .path("summary")
                    .asString()
                    .lines()
                    .forEach(line -> BuildLog.print(listener, line));
            return PollutionJson.read("the result", result);
        }
    }

    private static String keyOf(Finding failure) {
        return Printable.line(failure.test() + " " + failure.title());
    }

    private static synchronized Set<String> searchedIn(Job<?, ?> job) throws IOException {
        Path file = JsonFiles.path(job.getRootDir().toPath(), SEARCHED);
        return new LinkedHashSet<>(Files.exists(file) ? Files.readAllLines(file) : List.of());
    }

    private static synchronized void noteSearched(Finding failure, Job<?, ?> job) throws IOException {
        Set<String> searched = searchedIn(job);
        searched.add(keyOf(failure));
        JenkinsPluginFiles.write(
                job.getRootDir().toPath(), SEARCHED, String.join("\n", searched).getBytes(UTF_8));
    }
}
