package io.fixdetect.cli.notify;

import io.fixdetect.action.github.GitHub;
import io.fixdetect.action.ticket.TicketSystem.Ticket;
import io.fixdetect.action.ticket.Tickets;
import io.fixdetect.cli.notify.StandIn.Answer;
import io.fixdetect.cli.notify.TicketServer.Comment;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.runner.Request;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The issues of acme/shop, by GitHub's OpenAPI description and its pages on paging and rate limits. */
public final class GitHubServer extends TicketServer {
    private static final Pattern PATH =
            Pattern.compile("/api/v3/repos/acme/(shop|other)/issues(?:/(\\d+)(/comments)?|/comments/(\\d+))?");
    private static final String BOT = "github-actions[bot]";

    /** Labels are dropped for a token that may not push. */
    volatile boolean dropsLabels;
    /** Holds one client to a second between writes. */
    volatile boolean paces;
    /** A personal token has a user, and an app's has none. */
    volatile String user = BOT;

    private Instant lastWrite = Instant.MIN;
    private long comments;
    private int limits;

    public String api() {
        return url() + "/api/v3";
    }

    @Override
    public String pageOf(Ticket ticket) {
        return url() + "/" + path(ticket);
    }

    private static String path(Ticket ticket) {
        return "acme/" + (ticket.moved ? "other" : "shop") + "/issues/" + ticket.number;
    }

    @Override
    Tickets destination(int mostNew) {
        return new GitHub(api(), "acme/shop", TOKEN).tickets(mostNew);
    }

    @Override
    public List<String> options() {
        return List.of("--github", "acme/shop");
    }

    @Override
    public Map<String, String> variables() {
        return Map.of("GITHUB_API_URL", api(), "GITHUB_TOKEN", TOKEN);
    }

    /** A secondary limit comes with either status. */
    @Override
    Answer rateLimit() {
        return new Answer(
                limits++ % 2 == 0 ? 403 : 429,
                Map.of("message", "You have exceeded a secondary rate limit."),
                Map.of("Retry-After", Integer.toString(retryAfter)));
    }

    synchronized void comment(Ticket ticket, String author, String body) {
        ticket.comments.add(new Comment(++comments, author, body));
    }

    @Override
    Answer answer(Request request) {
        if (!("Bearer " + TOKEN).equals(request.headers().get("Authorization"))) {
            return new Answer(401, Map.of("message", "Bad credentials"));
        }
        if (request.path().equals("/api/v3/user")) {
            return user.equals(BOT)
                    ? new Answer(403, Map.of("message", "Resource not accessible by integration"))
                    : new Answer(200, Map.of("login", user));
        }
        if (request.path().matches("/api/v3/repos/[^/]+/[^/]+") && !request.writes()) {
            return request.path().endsWith("/acme/shop")
                    ? new Answer(200, Map.of("full_name", "acme/shop", "has_issues", true, "archived", false))
                    : new Answer(404, Map.of("message", "Not Found"));
        }
        Matcher path = PATH.matcher(request.path());
        if (!path.matches() || !request.headers().containsKey("User-Agent")) {
            return breach(404, "no such request: " + request.path());
        }
        if (request.writes()) {
            if (paces && now().minusMillis(990).isBefore(lastWrite)) {
                breaches.add("two writes came within a second");
            }
            lastWrite = now();
            if (request.json().path("body").asString("").length() > 65_536
                    || request.json().path("title").asString("").length() > 256) {
                return breach(422, "too long");
            }
        }
        if (path.group(4) != null) {
            return edit(request, Long.parseLong(path.group(4)));
        }
        if (path.group(2) == null) {
            return request.writes() ? create(request.json()) : list(request);
        }
        Ticket ticket = numbered(path.group(2)).orElse(null);
        if (ticket == null || ticket.deleted) {
            return new Answer(ticket == null ? 404 : 410, Map.of("message", "Not Found"));
        }
        if (ticket.moved && path.group(1).equals("shop")) {
            return new Answer(301, "", Map.of("Location", url() + request.path().replace("/shop/", "/other/")));
        }
        if (path.group(3) != null && request.writes()) {
            comment(ticket, user, request.json().path("body").asString());
            return new Answer(201, Map.of("id", comments));
        }
        if (path.group(3) != null) {
            return paged(
                    request,
                    ticket.comments.stream()
                            .map(comment -> Map.of(
                                    "id",
                                    comment.id(),
                                    "body",
                                    comment.body(),
                                    "user",
                                    Map.of(
                                            "login",
                                            comment.author(),
                                            "type",
                                            comment.author().endsWith("[bot]") ? "Bot" : "User")))
                            .toList());
        }
        if (request.method().equals("PATCH")) {
            ticket.open = request.json().path("state").asString().equals("open");
            ticket.declined = request.json().path("state_reason").asString().equals("not_planned");
        }
        return new Answer(200, json(ticket));
    }

    private Answer create(JsonNode issue) {
        return new Answer(
                201,
                json(add(
                        issue.path("title").asString(),
                        issue.path("body").asString(),
                        issue.path(dropsLabels ? "" : "labels"))));
    }

    private Answer list(Request request) {
        Map<String, String> query = request.query();
        String state = query.getOrDefault("state", "open");
        return paged(
                request,
                tickets.stream()
                        .filter(ticket -> !ticket.deleted
                                && !ticket.moved
                                && (state.equals("all") || ticket.open == state.equals("open")))
                        .filter(ticket -> !query.containsKey("labels") || ticket.labels.contains(query.get("labels")))
                        .filter(ticket -> !query.containsKey("since")
                                || ticket.created.isAfter(Instant.parse(query.get("since"))))
                        .map(this::json)
                        .toList());
    }

    private Answer edit(Request request, long id) {
        for (Ticket ticket : tickets) {
            for (Comment comment : ticket.comments) {
                if (comment.id() == id && request.method().equals("DELETE")) {
                    ticket.comments.remove(comment);
                    return new Answer(204, "");
                } else if (comment.id() == id) {
                    ticket.comments.set(
                            ticket.comments.indexOf(comment),
                            new Comment(
                                    id,
                                    comment.author(),
                                    request.json().path("body").asString()));
                    return new Answer(200, Map.of("id", id));
                }
            }
        }
        return new Answer(404, Map.of("message", "Not Found"));
    }

    private Answer paged(Request request, List<?> all) {
        int size = Math.min(100, request.number("per_page", 30));
        int page = request.number("page", 1);
        String query = request.query().entrySet().stream()
                .filter(pair -> !pair.getKey().equals("page"))
                .map(Object::toString)
                .collect(Collectors.joining("&"));
        return new Answer(
                200,
                page(all, (page - 1) * size, size),
                page * size >= all.size()
                        ? Map.of()
                        : Map.of(
                                "Link",
                                "<" + url() + request.path() + "?" + query + "&page=" + (page + 1)
                                        + ">; rel=\"next\""));
    }

    private ObjectNode json(Ticket ticket) {
        return JsonMapper.shared()
                .createObjectNode()
                .put("number", ticket.number)
                .put("url", api() + "/repos/" + path(ticket))
                .put("html_url", pageOf(ticket))
                .put("body", ticket.body.isEmpty() ? null : ticket.body)
                .put("state", ticket.open ? "open" : "closed")
                .put("state_reason", ticket.open ? null : ticket.declined ? "not_planned" : "completed");
    }
}
