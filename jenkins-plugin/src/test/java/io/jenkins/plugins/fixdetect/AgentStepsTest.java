package io.jenkins.plugins.fixdetect;

import static org.assertj.core.api.Assertions.assertThat;

import hudson.model.Run;
import hudson.remoting.Which;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import io.jenkins.plugins.fixdetect.history.JobHistory;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jenkinsci.plugins.workflow.job.WorkflowJob;
import org.jenkinsci.plugins.workflow.multibranch.WorkflowMultiBranchProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.jvnet.hudson.test.JenkinsRule;
import org.jvnet.hudson.test.junit.jupiter.WithJenkins;

@WithJenkins
@Timeout(400)
class AgentStepsTest {
    private static final int CLASSES = 12;

    @Test
    void theMainBranchTrainsAModelByWhichASideBranchRunsFewerTests(JenkinsRule jenkins, @TempDir Path folder)
            throws Exception {
        Shop shop = Shop.in(
                folder,
                "node { checkout scm; echo 'fewer: ' + fixDetectSelect(excludesFile: 'target/skip.txt', list: 'run.txt', pytestPlugin: 'target/skip.py'); sh 'cat run.txt; grep -c LEFT_OUT target/skip.py'; "
                        + "sh 'sh test.sh'; " + Shop.JUNIT + "; fixDetect failOn: 'new' }");
        for (int part = 0; part < CLASSES; part++) {
            shop.commit("Add a test", "src/test/java/shop/Part" + part + "Test.java", "class PartTest {}");
        }
        WorkflowMultiBranchProject project = shop.project(jenkins);
        WorkflowJob main = project.getItem("main");
        jenkins.assertLogContains(
                "All tests run, since this is the main branch.", jenkins.assertBuildStatusSuccess(main.getLastBuild()));

        for (int number = 2; number < 150; number++) {
            Build build = buildThatBreaks(number % 2 == 0 ? number / 2 % CLASSES : -1, number);
            new JobHistory(main).write(store -> store.backfill(build));
        }
        main.updateNextBuildNumber(150);
        Jobs.build(main);
        assertThat(main.getRootDir().toPath().resolve("fixdetect/selection.model"))
                .as(main.getLastBuild().getLog())
                .exists();

        shop.git("checkout", "-b", "side");
        shop.commit("Change a part", "src/main/java/shop/Part7.java", "class Part7 {}");
        shop.git("checkout", "main");
        Shop.index(jenkins, project);

        // Its script reports none of the parts' tests, which the gate would miss in a build of all tests.
        Run<?, ?> side =
                jenkins.assertBuildStatusSuccess(project.getItem("side").getLastBuild());
        assertThat(side.getLog()).contains("fewer: true", "\nshop.Part7Test\n");
        assertThat(side.getLog().lines().filter(line -> line.startsWith("shop.Part")))
                .hasSizeLessThan(CLASSES / 2);
    }

    private static Build buildThatBreaks(int broken, int number) {
        List<TestRun> runs = IntStream.range(0, CLASSES)
                .mapToObj(part -> TestRun.of(
                        "shop.Part" + part + "Test#works",
                        part == broken
                                ? Attempt.failed(new Failure("Error", "part " + part + " is wrong", ""))
                                : Attempt.PASSED))
                .toList();
        return Build.builder(Integer.toString(number), number)
                .changedFiles(List.of(
                        broken < 0 ? "src/main/java/shop/Other.java" : "src/main/java/shop/Part" + broken + ".java"))
                .report(Report.of(runs))
                .build();
    }

    @Test
    void findsAPolluterOnceByTheClassPathInSurefiresReport(JenkinsRule jenkins, @TempDir Path classes)
            throws Exception {
        String libraries = Stream.of(
                        "org.junit.jupiter.api.Test",
                        "org.opentest4j.AssertionFailedError",
                        "org.junit.platform.commons.JUnitException",
                        "org.junit.jupiter.engine.JupiterTestEngine",
                        "org.junit.platform.engine.TestEngine",
                        "org.junit.platform.launcher.Launcher")
                .map(AgentStepsTest::jarOf)
                .collect(Collectors.joining(File.pathSeparator));
        Path source = Files.writeString(classes.resolve("CartTest.java"), """
                package shop;
                class CartTest {
                  static int items;
                  @org.junit.jupiter.api.Test void startsEmpty() { if (items != 0) throw new IllegalStateException("not empty"); }
                }
                class SaleTest {
                  @org.junit.jupiter.api.Test void buys() { CartTest.items++; }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(
                                null,
                                null,
                                null,
                                "-proc:none",
                                "-cp",
                                libraries,
                                "-d",
                                classes.toString(),
                                source.toString()))
                .isZero();
        String report = """
                <testsuite name="shop.CartTest"><properties><property name="surefire.test.class.path" value="%s"/></properties>
                <testcase classname="shop.CartTest" name="startsEmpty"><error message="not empty" type="java.lang.IllegalStateException">java.lang.IllegalStateException: not empty
                  at shop.CartTest.startsEmpty(CartTest.java:4)</error></testcase></testsuite>""".formatted(classes + File.pathSeparator + libraries);
        WorkflowJob job = jenkins.createProject(WorkflowJob.class, "shop");
        String script = "node { writeFile file: 'reports/TEST-shop.CartTest.xml', text: '''" + report + "'''; "
                + Shop.JUNIT + "; echo 'victims: ' + fixDetectPolluters() }";

        jenkins.assertLogContains("left to a later build: no build is recorded yet", Jobs.run(job, script));
        jenkins.assertLogContains(
                "victims: [shop.CartTest#startsEmpty]", jenkins.assertBuildStatusSuccess(Jobs.run(job, script)));
        assertThat(Jobs.analysis(job).issues().get(0).triage().pollution().toString())
                .contains("shop.SaleTest#buys", "shop.CartTest.items");
        jenkins.assertLogNotContains("Looking for", Jobs.run(job, script));
    }

    private static String jarOf(String className) {
        try {
            return Which.jarFile(Class.forName(className)).getPath();
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }
}
