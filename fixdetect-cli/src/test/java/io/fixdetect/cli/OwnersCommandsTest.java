package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class OwnersCommandsTest {
    private static final String TEST_FILE = "pool/src/test/java/a/BTest.java";

    @TempDir
    private Path folder;

    private Project project;
    private Path store;

    @BeforeEach
    void createRepository() throws Exception {
        project = Project.create(folder);
        store = folder.resolve("ci.db");
        project.commit("Add a test", TEST_FILE, "");
    }

    private Cli record(int build, String branch) throws IOException {
        return Cli.run(
                        "record",
                        "--store",
                        store,
                        "--build",
                        build,
                        "--branch",
                        branch,
                        "--repo",
                        project.root(),
                        Cli.report(folder.resolve("report.xml"), 1, 1))
                .done();
    }

    private static String ownersIn(Object... command) {
        return Cli.json(command)
                .at("/issues/0/owners")
                .valueStream()
                .map(JsonNode::asString)
                .collect(Collectors.joining(" "));
    }

    private Path history(String... commits) throws IOException {
        StringBuilder csv = new StringBuilder("build,test,outcome,commit,branch\n");
        for (int i = 0; i < commits.length; i++) {
            csv.append((i + 1) + ",a.BTest#t0,fail," + commits[i] + "," + (i < 2 ? "main" : "PR-1") + "\n");
        }
        return Files.writeString(folder.resolve("history.csv"), csv);
    }

    @Test
    void theStoreFollowsTheCommitsOfTheMainBranch() throws Exception {
        project.commit("Own", ".github/CODEOWNERS", "/pool/ @pool\n* nobody");
        project.write("copy/src/test/java/a/BTest.java", "");
        project.write(".github/CODEOWNERS", "* @uncommitted");
        assertThat(record(1, "main").err()).contains(".github/CODEOWNERS", "'nobody'");
        assertThat(ownersIn("status", "--store", store)).isEqualTo("@pool");

        project.commit("Take over", ".github/CODEOWNERS", "* @new");
        record(2, "PR-1");
        assertThat(ownersIn("status", "--store", store)).isEqualTo("@pool");
        record(3, "main");
        assertThat(ownersIn("status", "--store", store)).isEqualTo("@new");

        Cli.run("export", "--store", store, folder.resolve("out.csv")).done();
        assertThat(ownersIn("analyze", folder.resolve("out.csv"))).isEqualTo("@new");

        project.git("rm", ".github/CODEOWNERS");
        project.git("commit", "-m", "Disown");
        record(4, "main");
        assertThat(ownersIn("status", "--store", store)).isEmpty();
    }

    @Test
    void theOriginTellsWhoseRulesHold() throws Exception {
        Path history = history(project.commit("Own", "CODEOWNERS", "src/test/ @qa"));

        project.git("remote", "add", "origin", "git@github.example:shop/gitlab.git");
        assertThat(ownersIn("analyze", history, "--repo", project.root())).isEmpty();
        project.git("remote", "set-url", "origin", "https://gitlab.example/shop/github.git");
        assertThat(ownersIn("analyze", history, "--repo", project.root())).isEqualTo("@qa");
    }

    @Test
    void aHistoryHasThoseOfItsLastMainBuild() throws Exception {
        Path history = history(
                project.commit("1", "CODEOWNERS", "* @old"),
                project.commit("2", "CODEOWNERS", "* @pool"),
                project.commit("3", "CODEOWNERS", "* @side"));

        assertThat(ownersIn("analyze", history, "--repo", project.root())).isEqualTo("@pool");
        Cli.run("import", "--store", store, history, "--repo", project.root()).done();
        assertThat(ownersIn("status", "--store", store)).isEqualTo("@pool");

        record(4, "main");
        Cli.run("import", "--store", store, history, "--repo", project.root()).done();
        assertThat(ownersIn("status", "--store", store)).isEqualTo("@side");
    }

    @Test
    void aNamedFileFindsTestsByAListOrTheChangesOrItsCheckout() throws Exception {
        Path history = history("");
        Path owners = Files.writeString(folder.resolve("owners.txt"), "/pool/ @pool\n/cart/ @cart");
        Path tests = Files.writeString(folder.resolve("tests.csv"), "test,path\na.BTest,cart/Any.java");
        Path changes = Files.writeString(folder.resolve("changes.csv"), "build,path\n1," + TEST_FILE);

        assertThat(Cli.run("analyze", history, "--codeowners", owners).done().err())
                .contains("--test-files");
        assertThat(ownersIn("analyze", history, "--codeowners", owners, "--changes", changes))
                .isEqualTo("@pool");
        assertThat(ownersIn("analyze", history, "--codeowners", owners, "--changes", changes, "--test-files", tests))
                .isEqualTo("@cart");
        assertThat(ownersIn("analyze", history, "--codeowners", project.write("docs/CODEOWNERS", "/pool/ @draft")))
                .isEqualTo("@draft");

        Cli.run("import", "--store", store, history, "--changes", changes).done();
        assertThat(ownersIn("status", "--store", store, "--codeowners", owners)).isEqualTo("@pool");
        assertThat(ownersIn("status", "--store", store)).isEmpty();
        Cli.run("import", "--store", store, history, "--codeowners", owners, "--test-files", tests)
                .done();
        assertThat(ownersIn("status", "--store", store)).isEqualTo("@cart");
    }

    @Test
    void mistakesAreRefusedBeforeAnythingIsStored() throws Exception {
        Cli.run("import", "--store", store, history(""), "--codeowners", folder.resolve("absent"))
                .assertRefused("absent");
        Cli.run("analyze", history(""), "--codeowners", folder).assertRefused("is a folder");
        Cli.run("analyze", history(""), "--test-files", "tests.csv").assertRefused("only with --codeowners");
        assertThat(store).doesNotExist();
    }
}
