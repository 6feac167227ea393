package io.fixdetect.action.jira;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.http.Service;
import io.fixdetect.action.ticket.Message;
import io.fixdetect.action.ticket.TicketSystem;
import io.fixdetect.action.ticket.TicketSystem.Status;
import io.fixdetect.action.ticket.TicketSystem.Ticket;
import io.fixdetect.model.Build;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.text.Clip;
import java.net.URI;
import java.net.URLEncoder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Tickets in Jira, through version 2 of its API, which Cloud and Data Center share but for the search. A ticket's mark is a label. */
final class JiraIssues implements TicketSystem {
    static final String API = "rest/api/2/";
    private static final String FIELDS = "fields=status,resolution,labels";
    private static final int LONGEST_SUMMARY = 255;
    private static final int MOST_PAGES = 100;
    /** How far the index is taken to lag behind at most, and how many keys in a row may be deleted or hidden. */
    private static final int KEYS_BEHIND = 30;

    private static final int KEYS_MISSING = 20;
    /** Each site names its own resolutions and statuses. "Cannot Reproduce" is not among these, since builds can check it. */
    private static final Pattern NO_FIX = Pattern.compile(
            "(?i)won.?t|duplicate|declin|reject|cancel|obsolete|invalid|incomplete|abandon|not (?:planned|a bug)|as designed");

    private final Service service;
    private final Network network;
    private final String project;
    private final ObjectNode fields;
    private @Nullable JsonNode server;

    JiraIssues(Service service, Network network, String project, ObjectNode fields) {
        this.service = service;
        this.network = network;
        this.project = project;
        this.fields = fields;
    }

    private JsonNode server() {
        if (server == null) {
            // Jira Cloud takes a wrong token for none, and then shows no tickets; only this refuses it.
            service.get(API + "myself");
            server = service.get(API + "serverInfo").json();
            service.expect(Build.isUrl(server.path("baseUrl").asString("")));
        }
        return server;
    }

    private String pageOf(String key) {
        return server().path("baseUrl").asString("").replaceFirst("/+$", "") + "/browse/" + key;
    }

    @Override
    public Set<String> openKeys() {
        return query("AND labels = " + LABEL + " AND statusCategory != Done ORDER BY key ASC", Integer.MAX_VALUE)
                .stream()
                .map(issue -> issue.path("key").asString(""))
                .collect(Collectors.toSet());
    }

    @Override
    public Optional<String> keyOf(String url) {
        Matcher page = Pattern.compile(".*/browse/(" + project + "-\\d+)/?")
                .matcher(URI.create(url).getPath());
        return page.matches() ? Optional.of(page.group(1)) : Optional.empty();
    }

    @Override
    public Optional<Ticket> read(String key) {
        return fetch(key).map(this::ticket);
    }

