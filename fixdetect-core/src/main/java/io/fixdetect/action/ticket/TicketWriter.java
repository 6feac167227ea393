package io.fixdetect.action.ticket;

import io.fixdetect.action.PresentIssues;
import io.fixdetect.action.RepositoryJobs;
import io.fixdetect.action.Round;
import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Endpoint;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.ticket.TicketNote.Phase;
import io.fixdetect.action.ticket.TicketSystem.Status;
import io.fixdetect.action.ticket.TicketSystem.Ticket;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.State;
import io.fixdetect.service.Decider;
import io.fixdetect.service.Queries;
import io.fixdetect.store.Tables;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Writes to tickets exactly once, although neither service can tell a repeat. It notes what it is about to write, puts a
 * mark into that, and looks for the mark wherever a timeout or a kill has left the outcome open.
 */
final class TicketWriter {
    private final Round round;
    private final RepositoryJobs jobs;
    private final String destination;
    private final TicketSystem system;
    private final Network network;
    private final PresentIssues issues;

    TicketWriter(Round round, String destination, TicketSystem system, Network network, PresentIssues issues) {
        this.round = round;
        jobs = round.jobs();
        this.destination = destination;
        this.system = system;
        this.network = network;
        this.issues = issues;
    }

    /** One word, which no markup changes. */
    static String mark(String... texts) {
        return TicketSystem.LABEL + Endpoint.digest(texts);
    }

    static String lastFailure(Issue.InJob part) {
        return Endpoint.digest(part.job().name(), part.id(), part.lastFailedBuild());
    }

    void open(String mark, Issue issue) {
        TicketNote note = noteOf(mark, issue);
        Optional<Ticket> existing = system.search(mark);
        if (existing.isPresent()) {
            foundAgain(note, existing.get(), Optional.of(issue));
            return;
        }
        if (!round.isDry()) {
            found(note, network.once(false, () -> find(note), () -> create(note, issue)), Optional.of(issue));
        }
        round.did(
                issue.id(),
                "Opened",
                "open",
                (round.isDry() ? "a ticket" : note.url) + " for issue " + issue.id() + ": " + TicketText.title(issue));
    }

    private Ticket create(TicketNote note, Issue issue) {
        save(note, Map.of());
        try {
            return system.open(note.mark, TicketText.title(issue), TicketText.description(issue));
        } catch (DeliveryException failure) {
            if (failure.kind() == DeliveryException.Kind.REFUSED) {
                forget(note);
            }
            throw failure;
        }
    }

    private Optional<Ticket> find(TicketNote note) {
        return system.find(note.mark, Instant.ofEpochMilli(note.since));
    }

    /** Settles whether an earlier call has opened a ticket. */
    boolean recover(TicketNote note, Optional<Issue> issue) {
        Optional<Ticket> ticket = network.lookTwice(() -> find(note));
        // A link that a person has made meanwhile stays.
        ticket.ifPresentOrElse(
                made -> foundAgain(
                        note,
                        made,
                        issue.filter(unlinked -> unlinked.triage().ticket().isEmpty())),
                () -> forget(note));
        return ticket.isPresent();
    }

    private void foundAgain(TicketNote note, Ticket ticket, Optional<Issue> issue) {
        found(note, ticket, issue);
        round.inform(note.issue, "Found " + note.url + ", which an earlier call opened for issue " + note.issue + ".");
    }

    void found(TicketNote note, Ticket ticket, Optional<Issue> toLink) {
        note.key = ticket.key();
        note.url = ticket.url();
        toLink.ifPresentOrElse(issue -> link(note, issue), () -> save(note, Map.of()));
    }

    void link(TicketNote note, Issue issue) {
        save(
                note,
                inEachJob(List.of(issue), (tables, id) -> decide(tables, new Decision.Link(id, note.url), jobs.now())));
    }

    TicketNote adopt(Issue issue, String key, String url) {
        TicketNote note = noteOf(mark(key), issue);
        note.adopted = true;
        note.key = key;
        note.url = url;
        save(note, Map.of());
        round.did(issue.id(), "Took over", "take over", url + ", which is linked to issue " + issue.id() + ".");
        return note;
    }

