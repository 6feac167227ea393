package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The agent in real JVMs. */
class PollutersIT {
    @TempDir
    private Path folder;

    private static Map<String, String> findings(JsonNode list) {
        return list.valueStream()
                .collect(Collectors.toMap(
                        test -> test.get("test").asString().replace("a.HeapTest#", ""),
                        test -> test.at("/changes/0/path").asString() + ": "
                                + test.at("/changes/0/summary").asString()));
    }

    @Test
    void reportsJustThePollutersAndChangesNoOutcome() throws Exception {
        SampleSuite suite = SampleSuite.of("jupiter", SampleSuite.JUPITER, folder);
        Path data = Files.createDirectory(folder.resolve("data"));
        Files.writeString(data.resolve("kept.txt"), "old");
        Files.writeString(data.resolve("same.txt"), "old");

        Cli call = suite.polluters(
                        "--watch",
                        data,
                        "--ignore",
                        "a.ZRestlessTest",
                        "--format",
                        "json",
                        "--html",
                        folder.resolve("site"),
                        "--jvm-arg=-Duser.language=en",
                        "--jvm-arg=-Duser.country=")
                .done();

        assertThat(call.err()).doesNotContain("failed");
        assertThat(findings(call.json().get("polluters")).entrySet().stream()
                        .map(test -> test.getKey() + " "
                                + test.getValue()
                                        .replaceAll("hash \\w+", "hash")
                                        .replaceAll("(\\.next)+\\.*", ".next")))
                .containsExactlyInAnyOrder(
                        "a.ClassFixtureTest a.State.forgotten: false -> true",
                        "leavesAHandler a.Registry.INSTANCE.handlers: size 0 -> 1",
                        "leavesACounter a.Counter.hits: 0 -> 1",
                        "leavesAnAlias a.State.right: ArrayList of 1 -> another ArrayList of 1",
                        "leavesAMapValue a.State.CONFIG[mode]: \"slow\" -> \"fast\"",
                        "leavesAPassword a.State.CONFIG[password]: (hidden) -> (hidden)",
                        "leavesAnAtomic a.State.ID: 0 -> 1",
                        "leavesAUser a.State.user: null -> \"ann\"",
                        "leavesAThreadLocal a.State.TENANT: null -> \"acme\"",
                        "leavesAnEnum a.State.unit: SECONDS -> DAYS",
                        "leavesAMock a.Service.instance: null -> HeapTest$1",
                        "leavesADeepChange a.State.CHAIN.nextnext.nextvalue: 0 -> 1",
                        "leavesAProperty System.properties[shop.mode]: absent -> \"test\"",
                        "leavesALocale Locale.default: en -> tr",
                        "leavesAZone TimeZone.default: the system's -> Pacific/Chatham",
                        "leavesAFile file:data/left.txt: absent -> 1 byte",
                        "leavesAnEditedFile file:data/kept.txt: 3 bytes -> other 3 bytes",
                        "leavesAStream System.out: PrintStream -> another PrintStream",
                        "leavesAUnit a.State.UNITS: size 0 -> 1, added DAYS",
                        "leavesAKey a.State.KEYS: size 0 -> 1, added \"k\"",
                        "leavesAFinalFieldSet a.Only.INSTANCE.helper: ArrayList of 0 -> Link",
                        "leavesBytes a.State.BYTES: 1000 values with hash -> 1000 values with hash",
                        "leavesOnePerInvocation a.State.SEEN: size 0 -> 2");
        assertThat(call.json().get("folded").toString()).contains("a.State.NEXT", "#drawsFromACapturedValue");
        assertThat(findings(call.json().get("cleaners"))).containsOnlyKeys("putsBackWhatAnotherLeft");
        assertThat(call.json().get("unseen").toString()).contains("compared only by its size");
        assertThat(Files.readString(folder.resolve("site/polluters.html"))).contains("23 polluters", "size 0 -&gt; 1");
    }

    @Test
    void seesThroughLazyGettersAndMockitoButNotIntoJacksonsCaches() throws Exception {
        SampleSuite suite = SampleSuite.of("libraries", SampleSuite.LIBRARIES, folder);

        Cli call = suite.polluters("--format", "json").done();

        assertThat(call.err()).doesNotContain("failed");
        assertThat(findings(call.json().get("polluters")).entrySet().stream()
                        .map(test -> test.getKey().replace("e.UsualTest#", "") + " " + test.getValue()))
                .containsExactlyInAnyOrder(
                        "leavesAFirstUseChanged e.Config.instance.debug: false -> true",
                        "leavesAFirstUseOfALoadedClassChanged e.Shared.names: size 0 -> 1",
                        "leavesAListThatItMade e.Shared.listeners: null -> ArrayList of 1",
                        "leavesAThreadsList e.Shared.STACK: initial -> ArrayList of 1",
                        "leavesAMock e.Shared.service: Service -> mock of Service",
                        "leavesAStaticMock Mockito.mockStatic: none -> e.Clock",
                        "leavesAStub e.Stubbed.INLINE: stubbed calls 0 -> 1",
                        "leavesAStubOnASubclass e.Stubbed.SUBCLASS: stubbed calls 0 -> 1",
                        "leavesASwitch e.Shared.cacheEnabled: true -> false",
                        "leavesACalendar e.Shared.TODAY: 0 -> 86400000");
        assertThat(call.json().get("opaque").toString())
                .contains("e.Shared.LOCK (java.util.concurrent.locks.ReentrantLock)");
    }

