package io.fixdetect.cli.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.action.jira.Jira;
import io.fixdetect.action.ticket.TicketSystem.Ticket;
import io.fixdetect.action.ticket.Tickets;
import io.fixdetect.cli.notify.StandIn.Answer;
import io.fixdetect.cli.notify.TicketServer.Comment;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.runner.Request;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The project SHOP on Jira Cloud or Data Center, by version 2 of their API. Its search sees a ticket only ten minutes later. */
public final class JiraServer extends TicketServer {
    private static final Pattern ISSUE = Pattern.compile("issue/(?:SHOP|OTHER)-(\\d+)(/comment|/transitions)?");
    private static final Pattern JQL = Pattern.compile(
            "project = \"SHOP\" (?:AND labels = (\\w+) )?(AND statusCategory != Done )?ORDER BY key (ASC|DESC)");
    private static final String USER = "ci@acme.example";

    volatile boolean hasTransitions = true;
    private final boolean cloud;

    public JiraServer(boolean cloud) {
        this.cloud = cloud;
    }

    @Override
    public String pageOf(Ticket ticket) {
        return url() + "/jira/browse/" + key(ticket);
    }

    private static String key(Ticket ticket) {
        return (ticket.moved ? "OTHER-" : "SHOP-") + ticket.number;
    }

    @Override
    Tickets destination(int mostNew) {
        return new Jira(url() + "/jira/", cloud ? USER : "", TOKEN, "SHOP", Jira.USUAL_TYPE, "").tickets(mostNew);
    }

    @Override
    public List<String> options() {
        return List.of("--jira", url() + "/jira", "--jira-project", "SHOP");
    }

    @Override
    public Map<String, String> variables() {
        return Map.of("JIRA_TOKEN", TOKEN, "JIRA_USER", cloud ? USER : "");
    }

    @Override
    Answer answer(Request request) {
        String login = cloud
                ? "Basic " + Base64.getEncoder().encodeToString((USER + ":" + TOKEN).getBytes(UTF_8))
                : "Bearer " + TOKEN;
        if (!login.equals(request.headers().get("Authorization"))) {
            return new Answer(401, "");
        }
        String path = request.path().replace("/jira/rest/api/2/", "");
        Matcher issue = ISSUE.matcher(path);
        if (issue.matches()) {
            return numbered(issue.group(1))
                    .filter(ticket -> !ticket.deleted)
                    .map(ticket -> issue.group(2) == null
                            ? new Answer(200, json(ticket))
                            : issue.group(2).equals("/comment")
                                    ? comments(request, ticket)
                                    : transitions(request, ticket))
                    .orElse(new Answer(
                            404,
                            Map.of(
                                    "errorMessages",
                                    List.of("Issue does not exist or you do not have permission to see it."))));
        }
        return switch (path) {
            case "myself" -> new Answer(200, Map.of("active", true));
            case "serverInfo" ->
                new Answer(200, Map.of("baseUrl", url() + "/jira", "deploymentType", cloud ? "Cloud" : "Server"));
            case "project/SHOP" ->
                new Answer(
                        200,
                        Map.of(
                                "issueTypes",
                                List.of(Map.of("id", "1", "name", "Bug"), Map.of("id", "2", "name", "Task"))));
            case "project/NONE" -> new Answer(404, Map.of("errorMessages", List.of("No project could be found.")));
            case "mypermissions" -> permissions(request);
            case "issue/createmeta/SHOP/issuetypes/1" -> fields(false);
            case "issue/createmeta/SHOP/issuetypes/2" -> fields(true);
            case "issue" -> create(request.json().path("fields"));
            default ->
                path.equals(cloud ? "search/jql" : "search")
                        ? search(request)
                        : breach(410, "no such request: " + path);
        };
    }

    private Answer permissions(Request request) {
        Map<String, Object> rights = new HashMap<>();
        for (String right : request.query().get("permissions").split(",", -1)) {
            rights.put(right, Map.of("havePermission", hasTransitions || !right.equals("TRANSITION_ISSUES")));
        }
        return new Answer(200, Map.of("permissions", rights));
    }

    private Answer fields(boolean needsComponents) {
        Map<String, Boolean> required = Map.of(
                "project", true, "summary", true, "description", false, "labels", false, "components", needsComponents);
        List<?> all = required.entrySet().stream()
                .map(field -> Map.of("fieldId", field.getKey(), "required", field.getValue(), "hasDefaultValue", false))
                .toList();
        return new Answer(200, Map.of(cloud ? "fields" : "values", all, "total", all.size()));
    }

