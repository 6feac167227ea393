package io.fixdetect.cli;

import static io.fixdetect.cli.Cli.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Bisect and verify through the launcher: with real Maven builds, and with a signal. */
class RerunsIT {
    private static final String POOL = "src/main/java/shop/Pool.java";
    private static final String TEST = "src/test/java/shop/PoolTest.java";

    /** A rarer flake takes many more builds: with 5, this test runs for about seven minutes. */
    private static final int ONE_IN = Integer.getInteger("fixdetect.flakeOneIn", 2);

    /** Drawn from the number of the run, so that this test itself is not flaky. */
    private static final String SOMETIMES =
            "new java.util.SplittableRandom(Long.parseLong(System.getenv(\"FIXDETECT_RUN\"))).nextInt(" + ONE_IN
                    + ") == 0";

    private static final List<String> MAVEN = Builds.mavenCommand("-DforkCount=0", "test");

    @TempDir
    private Path folder;

    private Project project;

    private static String pool(String failsIf, String firstStatement) {
        return "package shop; class Pool { static void acquire() { " + firstStatement + "\nif (" + failsIf
                + ") throw new IllegalStateException(\"the pool is drained\"); } }";
    }

    private static String test(String annotation) {
        return "package shop; import org.junit.jupiter.api.*; class PoolTest { " + annotation
                + " @Test void drains() { Pool.acquire(); } }";
    }

    private JsonNode rerun(int status, Object... options) throws Exception {
        List<Object> all = new ArrayList<>(List.of(options));
        all.addAll(List.of("--format", "json", "--reports", "target/surefire-reports/*.xml", "--"));
        all.addAll(MAVEN);
        Cli call = Cli.finish(Builds.quick(Cli.launcher(all.toArray()))
                .directory(project.root().toFile()));
        assertThat(call.status()).as("%s%s", call.out(), call.err()).isEqualTo(status);
        System.out.println(call.json().get("summary").asString());
        return call.json();
    }

    /** Builds until the test has failed, as CI would. */
    private String recordIssue(Path store) throws Exception {
        for (int build = 1, status = 0; status == 0; build++) {
            ProcessBuilder maven = Builds.quick(new ProcessBuilder(MAVEN))
                    .directory(project.root().toFile());
            maven.environment().put("FIXDETECT_RUN", Integer.toString(build));
            status = Cli.finish(maven).status();
            Cli.run("record", "--store", store, "--build", build, project.root().resolve("target/surefire-reports"))
                    .done();
        }
        return Cli.json("status", "--store", store).at("/issues/0/id").asString();
    }

    @Test
    void bisectFindsTheCommitAndVerifyTellsATrueFixFromFalseOnes() throws Exception {
        project = Project.create(folder);
        project.write("pom.xml", Files.readString(ROOT.resolve("examples/shop/pom.xml")));
        project.write(".gitignore", "target/\n");
        project.write(TEST, test(""));
        String good = project.commit("Start", POOL, pool("false", ""));
        project.commit("Add a readme", "README", "Shop");
        String culprit = project.commit("Share connections", POOL, pool(SOMETIMES, ""));
        project.commit("Extend the readme", "README", "The shop");
        String bad = project.commit("Add a licence", "LICENSE", "MIT");
        Path store = folder.resolve("ci.db");
        String issue = recordIssue(store);
        String fake = project.commit("Yield first", POOL, pool(SOMETIMES, "Thread.yield();"));
        String disabled = project.commit("Disable the test", TEST, test("@Disabled"));
        project.write(TEST, test(""));
        project.commit("Fix the pool", POOL, pool("false", "Thread.yield();"));
        List<String> before = project.state();

        JsonNode found = rerun(0, "bisect", "--store", store, issue, "--good", good, "--bad", bad);
        JsonNode ofFake = rerun(1, "verify", "--store", store, issue, "--against", bad, "--revision", fake);
        JsonNode ofDisabled = rerun(1, "verify", "--store", store, issue, "--against", bad, "--revision", disabled);
        JsonNode ofFix = rerun(0, "verify", "--store", store, issue, "--against", bad);

        assertThat(found.get("commit").asString()).isEqualTo(culprit);
        assertThat(List.of(ofFake, ofDisabled, ofFix))
                .extracting(result -> result.get("verdict").asString())
                .containsExactly("REFUTED", "NOT_RUN", "CONFIRMED");
        assertThat(project.state()).isEqualTo(before);
    }