    @Test
    void theGateFailsIfNoTestPassesAndTakesAStarForAChangingName() throws Exception {
        SampleSuite suite = SampleSuite.of("libraries", SampleSuite.LIBRARIES, folder);
        Path baseline =
                Files.writeString(folder.resolve("baseline.csv"), "test,root\ne.UsualTest#leavesAMock,e.*.service\n");

        Cli starred = suite.polluters("--baseline", baseline);
        Files.delete(suite.classes().resolve("e/Shared.class"));
        Cli broken = suite.polluters("--baseline", baseline);

        assertThat(starred.out()).contains("10 polluters", "9 new", "\n  e.UsualTest#leavesAMock leaves:\n");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.out()).contains("No test passed", "NoClassDefFoundError: e/Shared");
    }

    @Test
    void tellsTheSameOfAFolderWithManyFiles() throws Exception {
        SampleSuite suite = SampleSuite.of("files", SampleSuite.JUPITER, folder);
        Path deep = Files.createDirectories(folder.resolve("data/deep"));
        for (int i = 0; i < 200; i++) {
            Files.writeString(deep.resolve(i + ".txt"), "old");
        }

        JsonNode found = suite.polluters("--watch", deep.getParent(), "--format", "json")
                .done()
                .json();

        assertThat(findings(found.get("polluters")))
                .isEqualTo(Map.of(
                        "d.FilesTest#b_edits", "file:data/deep/7.txt: 3 bytes -> other 3 bytes",
                        "d.FilesTest#d_makesAFolder", "file:data/new: absent -> a folder",
                        "d.FilesTest#f_writesIntoIt", "file:data/new/a.txt: absent -> 1 byte",
                        "d.FilesTest#h_deletesWhileInterrupted", "file:data/deep/8.txt: 3 bytes -> absent"));
    }

    @Test
    void aThreadThatKeepsWritingHarmsNothingAndIncludesOverruleTheDefaults() throws Exception {
        SampleSuite suite = SampleSuite.of("jupiter", SampleSuite.JUPITER, folder);

        JsonNode found = suite.polluters(
                        "--ignore", "*.CHAIN,System.*", "--include", "a.State.USER_CACHE,a.Lazy", "--format", "json")
                .done()
                .json();

        assertThat(found.get("stopped")).isEmpty();
        assertThat(findings(found.get("polluters")))
                .containsKeys("fillsACacheAndLogs", "initialisesLazily")
                .doesNotContainKeys("leavesADeepChange", "leavesAProperty");
    }

    @Test
    void withoutTheWatchOnFirstUseOnlyEagerLoadingSeesTheFirstTestOfAClass() throws Exception {
        SampleSuite suite = SampleSuite.of("jupiter", SampleSuite.JUPITER, folder);
        String lazy = "--jvm-arg=-Dfixdetect.polluters.firstUse=false";

        assertThat(suite.polluters(lazy).done().out())
                .contains("leavesAProperty")
                .doesNotContain("leavesAHandler");
        assertThat(suite.polluters(lazy, "--eager").done().out()).contains("leavesAHandler");
    }

    @Test
    void judgesJUnit4AndGoesOnAfterATestEndsItsJvm() throws Exception {
        SampleSuite suite = SampleSuite.of("junit4", SampleSuite.JUNIT_4, folder);

        JsonNode found = suite.polluters("--format", "json").done().json();

        assertThat(findings(found.get("polluters")))
                .isEqualTo(Map.of(
                        "b.OldTest", "b.Shared.forgotten: 0 -> 1", "b.OldTest#adds", "b.Shared.NAMES: size 0 -> 1"));
        assertThat(found.get("stopped")).hasSize(1);
        assertThat(found.at("/stopped/0").asString()).contains("b.ExitTest was not judged", "status 3");
        assertThat(suite.polluters("confirm", "b.OldTest#startsEmpty", "--repeat", 1)
                        .done()
                        .out())
                .contains("polluted by b.OldTest#adds through field b.Shared.NAMES");
    }

    @Test
    void confirmsAVictimWhoseIssueThenShowsItsCause() throws Exception {
        SampleSuite suite = SampleSuite.of("orders", SampleSuite.JUPITER, folder);
        String cause = "order-dependent: polluted by c.SaleTest#buys through field c.Shop.CART";

        Cli confirmed = suite.polluters("confirm", "c.CartTest#startsEmpty()", "--repeat", 1, "--format", "json")
                .done();

        assertThat(confirmed.json().get("summary").asString()).isEqualTo(cause);
        assertThat(confirmed.json().get("cleaner").asString()).isEqualTo("c.SaleTest#checksOut");
        Cli again = Cli.finish(new ProcessBuilder(
                "sh",
                "-c",
                "'" + Cli.ROOT + "'/" + confirmed.json().get("command").asString()));
        assertThat(again.status()).isEqualTo(1);
        assertThat(again.out()).containsPattern("PASSED +c.SaleTest#buys\nFAILED +c.CartTest#startsEmpty");

        Path store = folder.resolve("ci.db");
        Path finding = Files.writeString(folder.resolve("confirmed.json"), confirmed.out());
        Path report = Files.writeString(
                folder.resolve("report.xml"),
                "<testsuite><testcase classname='c.CartTest' name='startsEmpty'><failure><![CDATA["
                        + confirmed.json().at("/failure/trace").asString() + "]]></failure></testcase></testsuite>");
        Cli early = Cli.run(
                        "record",
                        "--store",
                        store,
                        "--build",
                        1,
                        "--polluters",
                        finding,
                        Cli.report(folder.resolve("green.xml"), 1, 0))
                .done();
        Cli.run("record", "--store", store, "--build", 2, "--polluters", finding, report)
                .done();
        JsonNode issue = Cli.json("status", "--store", store, "--html", folder.resolve("site"))
                .at("/issues/0");

        assertThat(early.err()).contains("its cause will show once it does");
        assertThat(issue.at("/triage/pollution/summary").asString()).isEqualTo(cause);
        assertThat(Cli.json("log", "--store", store).get("decisions")).hasSize(1);
        assertThat(Cli.run("show", "--store", store, issue.get("id").asString()).out())
                .contains(cause, "polluters run");
        assertThat(Files.readString(
                        folder.resolve("site/issues/" + issue.get("id").asString() + ".html")))
                .contains(cause);
    }

    @Test
    void findsPollutersThatTheAgentCannotSeeAndTellsABrokenTestApart() throws Exception {
        SampleSuite suite = SampleSuite.of("orders", SampleSuite.JUPITER, folder);

        Cli hidden =
                suite.polluters("confirm", "c.LogTest#isQuiet", "--repeat", 1).done();
        Cli broken = suite.polluters("confirm", "c.CartTest#isBroken");

        assertThat(hidden.out()).contains("polluted by c.AuditTest#setsALevel and c.TraceTest#detaches (");
        assertThat(broken.status()).isEqualTo(1);
        assertThat(broken.out()).startsWith("FAILS_ALONE");
    }

    @Test
    void theGateFailsWhereATestLacksAClass() throws Exception {
        SampleSuite suite = SampleSuite.of("incomplete", SampleSuite.JUPITER, folder);
        Path baseline = Files.writeString(folder.resolve("baseline.csv"), "test,root\n");
        suite.polluters("--baseline", baseline).done();
        Files.delete(suite.classes().resolve("g/Cart.class"));

        Cli gate = suite.polluters("--baseline", baseline);

        assertThat(gate.status()).isEqualTo(1);
        assertThat(gate.out()).contains("g.CartTest lacks a class", "NoClassDefFoundError: g/Cart");
    }

    @Test
    void refusesWhatItCannotRun() throws Exception {
        SampleSuite suite = SampleSuite.of("junit4", SampleSuite.JUNIT_4, folder);

        suite.polluters("confirm", "b.OldTest#absent").assertRefused("b.OldTest#absent", "did not run");
        suite.polluters("--jvm-arg=-XX:+NoSuchOption").assertRefused("before any test", "NoSuchOption");
        suite.polluters("--baseline", folder.resolve("absent.csv")).assertRefused("absent.csv", "--accept creates it");
        Cli.run("polluters", "--classpath", suite.classes(), "--scan", suite.classes())
                .assertRefused("has no JUnit");
        Cli.run("polluters", "--classpath", "x", "--scan", folder.resolve("absent"))
                .assertRefused("absent: no such folder");
        Cli.run("polluters", "--html", "report").assertRefused("--classpath is needed");
        Cli.run("polluters", "report", folder).assertRefused("did the tests run with the agent?");
        Cli.run("polluters", "report", Files.writeString(folder.resolve("other.json"), "{}"))
                .assertRefused("other.json: is not a report");
    }
}
