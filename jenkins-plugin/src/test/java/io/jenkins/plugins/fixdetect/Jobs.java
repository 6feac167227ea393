package io.jenkins.plugins.fixdetect;

import static java.nio.charset.StandardCharsets.UTF_8;

import hudson.Launcher;
import hudson.model.AbstractBuild;
import hudson.model.BuildListener;
import hudson.model.FreeStyleProject;
import hudson.model.Job;
import hudson.model.Run;
import hudson.tasks.Builder;
import hudson.tasks.junit.JUnitResultArchiver;
import io.fixdetect.FixDetector;
import io.fixdetect.ingest.History;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import io.jenkins.plugins.fixdetect.recording.BuildReader;
import io.jenkins.plugins.fixdetect.recording.Importer;
import io.jenkins.plugins.fixdetect.recording.RecordingStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import jenkins.model.Jenkins;
import jenkins.model.ParameterizedJobMixIn;
import org.jenkinsci.plugins.workflow.cps.CpsFlowDefinition;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.TestBuilder;

/**
 * Jobs whose one unsteady test has an outcome for each build: {@code .} passes, {@code F} fails, {@code N} fails in
 * another way, {@code r} fails and passes on a retry, and {@code e} does so with an error.
 */
public final class Jobs {
    public static final String TEST = "shop.PoolTest#drains";

    private static final String TRACE = "java.lang.IllegalStateException: %s&#10;at shop.Pool.%s(Pool.java:3)";

    private Jobs() {}

    public static String report(char outcome) {
        String usual = TRACE.formatted("pool is drained", "acquire");
        String body =
                switch (outcome) {
                    case '.' -> "";
                    case 'F' -> "<failure>" + usual + "</failure>";
                    case 'N' -> "<error>" + TRACE.formatted("lease is lost", "release") + "</error>";
                    case 'r' -> "<flakyFailure><stackTrace>" + usual + "</stackTrace></flakyFailure>";
                    case 'e' -> "<flakyError><stackTrace>" + usual + "</stackTrace></flakyError>";
                    default -> throw new IllegalArgumentException("no such outcome: " + outcome);
                };
        return "<testsuite name='shop'><testcase classname='shop.PoolTest' name='drains'>" + body
                + "</testcase><testcase classname='shop.CartTest' name='pays'/></testsuite>";
    }

    /** Its last outcome repeats. */
    public static FreeStyleProject freestyle(JenkinsRule jenkins, String name, String outcomes) throws IOException {
        FreeStyleProject job = jenkins.createFreeStyleProject(name);
        job.getBuildersList().add(new Outcomes(outcomes));
        job.getPublishersList().add(junit());
        return job;
    }

    /** Unlike {@link #writing}, it can be saved with its job. */
    public static final class Outcomes extends Builder {
        private final String outcomes;

        Outcomes(String outcomes) {
            this.outcomes = outcomes;
        }

        @Override
        public boolean perform(AbstractBuild<?, ?> build, Launcher launcher, BuildListener listener)
                throws IOException, InterruptedException {
            char outcome = outcomes.charAt(Math.min(build.getNumber(), outcomes.length()) - 1);
            return writing(unused -> report(outcome)).perform(build, launcher, listener);
        }
    }

    static JUnitResultArchiver junit() {
        JUnitResultArchiver junit = new JUnitResultArchiver("*.xml");
        junit.setSkipMarkingBuildUnstable(true);
        junit.setSkipPublishingChecks(true);
        return junit;
    }

    static TestBuilder writing(Function<AbstractBuild<?, ?>, String> xml) {
        return new TestBuilder() {
            @Override
            public boolean perform(AbstractBuild<?, ?> build, Launcher launcher, BuildListener listener)
                    throws IOException, InterruptedException {
                build.getWorkspace().child("report.xml").write(xml.apply(build), "UTF-8");
                return true;
            }
        };
    }

    /** Steps that write and publish a report. */
    public static String publish(char outcome) {
        return "writeFile file: 'report.xml', text: \"" + report(outcome)
                + "\"; junit testResults: 'report.xml', skipMarkingBuildUnstable: true, skipPublishingChecks: true;";
    }

    public static Run<?, ?> run(WorkflowJob job, String script) throws Exception {
        job.setDefinition(new CpsFlowDefinition(script, true));
        return build(job);
    }

    /** Returns once the build is recorded. */
    public static Run<?, ?> build(Job<?, ?> job) throws Exception {
        return recorded((Run<?, ?>) ((ParameterizedJobMixIn.ParameterizedJob<?, ?>) job)
                .scheduleBuild2(0)
                .get());
    }

    static Run<?, ?> recorded(Run<?, ?> run) throws InterruptedException {
        Job<?, ?> job = run.getParent();
        Path pending = run.getRootDir().toPath().resolve("fixdetect/pending");
        while (run.isLogUpdated()
                || (Files.exists(pending)
                        && RecordingStatus.of(job).getProblem().isEmpty())) {
            Thread.sleep(20);
        }
        return run;
    }

    static void build(Job<?, ?> job, int times) throws Exception {
        for (int i = 0; i < times; i++) {
            build(job);
        }
    }

    static void importAll() throws Exception {
        Importer.get().addAllJobs().get();
    }

    static Analysis analysis(Job<?, ?> job) throws IOException {
        return new JobHistory(job).analysis().orElseThrow();
    }

    /** What the command line makes of the job's folder, with the addresses that only Jenkins knows. */
    static Analysis analyzeFolder(Job<?, ?> job) throws IOException {
        FixDetector detector = FixDetector.inMemory();
        History.read(
                job.getRootDir().toPath(),
                build -> detector.record(build.toBuilder()
                        .url(Jenkins.get().getRootUrl() + job.getUrl() + build.id() + "/")
                        .build()),
                warning -> {});
        return detector.analysis();
    }

    /** The build as its folder gives it. */
    static Build read(Run<?, ?> run) throws IOException {
        return new BuildReader(run.getParent()).read(run.getNumber(), warning -> {});
    }

    static Path store(Job<?, ?> job) {
        return job.getRootDir().toPath().resolve("fixdetect/history.db");
    }

    static void git(Path repository, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("git", "-C", repository.toString()));
        command.addAll(List.of("-c", "user.name=Zoe", "-c", "user.email=zoe@example.com"));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(output);
        }
    }

    static void commit(Path repository, String subject, String path, String text) throws Exception {
        Files.createDirectories(repository.resolve(path).getParent());
        Files.writeString(repository.resolve(path), text);
        git(repository, "add", "-A");
        git(repository, "commit", "-m", subject);
    }
}
