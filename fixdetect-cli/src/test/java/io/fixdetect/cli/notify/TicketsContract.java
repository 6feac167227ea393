package io.fixdetect.cli.notify;

import static org.assertj.core.api.Assertions.assertThat;

import io.fixdetect.FixDetector;
import io.fixdetect.action.Actions;
import io.fixdetect.action.Delivery;
import io.fixdetect.action.Threshold;
import io.fixdetect.action.http.Network;
import io.fixdetect.cli.notify.StandIn.Fault;
import io.fixdetect.cli.notify.TicketServer.Ticket;
import io.fixdetect.model.Attempt;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.State;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Triage;
import io.fixdetect.view.text.NextStep;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What tickets must do in every system. */
abstract class TicketsContract<S extends TicketServer> {
    static final String HOSTILE =
            "@octocat @acme/all #1 SHOP-1 [~admin] <!channel> https://evil.example *b* ``` {noformat} <img src=x> :tada:";

    @TempDir
    Path folder;

    final S server;
    Job job;

    TicketsContract(S server) {
        this.server = server;
    }

    /** The part of a text that the system formats. */
    abstract String outsideOfCode(String text);

    @BeforeEach
    void createJob() {
        job = new Job(FixDetector.stored(folder.resolve("ci.db")).job(new JobName("acme/shop", "unit")))
                .build("", "", "");
    }

    @AfterEach
    void noRuleWasBroken() {
        server.close();
        assertThat(server.breaches).isEmpty();
    }

    List<String> sync() {
        Delivery delivery = job.deliver(server, server.destination(5));
        assertThat(delivery.problems()).isEmpty();
        return delivery.done().stream().map(Delivery.Entry::text).toList();
    }

    /** That of test a, which has just failed three times. */
    Ticket opened() {
        job.build("a", "a", "a");
        sync();
        assertThat(server.of(job.id('a'))).hasSize(1);
        return server.of(job.id('a')).get(0);
    }

    @Test
    void aCostlyIssueGetsOneTicketThatFollowsItsEvidence() {
        job.build("a", "ab");
        assertThat(sync()).isEmpty();
        job.build("a");
        assertThat(sync()).singleElement().asString().startsWith("Opened ");
        Ticket ticket = server.tickets.get(0);
        assertThat(ticket.title).contains("ErrorA in PartTest.works");
        assertThat(ticket.body)
                .contains(
                        "3 red builds",
                        "Suspects",
                        "PartTest.java:7",
                        "https://ci.example/6",
                        NextStep.reproduce(job.issue('a')));
        assertThat(job.issue('a').triage().ticket()).contains(server.pageOf(ticket));
        assertThat(sync()).isEmpty();

        job.buildUntil('a', State.FIXED, "");
        sync();
        assertThat(ticket.open || ticket.declined).isFalse();
        job.build("a");
        sync();
        assertThat(sync()).isEmpty();

        assertThat(ticket.open).isTrue();
        assertThat(ticket.texts())
                .satisfiesExactly(
                        fixed -> assertThat(fixed)
                                .contains(
                                        "The fix is confirmed.", "The probability that it has stopped", "3 red builds"),
                        back -> assertThat(back).contains("This is failing again."));
        assertThat(server.tickets).hasSize(1);
    }

    @Test
    void closingIsAClaimThatIsRefutedOrConfirmed() {
        Ticket ticket = opened();
        for (int claims = 0; claims < 2; claims++) {
            ticket.close();
            sync();
            assertThat(sync()).isEmpty();
            assertThat(ticket.open).isFalse();
            job.build("a");
            sync();
            assertThat(ticket.open).isTrue();
        }
        ticket.close();
        sync();
        job.buildUntil('a', State.FIXED, "");
        sync();

        assertThat(ticket.open).isFalse();
        assertThat(job.issue('a').triage().claim()).contains(Triage.ClaimStatus.CONFIRMED);
        assertThat(ticket.texts())
                .map(text -> text.replaceAll("(?s).*?(claims|is refuted|is confirmed).*", "$1"))
                .containsExactly("claims", "is refuted", "claims", "is refuted", "claims", "is confirmed");
    }

    @Test
    void reopeningTakesTheClaimBack() {
        Ticket ticket = opened();
        ticket.close();
        sync();
        assertThat(job.issue('a').triage().claim()).isPresent();
        ticket.open = true;
        server.skip(Duration.ofHours(1));
        sync();
        assertThat(job.issue('a').triage().claim()).isEmpty();
    }

    @Test
    void skippingTheTestConfirmsNoClaim() {
        Ticket ticket = opened();
        ticket.close();
        sync();
        job.buildUntil('a', State.NOT_RUN, "A");
        sync();
        assertThat(sync()).isEmpty();
        assertThat(ticket.open).isFalse();
        assertThat(ticket.texts()).last().asString().contains("cannot confirm a fix");
    }