    private Answer create(JsonNode fields) {
        String summary = fields.path("summary").asString();
        String description = fields.path("description").asString();
        if (summary.length() > 255
                || summary.contains("\n")
                || description.length() > 32_767
                || !fields.at("/project/key").asString().equals("SHOP")
                || !fields.at("/issuetype/name").isString()) {
            return breach(400, "a field is not valid");
        }
        return new Answer(201, Map.of("key", key(add(summary, description, fields.path("labels")))));
    }

    private Answer search(Request request) {
        Matcher jql = JQL.matcher(request.query().get("jql"));
        if (!jql.matches()) {
            return breach(400, "the query is not understood");
        }
        List<ObjectNode> all = tickets.stream()
                .filter(ticket -> !ticket.deleted
                        && !ticket.moved
                        && ticket.created.plusSeconds(600).isBefore(now()))
                .filter(ticket -> (jql.group(1) == null || ticket.labels.contains(jql.group(1)))
                        && (jql.group(2) == null || ticket.open))
                .sorted(Comparator.comparingInt(ticket -> jql.group(3).equals("ASC") ? ticket.number : -ticket.number))
                .map(this::json)
                .toList();
        int from = request.number(cloud ? "nextPageToken" : "startAt", 0);
        // A site may give fewer than are asked for.
        List<ObjectNode> some = page(all, from, Math.min(2, request.number("maxResults", 50)));
        int next = from + some.size();
        return new Answer(
                200,
                !cloud
                        ? Map.of("issues", some, "total", all.size())
                        : next < all.size()
                                ? Map.of("issues", some, "nextPageToken", Integer.toString(next))
                                : Map.of("issues", some));
    }

    private Answer comments(Request request, Ticket ticket) {
        if (!request.writes()) {
            return new Answer(
                    200,
                    Map.of(
                            "comments",
                            page(ticket.comments, request.number("startAt", 0), 2),
                            "total",
                            ticket.comments.size()));
        }
        String body = request.json().path("body").asString();
        if (body.length() > 32_767) {
            return breach(400, "too long");
        }
        ticket.comments.add(new Comment(ticket.comments.size(), USER, body));
        return new Answer(201, Map.of("id", "1"));
    }

    private Answer transitions(Request request, Ticket ticket) {
        if (!request.writes()) {
            Map<String, Object> resolutions = Map.of(
                    "resolution",
                    Map.of(
                            "required",
                            true,
                            "allowedValues",
                            List.of(
                                    Map.of("id", "1", "name", "Won't Do"),
                                    Map.of("id", "2", "name", "Cannot Reproduce"),
                                    Map.of("id", "3", "name", "Done"))));
            return new Answer(
                    200,
                    Map.of(
                            "transitions",
                            !hasTransitions
                                    ? List.of()
                                    : ticket.open
                                            ? List.of(
                                                    Map.of("id", "21", "to", status("In Progress", "indeterminate")),
                                                    Map.of(
                                                            "id",
                                                            "31",
                                                            "to",
                                                            status("Closed", "done"),
                                                            "fields",
                                                            resolutions))
                                            : List.of(Map.of("id", "11", "to", status("To Do", "new")))));
        }
        String resolution = request.json().at("/fields/resolution/id").asString("");
        if (!request.json().at("/transition/id").asString().equals(ticket.open ? "31" : "11")
                || ticket.open != resolution.matches("[13]")) {
            return breach(400, "the transition is not valid");
        }
        ticket.open = !ticket.open;
        ticket.declined = resolution.equals("1");
        return new Answer(204, "");
    }

    private static Map<String, Object> status(String name, String category) {
        return Map.of("name", name, "statusCategory", Map.of("key", category));
    }

    private ObjectNode json(Ticket ticket) {
        ObjectNode issue = JsonMapper.shared().createObjectNode().put("key", key(ticket));
        issue.putObject("fields")
                .putPOJO("labels", ticket.labels)
                .putPOJO("status", ticket.open ? status("To Do", "new") : status("Closed", "done"))
                .putPOJO("resolution", ticket.open ? null : Map.of("name", ticket.declined ? "Won't Do" : "Done"));
        return issue;
    }
}
