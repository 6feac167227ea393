package io.fixdetect.action.jira;

import io.fixdetect.action.http.Endpoint;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.http.Reply;
import io.fixdetect.action.http.Service;
import io.fixdetect.action.ticket.Tickets;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A project in Jira, and the login for it. */
public final class Jira {
    public static final String USUAL_TYPE = "Bug";

    private final Endpoint endpoint;
    private final String project;
    private final ObjectNode fields;

    /**
     * With a user, the token is an API token of Jira Cloud or a password; without one, a personal access token of Data Center.
     *
     * @param fields a JSON object of further fields for each new ticket, or empty
     * @throws IllegalArgumentException if one of them is malformed
     */
    public Jira(String url, String user, String token, String project, String type, String fields) {
        if (!project.matches("[A-Z][A-Z0-9_]*")) {
            throw new IllegalArgumentException("Jira needs the key of a project, such as SHOP");
        }
        this.project = project;
        endpoint = user.isBlank()
                ? new Endpoint("Jira", url).bearer(token)
                : new Endpoint("Jira", url).basic(user.strip() + ":" + token.strip());
        this.fields = parse(fields.isBlank() ? "{}" : fields);
        this.fields.putObject("project").put("key", project);
        this.fields.putObject("issuetype").put("name", type);
    }

    private static ObjectNode parse(String fields) {
        String problem = "the further fields for Jira must be a JSON object";
        try {
            if (JsonMapper.shared().readTree(fields) instanceof ObjectNode object) {
                return object;
            }
        } catch (JacksonException notJson) {
            throw new IllegalArgumentException(problem, notJson);
        }
        throw new IllegalArgumentException(problem);
    }

    /** As a destination, with the most tickets that one call may open. */
    public Tickets tickets(int mostNew) {
        return new Tickets(
                "jira",
                Endpoint.digest(endpoint.at(project).toString()),
                network -> new JiraIssues(new Service(endpoint, network, Jira::reason), network, project, fields),
                mostNew);
    }

    /**
     * Asks whether tickets could be kept, and writes nothing.
     *
     * @throws io.fixdetect.action.http.DeliveryException with what is wrong
     */
    public String test(Network network) {
        return new ProjectCheck(new Service(endpoint, network, Jira::reason).impatient(), project, fields).run();
    }

    private static String reason(Reply reply) {
        JsonNode error = reply.json();
        return Stream.concat(
                        error.path("errorMessages").valueStream().map(message -> message.asString("")),
                        error.path("errors").properties().stream()
                                .map(field ->
                                        field.getKey() + ": " + field.getValue().asString("")))
                .collect(Collectors.joining(" "));
    }
}