    private Optional<JsonNode> fetch(String key) {
        server();
        try {
            return Optional.of(service.get(API + "issue/" + key + "?" + FIELDS).json());
        } catch (DeliveryException failure) {
            if (failure.isGone()) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    @Override
    public Optional<Ticket> search(String mark) {
        return query("AND labels = " + mark + " ORDER BY key ASC", 1).stream()
                .findFirst()
                .map(this::ticket);
    }

    /** The search can lag by minutes, but reading by key does not, and a project's keys count up. So it reads the latest ones. */
    @Override
    public Optional<Ticket> find(String mark, Instant after) {
        long indexed = query("ORDER BY key DESC", 1).stream()
                .map(issue -> ticket(issue).key())
                .mapToLong(key -> Long.parseLong(key.substring(key.lastIndexOf('-') + 1)))
                .sum();
        Optional<Ticket> found = search(mark);
        long highest = indexed;
        for (long number = Math.max(1, indexed - KEYS_BEHIND);
                found.isEmpty() && number <= highest + KEYS_MISSING;
                number++) {
            Optional<JsonNode> issue = fetch(project + "-" + number);
            highest = issue.isPresent() ? Math.max(highest, number) : highest;
            found = issue.filter(each -> each.at("/fields/labels")
                            .valueStream()
                            .anyMatch(label -> label.asString("").equals(mark)))
                    .map(this::ticket);
        }
        return found;
    }

    private List<JsonNode> query(String condition, int most) {
        boolean cloud = server().path("deploymentType").asString("").equals("Cloud");
        String first = API + (cloud ? "search/jql?" : "search?") + FIELDS + "&maxResults=" + Math.min(most, 100)
                + "&jql=" + encoded("project = \"" + project + "\" " + condition);
        List<JsonNode> all = new ArrayList<>();
        String next = first;
        for (int pages = 1; ; pages++) {
            JsonNode page = service.get(next).json();
            service.expect(page.path("issues").isArray() && pages <= MOST_PAGES);
            page.path("issues").forEach(all::add);
            String token = page.path("nextPageToken").asString("");
            if (all.size() >= most
                    || (cloud
                            ? token.isEmpty()
                            : page.path("issues").isEmpty()
                                    || all.size() >= page.path("total").asInt(0))) {
                return all;
            }
            next = first + (cloud ? "&nextPageToken=" + encoded(token) : "&startAt=" + all.size());
        }
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    @Override
    public Ticket open(String mark, String title, Message description) {
        ObjectNode all =
                fields.deepCopy().put("summary", summary(title)).put("description", description.in(new WikiMarkup()));
        (all.path("labels").isArray() ? all.withArrayProperty("labels") : all.putArray("labels"))
                .add(LABEL)
                .add(mark);
        String key = service.create(API + "issue", Map.of("fields", all))
                .json()
                .path("key")
                .asString("");
        return new Ticket(checked(key), pageOf(key), Status.OPEN);
    }

    @Override
    public String render(String mark, Message message) {
        return message.in(new WikiMarkup()) + "\n\n{color:#97a0af}" + mark + "{color}";
    }

    @Override
    public boolean hasComment(String key, String mark) {
        int seen = 0;
        while (true) {
            JsonNode page = service.get(API + "issue/" + key + "/comment?startAt=" + seen)
                    .json();
            JsonNode comments = page.path("comments");
            service.expect(comments.isArray());
            seen += comments.size();
            boolean found = comments.valueStream()
                    .anyMatch(comment -> comment.path("body").asString("").contains(mark));
            if (found || comments.isEmpty() || seen >= page.path("total").asInt(0)) {
                return found;
            }
        }
    }

    @Override
    public void comment(String key, String text) {
        service.expect(service.create(API + "issue/" + key + "/comment", Map.of("body", text))
                .json()
                .has("id"));
    }

    @Override
    public void change(String key, Status status) {
        Supplier<Optional<String>> done = () -> read(key)
                .filter(ticket -> (ticket.status() == Status.OPEN) == (status == Status.OPEN))
                .map(Ticket::key);
        if (done.get().isEmpty()) {
            network.once(false, done, () -> {
                transition(key, status);
                return key;
            });
        }
    }

    /** Workflows differ, so a transition is chosen by the category of the status that it leads to. */
    private void transition(String key, Status status) {
        String path = API + "issue/" + key + "/transitions";
        JsonNode transition = service.get(path + "?expand=transitions.fields")
                .json()
                .path("transitions")
                .valueStream()
                .filter(each -> categoryOf(each.path("to")).equals("done") == (status != Status.OPEN))
                .min(Comparator.comparing(each -> status == Status.OPEN
                        ? !categoryOf(each.path("to")).equals("new")
                        : !fits(each.path("to"), status)))
                .orElseThrow(() -> new DeliveryException(
                        DeliveryException.Kind.REFUSED,
                        "Jira offers this user no transition that " + (status == Status.OPEN ? "reopens " : "closes ")
                                + key + "."));
        ObjectNode request = Json.object();
        request.putObject("transition").set("id", transition.path("id"));
        transition
                .at("/fields/resolution/allowedValues")
                .valueStream()
                .filter(unused -> status != Status.OPEN)
                .min(Comparator.comparing((JsonNode each) -> !fits(each, status))
                        .thenComparing(each -> !each.path("name").asString("").matches("Fixed|Done")))
                .ifPresent(resolution ->
                        request.putObject("fields").putObject("resolution").set("id", resolution.path("id")));
        service.create(path, request);
    }

    private static boolean fits(JsonNode named, Status status) {
        return NO_FIX.matcher(named.path("name").asString("")).find() == (status == Status.DECLINED);
    }

    private static String categoryOf(JsonNode status) {
        return status.at("/statusCategory/key").asString("");
    }

    private Ticket ticket(JsonNode issue) {
        String key = checked(issue.path("key").asString(""));
        JsonNode status = issue.at("/fields/status");
        boolean declined = fits(status, Status.DECLINED) || fits(issue.at("/fields/resolution"), Status.DECLINED);
        return new Ticket(
                key,
                pageOf(key),
                !categoryOf(status).equals("done") ? Status.OPEN : declined ? Status.DECLINED : Status.DONE);
    }

    private String checked(String key) {
        service.expect(key.matches("\\w+-\\d{1,18}"));
        return key;
    }

    /** Jira counts a character beyond the basic plane as two. */
    private static String summary(String title) {
        String clipped = Clip.middle(title, LONGEST_SUMMARY);
        return clipped.length() <= LONGEST_SUMMARY ? clipped : Clip.middle(title, LONGEST_SUMMARY / 2);
    }
}
