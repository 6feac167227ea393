package io.fixdetect.action;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Endpoint;
import io.fixdetect.action.http.Network;
import io.fixdetect.store.NoteTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Predicate;
import tools.jackson.databind.json.JsonMapper;

/**
 * Keeps two calls from serving one destination at once, without a transaction that stays open. It is a row that its holder
 * renews before each request. If the holder is killed, it runs out, or is free at once where the process is known to be gone.
 */
final class Lease implements AutoCloseable {
    private static final String DESTINATION = "lease";
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final String MACHINE = machine();

    record Holder(String id, String machine, long process, long until) {
        boolean isGone(Instant now) {
            return now.toEpochMilli() > until
                    || (!machine.isEmpty()
                            && machine.equals(MACHINE)
                            && ProcessHandle.of(process).isEmpty());
        }
    }

    private final String id = UUID.randomUUID().toString();
    private final RepositoryJobs jobs;
    private final String name;
    private final Duration timeout;
    private Instant renewed = Instant.MIN;

    private Lease(RepositoryJobs jobs, String name, Duration timeout) {
        this.jobs = jobs;
        this.name = name;
        this.timeout = timeout;
    }

    static Lease take(RepositoryJobs jobs, String name, Network network) {
        Lease lease = new Lease(jobs, name, network.timeout());
        for (Duration left = PATIENCE.plus(network.timeout().multipliedBy(2));
                !lease.write(
                        holder -> holder.map(other -> other.isGone(jobs.now())).orElse(true));
                left = left.minus(POLL)) {
            if (left.isNegative()) {
                throw new DeliveryException(
                        DeliveryException.Kind.UNAVAILABLE,
                        "Another call is still delivering here, so this one has sent nothing.");
            }
            network.pause(POLL);
        }
        return lease;
    }

    /** Afterwards it lasts well beyond the next request. */
    void renew() {
        if (jobs.now().isAfter(renewed.plus(timeout.dividedBy(4))) && !write(this::isOwn)) {
            throw new DeliveryException(
                    DeliveryException.Kind.UNAVAILABLE, "Another call has taken over, since this one was too slow.");
        }
    }

    private boolean isOwn(Optional<Holder> holder) {
        return holder.filter(found -> found.id.equals(id)).isPresent();
    }

    private boolean write(Predicate<Optional<Holder>> may) {
        return jobs.inOldestJob(notes -> {
            if (!may.test(holderIn(notes))) {
                return false;
            }
            renewed = jobs.now();
            long until = renewed.plus(timeout.multipliedBy(2)).toEpochMilli();
            notes.put(
                    DESTINATION,
                    name,
                    JsonMapper.shared()
                            .writeValueAsString(new Holder(
                                    id, MACHINE, ProcessHandle.current().pid(), until)));
            return true;
        });
    }

    private Optional<Holder> holderIn(NoteTable notes) {
        return Optional.ofNullable(notes.of(DESTINATION).get(name))
                .map(json -> JsonMapper.shared().readValue(json, Holder.class));
    }

    @Override
    public void close() {
        jobs.inOldestJob(notes -> {
            if (isOwn(holderIn(notes))) {
                notes.remove(DESTINATION, name);
            }
            return notes;
        });
    }

    /** Names the set of processes that this one can see. A host's name would not do, since containers share it. */
    private static String machine() {
        try {
            return Endpoint.digest(
                    Files.readString(Path.of("/proc/sys/kernel/random/boot_id")),
                    Files.readSymbolicLink(Path.of("/proc/self/ns/pid")).toString());
        } catch (IOException | UnsupportedOperationException notLinux) {
            return "";
        }
    }
}
