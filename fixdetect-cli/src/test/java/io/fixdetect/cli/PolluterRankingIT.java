package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The rules that rank and fold findings, in real JVMs, on a project with a library, a second module and main code. */
class PolluterRankingIT {
    @TempDir
    private static Path folder;

    private static SampleSuite suite;
    private static JsonNode found;

    @BeforeAll
    static void runTheSuite() throws Exception {
        String classPath = Builds.jars(SampleSuite.JUPITER).collect(Collectors.joining(File.pathSeparator));
        classPath += File.pathSeparator + pack("library", "repository/library-1.0.jar");
        classPath += File.pathSeparator + pack("module", "common/target/common-1.0.jar");
        Path main = SampleSuite.compile("ranked/main", classPath, folder.resolve("main"));
        Files.delete(main.resolve("app/Absent.class"));
        classPath += File.pathSeparator + main;
        suite = new SampleSuite(
                folder, SampleSuite.compile("ranked/tests", classPath, folder.resolve("tests")), classPath);
        found = suite.polluters("--format", "json", "--html", folder.resolve("site"), "--log", folder.resolve("log"))
                .done()
                .json();
    }

    private static Path pack(String name, String path) throws IOException {
        Path classes = SampleSuite.compile("ranked/" + name, "", folder.resolve(name));
        Path jar = folder.resolve(path);
        Files.createDirectories(jar.getParent());
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."))
                .isZero();
        return jar;
    }

    private static List<String> lines(JsonNode findings) {
        return findings.valueStream()
                .map(finding -> finding.get("evidence").asString() + " "
                        + finding.get("root").asString())
                .toList();
    }

    @Test
    void whatOtherTestsReadComesFirstAndWhatNoneReadsLast() {
        assertThat(lines(found.get("findings")))
                .containsExactly(
                        "READER_FAILED app.Tickets.next",
                        "READ app.App.mode",
                        "READ app.Screen.TAGS",
                        "READ app.Turns.BY_QUEUE",
                        "READ common.Flags.beta",
                        "READ app.Config.level",
                        "SETTING System.properties[app.ChangesTest]",
                        "SETTING System.properties[app.many.*]",
                        "SETTING lib.Library$Holder.SHARED",
                        "SETTING lib.Library$Settings.region",
                        "NOT_READ app.App.QUEUE",
                        "NOT_READ app.App.TUNED",
                        "NOT_READ app.App.maker",
                        "NOT_READ app.App.unread",
                        "NOT_READ app.Guests.ALL",
                        "NOT_READ app.Metrics.COUNTS",
                        "NOT_READ app.Metrics.HANDLERS",
                        "NOT_READ app.Metrics.TOPICS",
                        "NOT_READ app.Recorder.SHARED",
                        "NOT_READ app.Screen.THEME",
                        "NOT_READ app.Screen.font",
                        "NOT_READ app.Screen.title",
                        "NOT_READ app.Session.current",
                        "NOT_READ app.Stats.visits",
                        "NOT_READ app.Zones.AWAY");
        assertThat(found.at("/findings/1/readers").toString()).isEqualTo("[\"app.AReaderTest#readsTheMode\"]");
        assertThat(found.at("/polluters/2/paths").toString()).isEqualTo("[\"app.App.mode\"]");
    }

    @Test
    void goingBackToWhatAnotherTestLeftIsNoCleaning() {
        assertThat(testsAt("app.Screen.TAGS")).contains("#tag1", "#tag2", "#tag3");
    }

    @Test
    void aTestThatSetsWhatAnEarlierOneLeftIsAPolluterToo() {
        assertThat(testsAt("app.Config.level")).isEqualTo("[\"app.ConfigTest#level1\",\"app.ConfigTest#level2\"]");
    }

    @Test
    void manyPropertiesAreOneFindingButAreAcceptedOneByOne() throws Exception {
        Path baseline = folder.resolve("many.csv");
        Cli accepted = suite.polluters("--baseline", baseline, "--accept").done();
        Files.writeString(baseline, Files.readString(baseline).replace("app.many.17]", "app.other]"));

        Cli gate = suite.polluters("--baseline", baseline);

        assertThat(accepted.out())
                .containsSubsequence("These 40 settings hold", "#setsManyProperties", "... and 37 more");
        assertThat(gate.status()).isEqualTo(1);
        assertThat(gate.out()).containsOnlyOnce("NEW").contains("NEW  app.ConfigTest#setsManyProperties");
    }

