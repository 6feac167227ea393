package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What the commit at which a failure ends says of the fix, with real Git. */
class FixingCommitTest {
    private record Language(String path, String test, String frame, String start, String end) {}

    private static final Map<String, Language> LANGUAGES = Map.of(
            "java",
                    new Language(
                            "src/test/java/shop/PoolTest.java",
                            "shop.PoolTest#drains",
                            "at shop.PoolTest.drains(PoolTest.java:3)",
                            "class PoolTest {\n",
                            "}\n"),
            "python",
                    new Language(
                            "tests/test_pool.py",
                            "tests.test_pool#test_drains",
                            "tests/test_pool.py:3: AssertionError",
                            "import pytest\n",
                            ""),
            "js",
                    new Language(
                            "test/pool.test.js",
                            "test/pool.test.js#a pool > drains the pool",
                            "at test/pool.test.js:3:5",
                            "const { pool } = require('../pool');\n",
                            ""));

    private static final String COMMENTED_OUT =
            " def test_drains(pool):\n     pool.drain()\n-    assert pool.size() == 0, '<b>password=hunter2secret</b>'\n";

    @TempDir
    private Path folder;

    static Stream<Arguments> changes() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/test-changes.txt"))
                        .split("(?m)^= ", -1))
                .skip(1)
                .map(change -> change.split("[ \n]", 3))
                .map(parts -> Arguments.of(parts[0], parts[1], parts[2].split("\n", 2)[0], parts[2].split("\n", 2)[1]));
    }

    /** A history in which the test fails until the second commit, and then passes. */
    private Path history(Project project, String name, String patch, String message) throws Exception {
        Language language = LANGUAGES.get(name);
        List<String> commits = List.of(
                project.commit("Start", language.path, language.start + side(patch, "+") + language.end),
                project.commit(message, language.path, language.start + side(patch, "-") + language.end));
        StringBuilder csv = new StringBuilder("build,commit,test,outcome,type,trace\n");
        String outcomes = "FF.FF.FFF.FF" + ".".repeat(60);
        for (int i = 0; i < outcomes.length(); i++) {
            csv.append("%d,%s,%s,%s\n"
                    .formatted(
                            i + 1,
                            commits.get(i < 12 ? 0 : 1),
                            language.test,
                            outcomes.charAt(i) == 'F' ? "fail,AssertionError," + language.frame : "pass,,"));
        }
        return Files.writeString(folder.resolve("runs.csv"), csv);
    }

    private static String side(String patch, String without) {
        return patch.lines()
                .filter(line -> !line.startsWith(without))
                .map(line -> line.substring(1) + '\n')
                .collect(Collectors.joining());
    }

    @ParameterizedTest(name = "{0}, {1}: {2}")
    @MethodSource("changes")
    void aWeakenedTestIsNotFixed(String state, String language, String name, String patch) throws Exception {
        Project project = Project.create(folder);

        JsonNode issue = Cli.json("analyze", history(project, language, patch, "Change it"), "--repo", project.root())
                .at("/issues/0");

        assertThat(issue.get("state").asString()).as(name).isEqualTo(state);
    }

    @Test
    void theLinesAreShownUntilAPersonAcceptsThem() throws Exception {
        Project project = Project.create(folder);
        Path store = folder.resolve("ci.db");
        Cli.run(
                        "import",
                        "--store",
                        store,
                        "--repo",
                        project.root(),
                        history(project, "python", COMMENTED_OUT, "Fix flaky test_drains"))
                .done();
        String id = Cli.json("status", "--store", store).at("/issues/0/id").asString();
        Cli.run("export", "--store", store, folder.resolve("export.csv")).done();

        assertThat(Cli.run("show", "--store", store, id).done().out())
                .contains("WEAKENED", "removes or passes over a check in 'test_drains'", "- assert pool.size() == 0")
                .doesNotContain("hunter2secret");
        assertThat(Cli.json("analyze", folder.resolve("export.csv"))
                        .at("/issues/0/weakening/kind")
                        .asString())
                .isEqualTo("REMOVES_CHECK");

        Cli.run("claim", "--store", store, id).done();
        Cli.run("recompute", "--store", store).done();

        assertThat(Cli.run("show", "--store", store, id).done().out())
                .startsWith("FIXED")
                .contains("claimed fix confirmed");
    }

    @ParameterizedTest
    @CsvSource({"3, CONFIRMING", "90, FIXED"})
    void aRestoredTestStartsTheWaitAgain(int later, String state) throws Exception {
        Project project = Project.create(folder);
        Path history = history(project, "python", COMMENTED_OUT, "Calm the test");
        Language python = LANGUAGES.get("python");
        String restored = project.commit(
                "Wait",
                python.path,
                python.start + side(COMMENTED_OUT, "+").replace("    assert", "    pool.join()\n    assert"));
        for (int build = 73; build < 73 + later; build++) {
            Files.writeString(
                    history, build + "," + restored + "," + python.test + ",pass,,\n", StandardOpenOption.APPEND);
        }

        JsonNode issue = Cli.json("analyze", history, "--repo", project.root()).at("/issues/0");

        assertThat(issue.get("state").asString()).isEqualTo(state);
        assertThat(issue.get("cleanRuns").intValue()).isEqualTo(later);
        assertThat(issue.get("weakening").isNull()).isTrue();
    }

    @Test
    void aMessageClaimsTheFixBelowItsSubject() throws Exception {
        Project project = Project.create(folder);
        Path history = history(project, "python", " x = 1\n+y = 2\n", "Lock the pool\n\nThat made test_drains flaky.");

        assertThat(Cli.json("analyze", history, "--repo", project.root())
                        .at("/issues/0/triage/claim")
                        .asString())
                .isEqualTo("CONFIRMED");
    }
}
