package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class BisectCommandTest {
    @TempDir
    private Path folder;

    private ScriptedTests tests;
    private int commits;

    @BeforeEach
    void createProject() throws Exception {
        tests = ScriptedTests.create(folder);
    }

    private void commitOthers(int count) throws Exception {
        for (int i = 0; i < count; i++) {
            tests.project().commit("", "file" + commits++, "");
        }
    }

    private JsonNode bisect(String outcome, String good, Object... options) {
        List<Object> all = new ArrayList<>(List.of(options));
        all.addAll(List.of("--good", good));
        Cli call = tests.run("bisect", all.toArray());
        assertThat(call.status()).as(call.err()).isEqualTo(outcome.equals("FOUND") ? 0 : 1);
        assertThat(call.json().get("outcome").asString()).as(call.out()).isEqualTo(outcome);
        return call.json();
    }

    @Test
    void findsTheCommitOnAMergedBranchAndStoresTheExperiment() throws Exception {
        tests.project().git("checkout", "-q", "-b", "side");
        commitOthers(3);
        String culprit = tests.commit("flaky");
        commitOthers(2);
        tests.project().git("checkout", "-q", "main");
        commitOthers(4);
        tests.project().git("merge", "-q", "--no-edit", "side");
        List<String> before = tests.project().state();

        assertThat(bisect("FOUND", tests.start()).get("commit").asString()).isEqualTo(culprit);
        assertThat(Cli.run("log", "--store", tests.store()).out())
                .contains("experiment " + tests.issue() + " " + culprit);
        assertThat(bisect("FOUND", tests.start(), "--first-parent")
                        .get("commit")
                        .asString())
                .isEqualTo(tests.project().git("rev-parse", "HEAD"));
        assertThat(tests.project().state()).isEqualTo(before);
    }

    @Test
    void namesTheCommitsThatCannotBeTestedApart() throws Exception {
        commitOthers(2);
        String broken = tests.commit("silent");
        String flaky = tests.commit("flaky");
        commitOthers(2);

        assertThat(bisect("NARROWED", tests.start()).get("candidates").findValuesAsString("commit"))
                .containsExactly(broken, flaky);
    }

    @Test
    void saysSoIfTheGoodCommitIsBadOrTheBadOneIsNot() throws Exception {
        commitOthers(2);
        bisect("NOT_REPRODUCED", tests.start(), "--max-runs", 10);

        String flaky = tests.commit("flaky");
        commitOthers(3);
        bisect("OLDER", flaky);

        tests.commit("skipped");
        assertThat(bisect("INCONCLUSIVE", flaky).get("runs").intValue()).isEqualTo(1);
    }

    @Test
    void needsNoStore() throws Exception {
        tests.commit("flaky");
        commitOthers(1);

        Cli call = Cli.run(
                "bisect",
                "--test",
                "shop.PoolTest",
                "--good",
                "HEAD~2",
                "--dir",
                tests.project().root(),
                "--reports",
                "out",
                "--",
                "sh",
                "test.sh");

        assertThat(call.done().out()).contains("Introduced by", "(Make it flaky)");
    }

    @Test
    void refusesARangeThatIsNone() throws Exception {
        commitOthers(1);

        tests.run("bisect", "--good", "HEAD", "--bad", "HEAD~1").assertRefused("must be an ancestor");
        Cli.run("bisect", "--good", "HEAD", "--reports", "out", "--", "true").assertRefused("--test NAME");
    }
}
