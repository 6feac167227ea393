package io.fixdetect.action;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Endpoint;
import io.fixdetect.action.http.Network;
import io.fixdetect.action.http.Service;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import io.fixdetect.service.Queries;
import io.fixdetect.view.json.Json;
import io.fixdetect.view.json.ReviewJson;
import io.fixdetect.view.text.LogText;
import io.fixdetect.view.text.Sentences;
import io.fixdetect.view.text.Words;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import tools.jackson.databind.node.ObjectNode;

/** Posts each event of the outbox as JSON, in order and at least once. */
public final class Webhook implements Destination {
    private static final String HMAC = "HmacSHA256";
    /** So that a receiver which is down does not have a long backlog read for nothing. */
    private static final int EVENTS_AT_ONCE = 50;

    private final Endpoint endpoint;
    private final String secret;
    private final String unnamedJob;

    /**
     * With an empty secret, nothing is signed.
     *
     * @param unnamedJob what events call a job that has no name in its store
     */
    public Webhook(String url, String secret, String unnamedJob) {
        this.unnamedJob = unnamedJob;
        endpoint = new Endpoint("The webhook", url);
        this.secret = secret;
    }

    @Override
    public String name() {
        return "webhook";
    }

    @Override
    public void deliver(Round round) {
        String reader = name() + " " + endpoint.fingerprint();
        if (round.jobs().undelivered(reader).isEmpty()) {
            return;
        }
        try {
            round.alone(reader, network -> {
                Service receiver = connect(network);
                round.jobs().undelivered(reader).forEach((job, events) -> {
                    for (int from = 0; from < events.size(); from += EVENTS_AT_ONCE) {
                        send(
                                job,
                                events.subList(from, Math.min(from + EVENTS_AT_ONCE, events.size())),
                                receiver,
                                reader,
                                round);
                    }
                });
            });
        } catch (DeliveryException failure) {
            int left = round.jobs().undelivered(reader).values().stream()
                    .mapToInt(List::size)
                    .sum();
            round.failed(
                    "",
                    failure.getMessage() + " " + Words.count(left, "event") + (left == 1 ? " was" : " were")
                            + " not delivered, and will be sent by the next call.");
        }
    }

    /**
     * Posts an event that is about no issue.
     *
     * @throws DeliveryException with what is wrong
     */
    public String test(Network network) {
        post(
                connect(network).impatient(),
                Json.document().put("id", UUID.randomUUID().toString()).put("test", true));
        return "The webhook has taken " + (secret.isEmpty() ? "an unsigned" : "a signed") + " test event.";
    }

    /** A receiver's errors may quote its address. */
    private Service connect(Network network) {
        return new Service(endpoint, network, reply -> "");
    }

    private void post(Service receiver, ObjectNode event) {
        byte[] body = Service.bytes(event);
        Map<String, String> headers =
                secret.isEmpty() ? Map.of() : Map.of("X-Fixdetect-Signature-256", "sha256=" + signature(body));
        receiver.send("POST", "", () -> body, headers, true);
    }

    private void send(JobName job, List<Logged<Transition>> events, Service receiver, String reader, Round round) {
        List<ObjectNode> bodies = round.jobs()
                .query(
                        job,
                        history -> events.stream()
                                .map(event -> body(job, event, history))
                                .toList());
        for (int i = 0; i < events.size(); i++) {
            Logged<Transition> event = events.get(i);
            if (!round.isDry()) {
                post(receiver, bodies.get(i));
                round.jobs().markDelivered(job, reader, event.number());
            }
            round.did(
                    event.value().issue(),
                    "Sent",
                    "send",
                    "event " + event.number() + (job.name().isEmpty() ? "" : " of job " + job.name())
                            + " to the webhook (issue " + event.value().issue() + ", " + Sentences.change(event.value())
                            + ").");
        }
    }

    private ObjectNode body(JobName job, Logged<Transition> event, Queries history) {
        Transition change = event.value();
        Optional<Issue> issue = history.issue(change.issue());
        // The time tells stores apart, in which the same builds give the same numbers.
        String identity = String.join(
                "\n", job.name(), Long.toString(event.number()), event.time().toString(), change.issue());
        ObjectNode body = Json.document()
                .put("id", UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString());
        body.setAll(ReviewJson.StateChange.of(change).toNode());
        return body.put("job", job.name().isEmpty() ? unnamedJob : job.name())
                .put("repository", job.repository())
                .put("number", event.number())
                .put("time", LogText.time(event))
                .putPOJO("url", history.urlOf(change.build()))
                .putPOJO("owners", issue.map(Issue::owners).orElse(List.of()))
                .putPOJO("ticket", issue.flatMap(found -> found.triage().ticket()));
    }

    private String signature(byte[] body) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(secret.getBytes(UTF_8), HMAC));
            return HexFormat.of().formatHex(mac.doFinal(body));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every Java platform has " + HMAC, e);
        }
    }
}
