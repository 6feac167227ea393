package io.fixdetect.cli.notify;

import io.fixdetect.action.github.GitHub;
import io.fixdetect.action.jira.Jira;
import io.fixdetect.action.ticket.Tickets;
import io.fixdetect.cli.common.UsageException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where tickets are opened. */
final class TicketOptions {
    private static final String GITHUB_TOKEN = "GITHUB_TOKEN";

    @Option(
            names = "--github",
            paramLabel = "OWNER/REPO",
            description = "Keeps tickets in this repository's issues, with $" + GITHUB_TOKEN
                    + ". For GitHub Enterprise, also set $GITHUB_API_URL.")
    private @Nullable String github;

    @Option(
            names = "--jira",
            paramLabel = "URL",
            description = "Keeps tickets on this Jira site, with $JIRA_TOKEN and, for Jira Cloud, $JIRA_USER.")
    private @Nullable String jira;

    @Option(names = "--jira-project", paramLabel = "KEY", description = "The key of the Jira project.")
    private String project = "";

    @Option(
            names = "--jira-type",
            paramLabel = "NAME",
            description = "The type of a new ticket (default: ${DEFAULT-VALUE}).")
    private String type = Jira.USUAL_TYPE;

    @Option(names = "--jira-fields", paramLabel = "JSON", description = "Further fields of a new ticket, as an object.")
    private String fields = "";

    @Option(
            names = "--max-new-tickets",
            paramLabel = "N",
            description = "The most tickets that one call opens, costliest first (default: 5).")
    private int mostNew = Tickets.USUAL_MOST_NEW;

    Optional<Tickets> destination(Map<String, String> variables) {
        if (github != null && jira != null) {
            throw new UsageException("an issue has one ticket, so give either --github or --jira");
        }
        if (jira != null) {
            return Optional.of(new Jira(
                            jira,
                            variables.getOrDefault("JIRA_USER", ""),
                            required(variables, "JIRA_TOKEN"),
                            project,
                            type,
                            fields)
                    .tickets(mostNew));
        }
        if (!project.isEmpty()) {
            throw new UsageException("--jira-project needs the site's address in --jira");
        }
        return Optional.ofNullable(github)
                .map(repository -> gitHub(repository, variables).tickets(mostNew));
    }

    static GitHub gitHub(String repository, Map<String, String> variables) {
        String api = variables.getOrDefault("GITHUB_API_URL", "");
        // Unlike the usual variable, this one is kept from the tests that the gate reruns.
        String own = variables.getOrDefault("FIXDETECT_" + GITHUB_TOKEN, "");
        return new GitHub(
                api.isBlank() ? GitHub.USUAL_API : api,
                repository,
                own.isBlank() ? required(variables, GITHUB_TOKEN) : own);
    }

    static String required(Map<String, String> variables, String name) {
        String value = variables.getOrDefault(name, "");
        if (value.isBlank()) {
            throw new IllegalArgumentException("the variable " + name + " is not set");
        }
        return value;
    }
}
