package io.fixdetect.action;

import io.fixdetect.model.Issue;
import io.fixdetect.model.TestId;
import io.fixdetect.view.text.CauseSentences;
import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.CostText;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.WeakeningText;
import io.fixdetect.view.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Alerts in Slack's Block Kit. Users' text is only ever in {@code plain_text}, where Slack looks for no mention or markup.
 * A message may have 50 blocks, and a block 3,000 characters.
 */
final class SlackMessage {
    private static final int MOST_IN_FULL = 3;
    private static final int MOST_IN_DIGEST = 10;
    private static final int LONGEST_LINE = 240;
    private static final int LONGEST_ADDRESS = 1000;

    private final List<Object> blocks = new ArrayList<>();

    private SlackMessage() {}

    /** The most urgent come first. */
    static Map<String, Object> of(List<Alert> alerts, String repository) {
        SlackMessage message = new SlackMessage();
        boolean digest = alerts.size() > MOST_IN_FULL;
        String summary = alerts.size() == 1
                ? alerts.get(0).reason().headline()
                : Words.count(alerts.size(), "issue") + " need attention";
        if (digest) {
            message.ours("*" + summary + "*");
        }
        alerts.stream().limit(MOST_IN_DIGEST).forEach(alert -> message.add(alert, digest));
        if (alerts.size() > MOST_IN_DIGEST) {
            message.ours("`fixdetect status` lists the other " + Words.number(alerts.size() - MOST_IN_DIGEST) + ".");
        }
        if (!repository.isEmpty()) {
            message.blocks.add(Map.of("type", "context", "elements", List.of(plain(List.of(repository)))));
        }
        return Map.of(
                "text",
                "fixdetect: " + summary,
                "blocks",
                message.blocks,
                "unfurl_links",
                false,
                "unfurl_media",
                false);
    }

    private void add(Alert alert, boolean brief) {
        Issue issue = alert.issue();
        ours("*" + alert.reason().headline() + "* · `" + issue.id() + "`"
                + link("Ticket", issue.triage().ticket()) + link("Latest failure", issue.lastFailedUrl()));
        List<String> lines = new ArrayList<>(List.of(issue.title()));
        if (!brief) {
            lines.add("Tests: "
                    + Words.some(issue.tests().stream().map(TestId::value).toList(), 2));
            lines.add(WeakeningText.of(issue).map(WeakeningText::summary).orElseGet(() -> Sentences.why(issue)));
            if (issue.causes().introduced().known()) {
                lines.add(CauseSentences.introduced(issue));
            }
        }
        CostText.of(issue).stream().findFirst().ifPresent(lines::add);
        if (!issue.owners().isEmpty()) {
            lines.add("Owners: " + Words.some(issue.owners(), 3));
        }
        blocks.add(Map.of("type", "section", "text", plain(lines)));
    }

    private void ours(String markup) {
        blocks.add(Map.of("type", "section", "text", Map.of("type", "mrkdwn", "text", markup, "verbatim", true)));
    }

    private static Map<String, Object> plain(List<String> lines) {
        String text = lines.stream()
                .map(line -> Clip.middle(Printable.line(line), LONGEST_LINE))
                .collect(Collectors.joining("\n"));
        return Map.of("type", "plain_text", "text", text, "emoji", false);
    }

    /** An address that is a URI has no bar or angle bracket to end the link with. */
    private static String link(String label, Optional<String> url) {
        return url.map(address -> address.replace("&", "&amp;"))
                .filter(address -> address.length() <= LONGEST_ADDRESS)
                .map(address -> " · <" + address + "|" + label + ">")
                .orElse("");
    }
}