    @Test
    void aWeakenedTestKeepsItsTicketOpenUntilAPersonAcceptsIt() {
        Ticket ticket = opened();
        job.weaken('a');
        job.buildUntil('a', State.WEAKENED, "");
        sync();
        assertThat(sync()).isEmpty();
        assertThat(ticket.open).isTrue();
        assertThat(ticket.texts()).singleElement().asString().contains("-assertTrue(works);");

        ticket.close();
        sync();
        job.build("");
        sync();
        assertThat(job.issue('a').state()).isEqualTo(State.FIXED);
        assertThat(ticket.open).isFalse();
    }

    @Test
    void aPersonIsNotOverruled() {
        Ticket ticket = opened();
        ticket.decline();
        job.build("a");
        sync();
        job.build("a");
        assertThat(sync()).isEmpty();
        assertThat(job.issue('a').triage().claim()).isEmpty();

        ticket.open = true;
        sync();
        job.buildUntil('a', State.FIXED, "");
        sync();
        assertThat(ticket.open).isFalse();
        ticket.open = true;
        server.skip(Duration.ofHours(1));
        sync();
        job.build("");
        assertThat(sync()).isEmpty();
        assertThat(ticket.open).isTrue();
    }

    @Test
    void aMovedTicketIsFollowedAndADeletedOneIsNotReplaced() {
        Ticket ticket = opened();
        ticket.moved = true;
        job.buildUntil('a', State.FIXED, "");
        sync();
        assertThat(ticket.open).isFalse();
        assertThat(job.issue('a').triage().ticket()).contains(server.pageOf(ticket));

        ticket.deleted = true;
        job.build("a");
        assertThat(sync()).singleElement().asString().contains("deleted");
        assertThat(sync()).isEmpty();
        assertThat(server.tickets).hasSize(1);
    }

    @Test
    void aLinkedTicketIsTakenOverAndClosesWithTheLastOfItsIssues() {
        Ticket theirs = server.add();
        job.build("a", "ac", "ac", "bc", "bc", "b");
        job.store.decide(new Decision.Link(job.id('a'), server.pageOf(theirs)));
        job.store.decide(new Decision.Link(job.id('b'), server.pageOf(theirs)));
        job.store.decide(new Decision.Link(job.id('c'), "https://elsewhere.example/7"));
        sync();
        job.buildUntil('a', State.FIXED, "b");
        sync();
        assertThat(theirs.open).isTrue();
        job.buildUntil('b', State.FIXED, "");
        sync();
        assertThat(server.tickets).containsExactly(theirs);
        assertThat(theirs.open).isFalse();
    }

    @Test
    void mergedIssuesKeepTheSurvivorsTicketUntilTheyAreParted() {
        Ticket survivors = opened();
        job.build("b", "ab", "b", "ab");
        sync();
        Ticket other = server.tickets.get(1);
        long merge =
                job.store.decide(new Decision.Merge(job.id('b'), job.id('a'))).number();
        sync();
        assertThat(sync()).isEmpty();
        assertThat(survivors.open).isTrue();
        assertThat(other.declined).isTrue();
        assertThat(other.texts()).singleElement().asString().contains(server.pageOf(survivors));
        assertThat(job.issue('b').triage().ticket()).contains(server.pageOf(survivors));

        job.store.undo(merge);
        sync();
        assertThat(server.tickets).hasSize(2).allMatch(ticket -> ticket.open);
    }

    @Test
    void aWithdrawnIssuesTicketIsClosedAsNotPlanned() {
        Ticket ticket = opened();
        Job again = new Job(job.store);
        IntStream.range(0, 6).forEach(build -> job.store.backfill(again.next("")));
        job.build("");
        sync();
        assertThat(ticket.declined).isTrue();
        assertThat(ticket.texts()).singleElement().asString().contains("no issue");
    }

    @Test
    void jobsShareATicketThatClosesOnceAllAreFixed() {
        Job other = new Job(job.store.job(new JobName("acme/shop", "e2e"))).build("", "", "", "a", "a");
        job.build("a", "a");
        Supplier<Actions> actions = () -> new Actions(
                List.of(server.destination(5)), Threshold.USUAL, Job.network(server, Network.USUAL_TIMEOUT), false);
        other.store.alone().deliver(actions.get());
        job.buildUntil('a', State.FIXED, "");
        job.store.alone().deliver(actions.get());
        assertThat(server.tickets).singleElement().matches(ticket -> ticket.open);

        other.buildUntil('a', State.FIXED, "");
        other.store.alone().deliver(actions.get());
        assertThat(server.tickets).singleElement().matches(ticket -> !ticket.open);
    }

    @Test
    void anImportNeitherOpensNorClosesATicket() {
        IntStream.range(0, 5).forEach(build -> job.store.backfill(job.next("a")));
        sync();
        job.build("");
        sync();
        assertThat(server.requests).isEmpty();

        job.build("a");
        sync();
        while (job.issue('a').state() != State.FIXED) {
            job.store.backfill(job.next(""));
        }
        assertThat(sync()).isEmpty();
        assertThat(server.tickets).singleElement().matches(ticket -> ticket.open);
    }

