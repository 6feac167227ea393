package io.fixdetect.cli.notify;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.action.Actions;
import io.fixdetect.action.Delivery;
import io.fixdetect.action.Threshold;
import io.fixdetect.action.http.Network;
import io.fixdetect.cli.notify.StandIn.Fault;
import io.fixdetect.cli.notify.TicketServer.Ticket;
import io.fixdetect.model.State;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class JiraTicketsTest extends TicketsContract<JiraServer> {
    JiraTicketsTest() {
        super(new JiraServer(true));
    }

    @Override
    String outsideOfCode(String text) {
        return text.replaceAll("(?is)\\{noformat.*?\\{noformat}", "");
    }

    @Test
    void aTicketThatTheSearchLacksIsFoundByItsKey() {
        IntStream.range(0, 100).forEach(other -> server.add());
        server.skip(Duration.ofHours(1));
        IntStream.range(0, 40).forEach(other -> server.add().deleted = other % 8 > 0);
        server.faults = request -> request.writes() ? Fault.CUT_AFTER : Fault.NONE;
        assertThat(opened().number).isEqualTo(141);
    }

    @Test
    void aMissingTransitionIsReportedAndMadeUpFor() {
        Ticket ticket = opened();
        job.buildUntil('a', State.FIXED, "");
        server.hasTransitions = false;
        assertThat(job.deliver(server, server.destination(5)).problems())
                .singleElement()
                .asString()
                .contains("no transition that closes SHOP-1");
        server.hasTransitions = true;
        sync();
        assertThat(ticket.open).isFalse();
        assertThat(ticket.comments).hasSize(1);
    }

    /** To other calls, this is what a kill on another machine looks like. */
    @Test
    void aCallThatStallsIsTakenOverAndWritesNoMore() {
        job.build("a", "a", "a");
        Network quick = Job.network(server, Duration.ofMillis(500));
        Iterator<Fault> faults = List.of(Fault.RATE_LIMIT).iterator();
        server.faults = request -> faults.hasNext() ? faults.next() : Fault.NONE;
        Network stalling = new Network(
                quick.client(),
                quick.timeout(),
                time -> {
                    Thread.sleep(1100);
                    sync();
                },
                () -> {});
        Delivery stalled =
                job.store.jobs().deliver(new Actions(List.of(server.destination(5)), Threshold.USUAL, stalling, false));
        assertThat(stalled.problems()).singleElement().asString().contains("taken over");
        assertThat(server.tickets).hasSize(1);
    }

    @Test
    void dataCenterHasItsOwnLoginAndSearch() {
        job.build("a", "a", "a", "ab", "b", "abc", "c", "bc", "ac");
        try (JiraServer own = new JiraServer(false)) {
            job.deliver(own, own.destination(5));
            own.skip(Duration.ofHours(1));
            own.requests.clear();
            assertThat(job.deliver(own, own.destination(5)).problems()).isEmpty();
            assertThat(own.tickets).hasSize(3);
            assertThat(own.requests)
                    .map(StandIn.Request::path)
                    .filteredOn(path -> path.matches(".*(search|issue).*"))
                    .containsExactly("/jira/rest/api/2/search", "/jira/rest/api/2/search");
        }
    }
}
