package io.fixdetect.cli;

import static io.fixdetect.cli.Cli.ROOT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
