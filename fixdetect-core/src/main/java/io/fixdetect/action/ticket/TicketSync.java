package io.fixdetect.action.ticket;

import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.action.PresentIssues;
import io.fixdetect.action.Round;
import io.fixdetect.action.Threshold;
import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.ticket.TicketNote.Phase;
import io.fixdetect.action.ticket.TicketSystem.Status;
import io.fixdetect.action.ticket.TicketSystem.Ticket;
import io.fixdetect.model.Issue;
import io.fixdetect.model.State;
import io.fixdetect.model.Triage;
import io.fixdetect.view.text.Words;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call's work on the tickets of a repository: which issue has which ticket, and what each ticket needs. */
final class TicketSync {
    private final Round round;
    private final TicketSystem system;
    private final Map<String, TicketNote> notes;
    private final PresentIssues issues;
    private final Map<String, List<Issue>> byLink;
    private final TicketWriter writer;
    private @Nullable Set<String> openKeys;

    TicketSync(Round round, String destination, TicketSystem system, Network network) {
        this.round = round;
        this.system = system;
        notes = round.jobs().notes(destination, TicketNote.class);
        issues = round.jobs()
                .issues(notes.values().stream().map(note -> note.issue).collect(Collectors.toSet()));
        byLink = issues.all().stream()
                .collect(groupingBy(issue -> issue.triage().ticket().orElse("")));
        writer = new TicketWriter(round, destination, system, network, issues);
    }

    void run(int mostNew) {
        List<TicketNote> doubtful =
                notes.values().stream().filter(note -> note.key.isEmpty()).toList();
        for (TicketNote note : doubtful) {
            attempt(note.issue, () -> {
                if (!writer.recover(note, issues.find(note.issue))) {
                    notes.remove(note.mark);
                }
            });
        }
        Map<String, List<TicketNote>> byIssue = new HashMap<>();
        for (TicketNote note : notes.values()) {
            issueOf(note)
                    .ifPresentOrElse(
                            issue -> byIssue.computeIfAbsent(issue.id(), id -> new ArrayList<>())
                                    .add(note),
                            () -> attempt(note.issue, () -> drop(note, Move.withdrawn())));
        }
        List<Issue> wanting = new ArrayList<>();
        for (Issue issue : issues.all().stream().filter(issues::isCurrent).toList()) {
            List<TicketNote> own = Objects.requireNonNullElse(byIssue.remove(issue.id()), List.of());
            if (!own.isEmpty() || issue.triage().ticket().isPresent()) {
                attempt(issue.id(), () -> keepOne(issue, own));
            } else if (issues.isNews(issue)
                    && round.threshold().isPassedBy(issue)
                    && !notes.containsKey(markOf(issue))) {
                wanting.add(issue);
            }
        }
        wanting.stream()
                .sorted(Threshold.costliestFirst())
                .limit(mostNew)
                .forEach(issue -> attempt(issue.id(), () -> writer.open(markOf(issue), issue)));
        if (wanting.size() > mostNew) {
            round.inform(
                    "",
                    "One call opens at most " + Words.count(mostNew, "ticket") + ", which leaves "
                            + Words.count(wanting.size() - mostNew, "costly issue") + " for later calls.");
        }
    }

    /** The same in every store, so that one which was restored from an older copy finds its tickets again. */
    private String markOf(Issue issue) {
        return TicketWriter.mark(round.jobs().repository(), issue.id());
    }

    /** Links come first: a person may have moved them, and they outlast new rules of grouping that change an id. */
    private Optional<Issue> issueOf(TicketNote note) {
        Optional<Issue> own = issues.find(note.issue);
        return own.filter(issue -> issue.triage().ticket().equals(Optional.of(note.url)))
                .or(() -> linkedTo(note).findFirst())
                .or(() -> own);
    }

    private Stream<Issue> linkedTo(TicketNote note) {
        return note.url.isEmpty() ? Stream.empty() : byLink.getOrDefault(note.url, List.of()).stream();
    }

    /** One ticket that refuses a change holds up no other. */
    private void attempt(String issue, Runnable work) {
        try {
            work.run();
        } catch (DeliveryException failure) {
            if (failure.kind() != DeliveryException.Kind.REFUSED) {
                throw failure;
            }
            round.failed(issue, failure.getMessage() + " The ticket of issue " + issue + " is not up to date.");
        }
    }

