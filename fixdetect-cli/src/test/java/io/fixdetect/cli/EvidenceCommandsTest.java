package io.fixdetect.cli;

import static io.fixdetect.cli.Cli.EXAMPLE;
import static io.fixdetect.cli.Cli.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Compare, crashes, localize and the table of evidence. */
class EvidenceCommandsTest {
    private static final Path CRASHES = ROOT.resolve("examples/crashes.csv");
    private static final String HEADER = "build,test,outcome,branch\n";

    @TempDir
    private Path folder;

    private static String builds(String branch, String failingTest) {
        StringBuilder rows = new StringBuilder();
        for (int build = 0; build < 30; build++) {
            for (String test : List.of("a.BTest#c", "=a.DTest#\033[2J")) {
                boolean fails = build % 2 == 0 && test.startsWith(failingTest);
                rows.append(branch + build + "," + test + "," + (fails ? "fail," : "pass,") + branch + "\n");
            }
        }
        return rows.toString();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void comparesTwoHistoriesAndCanGateOnThat() throws IOException {
        Path control = write("control.csv", HEADER + builds("main", "="));
        Path treatment = write("treatment.csv", HEADER + builds("pool", "a"));

        JsonNode issues = Cli.json("compare", control, treatment).get("issues");
        Cli gate = Cli.run("compare", control, treatment, "--fail-on", "caused");

        assertThat(issues.at("/0/tests/0").asString()).isEqualTo("a.BTest#c");
        assertThat(issues).extracting(issue -> issue.get("effect").asString()).containsExactly("CAUSED", "CURED");
        assertThat(gate.status()).isEqualTo(1);
        assertThat(gate.out())
                .contains("failed 15 of 30 runs (50%); new", "; gone")
                .doesNotContain("\033");
        Cli.run("compare", control, control, "--fail-on", "caused").done();
    }

    @Test
    void aTreatmentThatSharesNoTestWithTheControlFailsTheGate() throws IOException {
        Path control = write("control.csv", "build,test,outcome\n1,a.BTest#c,pass\n");

        for (String row : List.of("1,a.BTest#c,skip", "1,a.OtherTest#c,fail")) {
            Path treatment = write("treatment.csv", "build,test,outcome\n" + row + "\n");
            Cli gate = Cli.run("compare", control, treatment, "--fail-on", "caused", "--format", "json");

            assertThat(gate.status()).isEqualTo(1);
            assertThat(gate.out()).contains("\"passed\": false", "Gate failed: no test ran both in");
            assertThat(Cli.run("compare", control, treatment).done().err()).contains("no test ran both in");
        }
    }

    @Test
    void aHardBreakDoesNotPassForLackOfBuilds() throws IOException {
        Path control = write("control.csv", "build,test,outcome\n1,a.BTest#c,pass\n2,a.BTest#c,pass\n");
        Path treatment = write("treatment.csv", "build,test,outcome\n1,a.BTest#c,fail\n2,a.BTest#c,fail\n");
        Cli gate = Cli.run("compare", control, treatment, "--fail-on", "caused");

        assertThat(gate.status()).isEqualTo(1);
        assertThat(gate.out()).contains("too few builds to clear 1 issue");
        Cli.run("compare", treatment, control, "--fail-on", "caused").done();
    }

    @Test
    void comparesTwoBranchesOfOneHistory() throws IOException {
        Path history = write("history.csv", HEADER + builds("main", "none") + builds("pool", "a"));

        assertThat(Cli.json("compare", history, "--only", "main,pool")
                        .at("/issues/0/effect")
                        .asString())
                .isEqualTo("CAUSED");
        Cli.run("compare", history, "--only", "main,cart").assertRefused("no branch or variant 'cart'");
        Cli.run("compare", history).assertRefused("at least one treatment");
        Cli.run("compare", history, CRASHES).assertRefused("is no CSV of crashes");
    }

    @Test
    void judgesAndComparesTheExampleCrashes() {
        Path table = folder.resolve("evidence.csv");

        assertThat(Cli.json("crashes", CRASHES, "--evidence", table).get("issues"))
                .extracting(issue ->
                        issue.get("state").asString() + " " + issue.get("title").asString())
                .contains("FIXED NullPointerException in Cart.total", "OPEN SocketTimeoutException in Sync.pull");
        assertThat(table)
                .content()
                .startsWith("id,title,state,confidence,crashes,exposure,")
                .contains(",FIXED,");
        assertThat(Cli.run("compare", CRASHES, "--only", "4.1,4.2").done().out())
                .contains("1 caused, 1 cured, 1 undecided");
        Cli.run("analyze", CRASHES).assertRefused("fixdetect crashes");
    }

    @Test
    void theEvidenceHasARowForEachIssueAndNoFormula() throws IOException {
        Path history = write("history.csv", HEADER + builds("main", "="));
        Path table = folder.resolve("evidence.csv");

        Cli.run("analyze", history, "--evidence", table).done();
        assertThat(Files.readAllLines(table))
                .hasSize(2)
                .element(1)
                .asString()
                .contains("'=a.DTest", ",OPEN,", ",15,30,15,30,15,1,");

        int issues =
                Cli.json("analyze", EXAMPLE, "--evidence", table).get("issues").size();
        assertThat(Files.readAllLines(table)).hasSize(1 + issues);
        Cli.run("analyze", history, "--evidence", history).assertRefused("would overwrite");
    }

    @Test
    void localizeNeverCutsATieInTwo() throws IOException {
        write("spectra.csv", "name\na$B#c():1\na$B#d():2\na$B#e():3\n");
        write("matrix.txt", "1 1 1 -\n0 0 1 +\n");

        assertThat(Cli.json("localize", folder, "--top", 1, "--measure", "dstar")
                        .get("ranking"))
                .extracting(place -> place.get("rank") + " " + place.get("name").asString())
                .containsExactly("2 a$B#c()", "2 a$B#d()");
        assertThat(Cli.run("localize", folder).done().out()).contains("line 3: run by 1 failing and 1 passing test");
        Cli.run("localize", folder, "--measure", "best").assertRefused("no measure 'best'");
    }
}
