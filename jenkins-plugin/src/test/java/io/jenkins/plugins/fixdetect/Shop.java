package io.jenkins.plugins.fixdetect;

import hudson.model.FreeStyleProject;
import hudson.plugins.git.BranchSpec;
import hudson.plugins.git.GitSCM;
import hudson.tasks.Shell;
import hudson.tasks.junit.JUnitResultArchiver;
import io.jenkins.plugins.fixdetect.config.RerunSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import jenkins.branch.BranchSource;
import jenkins.plugins.git.GitSCMSource;
import jenkins.plugins.git.traits.BranchDiscoveryTrait;
import org.jenkinsci.plugins.workflow.multibranch.WorkflowMultiBranchProject;
import org.jvnet.hudson.test.JenkinsRule;

/**
 * A Git repository whose tests are a script. They fail if {@code Cart.java} says "broken", and in every third run if
 * {@code Pool.java} says "flaky", beginning with the first. The script waits for as long as the file {@code hold} exists.
 */
record Shop(Path repository, Path notes) {
    static final String POOL = "src/shop/Pool.java";
    static final String CART = "src/shop/Cart.java";
    static final String RERUNS = "fixDetectReruns(command: 'sh test.sh', reports: 'reports/*.xml')";
    static final String JUNIT = "junit testResults: 'reports/*.xml', skipMarkingBuildUnstable: true";

    private static final String SCRIPT = """
            echo "${FIXDETECT_RUN:-0} $FIXDETECT_TESTS $(cat src/shop/*.java | tr -d '\\n')" >> NOTES/runs
            while [ -n "$FIXDETECT_RUN" ] && [ -e NOTES/hold ]; do touch NOTES/held; sleep 0.1; done
            pool= cart=
            if grep -q flaky src/shop/Pool.java; then
              echo >> NOTES/flakes
              [ $(($(wc -l < NOTES/flakes) % 3)) != 1 ] || pool='<failure>java.lang.IllegalStateException: drained&#10;at shop.Pool.acquire(Pool.java:3)</failure>'
            fi
            ! grep -q broken src/shop/Cart.java || cart='<failure>java.lang.AssertionError: total&#10;at shop.Cart.pay(Cart.java:7)</failure>'
            mkdir -p reports
            echo "<testsuite name='shop'><testcase classname='shop.PoolTest' name='drains'>$pool</testcase>
              <testcase classname='shop.CartTest' name='pays'>$cart</testcase><!-- run ${FIXDETECT_RUN:-0} --></testsuite>" > reports/shop.xml
            [ -z "$pool$cart" ]
            """;

    static Shop in(Path folder, String jenkinsfile) throws Exception {
        GitSCM.ALLOW_LOCAL_CHECKOUT = true;
        Shop shop =
                new Shop(Files.createDirectory(folder.resolve("shop")), Files.createDirectory(folder.resolve("notes")));
        shop.git("init", "-b", "main");
        Files.writeString(shop.repository.resolve("test.sh"), SCRIPT.replace("NOTES", shop.notes.toString()));
        Files.writeString(shop.repository.resolve(".gitignore"), "reports\n");
        Files.writeString(shop.repository.resolve("Jenkinsfile"), jenkinsfile);
        shop.commit("Add the cart", CART, "cart");
        shop.commit("Add the pool", POOL, "pool");
        return shop;
    }

    /** A Declarative Pipeline that runs the tests and then the given steps. */
    static String pipeline(String options, String afterTests) {
        return """
                pipeline {
                  agent any
                  options { %s }
                  stages {
                    stage('Test') {
                      steps { sh 'sh test.sh || true' }
                      post { always {
                        %s
                        %s
                      } }
                    }
                  }
                }""".formatted(options, JUNIT, afterTests);
    }

    void git(String... arguments) throws Exception {
        Jobs.git(repository, arguments);
    }

    /** Returns its id. */
    String commit(String message, String path, String text) throws Exception {
        Jobs.commit(repository, message, path, text);
        String head = Files.readString(repository.resolve(".git/HEAD"))
                .replace("ref: ", ".git/")
                .strip();
        return Files.readString(repository.resolve(head)).strip();
    }

    /** Each as its number, its tests and its code. The build's own run has the number 0. */
    List<String> takeRuns() throws IOException {
        List<String> runs = Files.readAllLines(notes.resolve("runs"));
        Files.writeString(notes.resolve("runs"), "");
        return runs;
    }

    void hold() throws IOException {
        Files.deleteIfExists(notes.resolve("held"));
        Files.writeString(notes.resolve("hold"), "");
    }

    void awaitHeld() throws Exception {
        await(() -> Files.exists(notes.resolve("held")));
    }

    void release() throws IOException {
        Files.deleteIfExists(notes.resolve("hold"));
    }

    WorkflowMultiBranchProject project(JenkinsRule jenkins) throws Exception {
        WorkflowMultiBranchProject project = jenkins.createProject(WorkflowMultiBranchProject.class, "shop");
        GitSCMSource source = new GitSCMSource(repository.toString());
        source.setTraits(List.of(new BranchDiscoveryTrait()));
        project.getSourcesList().add(new BranchSource(source));
        index(jenkins, project);
        return project;
    }

    FreeStyleProject freestyle(JenkinsRule jenkins) throws IOException {
        FreeStyleProject job = jenkins.createFreeStyleProject("shop");
        job.setScm(new GitSCM(
                GitSCM.createRepoList(repository.toString(), null),
                List.of(new BranchSpec("*/main")),
                null,
                null,
                List.of()));
        job.getBuildersList().add(new Shell("sh test.sh || true"));
        JUnitResultArchiver junit = new JUnitResultArchiver("reports/*.xml");
        junit.setSkipMarkingBuildUnstable(true);
        job.getPublishersList().add(junit);
        job.addProperty(new RerunSettings("sh test.sh", "reports/*.xml"));
        return job;
    }

    /** Returns once the branches that have changed are built and recorded. */
    static void index(JenkinsRule jenkins, WorkflowMultiBranchProject project) throws Exception {
        project.scheduleBuild2(0).getFuture().get();
        jenkins.waitUntilNoActivityUpTo(300_000);
        Jobs.importAll();
    }

    static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(50);
        }
    }
}
