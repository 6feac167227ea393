package io.fixdetect.action.jira;

import static io.fixdetect.action.jira.JiraIssues.API;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.DeliveryException.Kind;
import io.fixdetect.action.http.Service;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Asks Jira for the login's rights and the project's fields, to tell whether a ticket with the given fields could be kept. */
record ProjectCheck(Service service, String project, ObjectNode fields) {
    private static final List<String> RIGHTS =
            List.of("BROWSE_PROJECTS", "CREATE_ISSUES", "ADD_COMMENTS", "TRANSITION_ISSUES");

    /** Those that each ticket gets from us, and the one that Jira fills in itself. */
    private static final Set<String> FILLED = Set.of("summary", "description", "labels", "reporter");

    private static final int MOST_FIELDS = 200;
    private static final int MOST_NAMED = 8;

    String run() {
        try {
            service.expect(service.get(API + "myself").json().isObject());
        } catch (DeliveryException failure) {
            throw failure.advising(
                            401, "Jira Cloud needs an email address with an API token, and Data Center a token alone.")
                    .advising(404, "Check the address of the site.");
        }
        String type = typeId();
        JsonNode granted = service.get(
                        API + "mypermissions?projectKey=" + project + "&permissions=" + String.join(",", RIGHTS))
                .json()
                .path("permissions");
        refuseAny(
                "The login lacks these permissions in " + project,
                RIGHTS.stream()
                        .filter(right ->
                                !granted.path(right).path("havePermission").asBoolean(false)));
        checkFields(type);
        return "The login may open, comment on and close tickets in " + project + ".";
    }

    private String typeId() {
        JsonNode types;
        try {
            types = service.get(API + "project/" + project).json().path("issueTypes");
        } catch (DeliveryException failure) {
            throw failure.advising(
                    404, "Either the project " + project + " does not exist, or the login may not see it.");
        }
        String wanted = fields.at("/issuetype/name").asString("");
        String id = types.valueStream()
                .filter(type -> type.path("name").asString("").equalsIgnoreCase(wanted))
                .map(type -> type.path("id").asString(""))
                .findFirst()
                .orElse("");
        if (id.isEmpty()) {
            refuseAny(
                    project + " has no tickets of the type " + wanted + ". Its types are these",
                    types.valueStream().map(type -> type.path("name").asString("")));
        }
        service.expect(id.matches("\\d+"));
        return id;
    }

    private void checkFields(String type) {
        JsonNode page;
        try {
            page = service.get(
                            API + "issue/createmeta/" + project + "/issuetypes/" + type + "?maxResults=" + MOST_FIELDS)
                    .json();
        } catch (DeliveryException failure) {
            // Data Center has this request only from version 8.4 on.
            if (failure.isGone()) {
                return;
            }
            throw failure;
        }
        JsonNode known = page.path(page.has("fields") ? "fields" : "values");
        refuseAny(
                "A new ticket needs these among its further fields",
                known.valueStream()
                        .filter(field -> field.path("required").asBoolean(false)
                                && !field.path("hasDefaultValue").asBoolean(false))
                        .map(ProjectCheck::idOf)
                        .filter(id -> !FILLED.contains(id) && !fields.has(id)));
        if (known.size() == page.path("total").asInt(-1)) {
            refuseAny(
                    "The screen for a new ticket lacks these fields",
                    Stream.concat(Stream.of("labels", "description"), fields.propertyNames().stream())
                            .filter(id -> !id.equals("project") && !id.equals("issuetype"))
                            .filter(id ->
                                    known.valueStream().map(ProjectCheck::idOf).noneMatch(id::equals)));
        }
    }

    private static String idOf(JsonNode field) {
        return field.path("fieldId").asString("");
    }

    private static void refuseAny(String problem, Stream<String> names) {
        List<String> all = names.distinct().toList();
        if (!all.isEmpty()) {
            throw new DeliveryException(
                    Kind.REFUSED, Printable.line(problem + ": " + Words.some(all, MOST_NAMED) + "."));
        }
    }
}
