package io.fixdetect.action.github;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.DeliveryException.Kind;
import io.fixdetect.action.http.Endpoint;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.http.Reply;
import io.fixdetect.action.http.Service;
import io.fixdetect.action.ticket.Tickets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** A repository on GitHub or GitHub Enterprise, and the token for it. */
public final class GitHub {
    public static final String USUAL_API = "https://api.github.com";
    private static final int MOST_PAGES = 100;

    private final Endpoint endpoint;
    private final String repository;

    /** @throws IllegalArgumentException if one of them is malformed */
    public GitHub(String api, String repository, String token) {
        if (!repository.matches("\\w[\\w.-]*/(?!\\.+$)[\\w.-]+")) {
            throw new IllegalArgumentException("a repository on GitHub is written as OWNER/NAME");
        }
        this.repository = repository;
        endpoint = new Endpoint("GitHub", api)
                .bearer(token)
                .header("Accept", "application/vnd.github+json")
                .header("X-GitHub-Api-Version", "2022-11-28")
                .paced(Duration.ofSeconds(1), Duration.ofMinutes(1));
    }

    /** As a destination, with the most tickets that one call may open. */
    public Tickets tickets(int mostNew) {
        return new Tickets(
                "github",
                Endpoint.digest(endpoint.at("repos").toString(), repository.toLowerCase(Locale.ROOT)),
                network -> new GitHubIssues(connect(network), repository),
                mostNew);
    }

    public PullRequestComment commentOn(long pullRequest, Network network) {
        return new PullRequestComment(connect(network), network, repository, pullRequest);
    }

    /**
     * Reads what tickets or comments would read, and writes nothing.
     *
     * @throws DeliveryException with what is wrong
     */
    public String test(boolean forTickets, Network network) {
        Service service = connect(network).impatient();
        try {
            JsonNode found = service.get("repos/" + repository).json();
            service.expect(found.has("full_name"));
            if (found.path("archived").asBoolean(false)) {
                throw new DeliveryException(
                        Kind.REFUSED, repository + " is archived, so nothing can be written there.");
            }
            if (forTickets && !found.path("has_issues").asBoolean(true)) {
                throw new DeliveryException(Kind.REFUSED, repository + " has its issues switched off.");
            }
            if (forTickets) {
                service.expect(service.get("repos/" + repository + "/issues?per_page=1")
                        .json()
                        .isArray());
            }
        } catch (DeliveryException failure) {
            throw failure.advising(401, "The token is wrong or has expired.")
                    .advising(403, "The token lacks a permission for " + repository + ".")
                    .advising(
                            404, "Either " + repository + " does not exist at this API, or the token may not see it.");
        }
        return "The token can read " + repository + (forTickets ? " and its issues" : "")
                + ". Only the first ticket or comment will show whether it may also write.";
    }

    private Service connect(Network network) {
        return new Service(
                endpoint, network, reply -> String.join(": ", reply.json().findValuesAsString("message")));
    }

    /** The entries of all pages. */
    static List<JsonNode> list(Service service, String path) {
        List<JsonNode> all = new ArrayList<>();
        Optional<String> next = Optional.of(path + (path.contains("?") ? "&" : "?") + "per_page=100");
        for (int page = 1; next.isPresent(); page++) {
            Reply reply = service.get(next.get());
            JsonNode entries = reply.json();
            service.expect(entries.isArray() && page <= MOST_PAGES);
            entries.forEach(all::add);
            next = reply.nextPage();
        }
        return all;
    }
}
