package io.fixdetect.action;

import io.fixdetect.action.http.Network;
import java.util.function.Consumer;

/** One destination's turn with the jobs of one repository. */
public final class Round {
    private final Actions actions;
    private final String destination;
    private final RepositoryJobs jobs;
    private final Delivery delivery;

    Round(Actions actions, String destination, RepositoryJobs jobs, Delivery delivery) {
        this.actions = actions;
        this.destination = destination;
        this.jobs = jobs;
        this.delivery = delivery;
    }

    public RepositoryJobs jobs() {
        return jobs;
    }

    public Threshold threshold() {
        return actions.threshold();
    }

    public boolean isDry() {
        return actions.dryRun();
    }

    /** Does the work while no other call, on any machine, works under the same name. */
    public void alone(String name, Consumer<Network> work) {
        if (isDry()) {
            work.accept(actions.network());
            return;
        }
        try (Lease lease = Lease.take(jobs, name, actions.network())) {
            work.accept(actions.network().withHeartbeat(lease::renew));
        }
    }

    /** Takes the verb in both of its forms, as {@code "Sent", "send"}, and the rest of the sentence. */
    public void did(String issue, String past, String verb, String rest) {
        inform(issue, (isDry() ? "Would " + verb : past) + " " + rest);
    }

    public void inform(String issue, String text) {
        delivery.done().add(new Delivery.Entry(destination, issue, text));
    }

    public void failed(String issue, String text) {
        delivery.problems().add(new Delivery.Entry(destination, issue, text));
    }
}
