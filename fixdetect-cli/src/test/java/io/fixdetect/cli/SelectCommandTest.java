package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fixdetect.testing.Xgboost;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

@EnabledIf(Xgboost.IS_AVAILABLE)
class SelectCommandTest {
    @TempDir
    private Path folder;

    private Market market;

    @BeforeEach
    void create() throws Exception {
        market = Market.create(folder);
    }

    private Cli train(Path model, Object... more) {
        return Cli.run(Stream.concat(
                        Stream.of("select", "train", market.history(), "--changes", market.changes(), "--model", model),
                        Stream.of(more))
                .toArray());
    }

    private Cli select(Path model, Object... more) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "select",
                                "tests",
                                "--model",
                                model,
                                "--repo",
                                market.project().root()),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void evaluateWritesTheSelectionsAndDrawsTheCurve() throws Exception {
        Path selections = folder.resolve("out.csv");
        Path tests = Files.writeString(
                folder.resolve("tests.csv"),
                "Test;Path;Duration\r\ncore.PriceTest;core\\src\\test\\java\\core\\PriceTest.java;88,0\r\n");

        JsonNode result = Cli.json(
                "select",
                "evaluate",
                market.history(),
                "--changes",
                market.changes(),
                "--tests",
                tests,
                "--train-fraction",
                0.7,
                "--budget",
                0.33,
                "--selections",
                selections,
                "--svg",
                folder.resolve("recall.svg"));

        assertThat(Files.readAllLines(selections))
                .hasSize(1 + 36 * 4)
                .startsWith("build,test")
                .anyMatch(row -> row.matches("85,\"?core.StockTest\\$Always#isPositive\"?"));
        assertThat(result.at("/model/all/changes/recall").doubleValue()).isEqualTo(1);
        assertThat(result.at("/model/all/changes/low").doubleValue()).isBetween(0.4, 0.5);
        assertThat(Cli.json("select", "evaluate", market.history(), "--tests", tests, "--time-budget", 0.2)
                        .at("/model/testShare")
                        .doubleValue())
                .isCloseTo(11 / 12.0, within(1e-5));
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(folder.resolve("recall.svg").toFile())
                        .getDocumentElement()
                        .getTextContent())
                .contains("Faulty changes caught, of 5", "most recently failed");
    }

    @Test
    void retrainingReplacesAModelOnlyWithOneThatMeetsTheTarget() throws Exception {
        Path model = market.train();
        byte[] first = Files.readAllBytes(model);

        Cli missed = train(model, "--target-changes", 0.999);

        assertThat(missed.status()).isEqualTo(1);
        assertThat(missed.out()).contains("too small to show 99.9%", "keeps generation 1");
        assertThat(model).hasBinaryContent(first);
        assertThat(train(model, "--time-budget", 0.5).done().out()).contains("Saved generation 2", "50% of the time");
    }

    @Test
    void anEmptyListOrABinaryChangeIsRefusedAndAnEmptyStoreIsLeftAlone() throws Exception {
        Path store = Files.createFile(folder.resolve("empty.db"));
        Path change = Files.writeString(folder.resolve("change.txt"), "a.txt\n");
        Path binary = Files.writeString(folder.resolve("binary"), "SQLite format 3\0");
        Path model = folder.resolve("absent.model");

        Cli unknown = Cli.run(
                "select",
                "tests",
                "--model",
                model,
                "--store",
                store,
                "--changed-files",
                change,
                "--list",
                folder.resolve("list"));

        assertThat(unknown.status()).isEqualTo(2);
        assertThat(unknown.err()).contains("there is no history yet", "no test is known");
        assertThat(store).isEmptyFile();
        select(model, "--changed-files", binary).assertRefused("binary: is not text");
    }

    @Test
    void theChangeIsWhatTheBranchHasDoneCommittedOrNot() throws Exception {
        Project project = market.project();
        Path model = Files.move(market.train(), project.root().resolve("untracked.model"));
        project.git("branch", "topic");
        project.write("later on main.txt", "text");
        project.git("add", "later on main.txt");
        project.git("commit", "-q", "-m", "Go on");
        project.git("checkout", "-q", "topic");
        project.git("rm", "-q", Market.path("web.Page", "test", "Test"));
        project.git("commit", "-q", "-m", "Remove a test");
        project.write(Market.path("mail.Draft", "test", "Test"), "class DraftTest {}");
        project.write(Market.path("mail.Draft", "test", "IT"), "class DraftIT {}");

        Cli call = select(
                        model,
                        "--base",
                        "main",
                        "--budget",
                        1,
                        "--format",
                        "json",
                        "--includes-file",
                        folder.resolve("unit"),
                        "--failsafe-includes-file",
                        folder.resolve("it"),
                        "--list",
                        folder.resolve("list"))
                .done();

        assertThat(call.json().get("changedFiles").valueStream().map(JsonNode::asString))
                .containsExactly(
                        Market.path("mail.Draft", "test", "IT"),
                        Market.path("mail.Draft", "test", "Test"),
                        Market.path("web.Page", "test", "Test"));
        assertThat(Files.readAllLines(folder.resolve("list")))
                .hasSize(13)
                .startsWith("mail.DraftIT", "mail.DraftTest")
                .doesNotContain("web.PageTest");
        assertThat(Files.readString(folder.resolve("unit")))
                .contains("mail/DraftTest.java")
                .doesNotContain("IT");
        assertThat(Files.readAllLines(folder.resolve("it"))).hasSize(2).endsWith("mail/DraftIT.java");
    }

    @Test
    void withoutAModelOrAHistoryEverythingRuns() throws Exception {
        Path includes = folder.resolve("includes");

        Cli noModel = select(
                        folder.resolve("absent"),
                        "--base",
                        "HEAD",
                        market.history(),
                        "--includes-file",
                        includes,
                        "--list",
                        folder.resolve("list"))
                .done();
        Cli noStore = select(market.train(), "--base", "HEAD", "--store", folder.resolve("absent.db"))
                .done();

        assertThat(noModel.out())
                .startsWith("Run everything: there is no usable model")
                .contains("absent: no such file");
        assertThat(Files.readAllLines(includes)).singleElement().asString().startsWith("#");
        assertThat(Files.readAllLines(folder.resolve("list"))).hasSize(12);
        assertThat(noStore.err()).contains("everything is selected: there is no history yet");
    }

    @Test
    void refusesMistakesAndOverwritesNothing() throws Exception {
        Path model = folder.resolve("selection.model");
        String history = Files.readString(market.history());

        train(market.history()).assertRefused("runs.csv", "would be overwritten");
        train(Files.writeString(folder.resolve("notes.txt"), "mine"))
                .assertRefused("notes.txt: is not a selection model");
        train(model, "--budget", 33).assertRefused("such as 0.33");
        train(model, "--budget", 0.3, "--time-budget", 0.3).assertRefused("either --budget or --time-budget");
        train(model, "--target-changes", 1).assertRefused("between 0 and 1");
        train(model, "--edges", Files.writeString(folder.resolve("edges.csv"), "from,to\n"))
                .assertRefused("edges.csv", "node,dependency");
        train(model, "--tests", Files.writeString(folder.resolve("tests.csv"), "test,path,duration\na,b,long\n"))
                .assertRefused("tests.csv:2", "duration \"long\"");
        select(model).assertRefused("name the change");
        select(model, "--base", "--output=x").assertRefused("has no commit");
        select(model, "--base", "HEAD", "--classes").assertRefused("has no compiled classes");
        Cli.run("select", "evaluate", market.history(), "--selections", market.history())
                .assertRefused("would be overwritten");
        Cli.run("select", "evaluate").assertRefused("either RUNS or --store");
        Cli.run("select").assertRefused("subcommand");

        assertThat(market.history()).hasContent(history);
        assertThat(folder).isDirectoryNotContaining("glob:**selection.model*");
    }

    @Test
    void aTestThatWasNotSelectedNeitherPassesNorIsRemoved() throws Exception {
        Path db = folder.resolve("ci.db");
        Path others = Files.writeString(
                folder.resolve("others.xml"), "<testsuite><testcase classname='a.OtherTest' name='t'/></testsuite>");
        Cli.run("record", "--store", db, "--build", 1, Cli.report(folder.resolve("red.xml"), 1, 1))
                .done();
        for (int build = 2; build <= 12; build++) {
            Cli.run("record", "--store", db, "--build", build, "--selected", "--fail-on", "new", others)
                    .done();
        }
        Cli.run("export", "--store", db, folder.resolve("out.csv")).done();

        JsonNode status = Cli.json("status", "--store", db);

        assertThat(status.at("/issues/0/state").asString()).isEqualTo("OPEN");
        assertThat(status.at("/issues/0/cleanRuns").intValue()).isZero();
        assertThat(Cli.json("analyze", folder.resolve("out.csv")).get("issues")).isEqualTo(status.get("issues"));
    }
}
