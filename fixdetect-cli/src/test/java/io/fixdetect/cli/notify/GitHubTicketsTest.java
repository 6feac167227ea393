package io.fixdetect.cli.notify;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.cli.notify.StandIn.Answer;
import io.fixdetect.cli.notify.StandIn.Fault;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GitHubTicketsTest extends TicketsContract<GitHubServer> {
    GitHubTicketsTest() {
        super(new GitHubServer());
        server.paces = true;
    }

    @Override
    String outsideOfCode(String text) {
        return text.replaceAll("(?s)(?<!`)(`+)(?!`).*?(?<!`)\\1(?!`)", "");
    }

    @Test
    void aTicketWithoutItsLabelIsFoundOnALaterPage() {
        IntStream.range(0, 230).forEach(other -> server.add());
        server.dropsLabels = true;
        server.faults = request -> request.writes() ? Fault.CUT_AFTER : Fault.NONE;
        assertThat(opened().number).isEqualTo(231);
    }

    @Test
    void aSpentPrimaryLimitIsWaitedOut() {
        Instant reset = Instant.now().plusSeconds(40).truncatedTo(ChronoUnit.SECONDS);
        server.override = request -> server.now().isAfter(reset)
                ? null
                : new Answer(
                        403,
                        Map.of("message", "API rate limit exceeded"),
                        Map.of(
                                "X-RateLimit-Remaining",
                                "0",
                                "X-RateLimit-Reset",
                                Long.toString(reset.getEpochSecond())));
        opened();
        assertThat(server.requests).hasSize(3);
    }

    @Test
    void aRefusedTicketHoldsUpNoOtherAndItsErrorHidesTheToken() {
        job.build("a", "a", "a", "ab", "b", "ab");
        server.override = request -> request.body().contains("ErrorA")
                ? new Answer(422, Map.of("message", "Not with " + StandIn.TOKEN))
                : null;
        assertThat(job.deliver(server, server.destination(5)).problems())
                .singleElement()
                .asString()
                .contains("422 (Not with ***)");
        assertThat(server.of(job.id('b'))).hasSize(1);
    }

    @Test
    void theTokenFollowsNoRedirectOrPageToAnotherServer() {
        job.build("a", "a", "a");
        try (Receiver other = new Receiver()) {
            for (Answer answer : List.of(
                    new Answer(307, "", Map.of("Location", other.url())),
                    new Answer(200, "[]", Map.of("Link", "<" + other.url() + ">; rel=\"next\"")))) {
                server.override = request -> answer;
                assertThat(job.deliver(server, server.destination(5)).problems())
                        .singleElement()
                        .asString()
                        .contains("another server");
            }
            assertThat(other.requests).isEmpty();
        }
    }
}
