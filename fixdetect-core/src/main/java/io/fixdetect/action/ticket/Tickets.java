package io.fixdetect.action.ticket;

import io.fixdetect.action.Destination;
import io.fixdetect.action.RepositoryJobs;
import io.fixdetect.action.Round;
import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Network;
import io.fixdetect.view.text.Words;
import java.time.Instant;
import java.util.Map;
import java.util.function.Function;

/**
 * Gives each costly issue one ticket, and keeps that in step with the evidence.
 *
 * @param place names where tickets are opened; the store's notes are kept under it
 * @param mostNew bounds the tickets that one call opens
 */
public record Tickets(String name, String place, Function<Network, TicketSystem> system, int mostNew)
        implements Destination {
    public static final int USUAL_MOST_NEW = 5;
    private static final String PAUSES = "pause";

    public Tickets {
        if (mostNew < 0) {
            throw new IllegalArgumentException("the number of new tickets must not be negative");
        }
    }

    @Override
    public void deliver(Round round) {
        RepositoryJobs jobs = round.jobs();
        String destination = name + " " + place;
        round.alone(destination, network -> {
            // GitHub bans those who go on while they are limited, so a long pause holds for later calls too.
            Instant resume = Instant.ofEpochMilli(jobs.notes(PAUSES, Long.class).getOrDefault(destination, 0L));
            if (resume.isAfter(jobs.now())) {
                round.failed("", "The tickets wait until " + Words.minute(resume) + ", as the service has asked.");
                return;
            }
            try {
                new TicketSync(round, destination, system.apply(network), network).run(mostNew);
            } catch (DeliveryException failure) {
                if (!failure.retryAfter().isZero()) {
                    jobs.note(
                            PAUSES,
                            destination,
                            jobs.now().plus(failure.retryAfter()).toEpochMilli(),
                            Map.of());
                }
                round.failed("", failure.getMessage() + " The next call will bring the tickets up to date.");
            }
        });
    }
}