    /** The issues are those that the ticket is about, the most urgent first. */
    void make(Move move, TicketNote note, Status status, List<Issue> about) {
        Phase from = note.phase;
        Instant claimed = Instant.ofEpochMilli(note.since);
        note.phase = move.to();
        if (from != note.phase) {
            note.since = jobs.now().toEpochMilli();
        }
        remember(note, about);
        note.changing = status != Status.GONE && (status == Status.OPEN) != (note.phase == Phase.OPEN);
        note.commentMark = mark(UUID.randomUUID().toString());
        note.comment = move.comment()
                .map(message -> system.render(note.commentMark, message))
                .orElse("");
        String[] verbs = note.changing
                ? note.phase == Phase.OPEN ? new String[] {"Reopened", "reopen"} : new String[] {"Closed", "close"}
                : note.comment.isEmpty() ? new String[] {"Left", "leave"} : new String[] {"Commented on", "comment on"};
        if (note.phase == Phase.CLAIMED && from != Phase.CLAIMED) {
            save(
                    note,
                    inEachJob(
                            about.stream()
                                    .filter(issue -> issue.state() != State.FIXED)
                                    .toList(),
                            (tables, id) -> decide(
                                    tables,
                                    new Decision.ClaimFix(id, Optional.empty()),
                                    Instant.ofEpochMilli(note.since))));
        } else if (from == Phase.CLAIMED && (status == Status.OPEN || status == Status.DECLINED)) {
            save(note, inEachJob(about, (tables, id) -> takeBackClaim(tables, id, claimed)));
        } else {
            save(note, Map.of());
        }
        write(note, false);
        round.did(
                note.issue,
                verbs[0],
                verbs[1],
                note.url + " of issue " + note.issue + ", since " + move.reason() + ".");
    }

    /** Completes what an earlier call has begun. */
    void finish(TicketNote note) {
        if (note.changing || !note.comment.isEmpty()) {
            if (system.read(note.key).isEmpty()) {
                note.comment = "";
                note.changing = false;
                save(note, Map.of());
                return;
            }
            write(note, true);
            round.did(note.issue, "Completed", "complete", "an earlier call's change to " + note.url + ".");
        }
    }

    private void write(TicketNote note, boolean inDoubt) {
        if (!round.isDry() && !note.comment.isEmpty()) {
            network.once(
                    inDoubt,
                    () -> Optional.of(note).filter(unused -> system.hasComment(note.key, note.commentMark)),
                    () -> {
                        system.comment(note.key, note.comment);
                        return note;
                    });
            note.comment = "";
            save(note, Map.of());
        }
        if (!round.isDry() && note.changing) {
            system.change(note.key, note.phase.status);
            note.changing = false;
            save(note, Map.of());
        }
    }

    void forget(TicketNote note) {
        jobs.forget(destination, note.mark);
    }

    private TicketNote noteOf(String mark, Issue issue) {
        TicketNote note = new TicketNote();
        note.mark = mark;
        note.issue = issue.id();
        note.since = jobs.now().toEpochMilli();
        remember(note, List.of(issue));
        return note;
    }

    private void remember(TicketNote note, List<Issue> about) {
        about.stream().findFirst().ifPresent(lead -> note.state = lead.state());
        note.failures = about.stream()
                .flatMap(issue -> issues.partsOf(issue).stream())
                .map(TicketWriter::lastFailure)
                .toList();
    }

    private void save(TicketNote note, Map<JobName, Consumer<Tables>> changes) {
        network.heartbeat().run();
        jobs.note(destination, note.mark, note, changes);
    }

    private Map<JobName, Consumer<Tables>> inEachJob(List<Issue> about, BiConsumer<Tables, String> change) {
        Map<JobName, Consumer<Tables>> changes = new HashMap<>();
        about.stream()
                .flatMap(issue -> issues.partsOf(issue).stream())
                .forEach(part ->
                        changes.merge(part.job(), tables -> change.accept(tables, part.id()), Consumer::andThen));
        return changes;
    }

    /** A build that was recorded meanwhile may have withdrawn the issue. */
    private static void decide(Tables tables, Decision.OnIssue decision, Instant time) {
        if (new Queries(tables, time).issue(decision.issue()).isPresent()) {
            new Decider(tables, time).decide(decision);
        }
    }

    private void takeBackClaim(Tables tables, String issue, Instant made) {
        new Queries(tables, jobs.now())
                .decisionsAbout(issue).stream()
                        .filter(decision -> decision.value() instanceof Decision.ClaimFix
                                && decision.time().equals(made))
                        .forEach(claim -> new Decider(tables, jobs.now()).undo(claim.number()));
    }
}
