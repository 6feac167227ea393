package io.fixdetect.cli.notify;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.action.Slack;
import io.fixdetect.cli.notify.StandIn.Fault;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.State;
import io.fixdetect.model.TestRun;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class SlackTest {
    private static final String ALL = "/services/all";
    private static final String PAYMENTS = "/services/payments";

    private final Receiver server = new Receiver();
    private final Slack slack =
            new Slack(Map.of(Slack.EVERYONE_ELSE, server.url() + ALL, "@acme/Payments", server.url() + PAYMENTS));
    private Job job;

    @BeforeEach
    void createJob(@TempDir Path folder) {
        job = new Job(FixDetector.stored(folder.resolve("ci.db"))).build("", "", "");
    }

    @AfterEach
    void noRuleWasBroken() {
        server.close();
        assertThat(server.breaches).isEmpty();
    }

    /** The summaries of the messages that one call sends to the default channel. */
    private List<String> told() {
        int before = server.at(ALL).size();
        assertThat(job.deliver(server, slack).problems()).isEmpty();
        return server.at(ALL).stream()
                .skip(before)
                .map(message -> message.get("text").asString().replace("fixdetect: ", ""))
                .toList();
    }

    @Test
    void onlyWhatNeedsSomeoneIsToldAndOnlyOnce() {
        job.build("a");
        assertThat(told()).isEmpty();
        job.build("a");
        assertThat(told()).containsExactly("A test is broken");
        job.build("a", "a");
        assertThat(told()).isEmpty();

        job.store.decide(new Decision.ClaimFix(job.id('a'), Optional.empty()));
        job.build("a");
        assertThat(told()).containsExactly("A claimed fix did not hold");
        job.build("a");
        assertThat(told()).isEmpty();
    }

    @Test
    void aFixIsNotToldButItsReturnIs() {
        job.build("a", "a", "a");
        told();
        job.buildUntil('a', State.FIXED, "");
        assertThat(told()).isEmpty();
        job.build("a");
        assertThat(told()).containsExactly("A fixed failure is back");
        job.build("a");
        assertThat(told()).isEmpty();
    }

    @Test
    void aFlakeIsToldOnceItIsCostlyAndToItsOwnerAlone() {
        job.build("a", "", "a");
        job.store.decide(new Decision.Assign(job.id('a'), "Acme/payments"));
        told();
        assertThat(server.requests).isEmpty();
        job.build("a");
        assertThat(told()).isEmpty();
        assertThat(server.at(PAYMENTS))
                .singleElement()
                .asString()
                .contains("become costly", "3 red builds", "<https://ci.example/7|Latest failure>");
    }

    @Test
    void aWeakenedTestIsTold() {
        job.build("a", "a", "a").weaken('a');
        job.buildUntil('a', State.WEAKENED, "");
        assertThat(told()).containsExactly("A test was weakened, not fixed");
    }

    @Test
    void aMuteKeepsQuietUntilItEnds() {
        job.build("a", "a", "a");
        job.store.decide(new Decision.Mute(job.id('a'), Instant.now().plusSeconds(3600)));
        assertThat(told()).isEmpty();
        job.store.decide(new Decision.Mute(job.id('a'), Instant.EPOCH));
        assertThat(told()).containsExactly("A mute has ended, and it still fails");
    }

    @Test
    void aStormIsOneDigestWhichAFailedCallLeavesToTheNext() {
        job.build("abcdefghijkl", "abcdefghijkl");
        server.faults = request -> Fault.ERROR_BEFORE;
        assertThat(job.deliver(server, slack).problems())
                .singleElement()
                .asString()
                .contains("not delivered")
                .doesNotContain(ALL);
        server.faults = request -> Fault.NONE;
        assertThat(told()).containsExactly("12 issues need attention");
        assertThat(server.at(ALL).get(0).toString()).contains("lists the other 2");
        assertThat(told()).isEmpty();
    }

    @Test
    void anImportIsNotTold() {
        IntStream.range(0, 5).forEach(build -> job.store.backfill(job.next("a")));
        assertThat(told()).isEmpty();
    }

    @Test
    void usersTextIsOnlyInPlainText() {
        for (int build = 0; build < 2; build++) {
            List<TestRun> runs = new ArrayList<>(job.next("").reports().get(0).runs());
            runs.add(TestRun.of(
                    "shop.Evil#" + TicketsContract.HOSTILE.repeat(40),
                    Attempt.failed(new Failure("Error", TicketsContract.HOSTILE, ""))));
            job.store.record(job.next(runs), 1);
        }
        told();
        JsonNode message = server.at(ALL).get(0);
        assertThat(message.toString()).contains("<!channel>");
        message.get("blocks")
                .valueStream()
                .map(block -> block.get("text"))
                .filter(text -> text.get("type").asString().equals("plain_text")
                        && !text.get("emoji").asBoolean())
                .forEach(text -> ((ObjectNode) text).remove("text"));
        assertThat(message.toString()).doesNotContain("@", "<!", "evil");
    }
}
