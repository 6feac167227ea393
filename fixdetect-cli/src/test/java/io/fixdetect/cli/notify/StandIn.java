package io.fixdetect.cli.notify;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A web service on loopback that fails as it is told to, and notes each breach of its rules. */
public abstract class StandIn implements AutoCloseable {
    public static final String TOKEN = "s3cret-t0ken";

    public enum Fault {
        NONE,
        RATE_LIMIT,
        ERROR_BEFORE,
        /** These three carry the request out. */
        ERROR_AFTER,
        CUT_AFTER,
        SILENCE_AFTER
    }

    public record Request(
            String method, String path, Map<String, String> query, Map<String, String> headers, String body) {
        public JsonNode json() {
            return JsonMapper.shared().readTree(body);
        }

        public boolean writes() {
            return !method.equals("GET");
        }

        int number(String name, int usual) {
            return query.containsKey(name) ? Integer.parseInt(query.get(name)) : usual;
        }
    }

    public record Answer(int status, Object body, Map<String, String> headers) {
        public Answer(int status, Object body) {
            this(status, body, Map.of());
        }
    }

    public final List<Request> requests = new CopyOnWriteArrayList<>();
    public final List<String> breaches = new CopyOnWriteArrayList<>();
    public volatile Function<Request, Fault> faults = request -> Fault.NONE;
    /** Answers in place of the service, unless it gives null. */
    public volatile Function<Request, Answer> override = request -> null;
    /** Runs between carrying a request out and answering it. */
    public volatile Consumer<Request> afterwards = request -> {};

    volatile int retryAfter = 1;

    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private Duration skipped = Duration.ZERO;
    private Instant limitedUntil = Instant.MIN;

    static {
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    StandIn() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    synchronized Instant now() {
        return Instant.now().plus(skipped);
    }

    /** Lets time pass here without anyone waiting for it. */
    synchronized void skip(Duration time) {
        skipped = skipped.plus(time);
    }

    public List<Request> writes() {
        return requests.stream().filter(Request::writes).toList();
    }

    abstract Answer answer(Request request);

    Answer rateLimit() {
        return new Answer(429, "", Map.of("Retry-After", Integer.toString(retryAfter)));
    }

    Answer breach(int status, String rule) {
        breaches.add(rule);
        return new Answer(status, Map.of("message", rule));
    }

    private void serve(HttpExchange exchange) throws IOException {
        Request request = read(exchange);
        Fault fault;
        Answer answer;
        synchronized (this) {
            requests.add(request);
            if (now().plusMillis(5).isBefore(limitedUntil)) {
                breaches.add("a request came before the end of a rate limit");
            }
            fault = faults.apply(request);
            answer = switch (fault) {
                case RATE_LIMIT -> {
                    limitedUntil = now().plusSeconds(retryAfter);
                    yield rateLimit();
                }
                case ERROR_BEFORE -> new Answer(500, "");
                default -> Optional.ofNullable(override.apply(request)).orElseGet(() -> answer(request));
            };
            answer = fault == Fault.ERROR_AFTER
                    ? new Answer(502, "")
                    : new Answer(
                            answer.status,
                            answer.body instanceof String text
                                    ? text
                                    : JsonMapper.shared().writeValueAsString(answer.body),
                            answer.headers);
        }
        afterwards.accept(request);
        if (fault == Fault.CUT_AFTER) {
            exchange.close();
        } else if (fault != Fault.SILENCE_AFTER) {
            byte[] body = answer.body.toString().getBytes(UTF_8);
            answer.headers.forEach(exchange.getResponseHeaders()::set);
            exchange.sendResponseHeaders(answer.status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        }
    }

    private static Request read(HttpExchange exchange) throws IOException {
        Map<String, String> query = new LinkedHashMap<>();
        Stream.ofNullable(exchange.getRequestURI().getRawQuery())
                .flatMap(Pattern.compile("&")::splitAsStream)
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> query.put(pair[0], URLDecoder.decode(pair[1], UTF_8)));
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        exchange.getRequestHeaders().forEach((name, values) -> headers.put(name, values.get(0)));
        return new Request(
                exchange.getRequestMethod(),
                exchange.getRequestURI().getPath(),
                query,
                headers,
                new String(exchange.getRequestBody().readAllBytes(), UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
