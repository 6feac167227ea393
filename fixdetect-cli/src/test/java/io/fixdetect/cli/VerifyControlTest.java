package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.cli.process.ScratchFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What verify compares a fix with, and where it finds nothing to compare with. */
class VerifyControlTest {
    @TempDir
    private Path folder;

    private ScriptedTests tests;
    private Project project;

    @BeforeEach
    void createProject() throws Exception {
        tests = ScriptedTests.create(folder);
        project = tests.project();
    }

    private void assertConfirmedAgainst(String control) {
        JsonNode result = tests.run("verify").done().json();

        assertThat(result.get("against").asString()).isEqualTo(control);
    }

    private void assertNoControl(String why, Object... options) {
        Cli call = tests.run("verify", options);

        assertThat(call.status()).as(call.err()).isEqualTo(1);
        assertThat(call.json().get("verdict").asString()).isEqualTo("INCONCLUSIVE");
        assertThat(call.json().get("summary").asString()).contains(why, "Clean runs alone confirm no fix");
    }

    @Test
    void uncommittedWorkIsComparedWithItsCommit() throws Exception {
        String flaky = tests.commit("flaky");
        project.write("mode", "passing");

        assertConfirmedAgainst(flaky);
    }

    @Test
    void theLastCommitThatFailedTakesOverFromAParentThatHasTheFix() throws Exception {
        String flaky = tests.failInCi(tests.commit("flaky"));
        tests.commit("passing");
        tests.commit("passing too");

        assertConfirmedAgainst(flaky);
    }

    @Test
    void aFixIsStillFoundUnderACommentThatFollowedIt() throws Exception {
        String flaky = tests.failInCi(tests.commit("flaky"));
        tests.commit("passing");
        project.commit("Explain", "README.md", "It passes.");

        assertConfirmedAgainst(flaky);
    }

    @Test
    void aFirstCommitHasNoControl() {
        assertNoControl("no earlier commit");
    }

    @Test
    void aFolderOutsideGitHasNoControl() throws Exception {
        ScratchFolder.delete(project.root().resolve(".git"));

        assertNoControl("cannot be checked out");
    }

    @Test
    void aShallowCloneIsToldWhatToFetch() throws Exception {
        tests.commit("flaky");
        Files.writeString(project.root().resolve(".git/shallow"), tests.commit("passing") + "\n");

        assertNoControl("git fetch --unshallow");
    }

    @Test
    void aCommentIsNoFix() throws Exception {
        project.commit("Add", "Pool.java", "class Pool {}\n");
        project.commit("Explain", "Pool.java", "// No longer flaky.\nclass Pool {} /* really */\n");

        assertNoControl("Nothing but comments");
        assertNoControl("Nothing but comments", "--against", "HEAD~1");
    }

    @Test
    void codeThatFailedInCiIsNoFixWhateverItIsComparedWith() throws Exception {
        String flaky = tests.commit("flaky");
        tests.failInCi(tests.commit("passing"));
        project.commit("Explain", "docs/pool.md", "It passes.");

        assertNoControl("failed in CI at");
        assertNoControl("failed in CI at", "--against", flaky);
    }

    @Test
    void codeThatWasRefutedGetsNoSecondChance() throws Exception {
        tests.commit("flaky");
        assertThat(tests.run("verify").json().get("verdict").asString()).isEqualTo("REFUTED");
        project.commit("Explain", "README.md", "It passes.");

        assertNoControl("failed in an earlier check", "--against", tests.start(), "--max-runs", 2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pool.test.js | test('drains', { retry: 3 }, drain);",
                "setup.js | jest.retryTimes(2);",
                "playwright.config.ts | export default { retries: 2 };",
                "pytest.ini | addopts = --reruns 3",
                "test_pool.py | @pytest.mark.flaky(reruns=3)",
                "src/test/java/PoolTest.java | @RetryingTest(3)"
            })
    void aChangeThatMakesTestsRetryIsNoFix(String path, String line) throws Exception {
        tests.commit("flaky");
        project.write(path, line + "\n");
        tests.commit("passing");

        assertNoControl("makes tests retry in " + path, "--max-runs", 1);
    }

    @Test
    void retriesInTheCodeUnderTestMayBeAFix() throws Exception {
        String flaky = tests.commit("flaky");
        project.write("src/client.js", "const options = { retries: 3 };\n");
        tests.commit("passing");

        assertConfirmedAgainst(flaky);
    }

    @Test
    void bothSidesGetInstalledPackagesButNothingThatWasBuilt() throws Exception {
        project.write(".gitignore", "out/\nnode_modules/\n.env\nbuilt/\n");
        project.write("node_modules/runner/index.js", "");
        project.write(".env", "");
        project.write("built/Pool.class", "");
        project.write(
                "test.sh",
                "[ -f node_modules/runner/index.js ] && [ -f .env ] && [ ! -e built ] || exit\n"
                        + Files.readString(project.root().resolve("test.sh")));
        String flaky = tests.commit("flaky");
        tests.commit("passing");

        assertConfirmedAgainst(flaky);
    }
}
