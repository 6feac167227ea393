package io.fixdetect.action.http;

import java.net.ProxySelector;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * How services are reached.
 *
 * @param client follows no redirect
 * @param timeout for one request, to the end of its answer
 * @param heartbeat runs before each request and during each pause, and may end the work by throwing
 */
public record Network(HttpClient client, Duration timeout, Sleeper sleeper, Runnable heartbeat) {
    public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(15);

    /** Lets time pass. */
    public interface Sleeper {
        void sleep(Duration time) throws InterruptedException;
    }

    public static Network of(Duration timeout, ProxySelector proxy) {
        // Otherwise a plain HTTP request asks for an upgrade, over which some servers lose its body.
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NEVER)
                .proxy(proxy)
                .build();
        return new Network(client, timeout, time -> Thread.sleep(time.toMillis()), () -> {});
    }

    public Network withHeartbeat(Runnable other) {
        return new Network(client, timeout, sleeper, other);
    }

    public void pause(Duration time) {
        try {
            for (Duration left = time; left.compareTo(Duration.ZERO) > 0; left = left.minus(timeout)) {
                heartbeat.run();
                sleeper.sleep(left.compareTo(timeout) < 0 ? left : timeout);
            }
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    static DeliveryException interrupted() {
        Thread.currentThread().interrupt();
        return new DeliveryException(DeliveryException.Kind.UNSURE, "The delivery was interrupted.");
    }

    /**
     * Makes a write that must not be repeated. After a doubtful one it looks for the result, and looks again after the
     * timeout, since the service may still have been at work.
     *
     * @param inDoubt whether an earlier call may have made it
     */
    public <T> T once(boolean inDoubt, Supplier<Optional<T>> find, Supplier<T> write) {
        for (int attempt = 1; ; attempt++) {
            Optional<T> found = inDoubt || attempt > 1 ? lookTwice(find) : Optional.empty();
            try {
                return found.orElseGet(write);
            } catch (DeliveryException failure) {
                if (failure.kind() != DeliveryException.Kind.UNSURE
                        || attempt == Service.MOST_ATTEMPTS
                        || failure.retryAfter().compareTo(timeout) > 0) {
                    throw failure;
                }
                pause(failure.retryAfter());
            }
        }
    }

    public <T> Optional<T> lookTwice(Supplier<Optional<T>> find) {
        return find.get().or(() -> {
            pause(timeout);
            return find.get();
        });
    }
}
