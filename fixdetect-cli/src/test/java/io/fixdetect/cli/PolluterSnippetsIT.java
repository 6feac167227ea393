package io.fixdetect.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's set-up, in real builds. */
class PolluterSnippetsIT {
    @TempDir
    private Path folder;

    private Project project;

    @BeforeEach
    void writeAgent() throws Exception {
        project = Project.create(folder);
        Cli.run("polluters", "agent", project.root().resolve("fixdetect-polluters.jar"))
                .done();
    }

    private static String snippet(String language) throws IOException {
        Matcher block = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Cli.ROOT.resolve("docs/polluters.md")));
        assertThat(block.find()).isTrue();
        return block.group(1);
    }

    private void add(String sample) throws Exception {
        project.write("src/test/java/" + sample, Files.readString(SampleSuite.SOURCES.resolve(sample)));
    }

    private void writePom(UnaryOperator<String> change) throws Exception {
        project.write(".mvn/maven.config", "");
        project.write(
                "pom.xml",
                change.apply(Files.readString(Cli.ROOT.resolve("examples/shop/pom.xml"))
                        .replace("<version>3.5.4</version>", "<version>3.5.4</version>" + snippet("xml"))));
    }

    private Cli report(Object... more) {
        return Cli.run(Stream.concat(Stream.of("polluters", "report", project.root()), Stream.of(more))
                .toArray());
    }

    @Test
    void withSurefireOnlyANewPolluterFailsTheBaseline() throws Exception {
        writePom(pom -> pom);
        add("orders/ShopTest.java");
        Path baseline = folder.resolve("baseline.csv");

        Cli build = Builds.maven(
                        project.root(),
                        "test",
                        "-Dmaven.test.failure.ignore",
                        "-Dfixdetect.polluters.ignore=c.Shop.visits")
                .done();
        report("--baseline", baseline, "--accept").done();
        report("--baseline", baseline).done();
        Builds.maven(project.root(), "test", "-Dmaven.test.failure.ignore").done();
        Cli gate = report("--baseline", baseline);
        assertThat(report("--baseline", baseline, "--format", "json").out()).contains("Gate failed: 1 new polluter.");

        assertThat(build.out() + build.err()).contains("fixdetect: c.SaleTest#buys leaves c.Shop.CART: size 0 -> 1");
        assertThat(gate.status()).isEqualTo(1);
        assertThat(gate.out()).contains("1 new", "NEW  c.SaleTest#visits", "\n  c.SaleTest#buys");
    }

    @Test
    void withSurefiresOwnJUnit4Provider() throws Exception {
        writePom(pom -> pom.replace("org.junit.jupiter<", "junit<")
                .replace("junit-jupiter<", "junit<")
                .replace("5.14.5", "4.13.2"));
        add("junit4/OldTest.java");

        // Not offline, since nothing else in this build needs that provider.
        Cli.finish(Builds.quick(new ProcessBuilder(Builds.mavenCommand("test", "-Dmaven.test.failure.ignore").stream()
                                .filter(word -> !word.equals("-o"))
                                .toList()))
                        .directory(project.root().toFile()))
                .done();

        assertThat(report().done().out())
                .contains("2 polluters among 2 tests", "b.OldTest#adds", "The set-up or tear-down of b.OldTest");
    }

    @Test
    void parallelTestsGetAMessageAndPassNoBaseline() throws Exception {
        writePom(pom -> pom);
        add("parallel/TogetherTest.java");

        Builds.maven(project.root(), "test", "-Djunit.jupiter.execution.parallel.enabled=true")
                .done();
        Cli gate = report("--baseline", Files.writeString(folder.resolve("baseline.csv"), "test,root\n"));

        assertThat(gate.status()).isEqualTo(1);
        assertThat(gate.out()).contains("Tests run in parallel");
    }

    @Test
    void withGradle() throws Exception {
        project.write("settings.gradle", "");
        project.write(
                "build.gradle",
                "plugins { id 'java' }\ndependencies { testImplementation " + Builds.junitForGradle()
                        + " }\ntest { useJUnitPlatform(); ignoreFailures = true }\n" + snippet("groovy"));
        add("orders/ShopTest.java");

        Builds.gradle(project.root(), "test").done();

        assertThat(report().done().out()).contains("2 polluters among 8 tests", "Shop.CART: size 0 -> 1");
    }
}
