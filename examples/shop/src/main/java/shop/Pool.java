package shop;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeoutException;

/** Connections to the payment service, which open in the background. */
final class Pool {
    private static final int LONGEST_HANDSHAKE_MILLIS = 200;

    private final UUID id = UUID.randomUUID();
    private final BlockingQueue<String> idle = new LinkedBlockingQueue<>();

    void open(String connection) {
        // Stands in for the latency of a network.
        long handshakeMillis = ThreadLocalRandom.current().nextLong(LONGEST_HANDSHAKE_MILLIS);
        CompletableFuture.delayedExecutor(handshakeMillis, MILLISECONDS).execute(() -> idle.add(connection));
    }

    String acquire() throws InterruptedException, TimeoutException {
        long start = System.nanoTime();
        String connection = idle.poll(130, MILLISECONDS);
        if (connection == null) {
            long waitedMillis = (System.nanoTime() - start) / 1_000_000;
            throw new TimeoutException("pool " + id + " has no connection after " + waitedMillis + " ms");
        }
        return connection;
    }
}
