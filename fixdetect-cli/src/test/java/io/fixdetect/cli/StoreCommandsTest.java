package io.fixdetect.cli;

import static io.fixdetect.cli.Cli.EXAMPLE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class StoreCommandsTest {
    @TempDir
    private Path folder;

    private Path store;

    @BeforeEach
    void nameStore() {
        store = folder.resolve("ci.db");
    }

    @Test
    void mixingUpAHistoryABuildAndAStoreIsPointedOut() {
        Path other = folder.resolve("other.db");
        Cli.run("import", "--store", other, EXAMPLE).done();

        assertThat(Cli.run("record", "--store", other, "--build", 79, EXAMPLE.resolve("79"))
                        .done()
                        .err())
                .isEmpty();
        assertThat(Cli.run("record", "--store", other, "--build", "a", "--order", 1, EXAMPLE.resolve("1"))
                        .done()
                        .err())
                .contains("comes before 79 recorded builds");
        assertThat(Cli.run("record", "--store", other, "--build", 81, EXAMPLE)
                        .done()
                        .err())
                .contains("looks like a history");
        Cli.run("analyze", other).assertRefused("other.db", "status --store");
        Cli.run("verify", "--store", other, "id", "--reports", "out", "mvn", "-Dtest=A")
                .assertRefused("after --");
        assertThat(Cli.run("--help").done().out())
                .containsPattern("Start here:\n  analyze .*\n  record .*\n  status .*\n  verify .*\n\n")
                .doesNotContain("serve-reruns");
        assertThat(Cli.run("help", "select", "train").done().out()).startsWith("Usage: fixdetect select train");
    }

    @Test
    void theStartOfAnIdWillDo(@TempDir Path other) {
        Path file = other.resolve("short.db");
        Cli.run("import", "--store", file, EXAMPLE).done();

        assertThat(Cli.json("show", "--store", file, "370d5b").get("id").asString())
                .isEqualTo("370d5b84");
        assertThat(Cli.run("merge", "--store", file, "4f25", "370d").done().out())
                .contains("merge 4f2534fe 370d5b84");
        Cli.run("note", "--store", file, "370e", "text").assertRefused("there is no issue 370e");
    }

    @Test
    void reportsMayBeAPatternThatNoShellHasExpanded() throws IOException {
        for (String name : List.of("Checkout", "Shipping")) {
            Path reports = Files.createDirectories(folder.resolve(name + "/target/reports"));
            String file = "TEST-shop." + name + "Test.xml";
            Files.copy(EXAMPLE.resolve("1").resolve(file), reports.resolve(file));
            Files.writeString(reports.resolve("failsafe-summary.xml"), "<failsafe-summary/>");
        }
        JsonNode whole = Cli.json("analyze", EXAMPLE.resolve("1")).get("results");

        for (String pattern : List.of("**/target/reports", "*/target/reports/TEST-*.xml")) {
            JsonNode recorded = Cli.json("record", "--store", store, "--build", 1, folder + "/" + pattern);

            assertThat(recorded.get("results")).isEqualTo(whole);
            assertThat(recorded.get("complete").asBoolean()).isTrue();
        }
        Cli.run("record", "--store", store, "--build", 2, folder + "/**/gone").assertRefused("**/gone", "matches");
    }

    @Test
    void aRetryOfAJobUnderTheSameIdKeepsTheFailure() {
        assertThat(record(1, EXAMPLE.resolve("10")).done().err()).isEmpty();
        assertThat(record(1, EXAMPLE.resolve("10")).done().err()).isEmpty();
        int failed = Cli.json("status", "--store", store).at("/results/failed").intValue();
        assertThat(record(1, EXAMPLE.resolve("80")).done().err()).contains("had other results", "--variant");

        assertThat(Cli.json("status", "--store", store).at("/results/failed").intValue())
                .isEqualTo(failed)
                .isPositive();
    }

    @Test
    void aBuildWithoutReportsFailsTheGateOnItsOwnBranch() {
        Object[] command = {
            "record",
            "--store",
            store,
            "--build",
            "PR-9",
            "--branch",
            "PR-9",
            "--fail-on",
            "new",
            folder.resolve("none.xml")
        };

        assertThat(Cli.run(command).out()).contains("PR-9 on PR-9 (side branch)", "Gate failed");
        assertThat(store).doesNotExist();
        record(1, EXAMPLE.resolve("1")).done();
        assertThat(Cli.run(command).out()).contains("PR-9 on PR-9 (side branch)", "Gate failed");
        assertThat(Cli.json("status", "--store", store).get("builds").intValue())
                .isEqualTo(1);
    }

    @Test
    void aMainBranchThatNoBuildIsOfGivesAWarning() {
        Cli.run("record", "--store", store, "--build", 1, "--branch", "origin/main", EXAMPLE.resolve("1"))
                .done();

        assertThat(Cli.run("config", "--store", store, "--main-branch", "mian")
                        .done()
                        .err())
                .contains("set to mian; the builds are of origin/main");
        assertThat(Cli.run("config", "--store", store, "--main-branch", "main")
                        .done()
                        .err())
                .isEmpty();
    }

    @Test
    void anImportSaysHowManyBuildsTheStoreHad() {
        record(1, EXAMPLE.resolve("1")).done();

        assertThat(Cli.run("import", "--store", store, EXAMPLE).done().out())
                .isEqualTo("Imported 80 builds, of which the store already had 1.\n");
    }

    @Test
    void recordingTheExampleAnnouncesItsChangesAndGivesWhatAnalyzeGives() {
        StringBuilder printed = new StringBuilder();
        for (int build = 1; Files.exists(EXAMPLE.resolve("" + build)); build++) {
            printed.append(record(build, EXAMPLE.resolve("" + build)).done().out());
        }

        assertThat(printed).containsPattern("new +\\w{8} +TimeoutException").containsPattern("fixed +\\w{8} +Timeout");
        assertThat(Cli.run("status", "--store", store)).isEqualTo(Cli.run("analyze", EXAMPLE));
        assertThat(Cli.json("status", "--store", store)).isEqualTo(Cli.json("analyze", EXAMPLE));
        assertThat(Cli.run("log", "--store", store).done().out()).containsPattern("fixed +\\w{8} +Timeout");
    }

    @Test
    void anExportReadsBackToTheSameVerdictsEvenIfBuildsWereRecordedNewestFirst() {
        Path history = folder.resolve("out.csv");
        Path changes = folder.resolve("changes.csv");
        Cli.run("import", "--store", store, EXAMPLE).done();
        Cli.run("export", "--store", store, history, "--changes", changes).done();
        assertThat(Cli.json("analyze", history, "--changes", changes)).isEqualTo(Cli.json("analyze", EXAMPLE));

        store = folder.resolve("late.db");
        List.of(3, 2, 1)
                .forEach(build -> record(build, EXAMPLE.resolve(build + "/.")).done());
        Cli.run("export", "--store", store, history).done();
        assertThat(Cli.json("analyze", history).get("builds").asInt()).isEqualTo(3);
    }

    @Test
    void anImportOverwritesOtherResultsOnlyIfAsked() throws IOException {
        Path other = Files.writeString(folder.resolve("other.csv"), "build,test,outcome\n1,x.Y#z,fail\n");
        record(1, Cli.report(folder.resolve("one.xml"), 3, 1)).done();

        Cli.run("import", "--store", store, other).assertRefused("build 1 is already recorded", "--replace");
        assertThat(Cli.json("status", "--store", store).get("tests").asInt()).isEqualTo(3);
        Cli.run("import", "--store", store, other, "--replace").done();
        Cli.run("import", "--store", store, other).done();
        assertThat(Cli.json("status", "--store", store).get("tests").asInt()).isEqualTo(1);
    }

    @Test
    void warnsWhenOneBuildOfMasterDisplacesTheBranchThatTheJobBuilds() throws IOException {
        Path red = Cli.report(folder.resolve("red.xml"), 1, 1);
        for (int build = 1; build <= 6; build++) {
            assertThat(Cli.run("record", "--store", store, "--build", build, "--branch", "develop", red)
                            .done()
                            .err())
                    .isEmpty();
        }

        assertThat(Cli.run("record", "--store", store, "--build", 7, "--branch", "master", red)
                        .done()
                        .err())
                .contains("branch develop has 6 builds", "--main-branch");
        Cli.run("config", "--store", store, "--main-branch", "develop").done();
        assertThat(Cli.run("status", "--store", store).done().err()).isEmpty();
    }

    @Test
    void theMeasureAndItsBoundAreSettings() {
        Cli.run("config", "--store", store, "--measure", "Ochiai", "--bound", "0.3")
                .done();

        assertThat(Cli.json("status", "--store", store).get("measure").asString())
                .isEqualTo("ochiai");
        assertThat(Cli.json("status", "--store", store).get("bound").asDouble()).isEqualTo(0.3);
        assertThat(Cli.json("config", "--store", store, "--measure", "ratio")
                        .get("bound")
                        .asDouble())
                .isEqualTo(1);
        assertThat(Cli.json("measures").get("measures").size()).isGreaterThanOrEqualTo(25);
        Cli.run("config", "--store", store, "--measure", "luck").assertRefused("no measure 'luck'");
    }

    @Test
    void theGateLetsAKnownFlakeThroughAndStopsAllElse() throws IOException {
        Path green = Cli.report(folder.resolve("green.xml"), 30, 0);
        Path flake = Cli.report(folder.resolve("flake.xml"), 30, 1);
        Path cut = Files.writeString(folder.resolve("TEST-cut.xml"), "<testsuite><testcase name='x'>");
        for (int build = 1; build <= 12; build++) {
            record(build, build % 4 == 1 ? flake : green).done();
        }

        assertThat(gate(flake).done().out())
                .contains("known flaky. Not yours: this failure has hit 3 of the last 12 builds.", "Gate passed");
        assertThat(List.of(
                        gate(Cli.report(folder.resolve("new.xml"), 30, 2)),
                        gate(Cli.report(folder.resolve("outage.xml"), 30, 30)),
                        gate(flake, "--variant", "windows"),
                        gate(green, cut),
                        gate(green, Files.createDirectory(folder.resolve("crashed"))),
                        gate(green, "--aborted"),
                        gate(cut),
                        gate(folder.resolve("absent"))))
                .allSatisfy(call -> {
                    assertThat(call.status()).isEqualTo(1);
                    assertThat(call.out()).contains("Gate failed");
                });
        record(13, folder.resolve("absent")).assertRefused("absent");
    }

    @Test
    void anExportReadsBackToTheSameResultAndHoldsNoFormula() throws IOException {
        Path csv = Files.writeString(folder.resolve("in.csv"), """
                build,test,outcome,variant,branch,message
                1,"=HYPERLINK(""x"")",fail,@linux,,"+1, -1
                and more"
                1,"=HYPERLINK(""x"")",pass,@linux,,
                2,''-quoted,fail,,PR-1,
                """);
        Path out = folder.resolve("out.csv");
        Cli.run("import", "--store", store, csv).done();

        Cli.run("export", "--store", store, out).done();

        assertThat(Files.readString(out))
                .contains("'=HYPERLINK", "'@linux", "'+1")
                .doesNotContainPattern(",\"?[=+@-]");
        assertThat(Cli.json("analyze", out)).isEqualTo(Cli.json("analyze", csv));
    }

    @Test
    void anExportKeepsTheChangedFilesAndNeverOverwritesTheStore() {
        Path out = folder.resolve("out.csv.gz");
        Path changes = folder.resolve("changes.csv");
        Cli.run("import", "--store", store, EXAMPLE).done();

        Cli.run("export", "--store", store, store).assertRefused("different files");
        Cli.run("export", "--store", store, folder.resolve("absent/out.csv")).assertRefused("out.csv");
        Cli.run("export", "--store", store, out, "--changes", changes).done();

        assertThat(Cli.json("analyze", out, "--changes", changes).get("issues").findValues("failures"))
                .isEqualTo(Cli.json("analyze", EXAMPLE).get("issues").findValues("failures"));
        assertThat(changes).content().contains("Pool.java");
    }

    @Test
    void decisionsShowOnTheirIssueAndCanBeUndone() {
        Cli.run("import", "--store", store, EXAMPLE).done();
        JsonNode issues = Cli.json("status", "--store", store).get("issues");
        String open = issues.at("/0/id").asString();
        String other = issues.at("/1/id").asString();

        Cli.run("assign", "--store", store, open, "shipping").done();
        Cli.run("note", "--store", store, open, "from the clock").done();
        Cli.run("link", "--store", store, open, "https://tracker.example/1").done();
        Cli.run("mute", "--store", store, open, "--until", "2w").done();
        Cli.run("claim", "--store", store, open).done();
        long merge =
                Cli.json("merge", "--store", store, other, open).get("number").longValue();

        assertThat(Cli.run("show", "--store", store, other).done().out())
                .contains(open, "assigned to shipping", "from the clock", "tracker.example", "muted until", "claimed");
        Cli.run("undo", "--store", store, merge).done();
        assertThat(Cli.json("show", "--store", store, other).get("id").asString())
                .isEqualTo(other);
        assertThat(Cli.json("log", "--store", store).get("decisions")).hasSize(5);
    }

    @Test
    void aMuteSaysWhoAndWhyAndItsEndIsLogged() {
        Cli.run("import", "--store", store, EXAMPLE).done();
        String id = Cli.json("status", "--store", store).at("/issues/0/id").asString();

        Cli.runWith(
                        Map.of("GITHUB_ACTOR", "ada"),
                        "mute",
                        "--store",
                        store,
                        id,
                        "--until",
                        "2w",
                        "--reason",
                        "new driver")
                .done();
        assertThat(Cli.run("show", "--store", store, id).done().out()).contains("by ada (new driver)");
        JsonNode triage = Cli.json("show", "--store", store, id).get("triage");
        assertThat(triage.get("mutedBy").asString()).isEqualTo("ada");
        assertThat(triage.get("muteReason").asString()).isEqualTo("new driver");

        Cli.run("mute", "--store", store, id, "--until", "now", "--by", "grace").done();
        assertThat(Cli.run("log", "--store", store).done().out())
                .contains("mute ended  " + id, "by ada: new driver", "by grace");
        assertThat(Cli.json("log", "--store", store)
                        .at("/announcements/0/muteEnded")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void mergingTheExamplesShippingIssuesLeavesTheOthersAsTheyAre() {
        Cli.run("import", "--store", store, EXAMPLE).done();
        JsonNode survivor = Cli.json("show", "--store", store, "370d5b84");

        Cli.run("merge", "--store", store, "4f2534fe", "370d5b84").done();

        JsonNode merged = Cli.json("show", "--store", store, "4f2534fe");
        assertThat(List.of("id", "title"))
                .allSatisfy(key -> assertThat(merged.get(key)).isEqualTo(survivor.get(key)));
        assertThat(merged.get("state").asString()).isNotIn("NOT_RUN", "FIXED");
        assertThat(Cli.json("show", "--store", store, "c2a6868a").get("state").asString())
                .isEqualTo("FIXED");
    }

    @Test
    void settingsAreStoredAndAppliedToAllBuilds() {
        Cli.run("import", "--store", store, EXAMPLE).done();

        assertThat(Cli.run("config", "--store", store, "--confidence", "0.999", "--keep-builds", "5")
                        .done()
                        .out())
                .containsPattern("keep-builds +5");

        assertThat(Cli.run("recompute", "--store", store).done().out()).contains("4 issues");
        assertThat(Cli.run("status", "--store", store)).isEqualTo(Cli.run("analyze", EXAMPLE, "--confidence", "0.999"));
    }

    @Test
    void mistakesGetAMessageAndNoStackTrace() {
        Cli.run("status", "--store", store).assertRefused("ci.db", "no such store");
        Cli.run("status", "--store", folder).assertRefused("is a folder");
        record(1, EXAMPLE.resolve("1")).done();
        record(1, EXAMPLE.resolve("1"), "--branch", "PR-1").assertRefused("already recorded");
        record(" ", EXAMPLE.resolve("1")).assertRefused("blank");
        record(2, EXAMPLE.resolve("1"), "--fail-on", "flaky").assertRefused("--fail-on");
        Cli.run("show", "--store", store, "nothing").assertRefused("no issue nothing");
        Cli.run("mute", "--store", store, "nothing", "--until", "soon").assertRefused("14d");
        Cli.run("rename", "--store", store, "a#b", "a#c").assertRefused("a#b");
        Cli.run("split", "--store", store, "nothing", "").assertRefused("blank");
        Cli.run("undo", "--store", store, "7").assertRefused("no decision 7");
        Cli.run("config", "--store", store, "--keep-builds", "0").assertRefused("at least 1");
    }

    private Cli gate(Object... more) {
        List<Object> args = new ArrayList<>(List.of("--fail-on", "new,reopened"));
        args.addAll(List.of(more));
        return record(13, args.toArray());
    }

    private Cli record(Object build, Object... more) {
        List<Object> args = new ArrayList<>(List.of("record", "--store", store, "--build", build));
        args.addAll(List.of(more));
        return Cli.run(args.toArray());
    }
}
