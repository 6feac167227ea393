package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.cli.notify.GitHubServer;
import io.fixdetect.cli.notify.StandIn;
import io.fixdetect.cli.notify.TicketServer;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Runs the scripts of {@code action.yml} and of the GitLab template, as each system's runner would. */
class CiScriptsIT {
    private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{ (.*) }}");
    private static final String FAILING = """
            <testsuite><testcase classname="shop.PoolTest" name="drains&#10;::warning::100%, $(id)"><failure type="java.lang.AssertionError">\
            java.lang.AssertionError: full
            \tat shop.PoolTest.drains(PoolTest.java:42)</failure></testcase></testsuite>""";

    @TempDir
    private Path folder;

    private Path project;

    @BeforeEach
    void createProject() throws Exception {
        Runners.requireGit();
        project = folder.resolve("the project");
        Files.writeString(
                Files.createDirectories(project.resolve("src/shop")).resolve("PoolTest.java"), "class PoolTest {}");
        Cli.finish(new ProcessBuilder(
                                "sh",
                                "-c",
                                "git init -q && git add . && git -c user.name=a -c user.email=a@b commit -qm first")
                        .directory(project.toFile()))
                .done();
        Files.writeString(
                Files.createDirectories(project.resolve("test reports")).resolve("a.xml"), FAILING);
    }

    private static JsonNode yaml(String file) {
        return new YAMLMapper().readTree(Cli.ROOT.resolve(file));
    }

    private Cli action(Map<String, String> inputs) throws Exception {
        return action(inputs, Map.of());
    }

    private Cli action(Map<String, String> inputs, Map<String, String> variables) throws Exception {
        JsonNode action = yaml("action.yml");
        JsonNode step = action.at("/runs/steps/0");
        Map<String, String> contexts =
                new HashMap<>(Map.of("toJSON(matrix)", "{\"os\": \"linux\"}", "strategy.job-total", "1"));
        action.get("inputs")
                .properties()
                .forEach(input -> contexts.put(
                        "inputs." + input.getKey(),
                        inputs.getOrDefault(
                                input.getKey(), input.getValue().path("default").asString(""))));
        ProcessBuilder runner = new ProcessBuilder(
                        "bash", "-eo", "pipefail", "-c", step.get("run").asString())
                .directory(project.toFile());
        step.get("env")
                .properties()
                .forEach(variable -> runner.environment()
                        .put(
                                variable.getKey(),
                                EXPRESSION
                                        .matcher(variable.getValue().asString())
                                        .replaceAll(found -> Matcher.quoteReplacement(contexts.get(found.group(1))))));
        runner.environment()
                .putAll(Map.of(
                        "GITHUB_ACTIONS",
                        "true",
                        "GITHUB_ACTION_PATH",
                        Cli.ROOT.toAbsolutePath().toString(),
                        "RUNNER_TEMP",
                        folder.toString(),
                        "GITHUB_STEP_SUMMARY",
                        folder.resolve("summary.md").toString(),
                        "GITHUB_SERVER_URL",
                        "https://hub.example",
                        "GITHUB_REPOSITORY",
                        "acme/shop",
                        "GITHUB_WORKFLOW",
                        "Tests",
                        "GITHUB_JOB",
                        "unit",
                        "GITHUB_RUN_ID",
                        "900",
                        "GITHUB_REF",
                        "refs/heads/main"));
        runner.environment().putAll(variables);
        return Cli.finish(runner);
    }

    @Test
    void theActionCommentsWithATokenThatRerunsDoNotGet() throws Exception {
        Files.writeString(folder.resolve("again.xml"), FAILING);
        try (GitHubServer gitHub = new GitHubServer()) {
            TicketServer.Ticket request = gitHub.add();
            Cli step = action(
                    Map.of(
                            "reports",
                            "test reports",
                            "store",
                            folder.resolve("ci.db").toString(),
                            "comment",
                            "true",
                            "token",
                            StandIn.TOKEN,
                            "rerun",
                            "env > ../rerun.env; cp ../again.xml 'test reports/a.xml'"),
                    Map.of("GITHUB_API_URL", gitHub.api(), "GITHUB_REF", "refs/pull/1/merge"));
            assertThat(request.texts())
                    .as(step.out())
                    .singleElement()
                    .asString()
                    .contains("fails the gate", "in `Tests/unit` `linux`");
            assertThat(folder.resolve("rerun.env")).content().doesNotContain(StandIn.TOKEN);
        }
    }

    @Test
    void theActionRecordsRerunsAndWritesTheSummaryAndAnnotations() throws Exception {
        Path store = folder.resolve("ci.db");
        Files.writeString(folder.resolve("again.xml"), FAILING);

        Cli step = action(Map.of(
                "reports",
                "test reports\n\n",
                "store",
                store.toString(),
                "password",
                "hunter2",
                "rerun",
                "env > ../rerun.env; cp ../again.xml 'test reports/a.xml'"));

        assertThat(step.status()).as(step.out()).isOne();
        String token = step.out().lines().findFirst().orElseThrow().replace("::stop-commands::", "");
        assertThat(step.out()
                        .substring(step.out().indexOf("::" + token + "::"))
                        .lines()
                        .skip(1))
                .satisfiesExactly(
                        gate -> assertThat(gate).startsWith("::error title=fixdetect::"),
                        failure -> assertThat(failure)
                                .startsWith("::error file=src/shop/PoolTest.java,line=42,title=shop.PoolTest#drains")
                                .contains("%3A%3Awarning%3A%3A100%25%2C $(id)"));
        assertThat(folder.resolve("summary.md"))
                .content()
                .contains("fails the gate", "(<https://hub.example/acme/shop/actions/runs/900>)");
        assertThat(folder.resolve("rerun.env"))
                .content()
                .contains("FIXDETECT_TESTS=")
                .doesNotContain("hunter2");
        assertThat(FixDetector.stored(store)
                        .job(new JobName("acme/shop", "Tests/unit"))
                        .issues())
                .flatExtracting(Issue::variants)
                .containsExactly("linux");
    }

    @Test
    void theActionFailsAndSaysSoWithoutAStore() throws Exception {
        Cli step = action(Map.of("reports", "test reports"));

        assertThat(step.status()).isEqualTo(2);
        assertThat(step.out()).contains("FIXDETECT_STORE", "::error title=fixdetect::The build could not be judged");
    }

    @Test
    void theTemplateFetchesTheArchiveUsesTheWriterAndLeavesItsArtifacts() throws Exception {
        Runners.require("curl --version");
        JsonNode job = yaml("ci/gitlab.yml").get(".fixdetect");
        Path store = folder.resolve("writer.db");
        Path archive = Cli.ROOT.resolve(
                "fixdetect-cli/target/fixdetect-" + System.getProperty("fixdetect.version") + ".tar.gz");
        ProcessBuilder runner = new ProcessBuilder(
                        "sh", "-ec", job.at("/before_script/0").asString() + "fixdetect_record 'test reports'")
                .directory(project.toFile());
        job.get("variables")
                .properties()
                .forEach(variable -> runner.environment()
                        .put(variable.getKey(), variable.getValue().asString()));
        runner.environment()
                .putAll(Map.of(
                        "GITLAB_CI",
                        "true",
                        "CI_PROJECT_DIR",
                        project.toString(),
                        "CI_PROJECT_PATH",
                        "acme/shop",
                        "CI_JOB_NAME",
                        "unit",
                        "CI_PIPELINE_ID",
                        "900",
                        "CI_COMMIT_BRANCH",
                        "main",
                        "FIXDETECT_URL",
                        archive.toUri().toString(),
                        "FIXDETECT_STORE",
                        folder.resolve("reader.db").toString(),
                        "FIXDETECT_WRITER",
                        store.toString()));

        Cli script = Cli.finish(runner);

        assertThat(script.status()).as(script.err()).isOne();
        assertThat(FixDetector.stored(store).buildIds()).containsOnly("900");
        assertThat(project.resolve(job.at("/artifacts/paths/0").asString()))
                .content()
                .contains("fails the gate");
        JsonNode entry = JsonMapper.shared()
                .readTree(
                        project.resolve(job.at("/artifacts/reports/codequality").asString()))
                .get(0);
        assertThat(entry.propertyNames())
                .containsExactly("description", "check_name", "fingerprint", "severity", "location");
        assertThat(entry.get("location")).hasToString("{\"path\":\"src/shop/PoolTest.java\",\"lines\":{\"begin\":42}}");
    }
}
