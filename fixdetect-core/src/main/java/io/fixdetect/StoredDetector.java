package io.fixdetect;

import io.fixdetect.decision.StoredDecision;
import io.fixdetect.gate.Preview;
import io.fixdetect.gate.rerun.Judge;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Issue;
import io.fixdetect.model.JobName;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Report;
import io.fixdetect.model.Retention;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.service.BuildEnd;
import io.fixdetect.service.BuildNumbering;
import io.fixdetect.service.Decider;
import io.fixdetect.service.Export;
import io.fixdetect.service.Import;
import io.fixdetect.service.Queries;
import io.fixdetect.service.Recorder;
import io.fixdetect.state.DamagedStateException;
import io.fixdetect.store.BuildTable;
import io.fixdetect.store.JobTable;
import io.fixdetect.store.Store;
import io.fixdetect.store.Tables;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A detector whose history is one job of a store, which is an SQLite file or a PostgreSQL database. Each call is one
 * transaction on a connection of its own, so there is nothing to close, and any number of threads and processes may share
 * the store. Every method throws {@link StoreException} if the store cannot be used; those that only read also do if it
 * or the job does not exist.
 */
public final class StoredDetector implements FixDetector {

    private final Store store;
    private final JobName job;
    private final Clock clock;

    StoredDetector(Store store, JobName job, Clock clock) {
        this.store = store;
        this.job = job;
        this.clock = clock;
    }

    Store store() {
        return store;
    }

    /** A detector for another job of the same store. Without this, it is the unnamed job, or the store's only one. */
    public StoredDetector job(JobName name) {
        return new StoredDetector(store, name, clock);
    }

    /** This job by itself, as for {@linkplain StoredJobs#copyTo copying it}. */
    public StoredJobs alone() {
        return new StoredJobs(store, JobTable.matching(job, store.jobs()), clock);
    }

    /** All jobs that the store has now, seen as one. */
    public StoredJobs jobs() {
        return new StoredJobs(store, store.jobs(), clock);
    }

    /**
     * Adds a build, in any order. Its reports are added to what was recorded under its id: those that would replace a
     * pass or a failure become a further shard, and a test that is in two shards counts once, with its worse result.
     * Whatever it does not know of commit, branch or changed files stays as recorded.
     *
     * <p>A build with several variants or shards is taken to be whole. One with a single one ends once it has as many
     * as the job's builds usually do. Until then its failures open and reopen issues, and nothing else is announced.
     *
     * @return the review of the given reports, with the changes of state that had not been announced before
     * @throws IllegalArgumentException if the id belongs to a build of another branch, or of another commit of the main one
     */
    @Override
    public BuildReview record(Build build) {
        return record(Recorder.Request.of(build, BuildEnd.AS_USUAL)).review();
    }

    /** Adds some of the shards of a build that has so many in all. Its issues change when the last has come. */
    public BuildReview record(Build build, int shards) {
        return record(Recorder.Request.of(build, BuildEnd.after(shards))).review();
    }

    /**
     * Records all that a front end has of a build.
     *
     * @hidden
     */
    @Internal
    public Recorder.Outcome record(Recorder.Request request) {
        return run(Store.Access.CREATE, tables -> new Recorder(tables, clock.instant()).record(request));
    }

    /**
     * Judges a call as {@link #record} would, but only reads.
     *
     * @hidden
     */
    @Internal
    public BuildReview review(Recorder.Request request, Settings ofNewJob) {
        return exists()
                ? query(history -> history.review(request))
                : FixDetector.inMemory(ofNewJob).record(request.build());
    }

    /**
     * A review with the failures muted whose issues are muted in other jobs of this repository.
     *
     * @hidden
     */
    @Internal
    public BuildReview withMutesOfOtherJobs(BuildReview review, Build build) {
        if (review.findings().stream().noneMatch(Finding::isUnexcused)) {
            return review;
        }
        StoredJobs all = jobs();
        JobName own = JobTable.matching(job, all.names()).stream().findFirst().orElse(job);
        StoredJobs others = all.only(other -> other.repository().equals(own.repository()) && !other.equals(own));
        return others.names().isEmpty() ? review : others.query(queries -> queries.withMutes(review, build));
    }

