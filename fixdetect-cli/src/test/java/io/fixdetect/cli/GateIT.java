package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The gate with its reruns, on real Git and real runners. The flake strikes in a build's own run if CI is unlucky. */
class GateIT {
    private static final String UNLUCKY = "UNLUCKY";

    @TempDir
    private Path folder;

    /**
     * A project whose source fails where the word {@code broken} is made {@code !broken}, or {@code not broken}.
     *
     * @param newTest fails in the gate's second run
     */
    private record Suite(
            Project project,
            String source,
            String not,
            String newFile,
            String newTest,
            String reports,
            String all,
            String some) {
        Cli build(int number, String branch, boolean unlucky) throws Exception {
            ProcessBuilder tests = Builds.quick(new ProcessBuilder("sh", "-c", all))
                    .directory(project.root().toFile());
            tests.environment().put(UNLUCKY, unlucky ? "yes" : "no");
            Cli.finish(tests);
            return Cli.finish(Builds.quick(Cli.launcher(
                            "record",
                            "--store",
                            project.root().resolveSibling("ci.db"),
                            "--build",
                            number,
                            "--branch",
                            branch,
                            "--repo",
                            ".",
                            "--fail-on",
                            "new,reopened",
                            "--max-runs",
                            6,
                            reports,
                            "--",
                            "sh",
                            "-c",
                            all + " " + some))
                    .directory(project.root().toFile()));
        }
    }

    @Test
    void maven() throws Exception {
        Project project = Project.create(folder);
        project.write("pom.xml", Files.readString(Cli.ROOT.resolve("examples/shop/pom.xml")));
        project.write(".gitignore", "target/\n");
        project.write("src/test/java/shop/PoolTest.java", """
                package shop;
                import org.junit.jupiter.api.Test;
                class PoolTest {
                    @Test void drains() { Pool.acquire(); }
                    @Test void opens() {}
                }
                """);
        project.commit("Start", "src/main/java/shop/Pool.java", """
                package shop;
                class Pool {
                    static boolean broken;
                    static void acquire() {
                        if ("yes".equals(System.getenv("UNLUCKY")) || broken) throw new IllegalStateException("drained");
                    }
                }
                """);
        String newTest = """
                package shop;
                class CartTest {
                    @org.junit.jupiter.api.Test void pays() { if ("2".equals(System.getenv("FIXDETECT_RUN"))) throw new Error(); }
                }
                """;
        check(new Suite(
                project,
                "src/main/java/shop/Pool.java",
                "!",
                "src/test/java/shop/CartTest.java",
                newTest,
                "target/surefire-reports",
                String.join(" ", Builds.mavenCommand("-DforkCount=0", "test")),
                "-Dtest=\"$FIXDETECT_TESTS\""));
    }

    @Test
    void pytest() throws Exception {
        Project project = Project.create(folder);
        project.write(".gitignore", "out/\n__pycache__/\n.pytest_cache/\n");
        project.write("tests/test_pool.py", """
                import pool, pytest

                class TestPool:
                    @pytest.mark.parametrize("size", ["a b", "$(touch hacked)"])
                    def test_drains(self, size):
                        pool.acquire()

                def test_opens():
                    pass
                """);
        project.commit("Start", "pool.py", """
                import os
                broken = False

                def acquire():
                    if os.environ.get("UNLUCKY") == "yes" or broken:
                        raise TimeoutError("drained")
                """);
        check(new Suite(
                project,
                "pool.py",
                "not ",
                "tests/test_cart.py",
                "import os\n\ndef test_pays():\n    assert os.environ.get('FIXDETECT_RUN') != '2'\n",
                "out/junit.xml",
                Runners.python() + " -B -m pytest --junitxml=out/junit.xml",
                "$FIXDETECT_TESTS"));
        assertThat(project.root().resolve("hacked")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"vitest run --globals --reporter=junit --outputFile=out/junit.xml", "jest --reporters=jest-junit"
            })
    void javaScript(String runner) throws Exception {
        Path packages = Runners.nodeModules();
        Project project = Project.create(folder);
        Files.createSymbolicLink(project.root().resolve("node_modules"), packages);
        project.write(".gitignore", "out/\nnode_modules\n");
        project.write("package.json", "{}\n");
        project.write("pool.test.js", """
                const pool = require('./pool.cjs');
                describe('the pool (shared)', () => test('drains 1+1 "items"', () => { pool.acquire(); }));
                test('opens', () => {});
                """);
        project.commit("Start", "pool.cjs", """
                const broken = false;
                exports.acquire = () => {
                  if (process.env.UNLUCKY === 'yes' || broken) throw new Error('drained');
                };
                """);
        check(new Suite(
                project,
                "pool.cjs",
                "!",
                "cart.test.js",
                "test('pays', () => expect(process.env.FIXDETECT_RUN).not.toBe('2'));\n",
                "out/junit.xml",
                "JEST_JUNIT_OUTPUT_DIR=out node_modules/.bin/" + runner,
                "-t \"$FIXDETECT_TESTS\""));
    }

    private static void check(Suite suite) throws Exception {
        Project project = suite.project;
        suite.build(1, "main", true).done();
        project.git("checkout", "-q", "-b", "work");
        project.commit("Add a readme", "README.md", "Shop");
        Cli flake = suite.build(2, "PR-1", true).done();
        assertThat(flake.out()).contains("known flaky. Not yours", "passed on rerun 1");
        assertThat(flake.err()).doesNotContain("warning", "opens", "run 2");

        String code = Files.readString(project.root().resolve(suite.source));
        project.commit("Break it", suite.source, code.replaceFirst("(?<=(or|\\|\\|) )broken", suite.not + "broken"));
        List<String> before = project.state();
        Cli broken = suite.build(3, "PR-2", false);
        assertThat(broken.status()).as("%s%s", broken.out(), broken.err()).isEqualTo(1);
        assertThat(broken.out()).containsIgnoringCase("yours (").contains("it passed without the change");
        assertThat(project.state()).containsAll(before.subList(1, before.size()));

        project.git("revert", "--no-edit", "HEAD");
        suite.build(4, "PR-2", false).done();

        project.commit("Test the cart", suite.newFile, suite.newTest);
        Cli flaky = suite.build(5, "PR-3", false);
        assertThat(flaky.status()).as("%s%s", flaky.out(), flaky.err()).isEqualTo(1);
        assertThat(flaky.out()).contains("pays", "new flake", "the change adds this test");
    }
}
