package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.model.Build;
import io.fixdetect.model.JobName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Several jobs in one store, and what a CI system's variables say of them. */
class JobCommandsTest {
    @TempDir
    private Path folder;

    private Path store;
    private int reports;

    @BeforeEach
    void nameStore() {
        store = folder.resolve("ci.db");
    }

    private Path report(int failing) throws IOException {
        return Cli.report(folder.resolve(++reports + ".xml"), 3 + reports, failing);
    }

    private Map<String, String> gitLab(String project, String job, int pipeline, String... more) {
        Map<String, String> variables = new HashMap<>(Map.of(
                "FIXDETECT_STORE",
                store.toString(),
                "GITLAB_CI",
                "true",
                "CI_PROJECT_PATH",
                project,
                "CI_JOB_NAME",
                job,
                "CI_PIPELINE_ID",
                "" + pipeline,
                "CI_COMMIT_BRANCH",
                "main",
                "CI_COMMIT_SHA",
                "abcdef" + pipeline,
                "CI_JOB_URL",
                "https://lab.example/" + job.charAt(0) + "/" + pipeline));
        for (int i = 0; i < more.length; i += 2) {
            variables.put(more[i], more[i + 1]);
        }
        return variables;
    }

    private JsonNode status(Object... options) {
        return Cli.json(Stream.concat(Stream.of("status", "--store", store), Stream.of(options))
                .toArray());
    }

    @Test
    void aFailureInTwoJobsIsOneIssueAndAnotherRepositorysIsItsOwn() throws IOException {
        Cli.runWith(gitLab("acme/shop", "unit", 1), "record", report(1)).done();
        Cli.runWith(gitLab("acme/shop", "e2e", 1), "record", report(1)).done();
        Cli.runWith(gitLab("acme/bank", "unit", 2), "record", report(1)).done();

        assertThat(status().get("issues")).hasSize(2);
        assertThat(status("--job", "e2e").get("builds").asInt()).isOne();
        JsonNode issue = status("--repository", "Acme/Shop").get("issues").get(0);
        assertThat(issue.get("variants")).map(JsonNode::asString).containsExactly("e2e", "unit");
        String id = issue.get("id").asString();
        Cli.run("show", "--store", store, id).assertRefused("--repository", "unit of acme/bank");
        assertThat(Cli.runWith(gitLab("acme/shop", "pages", 3), "show", id)
                        .done()
                        .out())
                .contains("It is open in job e2e, with 1 failure, in #1: https://lab.example/e/1");

        Cli.run("status", "--store", store, "--html", folder.resolve("site")).done();
        assertThat(folder.resolve("site/issues/" + id + ".html")).content().contains("href=\"https://lab.example/");
        assertThat(folder.resolve("site/issues").toFile().list()).hasSize(2);
        Cli.run("status", "--store", store, "--job", "lint").assertRefused("has no job lint", "e2e of acme/shop");
        Cli.run("import", "--store", store, "--job", "e2e", folder.resolve("./ci.db"))
                .assertRefused("into itself");
        Cli.run("export", "--store", store, "-").assertRefused("has several jobs", "--job and --repository");
    }

    @Test
    void aMuteHoldsInEveryJobOfTheRepositoryAlsoOneThatFailsOnlyLater() throws IOException {
        for (String job : List.of("unit", "e2e")) {
            Cli.runWith(gitLab("acme/shop", job, 1), "record", report(1)).done();
        }
        String id = status().at("/issues/0/id").asString();

        assertThat(Cli.run("mute", "--store", store, id, "--until", "1d").done().out())
                .contains("Decision 1 of job unit", "Decision 1 of job e2e");

        for (String job : List.of("unit", "e2e", "windows")) {
            assertThat(Cli.runWith(gitLab("acme/shop", job, 2), "record", "--fail-on", "new", report(1))
                            .done()
                            .out())
                    .contains("muted");
        }
        assertThat(Cli.runWith(gitLab("acme/bank", "unit", 2), "record", "--fail-on", "new", report(1))
                        .status())
                .isOne();
        Cli.run("undo", "--store", store, 1).assertRefused("--job");
        Cli.run("undo", "--store", store, "--job", "e2e", 1).done();
        assertThat(Cli.json("log", "--store", store).get("decisions"))
                .map(entry -> entry.get("job").asString())
                .containsExactly("unit");
    }

    @Test
    void parallelJobsAreShardsOfOneBuildAndARetryIsABuildOfItsOwn() throws IOException {
        for (String shard : List.of("1", "2")) {
            Map<String, String> variables =
                    gitLab("acme/shop", "unit " + shard + "/2", 7, "CI_NODE_INDEX", shard, "CI_NODE_TOTAL", "2");
            JsonNode review = Cli.runWith(variables, "record", report(0), "--format", "json")
                    .done()
                    .json();
            assertThat(review.get("open").asBoolean()).isEqualTo(shard.equals("1"));
        }

        assertThat(Cli.runWith(gitLab("acme/shop", "unit", 7, "CI_JOB_RETRY_COUNT", "1"), "record", report(0))
                        .done()
                        .out())
                .startsWith("Build 7.2")
                .contains("https://lab.example/u/7");
        assertThat(FixDetector.stored(store).buildIds()).containsOnly("7", "7.2");
    }