    /**
     * Ends a build with the shards that it has.
     *
     * @return the changes of state that this has brought
     * @throws IllegalArgumentException if there is no such build
     */
    public List<Transition> finish(String buildId) {
        return run(Store.Access.WRITE, tables -> new Recorder(tables, clock.instant()).finish(buildId));
    }

    /** Adds an old build, in place of all that was recorded under its id. It announces nothing. */
    public BuildReview backfill(Build build) {
        return run(Store.Access.CREATE, tables -> new Recorder(tables, clock.instant()).backfill(build));
    }

    /** What {@link #record} would conclude of a build that ends now, with nothing stored or announced. */
    public BuildReview preview(Build build) {
        return run(Store.Access.CREATE, tables -> {
            Recorder recorder = new Recorder(tables, clock.instant());
            return tables.rollingBack(() -> recorder.preview(build));
        });
    }

    /**
     * Judges builds by this history without adding them.
     *
     * @hidden
     */
    @Internal
    @Override
    public Judge judge() {
        if (!exists()) {
            return FixDetector.inMemory().judge();
        }
        return new Judge() {
            @Override
            public Preview preview(Build build) {
                return query(history -> history.preview(build));
            }

            @Override
            public Report named(Report report) {
                return query(history -> history.withLatestNames(report));
            }
        };
    }

    @Override
    public void useOwners(CodeOwners owners) {
        useOwners(owners, "");
    }

    /**
     * Stores the owners as of a build of the main branch, unless a later one has brought others.
     *
     * @hidden
     */
    @Internal
    public void useOwners(CodeOwners owners, String build) {
        run(Store.Access.CREATE, tables -> {
            tables.owners().put(owners, build);
            return owners;
        });
    }

    public Set<String> buildIds() {
        return read(tables ->
                tables.builds().all().stream().map(BuildTable.Entry::id).collect(Collectors.toUnmodifiableSet()));
    }

    /**
     * The order for a build that has none of its own: the recorded one, or the number in its id if the job's ids are
     * numbered, or else that of the latest build, after which it then comes.
     */
    public long orderFor(String buildId, Optional<String> commit) {
        return exists()
                ? read(tables -> new BuildNumbering(tables.builds()).of(buildId, commit))
                : BuildNumbering.ofFirst(buildId, commit);
    }

    /**
     * Adds all builds of a history or, if it cannot be read, none. Announces nothing.
     *
     * @return how many it held
     * @throws IllegalArgumentException if one of them is already recorded with other results
     */
    public int importFrom(BuildSource history) throws InputException {
        return importFrom(history, false).builds();
    }

    /** As {@link #importFrom}, but overwrites the builds that are recorded with other results. */
    public int replaceFrom(BuildSource history) throws InputException {
        return importFrom(history, true).builds();
    }

    /**
     * Imports a history, and tells what that did.
     *
     * @hidden
     */
    @Internal
    public Import.Summary importFrom(BuildSource history, boolean replaces) throws InputException {
        return run(Store.Access.CREATE, tables -> new Import(tables, replaces, clock.instant()).from(history));
    }

    /**
     * Hands over the builds that are kept whole, oldest first, with rounded durations.
     *
     * @return how many older ones retention has thinned out, which are not handed over
     */
    public int export(Consumer<Build> builds) {
        return read(tables -> Export.keptWhole(tables, builds));
    }

    /**
     * Hands over all that an import needs to make the same store again.
     *
     * @hidden
     */
    @Internal
    public void exportWhole(Consumer<DetailedBuild> builds) {
        read(tables -> Export.whole(tables, builds));
    }

    /**
     * Answers any number of questions from one state of the store.
     *
     * @hidden
     */
    @Internal
    public <T> T query(Function<Queries, T> questions) {
        return read(tables -> questions.apply(new Queries(tables, clock.instant())));
    }

    /**
     * Whether anything has been written yet.
     *
     * @hidden
     */
    @Internal
    public boolean exists() {
        return !JobTable.matching(job, store.jobs()).isEmpty();
    }

    /**
     * A number that changes whenever the job is written to.
     *
     * @hidden
     */
    @Internal
    public long version() {
        return store.transaction(Store.Access.READ, jobs -> jobs.writesTo(jobs.open(job)));
    }

