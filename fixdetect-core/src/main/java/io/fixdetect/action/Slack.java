package io.fixdetect.action;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Endpoint;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.http.Reply;
import io.fixdetect.action.http.Service;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import io.fixdetect.view.summary.IssueFilter;
import io.fixdetect.view.text.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells each owner's channel of the issues that someone should act on, in one message a call. */
public final class Slack implements Destination {
    /** The owner of all that no other route takes. */
    public static final String EVERYONE_ELSE = "";

    /** That a channel has heard of an issue since it last began to fail, and whether also of a refuted claim. */
    record Told(boolean refuted) {}

    private static final Comparator<String> SAME_OWNER = Comparator.comparing(IssueFilter::plain);

    private final Map<String, Endpoint> routes = new TreeMap<>(SAME_OWNER);

    /** Takes the address of an incoming webhook for each owner. */
    public Slack(Map<String, String> urls) {
        urls.forEach((owner, url) -> routes.put(owner, new Endpoint("Slack", url)));
    }

    @Override
    public String name() {
        return "slack";
    }

    @Override
    public void deliver(Round round) {
        Map<String, List<String>> channels = routes.keySet().stream()
                .collect(groupingBy(
                        owner -> requireNonNull(routes.get(owner)).fingerprint(),
                        LinkedHashMap::new,
                        Collectors.toList()));
        List<String> readers = channels.keySet().stream()
                .map(channel -> name() + " " + channel)
                .toList();
        // One lease serves all channels, so that the issues are read once.
        round.alone(name(), network -> {
            Map<String, Map<JobName, List<Logged<Transition>>>> events = new HashMap<>();
            Set<String> ids = new HashSet<>();
            for (String reader : readers) {
                events.put(reader, round.jobs().undelivered(reader));
                changes(requireNonNull(events.get(reader))).forEach(change -> ids.add(change.issue()));
                ids.addAll(round.jobs().notes(reader, Told.class).keySet());
            }
            PresentIssues issues = round.jobs().issues(ids);
            channels.forEach((channel, owners) -> {
                String reader = name() + " " + channel;
                try {
                    tell(owners, reader, requireNonNull(events.get(reader)), issues, network, round);
                } catch (DeliveryException failure) {
                    round.failed(
                            "",
                            failure.getMessage() + " The message to " + label(owners)
                                    + " was not delivered, and will be sent by the next call.");
                }
            });
        });
    }

    /**
     * Sends one line to a channel, since nothing else shows that its address works.
     *
     * @throws DeliveryException with what is wrong
     */
    public static String test(String url, Network network) {
        Service slack = connect(new Endpoint("Slack", url), network).impatient();
        Reply reply = slack.write("POST", "", Map.of("text", "This is a test: fixdetect can write to this channel."));
        slack.expect(reply.text().strip().equals("ok"));
        return "Slack has taken a test message.";
    }

    /** Slack's errors are single words, such as channel_is_archived. */
    private static Service connect(Endpoint channel, Network network) {
        return new Service(channel, network, reply -> reply.text().matches("[a-z_]{1,40}") ? reply.text() : "");
    }

    private static List<Transition> changes(Map<JobName, List<Logged<Transition>>> events) {
        return events.values().stream().flatMap(List::stream).map(Logged::value).toList();
    }

    private void tell(
            List<String> owners,
            String reader,
            Map<JobName, List<Logged<Transition>>> events,
            PresentIssues issues,
            Network network,
            Round round) {
        Map<String, Told> told = stillTold(reader, issues, round.jobs());
        Stream<Alert> ofEvents = changes(events).stream()
                .flatMap(change -> issues
                        .find(change.issue())
                        .flatMap(issue -> Alert.reasonOf(change, issue).map(reason -> new Alert(reason, issue)))
                        .stream());
        Stream<Alert> ofStates = issues.all().stream()
                .filter(issues::isNews)
                .filter(issue -> Optional.ofNullable(told.get(issue.id()))
                        .map(known -> Alert.isRefuted(issue) && !known.refuted)
                        .orElse(true))
                .flatMap(issue ->
                        Alert.reasonOf(issue, round.threshold()).map(reason -> new Alert(reason, issue)).stream());
        Map<String, Alert> alerts = new LinkedHashMap<>();
        Stream.concat(ofEvents, ofStates)
                .filter(alert -> alert.issue().triage().mutedUntil().isEmpty() && isFor(owners, alert.issue()))
                .sorted(Comparator.comparing(Alert::reason).thenComparing(Alert::issue, Threshold.costliestFirst()))
                .forEach(alert -> alerts.putIfAbsent(alert.issue().id(), alert));
        if (!alerts.isEmpty()) {
            if (!round.isDry()) {
                connect(requireNonNull(routes.get(owners.get(0))), network)
                        .write(
                                "POST",
                                "",
                                SlackMessage.of(
                                        List.copyOf(alerts.values()),
                                        round.jobs().repository()));
            }
            round.did(
                    "",
                    "Told",
                    "tell",
                    label(owners) + " on Slack of " + (alerts.size() == 1 ? "issue " : "issues ")
                            + Words.some(List.copyOf(alerts.keySet()), 5) + ".");
        }
        alerts.forEach(
                (id, alert) -> round.jobs().note(reader, id, new Told(Alert.isRefuted(alert.issue())), Map.of()));
        events.forEach((job, own) ->
                round.jobs().markDelivered(job, reader, own.get(own.size() - 1).number()));
    }

    /** By present ids. An issue that has stopped, and a claim that stands again, may be told of anew. */
    private static Map<String, Told> stillTold(String reader, PresentIssues issues, RepositoryJobs jobs) {
        Map<String, Told> told = new HashMap<>();
        jobs.notes(reader, Told.class).forEach((id, known) -> {
            Optional<Issue> issue =
                    issues.find(id).filter(found -> !found.state().hasStopped());
            if (issue.isEmpty()) {
                jobs.forget(reader, id);
                return;
            }
            Told now = new Told(known.refuted && Alert.isRefuted(issue.get()));
            if (!now.equals(known)) {
                jobs.note(reader, id, now, Map.of());
            }
            told.merge(issue.get().id(), now, (one, other) -> one.refuted ? one : other);
        });
        return told;
    }

    private boolean isFor(List<String> owners, Issue issue) {
        List<String> routed =
                issue.owners().stream().filter(routes::containsKey).toList();
        return routed.isEmpty()
                ? owners.contains(EVERYONE_ELSE)
                : routed.stream()
                        .anyMatch(owner -> owners.stream().anyMatch(own -> SAME_OWNER.compare(own, owner) == 0));
    }

    private static String label(List<String> owners) {
        return owners.contains(EVERYONE_ELSE)
                ? "the default channel"
                : "the channel of " + String.join(" and ", owners);
    }
}
