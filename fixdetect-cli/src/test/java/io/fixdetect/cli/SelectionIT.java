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

    @Test
    void soDoesGradle() throws Exception {
        market.project().write("settings.gradle", "include 'core', 'web', 'mail'");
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
