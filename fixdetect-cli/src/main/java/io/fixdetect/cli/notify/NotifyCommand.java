package io.fixdetect.cli.notify;

import io.fixdetect.StoredJobs;
import io.fixdetect.action.Actions;
import io.fixdetect.action.Delivery;
import io.fixdetect.action.Destination;
import io.fixdetect.action.Slack;
import io.fixdetect.action.Threshold;
import io.fixdetect.action.Webhook;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.ticket.Tickets;
import io.fixdetect.cli.common.Console;
import io.fixdetect.cli.common.Environment;
import io.fixdetect.cli.common.ExitStatus;
import io.fixdetect.cli.common.StoreOption;
import io.fixdetect.cli.common.TimeSpans;
import io.fixdetect.cli.common.UsageException;
import io.fixdetect.model.JobName;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.text.Printable;
import java.net.ProxySelector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "notify",
        description = {
            "Keeps tickets in GitHub or Jira, and tells Slack or a webhook.",
            "It sends what has changed since the last call."
        },
        footer = "  fixdetect notify --store ci.db --github acme/shop --slack SLACK_URL --dry-run")
public final class NotifyCommand implements Callable<Integer> {
    private static final Pattern VARIABLE = Pattern.compile("[A-Za-z_]\\w*");
    /** An address may have an equals sign of its own. */
    private static final Pattern ROUTE = Pattern.compile("(?s)(?:([^=:]*)=)?(.*)");

    @Spec
    private CommandSpec spec;

    @Mixin
    private StoreOption store;

    @Option(
            names = "--webhook",
            paramLabel = "URL",
            description =
                    "Posts each event as JSON to this address, or to the one in the variable of this name. $FIXDETECT_WEBHOOK_SECRET signs it. May be repeated.")
    private List<String> webhooks = new ArrayList<>();

    @Option(
            names = "--slack",
            paramLabel = "[OWNER=]URL",
            description =
                    "An incoming webhook, or the variable that holds it, for an owner's issues or else for all others. May be repeated.")
    private List<String> slack = new ArrayList<>();

    @Mixin
    private TicketOptions tickets;

    @Option(
            names = "--min-red-builds",
            paramLabel = "N",
            description =
                    "An issue is costly, and gets a ticket and a message, once it has lately turned so many builds red (default: ${DEFAULT-VALUE}).")
    private int redBuilds = Threshold.USUAL.redBuilds();

    @Option(
            names = "--min-retries",
            paramLabel = "N",
            description = "An issue also counts as costly once it has lately caused so many retries (default: 10).")
    private int retries = Threshold.USUAL.retries();

    @Option(
            names = "--timeout",
            paramLabel = "TIME",
            description = "How long one request may take (default: ${DEFAULT-VALUE}).")
    private String timeout = Network.USUAL_TIMEOUT.toSeconds() + "s";

    @Option(names = "--dry-run", description = "Prints what would be sent, and changes nothing.")
    private boolean dryRun;

    @Mixin
    private Console console;

    @Override
    public Integer call() {
        Map<String, String> variables = Environment.of(spec);
        Optional<Tickets> tracker = UsageException.check(() -> tickets.destination(variables));
        List<Destination> destinations = new ArrayList<>(tracker.stream().toList());
        destinations.addAll(UsageException.check(() -> messages(variables)));
        if (destinations.isEmpty()) {
            throw new UsageException("name where to send to, with --webhook, --slack, --github or --jira");
        }
        Threshold threshold = UsageException.check(() -> new Threshold(redBuilds, retries));
        StoredJobs jobs = store.jobs();
        if (tracker.isPresent()
                && jobs.names().stream().map(JobName::repository).distinct().count() > 1) {
            throw new UsageException(
                    "the store has several repositories; name the one that these tickets are for with --repository");
        }
        Network network = Network.of(TimeSpans.parse(timeout), ProxySelector.getDefault());
        Delivery delivery = jobs.deliver(new Actions(destinations, threshold, network, dryRun));
        console.print(
                () -> text(delivery),
                () -> Json.document()
                        .put("dryRun", dryRun)
                        .putPOJO("done", delivery.done())
                        .putPOJO("problems", delivery.problems()));
        delivery.problems().forEach(problem -> console.inform("fixdetect: " + problem.text()));
        return delivery.problems().isEmpty() ? ExitStatus.DONE : ExitStatus.UNUSABLE;
    }

    private List<Destination> messages(Map<String, String> variables) {
        List<Destination> all = new ArrayList<>();
        webhooks.forEach(url -> all.add(
                new Webhook(address(url, variables), variables.getOrDefault("FIXDETECT_WEBHOOK_SECRET", ""), "")));
        Map<String, String> routes = new TreeMap<>(Comparator.comparing(IssueFilter::plain));
        for (String given : slack) {
            MatchResult route = ROUTE.matcher(given).results().findFirst().orElseThrow();
            String owner = Objects.requireNonNullElse(route.group(1), Slack.EVERYONE_ELSE)
                    .strip();
            if (routes.put(owner, address(route.group(2), variables)) != null) {
                throw new UsageException("--slack takes one address for each owner, and one without an owner");
            }
        }
        if (!routes.isEmpty()) {
            all.add(new Slack(routes));
        }
        return all;
    }

    /** Other users of the machine can see arguments, but not variables. */
    private static String address(String given, Map<String, String> variables) {
        return VARIABLE.matcher(given).matches() ? TicketOptions.required(variables, given) : given;
    }

    private static String text(Delivery delivery) {
        return delivery.done().isEmpty() && delivery.problems().isEmpty()
                ? "There is nothing to send.\n"
                : delivery.done().stream()
                        .map(entry -> Printable.line(entry.text()) + "\n")
                        .collect(Collectors.joining());
    }
}