    @Test
    void aStormOpensOnlyTheCostliestAndAQuietCallReadsNoTicket() {
        job.build("ag", "bg", "cg", "dg", "eg", "fg", "ab", "cd", "ef", "ad", "be", "cf");
        Predicate<Issue> costly = Threshold.USUAL::isPassedBy;
        long wanting = job.store.issues().stream().filter(costly).count();
        assertThat(wanting).isGreaterThan(2);
        Delivery first = job.deliver(server, server.destination(2));
        assertThat(server.tickets).hasSize(2);
        assertThat(first.done()).last().asString().contains("for later calls");
        sync();
        assertThat(server.tickets).hasSize((int) wanting);

        server.skip(Duration.ofHours(1));
        server.requests.clear();
        assertThat(sync()).isEmpty();
        assertThat(server.requests).noneMatch(request -> request.path().matches(".*[-/]\\d+"));
    }

    @Test
    void aStoreThatWasRestoredFindsItsTicket() throws IOException {
        job.build("a", "a", "a");
        job.store.jobs().copyTo(FixDetector.stored(folder.resolve("copy.db")), name -> name);
        sync();
        server.skip(Duration.ofHours(1));
        job = new Job(FixDetector.stored(folder.resolve("copy.db")));
        assertThat(sync()).singleElement().asString().startsWith("Found ");
        assertThat(server.tickets).hasSize(1);
    }

    @Test
    void aLongRateLimitHoldsForTheNextCallToo() {
        job.build("a", "a", "a");
        server.retryAfter = 1800;
        server.faults = request -> Fault.RATE_LIMIT;
        assertThat(job.deliver(server, server.destination(5)).problems())
                .singleElement()
                .asString()
                .contains("1,800 seconds");
        assertThat(job.deliver(server, server.destination(5)).problems())
                .singleElement()
                .asString()
                .contains("wait until");
        assertThat(server.requests).hasSize(1);
    }

    @Test
    void namesAndMessagesStayTextWithinTheLimits() {
        Failure failure =
                new Failure("shop.Error", HOSTILE, "shop.Error: " + (HOSTILE + "\n\uD83D\uDE00\0").repeat(3000));
        for (int build = 0; build < 3; build++) {
            List<TestRun> runs = new ArrayList<>(job.next("").reports().get(0).runs());
            runs.add(TestRun.of("shop.Evil#" + (HOSTILE + "\uD83D\uDE00").repeat(9), Attempt.failed(failure)));
            job.store.record(job.next(runs), 1);
        }
        job.store.decide(new Decision.Assign(job.store.issues().get(0).id(), HOSTILE));
        sync();
        Ticket ticket = server.tickets.get(0);
        assertThat(ticket.body).contains("@octocat");
        assertThat(outsideOfCode(ticket.body))
                .doesNotContain("@", "#1", "SHOP-1", "[~", "<!c", "evil", "*b", "<img", ":tada");
    }

    /** About every second write fails. With the first seed, the first write of each kind gets no answer at all. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void faultsLeaveOneTicketForEachIssueInTheRightState(int seed) {
        Random random = new Random(seed);
        Set<String> silenced = new HashSet<>();
        AtomicInteger inARow = new AtomicInteger();
        List<Fault> met = new ArrayList<>();
        server.faults = request -> {
            Fault fault =
                    seed == 1 && request.writes() && silenced.add(request.path().replaceAll("\\d", ""))
                            ? Fault.SILENCE_AFTER
                            : inARow.get() < 2 && random.nextInt(request.writes() ? 2 : 8) == 0
                                    ? Fault.values()[1 + random.nextInt(4)]
                                    : Fault.NONE;
            inARow.set(fault == Fault.NONE ? 0 : inARow.get() + 1);
            met.add(fault);
            return fault;
        };
        Supplier<Actions> actions = () -> new Actions(
                List.of(server.destination(5)), Threshold.USUAL, Job.network(server, Duration.ofSeconds(1)), false);
        Runnable deliver = () -> assertThat(IntStream.range(0, 10)
                        .anyMatch(call -> job.store
                                .jobs()
                                .deliver(actions.get())
                                .problems()
                                .isEmpty()))
                .isTrue();
        for (char test : "abcd".toCharArray()) {
            job.build(String.valueOf(test), String.valueOf(test), String.valueOf(test));
            deliver.run();
        }
        server.of(job.id('d')).get(0).close();
        deliver.run();
        "abc".chars().forEach(test -> job.buildUntil((char) test, State.FIXED, "d"));
        deliver.run();
        job.build("b");
        deliver.run();

        assertThat(met).contains(Fault.RATE_LIMIT, Fault.ERROR_BEFORE, Fault.ERROR_AFTER, Fault.CUT_AFTER);
        assertThat(server.tickets).hasSize(4);
        Map.of('a', 1, 'b', 2, 'c', 1, 'd', 2)
                .forEach((test, comments) -> assertThat(server.of(job.id(test)))
                        .singleElement()
                        .satisfies(ticket -> {
                            assertThat(ticket.open).isEqualTo(job.issue(test).state() != State.FIXED);
                            assertThat(ticket.comments).hasSize(comments);
                            assertThat(job.issue(test).triage().ticket()).contains(server.pageOf(ticket));
                        }));
    }
}
