package io.fixdetect.cli;

import static io.fixdetect.cli.Cli.EXAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A name that matches nothing, or a file that is sorted or spelled in another way, never gives a wrong answer in silence. */
class MistakesTest {
    private static final String HISTORY = """
            build,test,outcome,duration,commit,branch
            1,a.BTest#c,pass,1,aaaaaaa1,main
            2,a.BTest#c,fail,1,bbbbbbb2,Main
            3,a.BTest#c,pass,1,ccccccc3,
            4,a.BTest#c,pass,1,ddddddd4,pool
            """;

    @TempDir
    private Path folder;

    private Path store;
    private Path history;

    @BeforeEach
    void importHistory() throws IOException {
        store = folder.resolve("ci.db");
        history = write("history.csv", HISTORY);
        Cli.run("import", "--store", store, history).done();
    }

    private Path write(String name, CharSequence text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"MM/dd/yyyy", "d MMM yyyy", "dd.MM.yy", "yyyy-MM-dd"})
    void aFileThatIsNewestFirstShowsANewCrashAsLiveAndARiseAsARise(String form) throws IOException {
        StringBuilder crashes = new StringBuilder("Date,Sessions,Crashes,Exception\n");
        StringBuilder series = new StringBuilder("day,ms\n");
        for (int day = 59; day >= 0; day--) {
            String date = LocalDate.of(2026, 2, 1).plusDays(day).format(DateTimeFormatter.ofPattern(form, Locale.US));
            crashes.append(date + ",10000," + (day >= 45 ? 40 : 0) + ",a.Boom\n");
            series.append(date + "," + ((day >= 45 ? 200 : 100) + day % 3) + "\n");
        }

        JsonNode issue = Cli.json("crashes", write("crashes.csv", crashes)).at("/issues/0");
        JsonNode change = Cli.json("changepoints", write("series.csv", series)).at("/changePoints/0");

        assertThat(issue.get("state").asString()).isEqualTo("OPEN");
        assertThat(change.get("direction").asString()).isEqualTo("UP");
        assertThat(change.get("index").asInt()).isEqualTo(45);
    }

    @Test
    void mainIsTheMainBranchInAnyLetterCase() {
        assertThat(Cli.json("status", "--store", store).get("mainBuilds").asInt())
                .isEqualTo(3);
        assertThat(Cli.json("record", "--store", store, "--build", 5, "--branch", "MAIN", EXAMPLE.resolve("1"))
                        .get("main")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void anExperimentNeedsACommitOfSomeBuild() {
        String issue = Cli.json("status", "--store", store).at("/issues/0/id").asString();

        for (String commit : new String[] {"eeeeeee", "bbb"}) {
            Cli.run("experiment", "--store", store, issue, commit, "--with", "9/20", "--without", "0/20")
                    .assertRefused("no build has the commit " + commit);
        }
        Cli.run("experiment", "--store", store, issue, "bbbbbbb", "--with", "9/20", "--without", "0/20")
                .done();
        assertThat(Cli.json("log", "--store", store).get("decisions")).hasSize(1);
    }

    @Test
    void theChangesOfAnotherJobAreRefused() throws IOException {
        Path report = EXAMPLE.resolve("1");

        Cli.run(
                        "record",
                        "--store",
                        store,
                        "--build",
                        5,
                        "--changes",
                        write("other.csv", "build,path\nb-5,A.java"),
                        report)
                .assertRefused("other.csv: has neither build 5", "'b-5'");
        assertThat(Cli.json("status", "--store", store).get("builds").asInt()).isEqualTo(4);
        Cli.run("record", "--store", store, "--build", 5, "--changes", write("own.csv", "build,path\n4,A.java"), report)
                .done();
    }

    @Test
    void aBranchThatNoBuildIsOfIsRefused() {
        Cli.run("slowdowns", history, "--branch", "cart").assertRefused("no build of branch cart", "main, pool");
        Cli.run("slowdowns", "--store", store, "--branch", "cart").assertRefused("no build of branch cart");
        Cli.run("analyze", history, "--main-branch", "mian").assertRefused("mian, but no build");
        Cli.run("status", "--store", store, "--main-branch", "mian").assertRefused("mian, but no build");

        Cli.run("compare", history, "--only", "main,origin/main").assertRefused("same side twice");
    }

    @Test
    void aBuildWithoutABranchCountsForTheMainOneOnly() {
        assertThat(Cli.json("slowdowns", history, "--branch", "pool")
                        .get("builds")
                        .asInt())
                .isEqualTo(1);
        assertThat(Cli.json("slowdowns", history, "--branch", "main")
                        .get("builds")
                        .asInt())
                .isEqualTo(3);
        assertThat(Cli.json("compare", history, "--only", "main,pool")
                        .at("/control/exposure")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void aRenameToATestThatHasNotRunSaysSo() {
        assertThat(Cli.run("rename", "--store", store, "a.BTest#c", "a.BTets#c")
                        .done()
                        .err())
                .contains("no build has a test a.BTets#c yet");
    }

    @Test
    void anEmptyFileIsNoStoreUntilSomethingIsRecorded() throws IOException {
        Path empty = write("empty.db", "");

        for (String command : new String[] {"status", "log", "recompute", "config"}) {
            Cli.run(command, "--store", empty).assertRefused("empty.db: is empty");
        }
        Cli.run("export", "--store", empty, "-").assertRefused("empty.db: is empty");
        assertThat(empty).isEmptyFile();
        assertThat(Cli.json("import", "--store", empty, history).get("imported").asInt())
                .isEqualTo(4);
    }

    @Test
    void neitherADashNorNothingIsTakenForAFile() {
        Cli.run("import", "--store", "-", history).assertRefused("--store", "name a file");
        Cli.run("analyze", history, "--evidence", "-").assertRefused("--evidence", "name a file");
        Cli.run("analyze", "").assertRefused("the name is empty");
    }

    @Test
    void aSideWithoutExposureCannotBeCompared() throws IOException {
        Cli.run("compare", write("crashes.csv", "version,exposure,crashes\n1,9,1\n2,0,0"), "--only", "1,2")
                .assertRefused("2 has no exposure");
    }

    @Test
    void agesAreNotReadAsACountUpwards() throws IOException {
        StringBuilder series = new StringBuilder("when,latency\ntoday,151\nyesterday,150\n");
        for (int days = 2; days < 40; days++) {
            series.append(days)
                    .append(" days ago,")
                    .append((days < 20 ? 150 : 100) + days % 3)
                    .append('\n');
        }

        assertThat(Cli.run("changepoints", Files.writeString(folder.resolve("ages.csv"), series))
                        .done()
                        .out())
                .contains("up from")
                .doesNotContain("down from");
    }
}
