package io.fixdetect;

import io.fixdetect.action.Actions;
import io.fixdetect.action.Delivery;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import io.fixdetect.service.Decider;
import io.fixdetect.service.jobs.JobDecisions;
import io.fixdetect.service.jobs.JobQueries;
import io.fixdetect.state.DamagedStateException;
import io.fixdetect.store.JobCopy;
import io.fixdetect.store.JobTable;
import io.fixdetect.store.Store;
import io.fixdetect.store.Tables;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Some jobs of a store, seen as one. A failure that several jobs of one repository have is one issue, with each job as a
 * variant, and it is fixed once it is fixed in all of them. A single job is seen just as its own detector sees it.
 */
public final class StoredJobs {
    private final Store store;
    private final List<JobName> names;
    private final Clock clock;

    StoredJobs(Store store, List<JobName> names, Clock clock) {
        this.store = store;
        this.names = names;
        this.clock = clock;
    }

    /** Oldest first. */
    public List<JobName> names() {
        return names;
    }

    public StoredJobs only(Predicate<JobName> wanted) {
        return new StoredJobs(store, names.stream().filter(wanted).toList(), clock);
    }

    /** What messages call the store, which never holds a password. */
    public String storeName() {
        return store.name();
    }

    /**
     * The same jobs, with a lock held during each transaction and not between them.
     *
     * @hidden
     */
    @Internal
    public StoredJobs guardedBy(Lock lock) {
        return new StoredJobs(Stores.guarded(store, lock), names, clock);
    }

    public StoredDetector job(JobName name) {
        return new StoredDetector(store, name, clock);
    }

    private StoredDetector single() {
        if (names.isEmpty()) {
            // A store that is missing or empty has its own words for that.
            job(JobName.UNNAMED).settings();
            throw new StoreException(store.name(), "has none of these jobs", null, false);
        }
        return job(names.get(0));
    }

    /** Under the given change of each job's settings, which stay as they are. The result names those of the first job. */
    public Analysis analysis(UnaryOperator<Settings> change) {
        return names.size() <= 1 ? single().analysis(change) : query(jobs -> jobs.analysis(change));
    }

    /**
     * Finds an issue by its id in any of the jobs.
     *
     * @throws IllegalArgumentException if the id is that of different issues
     */
    public Optional<Issue> issue(String id) {
        return names.size() <= 1 ? single().issue(id) : query(jobs -> jobs.issue(id));
    }

    /**
     * Stores a decision in each job that it fits, in one transaction. It has a number of its own in each.
     *
     * @throws IllegalArgumentException if it fits none
     */
    public Map<JobName, Logged<Decision>> decide(Decision decision) {
        if (names.size() <= 1) {
            Logged<Decision> stored = single().decide(decision);
            return Map.of(names.get(0), stored);
        }
        Map<JobName, Decision> each = query(jobs -> JobDecisions.of(decision, names, jobs));
        return store.transaction(Store.Access.WRITE, jobs -> {
            Map<JobName, Logged<Decision>> stored = new LinkedHashMap<>();
            List<IllegalArgumentException> refusals = new ArrayList<>();
            each.forEach((job, own) -> {
                try {
                    stored.put(job, new Decider(jobs.open(job), clock.instant()).decide(own));
                } catch (IllegalArgumentException doesNotFit) {
                    refusals.add(doesNotFit);
                }
            });
            if (stored.isEmpty()) {
                throw refusals.get(0);
            }
            return stored;
        });
    }

    /**
     * Copies these jobs to the store of another detector, with all that they hold and under the same ids and numbers: all
     * of them, or none.
     *
     * @param renamed gives the name that each job has there
     * @return how many builds they have
     * @throws IllegalArgumentException if one of them has builds there already
     */
    public int copyTo(StoredDetector target, UnaryOperator<JobName> renamed) {
        single();
        Store other = target.store();
        if (other.name().equals(store.name())) {
            throw new IllegalArgumentException(store.name() + ": a store cannot be copied into itself");
        }
        return store.transaction(
                Store.Access.READ,
                from -> other.transaction(Store.Access.CREATE, to -> {
                    int builds = 0;
                    for (JobName job : names) {
                        JobName name = renamed.apply(job);
                        to.add(name);
                        Tables copy = to.open(name);
                        if (copy.builds().first().isPresent()) {
                            throw new IllegalArgumentException(other.name() + ": already has builds of the job " + name
                                    + ", so nothing was copied; give the job another name with --job");
                        }
                        JobCopy.copy(from.open(job), copy);
                        new Decider(copy, clock.instant()).deriveIfNeeded();
                        builds += copy.builds().all().size();
                    }
                    return builds;
                }));
    }

    /**
     * Tells webhooks, Slack and ticket systems what they have not had yet. What fails is in the result, and waits for the next call.
     *
     * @hidden
     */
    @Internal
    public Delivery deliver(Actions actions) {
        if (!actions.dryRun()) {
            names.forEach(name -> job(name).announceEndedMutes());
        }
        Delivery delivery = actions.deliver(store, names, clock);
        if (actions.dryRun()) {
            query(jobs -> names.stream()
                            .flatMap(name -> jobs.of(name).endedMutes().stream())
                            .distinct()
                            .toList())
                    .forEach(id -> delivery.done()
                            .add(new Delivery.Entry(
                                    "store",
                                    id,
                                    "Would announce that the mute of issue " + id + " has ended, and pass that on.")));
        }
        return delivery;
    }

    /**
     * Answers questions from one state of the store.
     *
     * @hidden
     */
    @Internal
    public <T> T query(Function<JobQueries, T> questions) {
        Store.Work<JobTable, T, RuntimeException> work =
                jobs -> questions.apply(new JobQueries(jobs, names, clock.instant()));
        try {
            return store.transaction(Store.Access.READ, work);
        } catch (DamagedStateException derivable) {
            // Each detector mends its own job.
            names.forEach(name -> job(name).analysis());
            return store.transaction(Store.Access.READ, work);
        }
    }
}