    @Test
    void optionsWinOverTheVariables() throws IOException {
        Cli.runWith(
                        gitLab("acme/shop", "unit", 7, "CI_JOB_RETRY_COUNT", "1"),
                        "record",
                        report(0),
                        "--job",
                        "own",
                        "--repository",
                        "r",
                        "--build",
                        "b",
                        "--branch",
                        "topic",
                        "--commit",
                        "1234567",
                        "--url",
                        "https://other.example/b")
                .done();
        List<Build> builds = new ArrayList<>();

        FixDetector.stored(store).job(new JobName("r", "own")).export(builds::add);

        assertThat(builds)
                .singleElement()
                .extracting(
                        Build::id,
                        build -> build.branch().get(),
                        build -> build.commit().get(),
                        build -> build.url().get())
                .containsExactly("b", "topic", "1234567", "https://other.example/b");
        Cli.run("record", "--store", store, "--build", 1, "--url", "javascript:x", report(0))
                .assertRefused("http or https");
    }

    @Test
    void aFileThatIsUsedWithoutJobsStaysOneHistoryInCi() throws IOException {
        Cli.runWith(gitLab("acme/shop", "unit", 90, "CI_COMMIT_BRANCH", "release-1"), "record", "--build", 1, report(1))
                .done();
        Cli.runWith(gitLab("acme/shop", "renamed", 91), "record", report(1)).done();
        Cli.runWith(gitLab("acme/shop", "unit", 92, "CI_MERGE_REQUEST_IID", "5"), "record", "--build", 92, report(1))
                .done();

        assertThat(FixDetector.stored(store).jobs().names()).containsExactly(JobName.UNNAMED);
        assertThat(status().get("mainBuilds").asInt()).isEqualTo(2);
    }

    @Test
    void gitTellsRepositoriesApartWhereNothingElseDoes() throws Exception {
        Runners.requireGit();
        for (String name : List.of("shop", "bank")) {
            String script =
                    "git init -q $0 && git -C $0 -c user.name=a -c user.email=a@b commit -qm $0 --allow-empty && git clone -q $0 $0-clone";
            Cli.finish(new ProcessBuilder("sh", "-c", script, name).directory(folder.toFile()))
                    .done();
            Cli.run(
                            "record",
                            "--store",
                            store,
                            "--build",
                            1,
                            "--job",
                            "unit",
                            "--repo",
                            folder.resolve(name),
                            report(1))
                    .done();
            Cli.run(
                            "record",
                            "--store",
                            store,
                            "--build",
                            1,
                            "--job",
                            "e2e",
                            "--repo",
                            folder.resolve(name + "-clone"),
                            report(1))
                    .done();
        }

        assertThat(status().get("issues"))
                .map(issue -> issue.get("jobs").size())
                .containsExactly(2, 2);
    }

    @Test
    void anExportKeepsTheAddressesOfBuilds() throws IOException {
        Cli.runWith(gitLab("acme/shop", "unit", 1), "record", report(1)).done();
        Cli.run("export", "--store", store, folder.resolve("all.csv")).done();

        assertThat(Cli.json("analyze", folder.resolve("all.csv"))
                        .at("/issues/0/lastFailedUrl")
                        .asString())
                .isEqualTo("https://lab.example/u/1");
    }

    @Test
    void buildsThatCiNumbersLowerThanAMovedHistoryComeAfterIt() throws IOException {
        Cli.run("record", "--store", store, "--job", "unit", "--build", 11_000_000, report(0))
                .done();
        for (int pipeline = 200; pipeline < 203; pipeline++) {
            Cli.runWith(gitLab("acme/shop", "unit", pipeline), "record", report(1))
                    .done();
        }

        assertThat(FixDetector.stored(store).issues().get(0).timeline().builds())
                .containsExactly("11000000", "200", "201", "202");
    }

    @Test
    void aRetryOnAGitLabThatDoesNotCountThemIsToldByItsAddress() throws IOException {
        Path failed = report(1);
        Cli.runWith(gitLab("acme/shop", "unit", 7), "record", failed).done();
        Cli.runWith(gitLab("acme/shop", "unit", 7), "record", failed).done();
        Cli.runWith(gitLab("acme/shop", "unit", 7, "CI_JOB_URL", "https://lab.example/retry"), "record", report(0))
                .done();

        assertThat(FixDetector.stored(store).buildIds()).containsOnly("7", "7.2");
    }

    @Test
    void theDefaultBranchIsTheMainOneOfANewJob() throws IOException {
        for (String branch : List.of("add-login", "develop")) {
            Map<String, String> variables = gitLab(
                    "acme/shop", "unit", reports + 1, "CI_DEFAULT_BRANCH", "develop", "CI_COMMIT_BRANCH", branch);
            assertThat(Cli.runWith(variables, "record", report(1), "--format", "json")
                            .done()
                            .json()
                            .get("main")
                            .asBoolean())
                    .isEqualTo(branch.equals("develop"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"jdbc:postgresql://db/ci?password=hunter2\"",
                "db:5432/ci",
                "host=db password=hunter2",
                "$FIXDETECT_STORE"
            })
    void aMistypedAddressMakesNoFile(String address) throws IOException {
        Cli refused = Cli.run("record", "--store", address, "--build", 1, report(0));

        refused.assertRefused("the store's ");
        assertThat(refused.err()).doesNotContain("hunter2");
    }
}
