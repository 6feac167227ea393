package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import fixdetect.testing.Xgboost;
import io.fixdetect.ingest.Reports;
import io.fixdetect.model.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** Selection with real build tools and processes. */
@EnabledIf(Xgboost.IS_AVAILABLE)
class SelectionIT {
    @TempDir
    private Path folder;

    private Market market;
    private Path root;
    private Path model;

    @BeforeEach
    void create() throws Exception {
        market = Market.create(folder);
        root = market.project().root();
        model = market.train();
    }

    private Cli select(Object... more) {
        return Cli.run(Stream.concat(
                                Stream.of(
                                        "select",
                                        "tests",
                                        market.history(),
                                        "--model",
                                        model,
                                        "--repo",
                                        root,
                                        "--base",
                                        "HEAD"),
                                Stream.of(more))
                        .toArray())
                .done();
    }

    /** Each class that ran, with an exclamation mark if it failed. Removes the reports. */
    private Set<String> ran() throws IOException {
        List<Path> reports;
        try (Stream<Path> files = Files.walk(root)) {
            reports = files.filter(file -> file.getFileName().toString().matches("TEST-.*\\.xml"))
                    .toList();
        }
        Set<String> ran = Reports.read(reports, unused -> {}).runs().stream()
                .map(run -> run.test().className().replace("$Always", "") + (run.result() == Result.FAILED ? "!" : ""))
                .collect(Collectors.toSet());
        for (Path report : reports) {
            Files.delete(report);
        }
        return ran;
    }

    private Set<String> surefire(String option) throws Exception {
        Builds.maven(root, "test", "-DforkCount=0", "-Dmaven.test.failure.ignore", "-Dsurefire." + option)
                .done();
        return ran();
    }

    @Test
    void surefireRunsJustTheSelectedTestsAndCatchesTheBreak() throws Exception {
        Path includes = folder.resolve("includes.txt");
        Path excludes = folder.resolve("excludes.txt");
        Cli.run(
                        "select",
                        "tests",
                        "--model",
                        folder.resolve("absent"),
                        "--repo",
                        root,
                        "--base",
                        "HEAD",
                        "--includes-file",
                        includes)
                .done();
        assertThat(surefire("includesFile=" + includes)).hasSize(12).noneMatch(test -> test.endsWith("!"));
        market.breakOrders();

        Cli selected = select("--classes", "--includes-file", includes, "--excludes-file", excludes);

        assertThat(selected.out())
                .contains("Selected 2 of 12")
                .containsPattern("web.OrderTest +ranked 2: depends on the change in 2 steps");
        assertThat(surefire("includesFile=" + includes)).containsExactlyInAnyOrder("core.PriceTest", "web.OrderTest!");
        assertThat(surefire("excludesFile=" + excludes)).containsExactlyInAnyOrder("core.PriceTest", "web.OrderTest!");
    }

    /** Selects from these classes and 3,000 that have no files. Only the first of them has ever failed. */
    private void selectAmongThousands(List<String> classes, String option, Path file) throws IOException {
        StringBuilder history = new StringBuilder("build,test,outcome\n");
        for (int build = 1; build <= 40; build++) {
            for (String name : classes) {
                boolean fails = name.equals(classes.get(0)) && build % 4 == 0;
                history.append(build + "," + name + "#t," + (fails ? "fail" : "pass") + "\n");
            }
            for (int i = 0; build > 38 && i < 3000; i++) {
                history.append(build + ",com.example.shop.part" + i % 70 + ".Größe" + i + "'Test#t,pass\n");
            }
        }
        Path runs = Files.writeString(folder.resolve("many.csv"), history);
        Path many = folder.resolve("many.model");
        Path change = Files.writeString(folder.resolve("changed"), "README");
        Cli.run("select", "train", runs, "--model", many, "--budget", 0.0001).done();
        assertThat(Cli.run("select", "tests", "--model", many, "--changed-files", change, option, file)
                        .done()
                        .out())
                .startsWith("Selected 1 of 3,0");
    }

    private static List<String> marketTests() {
        return Market.CLASSES.stream().map(name -> name + "Test").toList();
    }

    @Test
    void surefireLeavesOutThousandsOfClasses() throws Exception {
        Path excludes = folder.resolve("excludes.txt");

        selectAmongThousands(marketTests(), "--excludes-file", excludes);

        assertThat(surefire("excludesFile=" + excludes)).containsExactly("core.PriceTest");
    }

    @Test
    void pytestLeavesOutThousandsOfClassesAndRunsThoseThatAreNotKnown() throws Exception {
        String python = Runners.python();
        Path project =
                Files.createDirectories(folder.resolve("python/my-tests")).getParent();
        Files.writeString(project.resolve("my-tests/test_cart.py"), """
                import pytest
                def test_own(): pass
                class TestSum:
                    @pytest.mark.parametrize('x', ['a::b'])
                    def test_t(self, x): pass
                class TestSum2:
                    @pytest.mark.parametrize('x', ['a::b'])
                    def test_t(self, x): pass
                class TestNew:
                    def test_t(self): pass
                """);

        selectAmongThousands(
                List.of("my-tests.test_cart.TestSum", "my-tests.test_cart.TestSum2", "my-tests.test_cart"),
                "--pytest-plugin",
                project.resolve("selection.py"));

        Cli.finish(new ProcessBuilder(python, "-m", "pytest", "-p", "selection", "--junitxml=junit.xml")
                        .directory(project.toFile()))
                .done();
        assertThat(Reports.read(List.of(project.resolve("junit.xml")), unused -> {})
                        .runs())
                .extracting(run -> run.test().className())
                .containsExactlyInAnyOrder("my-tests.test_cart.TestSum", "my-tests.test_cart.TestNew");
    }

    @Test
    void gradleRunsJustTheSelectedTestsAlsoAmongThousands() throws Exception {
        market.project().write("settings.gradle", "include 'core', 'web', 'mail'");
        // From Gradle 9 on, a project fails if it has classes left, but no test among them.
        market.project()
                .write("mail/src/test/java/mail/AbstractMail.java", "package mail; abstract class AbstractMail {}");
        market.project().commit("Add Gradle", "build.gradle", """
                subprojects {
                    apply plugin: 'java'
                    dependencies { testImplementation %s }
                    test { useJUnitPlatform(); ignoreFailures = true }
                }
                project(':web') { dependencies { implementation project(':core') } }
                """.formatted(Builds.junitForGradle()));
        Builds.gradle(root, "testClasses").done();
        market.breakOrders();
        Path script = folder.resolve("selection.gradle");

        select("--classes", "--gradle-script", script);

        Builds.gradle(root, "test", "--init-script", script.toString()).done();
        assertThat(ran()).containsExactlyInAnyOrder("core.PriceTest", "web.OrderTest!");

        selectAmongThousands(marketTests(), "--gradle-script", script);

        Builds.gradle(root, "test", "--init-script", script.toString()).done();
        assertThat(ran()).containsExactly("core.PriceTest");
    }

    @Test
    void whereTheNativeLibraryCannotBeLoadedEverythingRuns() throws Exception {
        ProcessBuilder process = Cli.launcher(
                "select",
                "tests",
                "--model",
                model,
                "--changed-files",
                Files.writeString(folder.resolve("changed"), "pom.xml"));
        process.environment().put("JAVA_OPTS", "-Djava.io.tmpdir=" + folder.resolve("absent"));

        Cli call = Cli.finish(process).done();

        assertThat(call.out()).startsWith("Run everything: XGBoost's native library cannot be loaded");
        assertThat(call.err()).doesNotContain("\tat ");
    }
}
