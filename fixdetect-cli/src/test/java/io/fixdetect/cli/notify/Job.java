package io.fixdetect.cli.notify;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.StoredDetector;
import io.fixdetect.action.Actions;
import io.fixdetect.action.Delivery;
import io.fixdetect.action.Destination;
import io.fixdetect.action.Threshold;
import io.fixdetect.action.http.Network;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Report;
import io.fixdetect.model.State;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Weakening;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A job whose tests a, b, c and so on each fail in a way of their own. */
public final class Job {
    private static final int TESTS = 26;

    public final StoredDetector store;
    private int builds;

    public Job(StoredDetector store) {
        this.store = store;
    }

    /** The next build, in which the tests with these letters fail and those with these capitals are skipped. */
    Build next(String failing) {
        List<TestRun> runs = new ArrayList<>();
        for (char test = 'a'; test < 'a' + TESTS; test++) {
            String name = "shop." + test + ".PartTest";
            String type = "shop." + String.valueOf(test).repeat(3) + ".Error" + Character.toUpperCase(test);
            runs.add(TestRun.of(
                    name + "#works",
                    failing.indexOf(test) >= 0
                            ? Attempt.failed(new Failure(type, "", type + "\n\tat " + name + ".works(PartTest.java:7)"))
                            : failing.indexOf(Character.toUpperCase(test)) >= 0 ? Attempt.SKIPPED : Attempt.PASSED));
        }
        return next(runs);
    }

    Build next(List<TestRun> runs) {
        builds++;
        return Build.builder(Integer.toString(builds), builds)
                .url("https://ci.example/" + builds)
                .report(Report.of(runs))
                .build();
    }

    /** Records a build for each argument. */
    public Job build(String... failing) {
        Stream.of(failing).forEach(tests -> store.record(next(tests), 1));
        return this;
    }

    /** Records builds, with these other failures, until a test's issue has a state. */
    public void buildUntil(char test, State state, String others) {
        for (int more = 0; issue(test).state() != state; more++) {
            assertThat(more).as("builds until %s", state).isLessThan(150);
            build(others);
        }
    }

    /** Records a clean build whose commit only takes a check out of a test. */
    void weaken(char test) {
        String path = "src/test/java/shop/" + test + "/PartTest.java";
        Weakening weakening =
                new Weakening(Weakening.Kind.REMOVES_CHECK, "c1", path, "works", List.of("-assertTrue(works);"));
        Commit commit = new Commit(
                "c1", "Calm the test", "", List.of(new Commit.File(path, List.of("works"))), "", List.of(weakening));
        store.record(next("").toBuilder().commit("c1").commits(List.of(commit)).build(), 1);
    }

    public Issue issue(char test) {
        return store.issues().stream()
                .filter(issue -> issue.tests().contains(new TestId("shop." + test + ".PartTest#works")))
                .findFirst()
                .orElseThrow();
    }

    public String id(char test) {
        return issue(test).id();
    }

    /** For one call, a second after the last. Each pause only moves the stand-in's clock. */
    static Network network(StandIn server, Duration timeout) {
        server.skip(Duration.ofSeconds(1));
        return new Network(Shared.CLIENT, timeout, server::skip, () -> {});
    }

    private static final class Shared {
        static final HttpClient CLIENT =
                Network.of(Network.USUAL_TIMEOUT, HttpClient.Builder.NO_PROXY).client();
    }

    /** For all jobs of the store. */
    Delivery deliver(StandIn server, Destination... destinations) {
        return store.jobs()
                .deliver(new Actions(
                        List.of(destinations), Threshold.USUAL, network(server, Network.USUAL_TIMEOUT), false));
    }
}
