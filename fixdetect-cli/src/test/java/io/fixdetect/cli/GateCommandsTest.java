package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The gate's options in {@code record} and {@code analyze}. The test is a script that fails while a file says so. */
class GateCommandsTest {
    private static final String SCRIPT = """
            body=
            if [ -f "$1" ] || grep -q bad mode; then body='<error type="java.io.IOException" message="refused"/>'; fi
            mkdir -p out
            echo "<testsuite name='run$FIXDETECT_RUN'><testcase classname='a.BTest' name='c'>$body</testcase></testsuite>" > out/a.xml
            [ -z "$FIXDETECT_RUN" ] || cp out/a.xml out/again.xml
            """;

    @TempDir
    private Path folder;

    private Project project;
    private Path badMachine;
    private Path store;

    @BeforeEach
    void startOnMain() throws Exception {
        project = Project.create(folder);
        badMachine = folder.resolve("bad machine");
        store = folder.resolve("ci.db");
        project.write("test.sh", SCRIPT);
        project.write(".gitignore", "out/\n");
        project.commit("Start", "mode", "good");
        test();
        record("--build", 1).done();
    }

    private void test() throws Exception {
        Cli.finish(new ProcessBuilder("sh", "test.sh", badMachine.toString())
                        .directory(project.root().toFile()))
                .done();
    }

    private Cli record(Object... options) {
        return Cli.run(Stream.concat(
                        Stream.of(
                                "record",
                                "--store",
                                store,
                                "--repo",
                                project.root(),
                                "--fail-on",
                                "new",
                                project.root().resolve("out")),
                        Stream.of(options))
                .toArray());
    }

    private Cli recordWithReruns(Object... options) {
        return record(Stream.concat(
                        Stream.of(options),
                        Stream.of("--build", 9, "--branch", "PR-1", "--", "sh", "test.sh", badMachine))
                .toArray());
    }

    private void failOnABadMachine() throws Exception {
        project.git("checkout", "-q", "-b", "work");
        project.commit("Add code", "code.c", "");
        Files.createFile(badMachine);
        test();
    }

