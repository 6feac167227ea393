package io.fixdetect.cli.notify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.fixdetect.action.Slack;
import io.fixdetect.action.Webhook;
import io.fixdetect.action.github.GitHub;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.jira.Jira;
import io.fixdetect.cli.notify.StandIn.Answer;
import io.fixdetect.cli.notify.StandIn.Fault;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the Test buttons in Jenkins ask of each service. */
class ConnectionsTest {
    private static Network network(StandIn server) {
        return Job.network(server, Network.USUAL_TIMEOUT);
    }

    @Test
    void gitHubIsOnlyRead() {
        try (GitHubServer server = new GitHubServer()) {
            Network network = network(server);
            GitHub shop = new GitHub(server.api(), "acme/shop", StandIn.TOKEN);

            assertThat(shop.test(true, network)).startsWith("The token can read acme/shop and its issues.");
            assertThatThrownBy(() -> new GitHub(server.api(), "acme/shop", "stale").test(true, network))
                    .hasMessageContaining("wrong or has expired");
            assertThatThrownBy(() -> new GitHub(server.api(), "acme/none", StandIn.TOKEN).test(true, network))
                    .hasMessageContaining("Either acme/none does not exist");
            server.override = request -> new Answer(200, Map.of("full_name", "acme/shop", "has_issues", false));
            assertThatThrownBy(() -> shop.test(true, network)).hasMessageContaining("issues switched off");
            assertThat(shop.test(false, network)).startsWith("The token can read acme/shop.");
            server.override = request -> new Answer(200, "<html>Sign in</html>");
            assertThatThrownBy(() -> shop.test(true, network)).hasMessageContaining("check its address");
            assertThat(server.writes()).isEmpty();

            server.requests.clear();
            server.faults = request -> Fault.RATE_LIMIT;
            assertThatThrownBy(() -> shop.test(true, network)).hasMessageContaining("limits the rate");
            assertThat(server.requests).as("nobody is kept waiting").hasSize(1);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void jiraNamesWhatATicketWouldLack(boolean cloud) {
        try (JiraServer server = new JiraServer(cloud)) {
            assertThat(test(server, "SHOP", "Bug", "")).contains("may open");
            assertThatThrownBy(() -> test(server, "NONE", "Bug", ""))
                    .hasMessageContaining("the project NONE does not exist");
            assertThatThrownBy(() -> test(server, "SHOP", "Defect", ""))
                    .hasMessageEndingWith("Its types are these: Bug, Task.");
            assertThatThrownBy(() -> test(server, "SHOP", "Task", ""))
                    .hasMessageEndingWith("further fields: components.");
            assertThat(test(server, "SHOP", "Task", "{\"components\": []}")).contains("may open");
            assertThatThrownBy(() -> test(server, "SHOP", "Bug", "{\"team\": 1}"))
                    .hasMessageEndingWith("lacks these fields: team.");
            server.hasTransitions = false;
            assertThatThrownBy(() -> test(server, "SHOP", "Bug", ""))
                    .hasMessageEndingWith("in SHOP: TRANSITION_ISSUES.");
            assertThat(server.writes()).isEmpty();
            assertThat(server.breaches).isEmpty();
        }
    }

    private static String test(JiraServer server, String project, String type, String fields) {
        return new Jira(
                        server.url() + "/jira",
                        server.variables().get("JIRA_USER"),
                        StandIn.TOKEN,
                        project,
                        type,
                        fields)
                .test(network(server));
    }

    @Test
    void aChannelAndAWebhookGetOneMessageAndNoErrorShowsTheirAddress() {
        try (Receiver server = new Receiver()) {
            Network network = network(server);
            Webhook webhook = new Webhook(server.url() + "/hidden", "key", "");

            Slack.test(server.url() + "/services/hidden", network);
            webhook.test(network);

            assertThat(server.at("/services/hidden")).hasSize(1);
            assertThat(server.at("/hidden"))
                    .singleElement()
                    .matches(event -> event.path("test").asBoolean());
            assertThat(server.requests.get(1).headers()).containsKey("X-Fixdetect-Signature-256");
            server.override = request -> new Answer(500, "cannot post to " + request.path());
            assertThatThrownBy(() -> webhook.test(network)).hasMessage("The webhook answered with status 500.");
            assertThatThrownBy(() -> Slack.test(server.url() + "/services/hidden", network))
                    .hasMessage("Slack answered with status 500.");
            assertThat(server.requests).hasSize(4);
        }
    }
}
