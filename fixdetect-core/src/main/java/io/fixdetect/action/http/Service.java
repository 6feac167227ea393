package io.fixdetect.action.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.fixdetect.action.http.DeliveryException.Kind;
import io.fixdetect.view.text.Clip;
import io.fixdetect.view.text.Printable;
import io.fixdetect.view.text.Words;
import java.io.ByteArrayOutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.net.ssl.SSLHandshakeException;
import tools.jackson.databind.json.JsonMapper;

/** Talks JSON to one service, one request at a time. Every failure is a {@link DeliveryException}. */
public final class Service {
    static final int MOST_ATTEMPTS = 4;
    private static final int MOST_REDIRECTS = 3;
    private static final int MOST_BYTES = 32 << 20;
    private static final int LONGEST_REASON = 300;
    /** For all retries together. A longer wait is left to the next call. */
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final Endpoint endpoint;
    private final Network network;
    private final Function<Reply, String> reasons;
    private Duration waited = Duration.ZERO;
    private OptionalLong lastWrite = OptionalLong.empty();

    /** The function picks from an error what may be shown of it. */
    public Service(Endpoint endpoint, Network network, Function<Reply, String> reasons) {
        this.endpoint = endpoint;
        this.network = network;
        this.reasons = reasons;
    }

    /** Tries each request only once, for a person who waits for the answer. */
    public Service impatient() {
        waited = PATIENCE;
        return this;
    }

    /** Takes a path below the service's address, or an address on its server. */
    public Reply get(String path) {
        return send("GET", path, () -> new byte[0], Map.of(), true);
    }

    /** A write that does no harm if it is carried out twice. */
    public Reply write(String method, String path, Object json) {
        return send(method, path, () -> bytes(json), Map.of(), true);
    }

    /** A POST that is sent again only if it is known not to have been carried out. */
    public Reply create(String path, Object json) {
        return send("POST", path, () -> bytes(json), Map.of(), false);
    }

    public static byte[] bytes(Object json) {
        return JsonMapper.shared().writeValueAsString(json).getBytes(UTF_8);
    }

    /** The body is made anew for each attempt, after any pause. */
    public Reply send(
            String method, String path, Supplier<byte[]> body, Map<String, String> headers, boolean repeatable) {
        URI uri = path.matches("(?is)https?://.*") ? onOwnServer(endpoint.at(""), path) : endpoint.at(path);
        for (int attempt = 1; ; attempt++) {
            if (!method.equals("GET") && lastWrite.isPresent()) {
                network.pause(endpoint.betweenWrites().minusNanos(System.nanoTime() - lastWrite.getAsLong()));
            }
            byte[] content = body.get();
            try {
                return checked(follow(method, uri, content, headers));
            } catch (DeliveryException failure) {
                boolean passes = failure.kind() == Kind.UNSURE
                        ? repeatable
                        : !failure.retryAfter().isZero();
                Duration wait = Collections.max(List.of(failure.retryAfter(), Duration.ofMillis(125L << attempt)));
                if (!passes || attempt == MOST_ATTEMPTS || waited.plus(wait).compareTo(PATIENCE) > 0) {
                    throw failure;
                }
                waited = waited.plus(wait);
                network.pause(wait);
            }
        }
    }

    private Reply follow(String method, URI first, byte[] body, Map<String, String> headers) {
        URI uri = first;
        for (int redirects = 0; ; redirects++) {
            Reply reply = exchange(method, uri, body, headers);
            // A write that gets a 302 or 303 has mostly met a login page, which would answer 200 to anything.
            boolean moved = Set.of(301, 307, 308).contains(reply.status())
                    || (method.equals("GET") && Set.of(302, 303).contains(reply.status()));
            if (!moved
                    || redirects == MOST_REDIRECTS
                    || reply.header("Location").isEmpty()) {
                return reply;
            }
            uri = onOwnServer(uri, reply.header("Location"));
        }
    }

    private URI onOwnServer(URI from, String address) {
        try {
            return Optional.of(from.resolve(address))
                    .filter(endpoint::isSameServer)
                    .orElseThrow(this::pointsElsewhere);
        } catch (IllegalArgumentException malformed) {
            throw pointsElsewhere();
        }
    }

    private DeliveryException pointsElsewhere() {
        return new DeliveryException(
                Kind.UNAVAILABLE, endpoint + " points to another server, to which nothing is sent.");
    }

    private Reply exchange(String method, URI uri, byte[] body, Map<String, String> headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(uri)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                .header("User-Agent", "fixdetect")
                .header("Accept", "application/json")
                .header("Content-Type", "application/json");
        endpoint.headers().forEach(request::setHeader);
        headers.forEach(request::setHeader);
        network.heartbeat().run();
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        // A request's own timeout ends with the headers of the answer.
        Future<HttpResponse<Void>> call = network.client()
                .sendAsync(
                        request.build(),
                        HttpResponse.BodyHandlers.ofByteArrayConsumer(
                                part -> part.filter(unused -> answer.size() < MOST_BYTES)
                                        .ifPresent(answer::writeBytes)));
        try {
            HttpResponse<Void> response = call.get(network.timeout().toMillis(), TimeUnit.MILLISECONDS);
            return new Reply(response.statusCode(), response.headers(), answer.toString(UTF_8));
        } catch (TimeoutException e) {
            throw new DeliveryException(
                    Kind.UNSURE, endpoint + " did not answer within " + seconds(network.timeout()) + ".");
        } catch (ExecutionException e) {
            // The exception's own message may hold the address.
            throw e.getCause() instanceof ConnectException
                    ? new DeliveryException(Kind.UNAVAILABLE, endpoint + " could not be reached.")
                    : e.getCause() instanceof SSLHandshakeException
                            ? new DeliveryException(
                                    Kind.UNAVAILABLE, endpoint + " gave no secure connection; check its certificate.")
                            : new DeliveryException(Kind.UNSURE, endpoint + " broke the connection off.");
        } catch (InterruptedException e) {
            throw Network.interrupted();
        } finally {
            call.cancel(true);
            lastWrite = method.equals("GET") ? lastWrite : OptionalLong.of(System.nanoTime());
        }
    }

    private Reply checked(Reply reply) {
        int status = reply.status();
        if (status / 100 == 2) {
            return reply;
        }
        if (reply.isRateLimit()) {
            Duration wait = Collections.max(
                    List.of(reply.retryAfter().orElse(endpoint.afterRateLimit()), Duration.ofSeconds(1)));
            throw new DeliveryException(
                    Kind.UNAVAILABLE,
                    endpoint + " limits the rate, and asks for a pause of " + seconds(wait) + ".",
                    status,
                    wait);
        }
        String reason = Clip.middle(Printable.line(endpoint.withoutSecrets(reasons.apply(reply))), LONGEST_REASON)
                .strip();
        String message = endpoint + " answered with status " + status + (reason.isEmpty() ? "." : " (" + reason + ").");
        Duration wait = status < 500 ? Duration.ZERO : reply.retryAfter().orElse(Duration.ZERO);
        Kind kind = status == 401 ? Kind.UNAVAILABLE : status >= 500 || status == 408 ? Kind.UNSURE : Kind.REFUSED;
        throw new DeliveryException(kind, message, status, wait);
    }

    /** For an answer that is not what the service's description promises, as from a login page or the wrong address. */
    public void expect(boolean condition) {
        if (!condition) {
            throw new DeliveryException(
                    Kind.UNSURE, endpoint + " gave an answer that is not of its API; check its address.");
        }
    }

    private static String seconds(Duration time) {
        return Words.count(time.toSeconds(), "second");
    }
}
