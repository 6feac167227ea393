package io.fixdetect.cli;

import static io.fixdetect.cli.Cli.EXAMPLE;
import static io.fixdetect.cli.Cli.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What is exported gives the same store again, and is written over nothing else. */
class ExportTest {
    @TempDir
    private Path folder;

    private Path store;
    private Path copy;
    private Path csv;

    @BeforeEach
    void nameFiles() {
        store = folder.resolve("a.db");
        copy = folder.resolve("b.db");
        csv = folder.resolve("history.csv");
    }

    private void assertTheSameAfterAnImport() throws IOException {
        Cli.run("export", "--store", store, csv).done();
        assertThat(Cli.run("import", "--store", copy, csv).done().err()).doesNotContain("warning");

        for (String command : List.of("status", "log", "config")) {
            assertThat(Cli.json(command, "--store", copy)).as(command).isEqualTo(Cli.json(command, "--store", store));
        }
        assertThat(Cli.json("analyze", csv)).isEqualTo(Cli.json("status", "--store", store));
        assertThat(Cli.run("export", "--store", copy, "-").done().out()).isEqualTo(Files.readString(csv));
    }

    private void record(String build, Object... more) {
        Object[] command = {"record", "--store", store, "--build", build};
        Cli.run(Stream.of(command, more).flatMap(Stream::of).toArray()).done();
    }

    private String issue(int index) {
        return Cli.json("status", "--store", store)
                .at("/issues/" + index + "/id")
                .asString();
    }

    @Test
    void aStoreOfTheReleaseWithEveryKindOfDecision() throws IOException {
        Files.copy(ROOT.resolve("fixdetect-cli/src/test/releases/0.1.0/store.db"), store);

        assertTheSameAfterAnImport();
        assertThat(Cli.json("log", "--store", copy).get("decisions").size()).isGreaterThan(5);
    }

    @Test
    void buildsThatWereAbortedOrGivenAnOrderOrHadNoResults() throws IOException {
        Path red = Cli.report(folder.resolve("red.xml"), 3, 1);
        Path green = Cli.report(folder.resolve("green.xml"), 3, 0);
        record("30", "--order", 1, "--changed-files", Files.writeString(folder.resolve("files"), "BTest.java"), red);
        record("20", "--order", 3, "--aborted", green);
        record("late", "--order", 2, "--selected", green);
        record("10", "--order", 4, Cli.report(folder.resolve("none.xml"), 0, 0));
        record("pr", "--order", 4, "--branch", "PR-1", "--aborted", green);

        assertTheSameAfterAnImport();
        assertThat(Cli.json("status", "--store", copy)
                        .at("/issues/0/firstFailedBuild")
                        .asString())
                .isEqualTo("30");
        assertThat(Cli.json("status", "--store", copy)
                        .at("/branches/0/complete")
                        .asBoolean(true))
                .isFalse();
    }

    @Test
    void settingsAndThinnedOutBuilds() throws IOException {
        Cli.run("import", "--store", store, EXAMPLE).done();
        Path whole = Files.copy(store, folder.resolve("whole.db"));
        Cli.run("config", "--store", store, "--keep-builds", 5, "--confidence", 0.99, "--bound", 2)
                .done();

        assertTheSameAfterAnImport();

        assertThat(Cli.run("import", "--store", whole, csv).done().err()).contains("keeps its own settings");
        assertThat(Cli.json("export", "--store", whole, csv).get("thinned").asInt(-1))
                .isZero();
        assertThat(Cli.json("export", "--store", copy, csv).get("thinned").asInt())
                .isEqualTo(75);
    }

    @Test
    void aLaterExportBringsOnlyWhatIsNew() throws IOException {
        Cli.run("import", "--store", store, EXAMPLE).done();
        Cli.run("note", "--store", store, issue(0), "=from the clock,\n\"or not\"")
                .done();
        Cli.run("merge", "--store", store, issue(1), issue(0)).done();
        assertTheSameAfterAnImport();

        Cli.run("undo", "--store", store, 2).done();
        Cli.run("claim", "--store", store, issue(0)).done();
        assertTheSameAfterAnImport();

        JsonNode again = Cli.json("import", "--store", store, csv);
        assertThat(again.get("decisions").asInt(-1)).isZero();
        assertThat(Cli.json("log", "--store", store).get("decisions")).hasSize(2);
    }

    @Test
    void onlyAnEarlierExportIsReplaced() throws IOException {
        record("1", EXAMPLE.resolve("1"));
        Files.copy(store, copy);
        Path own = Files.writeString(folder.resolve("own.csv"), "build,test,outcome\n1,a,pass\n");

        Cli.run("export", "--store", store, copy).assertRefused("b.db: is a store");
        Cli.run("export", "--store", store, own).assertRefused("own.csv: is not an earlier export");
        Cli.run("export", "--store", store, csv, "--changes", own).assertRefused("own.csv");
        Cli.run("status", "--store", store, "--evidence", own).assertRefused("own.csv");
        Cli.run("changepoints", ROOT.resolve("examples/latency.csv"), "--svg", copy)
                .assertRefused("b.db: is a store");

        assertThat(copy).hasSameBinaryContentAs(store);
        assertThat(own).hasContent("build,test,outcome\n1,a,pass\n");
        assertThat(Cli.run("export", "--store", store, csv).done().err()).isEmpty();
        assertThat(Cli.run("export", "--store", store, csv).done().err()).contains("replaced the earlier export");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLinkStaysALinkAndAPrivateFilePrivate() throws IOException {
        record("1", EXAMPLE.resolve("1"));
        Files.createFile(csv, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Path link = Files.createSymbolicLink(folder.resolve("latest.csv"), csv);

        Cli.run("export", "--store", store, link).done();

        assertThat(link).isSymbolicLink();
        assertThat(csv).content().startsWith("build,test,outcome");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(csv)))
                .isEqualTo("rw-------");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.zip", "x.XLSX", "x.tar.gz", "x.json", "x.db"})
    void aNameThatPromisesAnotherFormatIsRefused(String name) {
        record("1", EXAMPLE.resolve("1"));

        Cli.run("export", "--store", store, folder.resolve(name)).assertRefused(name, ".gz");
        assertThat(folder.resolve(name)).doesNotExist();
    }
}
