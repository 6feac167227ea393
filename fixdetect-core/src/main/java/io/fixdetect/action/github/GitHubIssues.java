package io.fixdetect.action.github;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Service;
import io.fixdetect.action.ticket.Message;
import io.fixdetect.action.ticket.TicketSystem;
import io.fixdetect.action.ticket.TicketSystem.Status;
import io.fixdetect.action.ticket.TicketSystem.Ticket;
import io.fixdetect.model.Build;
import io.fixdetect.view.markdown.Markdown;
import io.fixdetect.view.markdown.MarkdownText;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Tickets as GitHub's issues. They are found through the repository's list of issues, and never through its search. */
final class GitHubIssues implements TicketSystem, Message.Markup {
    /** The clocks of CI's machines and GitHub may differ. */
    private static final Duration CLOCK_MARGIN = Duration.ofHours(1);

    private final Service service;
    private final String repository;
    private final String issues;
    private @Nullable List<JsonNode> labelled;

    GitHubIssues(Service service, String repository) {
        this.service = service;
        this.repository = repository;
        issues = "repos/" + repository + "/issues";
    }

    @Override
    public Set<String> openKeys() {
        return list("state=open&labels=" + LABEL).stream()
                .map(issue -> ticket(issue).key())
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<String> keyOf(String url) {
        Matcher page = Pattern.compile("(?i)/" + Pattern.quote(repository) + "/issues/(\\d+)/?")
                .matcher(URI.create(url).getPath());
        return page.matches() ? Optional.of((issues + "/" + page.group(1)).toLowerCase(Locale.ROOT)) : Optional.empty();
    }

    @Override
    public Optional<Ticket> read(String key) {
        try {
            return Optional.of(service.get(key).json())
                    .filter(issue -> !issue.has("pull_request"))
                    .map(this::ticket);
        } catch (DeliveryException failure) {
            if (!failure.isGone()) {
                throw failure;
            }
            // A token that has lost the whole repository gets a 404 too, and this then says so.
            service.get(issues + "?per_page=1");
            return Optional.empty();
        }
    }

    @Override
    public Optional<Ticket> search(String mark) {
        if (labelled == null) {
            labelled = list("state=all&labels=" + LABEL);
        }
        return marked(labelled, mark);
    }

    /** GitHub drops the label without a word if the token may not push. */
    @Override
    public Optional<Ticket> find(String mark, Instant after) {
        return marked(list("state=all&since=" + after.minus(CLOCK_MARGIN).truncatedTo(ChronoUnit.SECONDS)), mark);
    }

    /** Oldest first, so that an issue which is opened meanwhile shifts no page. */
    private List<JsonNode> list(String query) {
        return GitHub.list(service, issues + "?sort=created&direction=asc&" + query).stream()
                .filter(issue -> !issue.has("pull_request"))
                .toList();
    }

    private Optional<Ticket> marked(List<JsonNode> all, String mark) {
        return all.stream().filter(entry -> hasMark(entry, mark)).findFirst().map(this::ticket);
    }

    private static boolean hasMark(JsonNode entry, String mark) {
        return entry.path("body").asString("").startsWith("<!-- " + mark + " -->");
    }

    /** A title is not Markdown, and only its code spans are known to be left alone. */
    @Override
    public Ticket open(String mark, String title, Message description) {
        String inert = MarkdownText.code(title.replace("`", "'").replace("@", "@\u200b"));
        return ticket(service.create(
                        issues, Map.of("title", inert, "body", render(mark, description), "labels", List.of(LABEL)))
                .json());
    }

    @Override
    public String render(String mark, Message message) {
        return "<!-- " + mark + " -->\n\n" + message.in(this);
    }

    @Override
    public boolean hasComment(String key, String mark) {
        return GitHub.list(service, key + "/comments").stream().anyMatch(comment -> hasMark(comment, mark));
    }

    @Override
    public void comment(String key, String text) {
        service.expect(
                service.create(key + "/comments", Map.of("body", text)).json().has("id"));
    }

    @Override
    public void change(String key, Status status) {
        String reason = status == Status.OPEN ? "reopened" : status == Status.DONE ? "completed" : "not_planned";
        service.write("PATCH", key, Map.of("state", status == Status.OPEN ? "open" : "closed", "state_reason", reason));
    }

    private Ticket ticket(JsonNode issue) {
        Matcher key = Pattern.compile(".*/(repos/[\\w.-]+/[\\w.-]+/issues/\\d+)")
                .matcher(issue.path("url").asString(""));
        String page = issue.path("html_url").asString("");
        service.expect(key.matches() && Build.isUrl(page));
        Status status = issue.path("state").asString("").equals("open")
                ? Status.OPEN
                : issue.path("state_reason").asString("").matches("not_planned|duplicate")
                        ? Status.DECLINED
                        : Status.DONE;
        return new Ticket(key.group(1).toLowerCase(Locale.ROOT), page, status);
    }

    @Override
    public String heading(String ours) {
        return "### " + ours;
    }

    @Override
    public String sentence(String text) {
        return MarkdownText.prose(text);
    }

    @Override
    public String code(String text) {
        return Markdown.fenced(text).stripTrailing();
    }

    @Override
    public String link(String ours, String url) {
        return "[" + ours + "](<" + url + ">)";
    }
}