    private static String testsAt(String root) {
        return found.get("findings")
                .valueStream()
                .filter(finding -> finding.get("root").asString().equals(root))
                .findFirst()
                .orElseThrow()
                .get("tests")
                .toString();
    }

    @Test
    void whatIsHarmlessIsFoldedWithItsReason() {
        assertThat(lines(found.get("folded")))
                .containsExactlyInAnyOrder(
                        "FIXTURE app.ServerBase.LAST",
                        "FIXTURE app.Screen.owner",
                        "FIXTURE app.Spy.calls",
                        "SIDE_EFFECT app.Stats.version",
                        "SIDE_EFFECT app.Stats.BYTES",
                        "SIDE_EFFECT app.Guests.SEATED",
                        "LIBRARY app.App.FILES",
                        "SIDE_EFFECT app.Screen.opened",
                        "SIDE_EFFECT app.Screen.RECENT",
                        "SIDE_EFFECT app.Users.ALL",
                        "FIXTURE System.properties[app.browser]",
                        "FIXTURE app.ServerBase.OPTIONS",
                        "CHANGED_BY_MOST app.App.AUDIT",
                        "SIDE_EFFECT app.Serial.next",
                        "LIBRARY lib.Monitor.CLIENT",
                        "SERVER app.ServerBase.server",
                        "SIDE_EFFECT app.Words.SPLIT",
                        "SIDE_EFFECT app.Words.LENGTHS",
                        "SIDE_EFFECT app.Words.BUFFER",
                        "SIDE_EFFECT app.Zones.HOME",
                        "SIDE_EFFECT app.Zones.NAMES",
                        "LIBRARY lib.Library$Settings.pings",
                        "SIDE_EFFECT app.Words.lastText",
                        "SIDE_EFFECT System.properties[words.locale]",
                        "SIDE_EFFECT app.Orders.NEXT",
                        "LIBRARY app.App.SENDER",
                        "LIBRARY lib.Library$Internals.last",
                        "LIBRARY System.properties[lib.started]");
        assertThat(found.get("polluters").toString()).doesNotContain("EachTest", "callsTheServer");
        assertThat(found.get("stopped")).isEmpty();
    }

    @Test
    void theBuildLogAndThePageHaveTheSameOrder() throws IOException {
        assertThat(Files.readString(folder.resolve("log")))
                .containsSubsequence(
                        "leaves app.Tickets.next",
                        "app.ChangesTest#setsTheMode leaves app.App.mode",
                        "app.AReaderTest#readsTheMode reads it without setting it first.",
                        "43 findings of lower rank are not printed")
                .doesNotContain("AUDIT");
        assertThat(Files.readString(folder.resolve("site/polluters.html")))
                .containsSubsequence(
                        "app.Tickets.next",
                        "app.App.mode",
                        "&lt;b&gt;test",
                        "System.properties[app.many.*]",
                        "and 30 more",
                        "28 findings are folded",
                        "app.EachTest#d3")
                .doesNotContain("<b>test");
    }

    @Test
    void readersCountAcrossJvmsAndOnlyAllGatesOnWhatIsFolded() throws Exception {
        Path agent = folder.resolve("agent.jar");
        Path reports = folder.resolve("reports");
        Path baseline = folder.resolve("baseline.csv");
        Cli.run("polluters", "agent", agent).done();
        for (String test : List.of("app.AReaderTest#readsTheMode", "app.ChangesTest#setsTheMode")) {
            suite.polluters(
                            "run",
                            test,
                            "--jvm-arg=-javaagent:" + agent,
                            "--jvm-arg=-Dfixdetect.polluters.reports=" + reports)
                    .done();
        }

        Cli report = Cli.run("polluters", "report", reports, "--baseline", baseline, "--accept")
                .done();
        Cli all = Cli.run("polluters", "report", reports, "--baseline", baseline, "--all");

        assertThat(report.out())
                .contains(
                        "1 polluter among 2 tests",
                        "app.AReaderTest#readsTheMode reads it",
                        "Inside a running server or thread pool: ServerBase.server");
        assertThat(Files.readString(baseline)).contains("app.App.mode").doesNotContain("server");
        Cli.run("polluters", "report", reports, "--baseline", baseline).done();
        assertThat(all.status()).isEqualTo(1);
        assertThat(all.out())
                .contains("NEW  app.ChangesTest#setsTheMode", "ServerBase.server.requests: size 0 -> 1")
                .doesNotContain("folded");
    }