    @Override
    public Analysis analysis() {
        return analysis(UnaryOperator.identity());
    }

    /** The analysis under other settings than the stored ones, which stay as they are. */
    public Analysis analysis(UnaryOperator<Settings> change) {
        return query(history -> history.analysis(change));
    }

    @Override
    public Optional<Issue> issue(String id) {
        return query(history -> history.issue(id));
    }

    @Override
    public Set<TestId> awaitedTests() {
        return query(Queries::awaitedTests);
    }

    /**
     * Hands over the builds that are kept whole, oldest first, each with what was concluded at the time.
     *
     * @param after the id of the last build to leave out; if that is not recorded, none is handed over
     */
    public void replay(Optional<String> after, Consumer<ReviewedBuild> builds) {
        query(history -> history.replay(after, builds));
    }

    /** The id of the issue that a failure would belong to, if it has been seen before. */
    public Optional<String> issueOf(TestId test, Failure failure) {
        return query(history -> history.issueOf(test, failure));
    }

    /** The changes of state that builds, decisions and new settings have brought, oldest first. Nothing rewrites them. */
    public List<Logged<Transition>> announcements() {
        return read(tables -> tables.outbox().all());
    }

    /**
     * The announcements that a reader has not had yet, oldest first. It gets them again until it has said so with
     * {@link #markDelivered}, so it misses none even if it is killed, and can know a repeat by its number.
     *
     * @param reader any name; each has its own place in the log
     */
    public List<Logged<Transition>> undelivered(String reader) {
        return read(tables -> tables.outbox().undelivered(reader));
    }

    /** Notes that a reader has had the announcements up to and with the one of the given number. */
    public void markDelivered(String reader, long number) {
        run(Store.Access.WRITE, tables -> {
            tables.outbox().markDelivered(reader, number);
            return number;
        });
    }

    /**
     * Stores a decision, applies it to the whole history of the issues that it names, and announces what that changes.
     * A pollution or verification that is known already is not stored again.
     *
     * @throws IllegalArgumentException if it names an issue, test or build that does not fit
     */
    public Logged<Decision> decide(Decision decision) {
        return run(Store.Access.WRITE, tables -> new Decider(tables, clock.instant()).decide(decision));
    }

    /**
     * Announces the {@linkplain Transition#muteEnded mutes that have run out}, each once. Recording a build and deciding do
     * so too, so this is for the time between them.
     *
     * @return what it has announced
     */
    public List<Transition> announceEndedMutes() {
        return run(Store.Access.WRITE, tables -> new Decider(tables, clock.instant()).announceEndedMutes());
    }

    /** The decisions in force, oldest first. */
    public List<Logged<Decision>> decisions() {
        return read(tables -> tables.decisions().inForce().stream()
                .map(StoredDecision::logged)
                .toList());
    }

    /**
     * Takes back the decision with the given number.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Decision undo(long number) {
        return run(Store.Access.WRITE, tables -> new Decider(tables, clock.instant()).undo(number));
    }

    public Settings settings() {
        return query(Queries::settings);
    }

    public Retention retention() {
        return read(tables -> tables.settings().retention());
    }

    /** Changes the stored settings and retention. New settings recompute all issues; retention applies at once. */
    public Settings configure(UnaryOperator<Settings> settings, UnaryOperator<Retention> retention) {
        return run(Store.Access.CREATE, tables -> new Decider(tables, clock.instant()).configure(settings, retention));
    }

    /** Derives all issues from the recorded builds again. A release with new rules does so by itself. */
    public Analysis recompute() {
        return run(Store.Access.WRITE, tables -> {
            new Decider(tables, clock.instant()).recompute();
            return new Queries(tables, clock.instant()).analysis(UnaryOperator.identity());
        });
    }

    private <T> T read(Store.Work<Tables, T, RuntimeException> work) {
        return run(Store.Access.READ, work);
    }

    private <T, X extends Exception> T run(Store.Access access, Store.Work<Tables, T, X> work) throws X {
        try {
            return store.transaction(job, access, work);
        } catch (DamagedStateException derivable) {
            store.transaction(job, Store.Access.WRITE, tables -> {
                new Decider(tables, clock.instant()).recompute();
                return tables;
            });
            return store.transaction(job, access, work);
        }
    }
}
