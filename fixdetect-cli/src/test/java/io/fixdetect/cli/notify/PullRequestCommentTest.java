package io.fixdetect.cli.notify;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.action.github.GitHub;
import io.fixdetect.action.http.Network;
import io.fixdetect.cli.notify.StandIn.Fault;
import io.fixdetect.cli.notify.TicketServer.Comment;
import io.fixdetect.cli.notify.TicketServer.Ticket;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Gate;
import io.fixdetect.model.Report;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PullRequestCommentTest {
    private final GitHubServer server = new GitHubServer();
    private final Ticket request = server.add();

    @AfterEach
    void noRuleWasBroken() {
        server.close();
        assertThat(server.breaches).isEmpty();
    }

    private void update(String job, String part, int build, String... failing) {
        List<TestRun> runs = new ArrayList<>(IntStream.range(0, 100)
                .mapToObj(test -> TestRun.of("shop.Fine#t" + test, Attempt.PASSED))
                .toList());
        Stream.of(failing)
                .forEach(test ->
                        runs.add(TestRun.of("shop.Cart#" + test, Attempt.failed(new Failure("Error", test, "")))));
        BuildReview review = FixDetector.inMemory()
                .record(Build.builder(Integer.toString(build), build)
                        .branch("PR-1")
                        .report(Report.of(runs))
                        .build());
        new GitHub(server.api(), "acme/shop", StandIn.TOKEN)
                .commentOn(1, Job.network(server, Network.USUAL_TIMEOUT))
                .update(job, part, review, Optional.of(new Gate(Set.of(Gate.Condition.NEW))));
    }

    private String comment() {
        assertThat(request.comments).hasSize(1);
        return request.texts().get(0);
    }

    @Test
    void eachJobAndShardKeepsItsOwnPartOfOneComment() {
        update("lint", "", 7);
        assertThat(request.comments).isEmpty();
        update("unit", "shard 1", 7, "adds");
        update("unit", "shard 2", 7, "empties");
        update("e2e", "", 7, "pays");
        assertThat(comment())
                .contains("Cart#adds", "Cart#empties", "Cart#pays", "fails the gate", "in `unit` `shard 2`");

        update("unit", "shard 1", 8);
        update("unit", "shard 3", 7, "late");
        assertThat(comment()).contains("Cart#pays", "#8").doesNotContain("adds", "empties", "late");
    }

    @ParameterizedTest
    @ValueSource(strings = {"github-actions[bot]", "ci-user"})
    void itIsFoundAmongManyAndAnothersIsNotTakenForIt(String user) {
        server.user = user;
        IntStream.range(0, 150).forEach(other -> server.comment(request, "visitor", "<!-- fixdetect -->"));
        update("unit", "", 1, "adds");
        update("unit", "", 2, "pays");
        assertThat(request.comments)
                .hasSize(151)
                .filteredOn(comment -> comment.body().contains("Cart#pays"))
                .map(Comment::author)
                .containsExactly(user);
    }

    @Test
    void jobsThatWriteAtOnceLoseNothing() {
        AtomicBoolean first = new AtomicBoolean(true);
        // Each time, the other job does all its work between this one's look and its write.
        server.afterwards = look -> {
            if (first.getAndSet(false)) {
                update("e2e", "", 1, "pays");
            }
        };
        update("unit", "", 1, "adds");
        assertThat(comment()).contains("Cart#adds", "Cart#pays");

        Comment before = request.comments.get(0);
        first.set(true);
        server.afterwards = write -> {
            if (write.writes() && first.getAndSet(false)) {
                request.comments.set(0, before);
            }
        };
        update("lint", "", 1, "styles");
        assertThat(comment()).contains("Cart#adds", "Cart#pays", "Cart#styles");
    }

    @Test
    void aWriteWithoutAnAnswerMakesNoSecondComment() {
        server.faults = each -> each.writes() ? Fault.CUT_AFTER : Fault.NONE;
        update("unit", "", 1, "adds");
        update("e2e", "", 1, "pays");
        assertThat(comment()).contains("Cart#adds", "Cart#pays");
    }

    @Test
    void manyLongPartsShareTheLimit() {
        String[] failing = IntStream.range(0, 25)
                .mapToObj(test -> (char) ('a' + test) + " is long".repeat(30))
                .toArray(String[]::new);
        IntStream.range(0, 12).forEach(shard -> update("unit", "shard " + shard, 1, failing));
        assertThat(comment().lines().filter(line -> line.startsWith("### fixdetect")))
                .hasSize(12);
        assertThat(comment()).contains("The rest is in the log");
    }
}