    /** A person's link decides which ticket an issue has. After a merge, an open one stays, and of those the survivor's. */
    private void keepOne(Issue issue, List<TicketNote> all) {
        List<TicketNote> own = all.stream().filter(note -> !note.key.isEmpty()).toList();
        Optional<String> link = issue.triage().ticket();
        if (link.isPresent() && own.stream().noneMatch(note -> note.url.equals(link.get()))) {
            Optional<String> key = system.keyOf(link.get());
            if (own.stream().noneMatch(note -> key.equals(Optional.of(note.key)))) {
                own.forEach(note -> drop(note, Move.replacedBy(link.get())));
                key.ifPresent(linked -> adopt(issue, linked, link.get()));
                return;
            }
        }
        // Only a person or a split can have brought the link back to a ticket that was dropped.
        Optional<TicketNote> kept = own.stream()
                .min(Comparator.comparing((TicketNote note) ->
                                !(note.phase == Phase.DROPPED && link.equals(Optional.of(note.url))))
                        .thenComparing(note -> note.phase)
                        .thenComparing(note -> !note.issue.equals(issue.id()))
                        .thenComparingLong(note -> note.since));
        kept.ifPresent(keeper -> {
            if (own.size() > 1 && link.filter(url -> !url.equals(keeper.url)).isPresent()) {
                writer.link(keeper, issue);
            }
            follow(keeper, issue);
            own.stream()
                    .filter(note -> !note.mark.equals(keeper.mark))
                    .forEach(note -> drop(note, Move.replacedBy(keeper.url)));
        });
    }

    private void adopt(Issue issue, String key, String url) {
        if (issue.state() == State.FIXED
                || notes.values().stream().anyMatch(note -> note.key.equals(key) || note.url.equals(url))) {
            return;
        }
        // Another server may have a repository or a project of the same name.
        if (system.read(key)
                .filter(ticket -> Objects.equals(
                        URI.create(ticket.url()).getHost(), URI.create(url).getHost()))
                .isPresent()) {
            TicketNote note = writer.adopt(issue, key, url);
            notes.put(note.mark, note);
            follow(note, issue);
        }
    }

    /** Several issues may be linked to one ticket, which is then only as near to a fix as the furthest. */
    private void follow(TicketNote note, Issue own) {
        writer.finish(note);
        List<Issue> sharing = Stream.concat(
                        Stream.of(own),
                        linkedTo(note).filter(other -> !other.id().equals(own.id())))
                .sorted(Comparator.comparingInt(issue -> State.BY_URGENCY.indexOf(issue.state())))
                .toList();
        Issue lead = sharing.get(0);
        boolean failedAgain = sharing.stream()
                .flatMap(issue -> issues.partsOf(issue).stream())
                .filter(part -> !note.failures.contains(TicketWriter.lastFailure(part)))
                .anyMatch(part -> note.phase != Phase.CLAIMED || !claimStandsIn(part));
        boolean unlisted = (note.phase == Phase.DECLINED || note.phase == Phase.GONE)
                && lead.state().isFailing();
        if (!unlisted
                && openKeys().contains(note.key) == (note.phase == Phase.OPEN)
                && Move.of(note, note.phase.status, lead, failedAgain).isEmpty()) {
            return;
        }
        Optional<Ticket> ticket = system.read(note.key);
        ticket.filter(moved -> !moved.key().equals(note.key))
                .ifPresent(moved -> writer.found(note, moved, Optional.of(own)));
        Status status = ticket.map(Ticket::status).orElse(Status.GONE);
        Move.of(note, status, lead, failedAgain).ifPresent(move -> writer.make(move, note, status, sharing));
    }

    /** A late shard or an import can bring a failure from before the claim. */
    private boolean claimStandsIn(Issue.InJob part) {
        return round.jobs()
                .query(part.job(), history -> history.issue(part.id()))
                .flatMap(issue -> issue.triage().claim())
                .filter(claim -> claim != Triage.ClaimStatus.REFUTED)
                .isPresent();
    }

    /** A ticket that a person opened may be about more than this issue, so it is only let go. */
    private void drop(TicketNote note, Move move) {
        if (note.key.isEmpty()) {
            return;
        }
        writer.finish(note);
        if (note.adopted) {
            writer.forget(note);
        } else if (note.phase == Phase.OPEN) {
            Status status = system.read(note.key).map(Ticket::status).orElse(Status.GONE);
            writer.make(
                    status == Status.OPEN ? move : new Move(move.to(), move.reason(), Optional.empty()),
                    note,
                    status,
                    List.of());
        }
    }

    private Set<String> openKeys() {
        if (openKeys == null) {
            openKeys = system.openKeys();
        }
        return openKeys;
    }
}
