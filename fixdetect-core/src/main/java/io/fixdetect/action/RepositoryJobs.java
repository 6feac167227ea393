package io.fixdetect.action;

import static java.util.Objects.requireNonNull;

import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Transition;
import io.fixdetect.service.Decider;
import io.fixdetect.service.Queries;
import io.fixdetect.state.DamagedStateException;
import io.fixdetect.store.JobTable;
import io.fixdetect.store.NoteTable;
import io.fixdetect.store.Store;
import io.fixdetect.store.Tables;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import tools.jackson.databind.json.JsonMapper;

/** The jobs of one repository, as destinations use them. Each method is one short transaction, and a dry run writes nothing. */
public final class RepositoryJobs {
    private final Store store;
    private final List<JobName> all;
    private final List<JobName> chosen;
    private final Clock clock;
    private final boolean dryRun;

    RepositoryJobs(Store store, String repository, List<JobName> wanted, Clock clock, boolean dryRun) {
        this.store = store;
        all = store.jobs().stream()
                .filter(job -> job.repository().equals(repository))
                .toList();
        chosen = all.stream().filter(wanted::contains).toList();
        this.clock = clock;
        this.dryRun = dryRun;
    }

    public Instant now() {
        return clock.instant();
    }

    public String repository() {
        return all.get(0).repository();
    }

    /** Of the jobs that the call is for. Those that have none are left out. */
    Map<JobName, List<Logged<Transition>>> undelivered(String reader) {
        return read(jobs -> {
            Map<JobName, List<Logged<Transition>>> events = new LinkedHashMap<>();
            chosen.forEach(job -> events.put(job, jobs.open(job).outbox().undelivered(reader)));
            events.values().removeIf(List::isEmpty);
            return events;
        });
    }

    void markDelivered(JobName job, String reader, long number) {
        write(jobs -> jobs.open(job).outbox().markDelivered(reader, number));
    }

    /** Issues are joined over all jobs, also where the call is for only some. The ids are those that will be looked up. */
    public PresentIssues issues(Set<String> ids) {
        return read(jobs -> new PresentIssues(jobs, all, chosen, ids, now()));
    }

    public <T> T query(JobName job, Function<Queries, T> questions) {
        return read(jobs -> questions.apply(new Queries(jobs.open(job), now())));
    }

    /** By subject. A job that was copied here has brought its notes along, so all jobs are read. */
    public <T> Map<String, T> notes(String destination, Class<T> type) {
        return read(jobs -> {
            Map<String, T> notes = new TreeMap<>();
            all.forEach(job -> new NoteTable(jobs.open(job))
                    .of(destination)
                    .forEach((subject, json) ->
                            notes.putIfAbsent(subject, JsonMapper.shared().readValue(json, type))));
            return notes;
        });
    }

    /** Stores a note together with what follows from it in the jobs, so that a kill leaves both or neither. */
    public void note(String destination, String subject, Object note, Map<JobName, Consumer<Tables>> changes) {
        write(jobs -> {
            new NoteTable(jobs.open(all.get(0)))
                    .put(destination, subject, JsonMapper.shared().writeValueAsString(note));
            // Locks are taken in the order of the store, as everywhere.
            all.stream()
                    .filter(changes::containsKey)
                    .forEach(job -> requireNonNull(changes.get(job)).accept(jobs.open(job)));
        });
    }

    public void forget(String destination, String subject) {
        write(jobs -> all.forEach(job -> new NoteTable(jobs.open(job)).remove(destination, subject)));
    }

    <T> T inOldestJob(Function<NoteTable, T> work) {
        return store.transaction(all.get(0), Store.Access.WRITE, tables -> work.apply(new NoteTable(tables)));
    }

    private <T> T read(Function<JobTable, T> work) {
        try {
            return store.transaction(Store.Access.READ, work::apply);
        } catch (DamagedStateException derivable) {
            store.transaction(Store.Access.WRITE, jobs -> {
                all.forEach(job -> new Decider(jobs.open(job), now()).recompute());
                return jobs;
            });
            return store.transaction(Store.Access.READ, work::apply);
        }
    }

    private void write(Consumer<JobTable> work) {
        if (!dryRun) {
            store.transaction(Store.Access.WRITE, jobs -> {
                work.accept(jobs);
                return jobs;
            });
        }
    }
}
