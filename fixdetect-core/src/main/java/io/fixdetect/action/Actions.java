package io.fixdetect.action;

import io.fixdetect.action.http.DeliveryException;
import io.fixdetect.action.http.Network;
import io.fixdetect.model.JobName;
import io.fixdetect.store.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;

/**
 * What one call is to deliver.
 *
 * @param destinations are served in this order, so messages can name a ticket if that comes first
 * @param dryRun whether to read only, from the store and from services
 */
public record Actions(List<Destination> destinations, Threshold threshold, Network network, boolean dryRun) {
    /** A destination that fails keeps no other from being served. */
    public Delivery deliver(Store store, List<JobName> jobs, Clock clock) {
        Delivery delivery = new Delivery(dryRun, new ArrayList<>(), new ArrayList<>());
        for (String repository :
                jobs.stream().map(JobName::repository).distinct().toList()) {
            RepositoryJobs own = new RepositoryJobs(store, repository, jobs, clock, dryRun);
            for (Destination destination : destinations) {
                Round round = new Round(this, destination.name(), own, delivery);
                try {
                    destination.deliver(round);
                } catch (DeliveryException failure) {
                    round.failed("", failure.getMessage());
                }
            }
        }
        return delivery;
    }
}