    /** The tests fail only in the first build, and are all of one issue. */
    @Test
    void surefireRunsEachKindOfTestThatTheVariableNames() throws Exception {
        project = Project.create(folder);
        project.write("pom.xml", Files.readString(ROOT.resolve("examples/shop/pom.xml")));
        project.write(
                POOL,
                pool(
                        "System.getenv(\"FIXDETECT_RUN\").equals(\"1\") && System.getenv(\"FIXDETECT_TESTS\") == null",
                        ""));
        project.write("src/test/java/shop/NamedTest.java", """
                package shop;
                import org.junit.jupiter.api.*;
                @DisplayName("A pool") class NamedTest {
                    @Nested @DisplayName("when empty") class Empty { @Test void waits() { Pool.acquire(); } }
                }
                """);
        project.commit("Start", TEST, """
                package shop;
                import org.junit.jupiter.api.*;
                import org.junit.jupiter.params.*;
                class PoolTest {
                    @Test void withDir(@org.junit.jupiter.api.io.TempDir java.nio.file.Path dir) { Pool.acquire(); }
                    @ParameterizedTest @org.junit.jupiter.params.provider.CsvSource({"1,a", "2,b"})
                    void param(int number, String text) { Pool.acquire(); }
                    @RepeatedTest(2) void again() { Pool.acquire(); }
                    @Nested class Inner { @Test void deep(TestInfo info) { Pool.acquire(); } }
                    @Test void unwatched() {}
                }
                """);
        Path store = folder.resolve("ci.db");
        String issue = recordIssue(store);
        List<String> tests =
                List.of("#withDir(Path)", "#param(int, String)[2]", "#again()[1]", "$Inner#deep(TestInfo)");

        Cli exact = verifySelecting(store, issue, 1, tests.stream().map(test -> "shop.PoolTest" + test));
        assertThat(exact.err()).contains("run 1 of").contains(": passed");
        assertThat(project.root().resolve("target/surefire-reports/TEST-shop.PoolTest.xml"))
                .content()
                .doesNotContain("unwatched");

        Cli widened = verifySelecting(store, issue, 2, Stream.of("shop.NamedTest#waits"));
        assertThat(widened.err()).contains("is now 'shop.NamedTest,shop.NamedTest$*'", ": passed");
    }

    private Cli verifySelecting(Path store, String issue, int runs, Stream<String> tests) throws Exception {
        List<Object> all = new ArrayList<>(List.of("verify", "--store", store, issue, "--max-runs", runs));
        tests.forEach(test -> all.addAll(List.of("--test", test)));
        all.addAll(List.of("--reports", "target/surefire-reports", "--", "sh", "-c"));
        all.addAll(List.of("exec \"$@\" -Dtest=\"$FIXDETECT_TESTS\"", "sh"));
        all.addAll(MAVEN);
        return Cli.finish(Builds.quick(Cli.launcher(all.toArray()))
                .directory(project.root().toFile()));
    }

    /** Git's own switch for its tests, since only root can give a folder away. */
    @Test
    void aRepositoryOfAnotherUserCostsNoBuildAndShowsGitsAdvice() throws Exception {
        project = Project.create(folder);
        project.commit("Start", "README", "");
        Path store = folder.resolve("ci.db");
        Path report = Cli.report(folder.resolve("report.xml"), 1, 0);
        ProcessBuilder record =
                Cli.launcher("record", "--store", store, "--build", 1, "--repo", project.root(), report);
        record.environment().put("GIT_TEST_ASSUME_DIFFERENT_OWNER", "1");
        record.environment().putAll(Map.of("GIT_CONFIG_GLOBAL", "/dev/null", "GIT_CONFIG_NOSYSTEM", "1"));

        assertThat(Cli.finish(record).done().err()).contains("dubious ownership", "--add safe.directory");
        assertThat(FixDetector.stored(store).buildIds()).containsExactly("1");
    }

    /** A signal to fixdetect alone, so the command is not ended by it. The JVM treats Ctrl-C and this one alike. */
    @Test
    void anInterruptLeavesNoProcessWorktreeOrResult() throws Exception {
        ScriptedTests tests = ScriptedTests.create(folder);
        tests.commit("hanging");
        List<String> before = tests.project().state();
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        ProcessBuilder builder = Cli.launcher(tests.arguments("verify", "--against", "HEAD~1"));
        builder.environment().put("JAVA_OPTS", "-Djava.io.tmpdir=" + temporary);
        Process process = builder.start();
        while (process.isAlive() && tests.pidFile().toFile().length() == 0) {
            Thread.sleep(20);
        }

        process.destroy();

        assertThat(process.waitFor()).isEqualTo(143);
        assertThat(tests.isChildRunning()).isFalse();
        assertThat(tests.project().state()).isEqualTo(before);
        assertThat(temporary).isDirectoryNotContaining("glob:**/fixdetect-*");
        assertThat(Cli.run("log", "--store", tests.store()).out()).contains("No decisions");
    }
}
