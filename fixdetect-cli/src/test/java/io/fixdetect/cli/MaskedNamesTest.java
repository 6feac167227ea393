package io.fixdetect.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Secrets and addresses in test names, commit subjects and notes. */
class MaskedNamesTest {
    private static final String SECRET = "hunter2";
    private static final String REPORT = """
            <testsuite name='s'>
              <testcase classname='shop.LoginTest' name='logsIn[token=hunter2x]' time='1'><failure type='E' message='denied'/></testcase>
            </testsuite>""";

    @TempDir
    private Path folder;

    @Test
    void noSecretIsShownOrStored() throws IOException {
        Path store = folder.resolve("ci.db");
        Path changes = Files.writeString(
                folder.resolve("changes.csv"), "build,path,commit,subject\n1,a.txt,c1,Try password=hunter21\n");
        Cli recorded = Cli.run("record", "--store", store, "--build", 1, "--changes", changes, report())
                .done();
        String issue = Cli.json("status", "--store", store).at("/issues/0/id").asString();
        Cli noted = Cli.run("note", "--store", store, issue, "It works with password=hunter2n")
                .done();

        assertThat(recorded.out()
                        + noted.out()
                        + Cli.json("show", "--store", store, issue)
                        + Cli.json("analyze", report())
                        + Cli.json("compare", report(), report()))
                .contains("logsIn[token=***", "It works with password=***")
                .doesNotContain(SECRET);
        assertThat(Files.readString(store, ISO_8859_1)).doesNotContain(SECRET);
    }

    /**
     * Release 0.1.0 wrote this store from three builds of the report above and of the case address-in-test-name, with
     * secrets in their commit subjects. The login's issue got a note and a mute, and the second address an assignee.
     */
    @Test
    void aReleasedStoreLosesItsSecretsAndKeepsItsHistoryAndDecisions() throws IOException {
        Path store = Files.copy(
                Cli.ROOT.resolve("fixdetect-cli/src/test/releases/0.1.0-unmasked.db"), folder.resolve("ci.db"));
        assertThat(Files.readString(store, ISO_8859_1)).contains(SECRET);

        Cli.run(
                        "record",
                        "--store",
                        store,
                        "--build",
                        4,
                        report(),
                        Cli.ROOT.resolve("fixdetect-cli/src/test/cases/address-in-test-name/1"))
                .done();
        JsonNode status = Cli.json("status", "--store", store);

        assertThat(status.get("issues"))
                .hasSize(2)
                .allSatisfy(
                        issue -> assertThat(issue.get("failures").intValue()).isEqualTo(4));
        assertThat(Cli.json("show", "--store", store, "1d899451").get("triage").toString())
                .contains("Ann");
        assertThat(Cli.json("show", "--store", store, "17e70b98").get("triage").toString())
                .contains("password=***", "2999");
        assertThat(status + Files.readString(store, ISO_8859_1)).doesNotContain(SECRET);
    }

    private Path report() throws IOException {
        return Files.writeString(folder.resolve("login.xml"), REPORT);
    }
}
