package io.fixdetect.cli.notify;

import io.fixdetect.action.ticket.Tickets;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** What the stand-ins for GitHub and Jira have in common: tickets that people can close, reopen, move and delete. */
public abstract class TicketServer extends StandIn {
    public static final class Ticket {
        public final List<Comment> comments = new CopyOnWriteArrayList<>();
        public volatile boolean open = true;
        volatile boolean declined;
        volatile boolean deleted;
        volatile boolean moved;
        int number;
        String title = "";
        String body = "";
        List<String> labels = List.of();
        Instant created;

        public void close() {
            open = false;
            declined = false;
        }

        void decline() {
            open = false;
            declined = true;
        }

        public List<String> texts() {
            return comments.stream().map(Comment::body).toList();
        }
    }

    public record Comment(long id, String author, String body) {}

    public final List<Ticket> tickets = new CopyOnWriteArrayList<>();

    /** One that a person has opened. */
    public synchronized Ticket add() {
        Ticket ticket = new Ticket();
        ticket.number = tickets.size() + 1;
        ticket.created = now();
        tickets.add(ticket);
        return ticket;
    }

    Ticket add(String title, String body, JsonNode labels) {
        Ticket ticket = add();
        ticket.title = title;
        ticket.body = body;
        ticket.labels = labels.valueStream().map(JsonNode::asString).toList();
        return ticket;
    }

    Optional<Ticket> numbered(String number) {
        return tickets.stream()
                .filter(ticket -> ticket.number == Integer.parseInt(number))
                .findFirst();
    }

    /** Those that were opened for an issue. */
    public List<Ticket> of(String issue) {
        return tickets.stream().filter(ticket -> ticket.body.contains(issue)).toList();
    }

    public abstract String pageOf(Ticket ticket);

    abstract Tickets destination(int mostNew);

    public abstract List<String> options();

    public abstract Map<String, String> variables();

    static <T> List<T> page(List<T> all, int from, int size) {
        return all.subList(Math.min(from, all.size()), Math.min(from + size, all.size()));
    }
}
