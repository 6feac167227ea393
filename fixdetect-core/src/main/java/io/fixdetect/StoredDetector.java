package io.fixdetect;

import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Internal;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Report;
import io.fixdetect.model.Retention;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.Settings;
import io.fixdetect.model.StoreException;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import io.fixdetect.store.jdbc.Database;
import io.fixdetect.store.jdbc.Import;
import io.fixdetect.store.jdbc.Session;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A detector whose history is an SQLite file. Each call is one transaction on a connection of its own, so there is
 * nothing to close, and any number of threads and processes may share the file. Every method throws {@link
 * StoreException} if the file cannot be used; those that only read also do if it does not exist.
 */
public final class StoredDetector implements FixDetector {
    private final Database database;

    StoredDetector(Path file, Clock clock) {
        try {
            Class.forName("org.sqlite.SQLiteDataSource", false, StoredDetector.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new StoreException(
                    file,
                    "a store needs org.xerial:sqlite-jdbc on the class path, or among the modules that are added",
                    e);
        }
        this.database = new Database(file, clock);
    }

    /**
     * Adds a build, in any order. Its reports are added to what was recorded under its id: those that would replace a pass or a failure become a
     * further shard, and a test that is in two shards counts once, with its worse result. Whatever it does not know of commit, branch or changed files
     * stays as recorded.
     *
     * @return the review of the given reports, with only those changes of state that had not been announced before
     * @throws IllegalArgumentException if the id belongs to a build of another branch, or of another commit of the main one
     */
    @Override
    public BuildReview record(Build build) {
        return database.create(session -> session.record(build));
    }

    /** Adds an old build, in place of all that was recorded under its id. It announces nothing. */
    public BuildReview backfill(Build build) {
        return database.create(session -> session.backfill(build));
    }

    /** What {@link #record} would conclude, with nothing stored or announced. */
    public BuildReview preview(Build build) {
        return database.create(session -> session.preview(build));
    }

    public Set<String> buildIds() {
        return database.read(Session::buildIds);
    }

    /**
     * The commits that some builds name.
     *
     * @hidden
     */
    @Internal
    public List<String> commitsOf(Set<String> buildIds) {
        return database.read(session -> session.commitsOf(buildIds));
    }

    /**
     * The order for a build that has none of its own: the recorded one, or the number in its id if the job's ids are
     * numbered, or else that of the latest build, after which it then comes.
     */
    public long orderFor(String buildId, Optional<String> commit) {
        return database.create(session -> session.orderFor(buildId, commit));
    }

    /** The commit of the build that comes before the given one on its branch, from which its changes count. */
    public Optional<String> commitBefore(Build build) {
        return database.create(session -> session.commitBefore(build));
    }

    /**
     * The commits of the main branch's builds, among which a side branch has its {@link Build#base() base}.
     *
     * @hidden
     */
    @Internal
    public Set<String> mainCommits() {
        return database.create(Session::mainCommits);
    }

    /**
     * The names under which builds have been recorded that count as those of the main branch.
     *
     * @hidden
     */
    @Internal
    public Set<String> mainBranches() {
        return database.create(Session::mainBranches);
    }

    /**
     * What gives the tests of a report the ids that they would be stored under.
     *
     * @hidden
     */
    @Internal
    public UnaryOperator<Report> storedNames() {
        return database.read(Session::storedNames);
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
        return database.create(session -> session.importFrom(history, replaces));
    }

    /**
     * Hands over all that an import needs to make the same store again.
     *
     * @hidden
     */
    @Internal
    public void exportWhole(Consumer<DetailedBuild> builds) {
        database.read(session -> {
            session.exportWhole(builds);
            return builds;
        });
    }

    /**
     * Whether one of the builds is recorded.
     *
     * @hidden
     */
    @Internal
    public boolean hasAnyBuild(Set<String> ids) {
        return database.create(session -> session.names().hasAnyBuild(ids));
    }

    /**
     * Whether a build ran on the commit or brought it along.
     *
     * @hidden
     */
    @Internal
    public boolean hasCommit(String id) {
        return database.read(session -> session.names().hasCommit(id));
    }

    /**
     * Whether any build has had the test.
     *
     * @hidden
     */
    @Internal
    public boolean hasTest(TestId test) {
        return database.read(session -> session.names().hasTest(test));
    }

    /** How many builds each branch has, by its name as it was given; the empty name for none. */
    public Map<String, Integer> buildsByBranch() {
        return database.read(Session::buildsByBranch);
    }

    /** How many recorded builds come later than one of the given order.
     *
     * @hidden
     */
    @Internal
    public int buildsAfter(long order) {
        return database.read(session -> session.buildsAfter(order));
    }

    /** Whether a build lacks a pass or a failure that is stored under its id, variant and shard. */
    public boolean overwrites(Build build) {
        return database.create(session -> session.overwrites(build));
    }

    /**
     * Hands over the builds that are kept whole, oldest first, with rounded durations.
     *
     * @return how many older ones retention has thinned out, which are not handed over
     */
    public int export(Consumer<Build> builds) {
        return database.read(session -> session.export(builds));
    }

    @Override
    public Analysis analysis() {
        return analysis(UnaryOperator.identity());
    }

    /** The analysis under other settings than the stored ones, which stay as they are. */
    public Analysis analysis(UnaryOperator<Settings> change) {
        return database.read(session -> session.analysis(change.apply(session.settings())));
    }

    @Override
    public Optional<Issue> issue(String id) {
        return database.read(session -> session.issue(id));
    }

    @Override
    public Set<TestId> awaitedTests() {
        return database.read(Session::awaitedTests);
    }

    /**
     * Hands over the builds that are kept whole, oldest first, each with what was concluded at the time.
     *
     * @param after the id of the last build to leave out; if that is not recorded, none is handed over
     */
    public void replay(Optional<String> after, Consumer<ReviewedBuild> builds) {
        database.read(session -> session.replay(after, builds));
    }

    /** The id of the issue that a failure would belong to, if it has been seen before. */
    public Optional<String> issueOf(TestId test, Failure failure) {
        return database.read(session -> session.issueOf(test, failure));
    }

    /** The changes of state that {@link #record} has returned, oldest first. Nothing rewrites them. */
    public List<Logged<Transition>> announcements() {
        return database.read(Session::announcements);
    }

    /**
     * Stores a decision and applies it to the whole history. A pollution that is known already is not stored again.
     *
     * @throws IllegalArgumentException if it names an issue, test or build that does not fit
     */
    public Logged<Decision> decide(Decision decision) {
        return database.write(session -> session.decide(decision));
    }

    /** The decisions in force, oldest first. */
    public List<Logged<Decision>> decisions() {
        return database.read(Session::decisions);
    }

    /**
     * Takes back the decision with the given number.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Decision undo(long number) {
        return database.write(session -> session.undo(number));
    }

    public Settings settings() {
        return database.read(Session::settings);
    }

    public Retention retention() {
        return database.read(Session::retention);
    }

    /** Changes the stored settings and retention. New settings recompute all issues; retention applies at once. */
    public Settings configure(UnaryOperator<Settings> settings, UnaryOperator<Retention> retention) {
        return database.create(
                session -> session.configure(settings.apply(session.settings()), retention.apply(session.retention())));
    }

    /** Derives all issues from the recorded builds again. A release with new rules does so by itself. */
    public Analysis recompute() {
        return database.write(Session::recompute);
    }
}