    @Test
    void aBadMachineFailsTheBaseTooAndTheFirstReportsAreThereAfterwards() throws Exception {
        failOnABadMachine();
        String report = Files.readString(project.root().resolve("out/a.xml"));

        JsonNode failure = recordWithReruns("--format", "json").done().json().at("/failures/0");

        assertThat(failure.get("verdict").asString()).isEqualTo("ALREADY_BROKEN");
        assertThat(failure.get("probability").asDouble()).isLessThan(0.01);
        assertThat(failure.at("/onBase/failed").asInt()).isEqualTo(3);
        assertThat(project.root().resolve("out/a.xml")).hasContent(report);
        assertThat(project.root().resolve("out/again.xml")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--no-base", "--max-runs=3", "--fail-on=already-broken"})
    void itDoesNotPassWithoutTheBaseOrItsRunsOrIfAsked(String option) throws Exception {
        failOnABadMachine();

        Cli call = recordWithReruns(option);

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err().contains("the budget of runs is spent")).isEqualTo(option.startsWith("--max"));
    }

    @Test
    void aBreakThatMainHasButNoBuildHasRecordedIsNotTheBranchs() throws Exception {
        project.commit("Break it", "mode", "bad");
        project.git("checkout", "-q", "-b", "work");
        project.commit("Add code", "code.c", "");
        test();

        assertThat(recordWithReruns().done().out()).contains("already broken on main. Not yours");
    }

    @Test
    void aRecordedBreakOfMainIsNamedWithItsCommitAndNeedsNoRerun() throws Exception {
        project.commit("Break it", "mode", "bad");
        test();
        assertThat(record("--build", 2).status()).isEqualTo(1);
        project.git("checkout", "-q", "-b", "work");
        project.commit("Add code", "code.c", "");

        Cli call = recordWithReruns().done();

        assertThat(call.out()).contains("already broken on main", "since #2", "\"Break it\"");
        assertThat(call.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"good, 1", "still bad, 0"})
    void aRecordedBreakIsCheckedOnABaseThatMayHaveItsRepair(String unrecorded, int status) throws Exception {
        project.commit("Break it", "mode", "bad");
        test();
        record("--build", 2);
        project.commit("Work on it", "mode", unrecorded);
        project.git("checkout", "-q", "-b", "work");
        project.commit("Break it again", "mode", "bad again");
        test();

        Cli call = recordWithReruns();

        assertThat(call.err()).startsWith("run 1, without the change");
        assertThat(call.status()).as(call.out()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "requirements-dev.txt, 1",
        "web/pnpm-lock.yaml, 1",
        "uv.lock, 1",
        ".github/workflows/ci.yml, 1",
        "pom.xml, 0",
        "src/FileLock.c, 0"
    })
    void theBaseExcusesNoChangeToWhatIsInstalled(String file, int status) throws Exception {
        failOnABadMachine();
        project.commit("Upgrade", file, "2.0");

        Cli call = recordWithReruns();

        assertThat(call.status()).isEqualTo(status);
        assertThat(call.err().contains("may have the change to " + file)).isEqualTo(status == 1);
    }

    @Test
    void theBaseDoesNotRunCodeThatWasGeneratedFromTheChange() throws Exception {
        project.write(".gitignore", "out/\nschema_pb2.py\n");
        project.commit("Generate code", "test.sh", SCRIPT.replace("bad mode", "bad mode schema_pb2.py"));
        project.git("checkout", "-q", "-b", "work");
        project.commit("Change the schema", "schema.proto", "bad");
        project.write("schema_pb2.py", "bad");
        test();

        assertThat(recordWithReruns().status()).isEqualTo(1);
    }

    @Test
    void aCommandThatCannotStartFailsTheGateAndLosesNoResult() throws Exception {
        failOnABadMachine();

        Cli call = record("--build", 2, "--", "./no-such-command");

        assertThat(call.status()).isEqualTo(1);
        assertThat(call.err()).contains("cannot run './no-such-command'");
        assertThat(Cli.json("status", "--store", store).get("issues")).hasSize(1);
    }

    @Test
    void aFurtherAttemptIsABuildOfItsOwnThatCanShowAFlake() throws Exception {
        failOnABadMachine();
        assertThat(record("--build", 2, "--branch", "PR-1").status()).isEqualTo(1);
        Files.delete(badMachine);
        test();
        assertThat(record("--build", 2, "--attempt", 2, "--branch", "PR-1")
                        .done()
                        .out())
                .startsWith("Build 2.2 on PR-1");
        project.commit("Add more", "more.c", "");
        Files.createFile(badMachine);
        test();

        assertThat(record("--build", 3, "--branch", "PR-2").done().out()).contains("known flaky");
    }

    @Test
    void twoDashesBeforeAllReportsOnlyEndTheOptions() {
        assertThat(Cli.run(
                                "record",
                                "--store",
                                store,
                                "--build",
                                2,
                                "--",
                                project.root().resolve("out"))
                        .done()
                        .out())
                .contains("1 passed");
    }

    @Test
    void analyzeSaysOfEachBuildWhatRecordWouldHaveAlsoFromAnExport() throws Exception {
        Path recorded = folder.resolve("example.db");
        List<Boolean> passed = IntStream.rangeClosed(1, 30)
                .mapToObj(build -> Cli.run(
                                        "record",
                                        "--store",
                                        recorded,
                                        "--build",
                                        build,
                                        "--fail-on",
                                        "new,reopened",
                                        Cli.EXAMPLE.resolve("" + build))
                                .status()
                        == 0)
                .toList();
        Path export = folder.resolve("export.csv");
        Cli.run("export", "--store", recorded, export).done();

        assertThat(passed).contains(true, false);
        for (Path history : List.of(Cli.EXAMPLE, export)) {
            assertThat(Cli.json("analyze", history, "--fail-on", "new,reopened")
                            .at("/gate/builds")
                            .valueStream()
                            .map(build -> build.get("passed").asBoolean()))
                    .startsWith(passed.toArray(Boolean[]::new));
        }
    }
}
