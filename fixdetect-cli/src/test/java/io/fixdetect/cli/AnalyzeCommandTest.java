package io.fixdetect.cli;

import static io.fixdetect.cli.Cli.EXAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;
import tools.jackson.databind.JsonNode;

class AnalyzeCommandTest {
    @TempDir
    private Path folder;

    @Test
    void theExampleTellsItsFourStories() {
        Map<String, String> states = Cli.json("analyze", EXAMPLE)
                .get("issues")
                .valueStream()
                .collect(Collectors.toMap(
                        issue -> issue.at("/tests/0").asString(),
                        issue -> issue.get("state").asString()));

        assertThat(states)
                .hasSize(4)
                .containsEntry("shop.CheckoutTest#emptyCartCostsNothing", "FIXED")
                .containsEntry("shop.CheckoutTest#connectsToPayments", "FIXED")
                .containsEntry("shop.ShippingTest#ordersGetDistinctNumbers", "OPEN")
                .containsEntry("shop.ShippingTest#labelListsNotesInOrder", "NOT_RUN");
    }

    @Test
    void theExamplesFixOfThePoolIsItsFirstSuspect() {
        assertThat(Cli.json("analyze", EXAMPLE).get("issues"))
                .filteredOn(issue -> issue.get("title").asString().contains("Pool.acquire"))
                .extracting(issue -> issue.at("/ended/commits/0/build").asString())
                .containsExactly("30");
    }

    @Test
    void theJsonHasEverythingThatScriptsRelyOn() throws IOException {
        Path csv = write("h.csv", "build,test,outcome\n1,a.B#c,fail\n1,a.B#c,pass\n1,a.B#d,skip\n2,a.B#c,pass\n");

        JsonNode json = Cli.json("analyze", csv);

        assertThat(json.toString())
                .startsWith("{\"schema\":1,\"builds\":2,\"tests\":2,"
                        + "\"results\":{\"passed\":1,\"failed\":0,\"flaky\":1,\"skipped\":1}");
        JsonNode issue = json.at("/issues/0");
        assertThat(issue.propertyNames()).contains("id", "title", "state", "confidence", "cleanRunsNeeded");
        assertThat(issue.get("tests")).hasToString("[\"a.B#c\"]");
        assertThat(issue.get("failures").intValue()).isEqualTo(1);
        assertThat(issue.get("events")).hasToString("[{\"build\":\"1\",\"state\":\"OPEN\"}]");
    }

    @Test
    void changesAndConfidenceMoveTheVerdict() throws IOException {
        Path csv = write(
                "h.csv",
                IntStream.rangeClosed(1, 900)
                        .mapToObj(build -> build + ",a.BTest#c," + (build <= 60 && build % 5 == 0 ? "fail" : "pass"))
                        .collect(Collectors.joining("\n", "build,test,outcome\n", "\n")));
        Path changes = write("c.csv", "build,path\n61,src/test/java/a/BTest.java\n");

        assertThat(fixedAt(Cli.json("analyze", csv)))
                .isGreaterThan(fixedAt(Cli.json("analyze", csv, "--changes", changes)))
                .isLessThan(fixedAt(Cli.json("analyze", csv, "--confidence", "0.99")));
    }

    private static int fixedAt(JsonNode json) {
        JsonNode events = json.at("/issues/0/events");
        assertThat(events.get(events.size() - 1).get("state").asString()).isEqualTo("FIXED");
        return Integer.parseInt(events.get(events.size() - 1).get("build").asString());
    }

    @Test
    void aBrokenReportIsAWarningAndTheOthersCount() throws IOException {
        Cli.report(folder.resolve("TEST-good.xml"), 3, 0);
        write("TEST-cut.xml", "<testsuite name='c'>\n<testcase name='d'>");

        Cli call = Cli.run("analyze", folder, "--format", "json").done();

        assertThat(call.err()).contains("warning: ", "TEST-cut.xml:2");
        assertThat(call.json().at("/results/passed").intValue()).isEqualTo(3);
    }

    @Test
    void mistakesGetAMessageAndNoStackTrace() throws IOException {
        Cli.run().assertRefused("Usage:");
        Cli.run("analyse", EXAMPLE).assertRefused("analyze");
        Cli.run("analyze").assertRefused("PATH", "--help");
        Cli.run("analyze", folder.resolve("absent")).assertRefused("absent", "no such file");
        Cli.run("analyze", EXAMPLE, "--confidence", "95").assertRefused("0.95");
        Cli.run("analyze", EXAMPLE, "--format", "xml").assertRefused("--format");
        Cli.run("analyze", write("h.csv", "build,test,outcome\n1,a,maybe\n")).assertRefused("h.csv:2", "maybe");
        Cli.run("analyze", EXAMPLE, "--changes", write("c.csv", "build,path\nx1,a\n"))
                .assertRefused("c.csv", "x1");
    }

    @Test
    void everyCommandHasHelpWithItsOwnExampleAndAFormat() {
        Main.commandLine(Map.of()).getSubcommands().values().stream()
                .filter(command -> !command.getCommandSpec().usageMessage().hidden())
                .forEach(AnalyzeCommandTest::assertHelp);
    }

    private static void assertHelp(CommandLine command) {
        String name = command.getCommandSpec().qualifiedName();
        Object[] arguments = (name.substring("fixdetect ".length()) + " --help").split(" ");
        String help = Cli.run(arguments).done().out();

        assertThat(help).contains("Example:", "  " + name);
        if (command.getCommand() instanceof Callable<?>) {
            assertThat(help).contains("--format");
        }
        command.getSubcommands().values().forEach(AnalyzeCommandTest::assertHelp);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
