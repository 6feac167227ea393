package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.ingest.results.VerificationJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class VerifyCommandTest {
    @TempDir
    private Path folder;

    private ScriptedTests tests;

    @BeforeEach
    void createProject() throws Exception {
        tests = ScriptedTests.create(folder);
    }

    private JsonNode verify(String verdict, Object... options) {
        Cli call = tests.run("verify", options);
        assertThat(call.status()).as(call.err()).isEqualTo(verdict.equals("CONFIRMED") ? 0 : 1);
        assertThat(call.json().get("verdict").asString()).as(call.out()).isEqualTo(verdict);
        return call.json();
    }

    @Test
    void confirmsAFixAgainstItsParentAndShowsThatEverywhere() throws Exception {
        String flaky = tests.commit("flaky");
        String fix = tests.commit("passing");

        JsonNode result = verify("CONFIRMED");

        assertThat(result.get("commit").asString()).isEqualTo(fix);
        assertThat(result.get("against").asString()).isEqualTo(flaky);
        assertThat(result.at("/before/failed").intValue()).isEqualTo(5);
        assertThat(FixDetector.stored(tests.store()).decisions().get(0).value())
                .isEqualTo(VerificationJson.read("out", result.toString()));
        assertThat(Cli.run("status", "--store", tests.store(), "--html", folder.resolve("site"))
                        .out())
                .contains("reruns confirmed a fix");
        assertThat(folder.resolve("site/issues/" + tests.issue() + ".html"))
                .content()
                .contains("Fix confirmed", "0 of " + result.at("/after/runs").intValue() + " reruns");
        assertThat(Cli.json("show", "--store", tests.store(), tests.issue())
                        .at("/triage/verifications/0/verdict")
                        .asString())
                .isEqualTo("CONFIRMED");
    }

    @Test
    void goesOnUntilTheIssueIsFixed() throws Exception {
        tests.failInCi(tests.commit("flaky"));
        String fix = tests.passInCi(tests.commit("passing"));

        Cli call = tests.run("verify", "--until-fixed", "--revision", fix).done();

        int failures = call.json().at("/before/failed").intValue();
        assertThat(failures).isGreaterThan(5);
        assertThat(call.err()).contains(failures + " failures without it, of " + failures + " needed");
        assertThat(tests.state()).isEqualTo("FIXED");
        assertThat(FixDetector.stored(tests.store()).decisions().get(0).value())
                .isEqualTo(VerificationJson.read("out", call.out()));
        assertThat(Cli.run("status", "--store", tests.store()).out())
                .contains("It is fixed: it failed in " + failures + " of ", "reruns without " + fix.substring(0, 10));
    }

    @Test
    void aFixThatIsNotMergedYetIsFixedByItsFirstBuild() throws Exception {
        tests.commit("flaky");
        String fix = tests.commit("passing");

        verify("CONFIRMED", "--until-fixed");
        assertThat(tests.state()).isEqualTo("OPEN");

        tests.passInCi(fix);
        assertThat(tests.state()).isEqualTo("FIXED");
    }

    @Test
    void aConfirmationStandsWhenTheBudgetEndsTheRunsAfterIt() throws Exception {
        tests.commit("flaky");
        tests.passInCi(tests.commit("passing"));

        assertThat(verify("CONFIRMED", "--until-fixed", "--max-runs", 43)
                        .get("detail")
                        .asString())
                .contains("--max-runs 43", "to make the issue FIXED");
        assertThat(tests.state()).isEqualTo("CONFIRMING");
    }

    @Test
    void aFailureAfterTheConfirmationStillRefutes() throws Exception {
        tests.commit("flaky");
        tests.passInCi(tests.commit("rarer"));

        assertThat(verify("REFUTED", "--until-fixed").at("/before/failed").intValue())
                .isGreaterThanOrEqualTo(5);
    }

    @Test
    void aConfirmationSaysIfTheChangeWeakensTheTest() throws Exception {
        String test = "class PoolTest {\n    @Test\n    void drains() {\n        pool.drain();\n%s    }\n}\n";
        String path = "src/test/java/shop/PoolTest.java";
        tests.project().commit("Add the test", path, test.formatted("        assertEquals(0, pool.size());\n"));
        tests.failInCi(tests.commit("flaky"));
        tests.project().write(path, test.formatted(""));
        String weakening = tests.commit("passing");

        assertThat(verify("INCONCLUSIVE", "--until-fixed").get("summary").asString())
                .contains("only removes or passes over a check in 'drains'", "a weakened test proves no fix");

        tests.passInCi(weakening);
        assertThat(tests.state()).isEqualTo("CONFIRMING");
    }

    @Test
    void uncommittedWorkIsOnlyConfirmed() throws Exception {
        tests.commit("flaky");
        tests.project().write("mode", "passing");

        Cli call = tests.run("verify", "--until-fixed").done();

        assertThat(call.json().at("/before/failed").intValue()).isEqualTo(5);
        assertThat(call.err()).contains("cannot make the issue FIXED");
    }

    @Test
    void stopsAtTheFirstFailureAndKeepsItsOutput() throws Exception {
        tests.commit("flaky");

        JsonNode result = verify("REFUTED", "--logs", folder.resolve("logs"));

        assertThat(result.at("/after/failed").intValue()).isEqualTo(1);
        assertThat(folder.resolve("logs").toFile().list()).hasSize(1);
    }

    @Test
    void aDisabledTestIsNoFix() throws Exception {
        tests.commit("skipped");

        assertThat(verify("NOT_RUN").get("detail").asString()).contains("was skipped");
    }

    @Test
    void aCommandThatFailsIsNotTakenForOneThatWasUpToDate() throws Exception {
        verify("INCONCLUSIVE", "--max-runs", 1);
        tests.project().write("mode", "mistyped");
        tests.project().git("commit", "-q", "--all", "--amend", "--no-edit");

        assertThat(tests.run("verify").err()).contains("failed before it wrote a new report", "127");
    }

    @Test
    void aReportOfAnEarlierRunIsNeitherReadNorRemoved() throws Exception {
        verify("INCONCLUSIVE", "--max-runs", 1);
        tests.project().write("mode", "silent");
        tests.project().git("commit", "-q", "--all", "--amend", "--no-edit");

        Cli call = tests.run("verify");

        assertThat(call.json().get("verdict").asString()).isEqualTo("NOT_RUN");
        assertThat(call.err()).contains("those of an earlier run", "| nothing to do", "nothing was stored");
        assertThat(tests.project().root().resolve("out/TEST-a.xml")).exists();
    }

    @Test
    void aReportThatACacheRestoresIsNotFresh() throws Exception {
        tests.project()
                .write(
                        "cached",
                        "<testsuite timestamp='2030-01-01T00:00:00' hostname='a'><testcase classname='shop.PoolTest' name='drains'/></testsuite>");
        tests.project().write("test.sh", "mkdir -p out; sleep 1; cp cached out/a.xml");

        assertThat(verify("NOT_RUN").get("detail").asString()).contains("cached");
    }

    @Test
    void aResultFromGosCacheIsNotFresh() throws Exception {
        tests.project().write("cached", """
                {"Action":"pass","Package":"shop.PoolTest","Test":"drains"}
                {"Action":"output","Package":"shop.PoolTest","Output":"ok  \\tshop.PoolTest\\t(cached)\\n"}
                {"Action":"pass","Package":"shop.PoolTest"}
                """);
        tests.project().write("test.sh", "mkdir -p out; cp cached out/go.json; echo {} > out/other.json");

        assertThat(verify("NOT_RUN", "--reports", "out").get("detail").asString())
                .contains("-count=1");
    }

    @Test
    void aSurefireReportThatNeverChangesIsNotFresh() throws Exception {
        tests.project()
                .write(
                        "cached",
                        "<testsuite time=\"1.234\"><properties><property name=\"java.version\" value=\"17\"/></properties>"
                                + "<testcase classname='shop.PoolTest' name='drains'/></testsuite>");
        tests.project().write("test.sh", "mkdir -p out; cp cached out/a.xml");

        assertThat(verify("NOT_RUN").get("detail").asString()).contains("cached");
    }

    @Test
    void aConfirmationSaysIfOtherTestsWereWatched() throws Exception {
        String flaky = tests.commit("flaky");
        tests.commit("passing");

        assertThat(verify("CONFIRMED", "--against", flaky, "--test", "shop.PoolTest")
                        .get("detail")
                        .asString())
                .isEqualTo("the tests watched were shop.PoolTest, not those of the issue");
    }

    @Test
    void aRunThatHangsIsEndedWithItsChildrenAndConfirmsNothing() throws Exception {
        tests.commit("hanging");

        assertThat(verify("NOT_RUN", "--timeout", "2s").get("detail").asString())
                .contains("did not end within 2 s");
        assertThat(tests.isChildRunning()).isFalse();
    }

    @Test
    void runsUncommittedWorkAgainstACommitAndLeavesTheCheckoutAlone() throws Exception {
        String flaky = tests.commit("flaky");
        tests.project()
                .write(
                        "test.sh",
                        Files.readString(tests.project().root().resolve("test.sh"))
                                .replace("cat mode", "cat new/mode"));
        tests.project().write("new/mode", "passing");
        List<String> before = tests.project().state();

        JsonNode result = verify("CONFIRMED", "--against", "HEAD");

        assertThat(result.get("against").asString()).isEqualTo(flaky);
        assertThat(result.get("modified").booleanValue()).isTrue();
        assertThat(result.at("/before/failed").intValue()).isEqualTo(5);
        assertThat(tests.project().state()).isEqualTo(before);
    }

    @Test
    void aFailureThatDoesNotShowHereIsInconclusive() throws Exception {
        tests.commit("passing too");

        assertThat(verify("INCONCLUSIVE", "--against", "HEAD~1", "--max-runs", 30)
                        .get("summary")
                        .asString())
                .contains("did not show without the fix either", "--max-runs 30");
    }

    @Test
    void aLongSilenceWithoutTheFixGetsOneHint() throws Exception {
        tests.commit("passing too");

        String progress =
                tests.run("verify", "--against", "HEAD~1", "--max-runs", 64).err();

        assertThat(progress).containsOnlyOnce("the failure has not shown in 30 runs without the fix");
    }

    @Test
    void refusesWhatCannotWork() {
        tests.run("verify", "--against", "HEAD").assertRefused("the very code");
        tests.run("verify", "--against", "nowhere").assertRefused("has no commit 'nowhere'");
        tests.run("verify", "--timeout", "soon").assertRefused("'soon' is no time");
        tests.run("verify", "--reports", "{a").assertRefused("is no pattern");

        Cli.run("verify", "--store", tests.store(), "none", "--reports", "out", "--", "true")
                .assertRefused("no issue none");
        Cli.run("verify", "--store", tests.store(), tests.issue(), "--reports", "out")
                .assertRefused("after --");
        Cli absent = Cli.run(
                "verify",
                "--store",
                tests.store(),
                tests.issue(),
                "--dir",
                folder,
                "--reports",
                "out",
                "--",
                "no such");
        assertThat(absent.status()).isEqualTo(2);
        assertThat(absent.err()).contains("cannot run 'no such'", "sh -c");
    }
}