    @Test
    void confirmFirstTriesTheTestThatChangesWhatTheVictimReads() throws Exception {
        JsonNode confirmed = suite.polluters(
                        "confirm", "app.AReaderTest#readsTheMode", "--repeat", 1, "--max-runs", 4, "--format", "json")
                .done()
                .json();

        assertThat(confirmed.get("summary").asString())
                .endsWith("by app.ChangesTest#setsTheMode through field app.App.mode");
        assertThat(confirmed.get("paths").toString()).containsOnlyOnce("ServerBase.server");
    }

    @Test
    void theFirstTestToUseSomethingIsJudgedByWhatItLeavesInTheEnd() throws Exception {
        String classPath = Stream.concat(
                        Builds.jars(SampleSuite.LIBRARIES),
                        Stream.of(folder.resolve("repository/library-1.0.jar").toString()))
                .collect(Collectors.joining(File.pathSeparator));
        SampleSuite first =
                new SampleSuite(folder, SampleSuite.compile("first", classPath, folder.resolve("first")), classPath);

        JsonNode report = first.polluters("--format", "json").done().json();

        assertThat(report.get("polluters")
                        .valueStream()
                        .map(test -> test.get("test").asString() + " "
                                + test.at("/changes/0/path").asString() + ": "
                                + test.at("/changes/0/summary").asString()))
                .containsExactlyInAnyOrder(
                        "f.AMockTest#stubs f.Mail.SENDER: stubbed calls 0 -> 1",
                        "f.ContextTest#setsALibrarysThreadLocal lib.Languages.CURRENT: null -> \"ko\"",
                        "f.ContextTest#logsInThroughAnInterface lib.Logins.CURRENT: null -> PlainLogin",
                        "f.StaticBlockTest f.Tax.strict: false -> true",
                        "f.JdkTest#shutsDown f.Pool.THREADS: running -> shut down",
                        "f.JdkTest#sorts f.Pool.NAMES[0]: \"b\" -> \"a\"",
                        "f.InvocationsTest#leavesTheLast f.Rates.low: 7 -> 5");
        assertThat(lines(report.get("folded")))
                .contains("FIXTURE f.Store.ONLY", "FIXTURE f.Rates.middle", "LIBRARY lib.OtherLogins.CURRENT");
    }

    @Test
    void anIncludedFieldIsNeverFolded() throws Exception {
        JsonNode included = suite.polluters("--include", "app.Words.SPLIT,app.App.AUDIT", "--format", "json")
                .done()
                .json();

        assertThat(lines(included.get("findings"))).contains("NOT_READ app.Words.SPLIT", "READ app.App.AUDIT");
    }

    @Test
    void aReportWithoutEvidenceIsShownAndOneWithAWrongRootRefused() throws Exception {
        String report = """
            {"tests": ["a.T#x"], "polluters": [{"test": "a.T#x", "changes": [{"root": "a.S.x", "path": "a.S.x"}]}]%s}""";
        Path old = Files.writeString(folder.resolve("old.json"), report.formatted(""));
        Path wrong = Files.writeString(
                folder.resolve("wrong.json"), report.formatted(", \"uses\": [{\"test\": \"a.T#x\", \"roots\": [0]}]"));

        assertThat(lines(Cli.json("polluters", "report", old).get("findings"))).containsExactly("NOT_READ a.S.x");
        Cli.run("polluters", "report", wrong).assertRefused("wrong.json", "a root that is not listed");
    }
}
