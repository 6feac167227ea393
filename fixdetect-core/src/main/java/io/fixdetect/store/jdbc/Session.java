package io.fixdetect.store.jdbc;

import io.fixdetect.decision.StoredDecision;
import io.fixdetect.evaluation.Tracker;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.StoredNames;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.BuildSource;
import io.fixdetect.ingest.InputException;
import io.fixdetect.ingest.historycsv.DetailedBuild;
import io.fixdetect.ingest.historycsv.DetailedSource;
import io.fixdetect.ingest.reports.SeenReports;
import io.fixdetect.model.Analysis;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Issue;
import io.fixdetect.model.Logged;
import io.fixdetect.model.Report;
import io.fixdetect.model.Retention;
import io.fixdetect.model.ReviewedBuild;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.model.Transition;
import io.fixdetect.symptom.SymptomCache;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What can be done to a store within one transaction. {@code StoredDetector} documents each operation. */
public final class Session {
    private final Tables tables;
    private final SymptomCache memo = new SymptomCache();
    private final Replay replay;
    private final Instant now;

    Session(Sql sql, Instant now) {
        this.tables = Tables.of(sql);
        this.replay = new Replay(tables);
        this.now = now;
    }

    public BuildReview record(Build build) throws SQLException {
        Reviewed reviewed = add(build);
        Place place = tables.builds().find(build.id()).orElseThrow();
        List<Transition> news = new ArrayList<>();
        for (Transition transition : reviewed.review.transitions()) {
            if (reviewed.tracker.stillHolds(transition)
                    && tables.announcements().addIfNews(transition, place, now)) {
                news.add(transition);
            }
        }
        new Thinning(tables).apply();
        return reviewed.review.with(reviewed.review.findings(), news);
    }

    public BuildReview backfill(Build build) throws SQLException {
        clear(build.id());
        Build fresh = markSeen(build);
        put(fresh);
        BuildReview review = review(fresh, fresh.reports(), 0).review;
        new Thinning(tables).apply();
        return review;
    }

    public BuildReview preview(Build build) throws SQLException {
        tables.sql().script("SAVEPOINT preview");
        BuildReview review = add(build).review;
        tables.sql().script("ROLLBACK TO preview");
        return review;
    }

    private void clear(String buildId) throws SQLException {
        Optional<Place> recorded = tables.builds().find(buildId);
        if (recorded.isPresent()) {
            tables.parts().clear(recorded.get());
        }
    }

    public Set<String> buildIds() throws SQLException {
        return Set.copyOf(tables.sql().list("SELECT id FROM builds", row -> row.getString(1)));
    }

    public List<String> commitsOf(Set<String> buildIds) throws SQLException {
        List<String> commits = new ArrayList<>();
        tables.sql().each("SELECT id, commit_id FROM builds WHERE commit_id NOT NULL", row -> {
            if (buildIds.contains(row.getString(1))) {
                commits.add(row.getString(2));
            }
        });
        return commits;
    }

    private record Reviewed(BuildReview review, Tracker tracker) {}

    private Reviewed add(Build given) throws SQLException {
        Build fresh = markSeen(given);
        Build build = withEarlierResults(fresh);
        put(build);
        return review(build, fresh.reports(), runsOf(given) - runsOf(fresh));
    }

    /** A side branch may use one id for each of its commits in turn. On the main branch that would lose history. */
    private Build withEarlierResults(Build build) throws SQLException {
        Optional<Place> place = tables.builds().find(build.id());
        if (place.isEmpty()) {
            return build;
        }
        Build recorded = Export.of(place.get(), tables);
        String before = recorded.commit().orElse("");
        String now = build.commit().orElse("");
        if (before.isEmpty() || now.isEmpty() || Commit.isSame(before, now)) {
            return new EarlierResults(recorded.reports())
                    .keptBy(StoredNames.applyTo(build, tables.tests().catalog()));
        }
        if (overwrites(build)
                && replay.read(settings()).countsAsMain(recorded.branch().orElse(""))) {
            throw new IllegalArgumentException("build " + build.id() + " is already recorded for the commit " + before
                    + ", so nothing was recorded; give each build an id of its own");
        }
        return build;
    }

    private Reviewed review(Build build, List<Report> asRead, long leftOver) throws SQLException {
        List<BuildReview> own = new ArrayList<>();
        Tracker tracker = replay.update((current, next) -> {
            if (next.facts().id().equals(build.id())) {
                own.add(current.add(next, part -> !reportsOf(part, build).isEmpty(), asRead));
            } else {
                current.add(next);
            }
        });
        BuildReview review = own.get(0);
        return new Reviewed(tracker.applyMutes(review.withRepeated(review.repeated() + leftOver), now), tracker);
    }

    private static long runsOf(Build build) {
        return build.reports().stream()
                .mapToLong(report -> report.runs().size())
                .sum();
    }

    Build markSeen(Build build) {
        return new SeenReports(new SeenReportTable(tables.sql()))
                .mark(build, BranchNames.line(build.branch().orElse("")));
    }

    Place put(Build given) throws SQLException {
        TestCatalog catalog = tables.tests().catalog();
        Build build = StoredNames.applyTo(given, catalog);
        CompactBuild compact = CompactBuild.of(build, catalog, memo);
        tables.checkpoints().dropFrom(tables.builds().find(build.id()).orElse(Place.AFTER_ALL));
        Place place = tables.builds().put(compact.facts());
        tables.checkpoints().dropFrom(place);
        for (ShardResults part : compact.parts()) {
            tables.parts().deleteLike(place, part);
        }
        for (ShardResults part : compact.parts()) {
            List<TestRun> timed = reportsOf(part, build).stream()
                    .flatMap(report -> report.runs().stream()
                            .filter(run -> !run.repeated()
                                    && ShardResults.projectOf(run, report).equals(part.project())))
                    .toList();
            tables.parts().add(place, part, Durations.encode(timed, catalog));
        }
        new SeenReportTable(tables.sql()).prune(place);
        return place;
    }

    private static List<Report> reportsOf(ShardResults part, Build build) {
        return build.reports().stream()
                .filter(report -> report.variant().equals(part.outerVariant())
                        && report.shard().equals(part.shard()))
                .toList();
    }

    public long orderFor(String buildId, Optional<String> commit) throws SQLException {
        return new BuildOrder(tables.builds()).of(buildId, commit);
    }

    public Optional<String> commitBefore(Build build) throws SQLException {
        return tables.builds().commitBefore(build);
    }

    public Set<String> mainCommits() throws SQLException {
        return tables.builds().commitsOf(replay.read(settings())::countsAsMain);
    }

    public Set<String> mainBranches() throws SQLException {
        return buildsByBranch().keySet().stream()
                .filter(replay.read(settings())::countsAsMain)
                .collect(Collectors.toSet());
    }

    public UnaryOperator<Report> storedNames() throws SQLException {
        TestCatalog catalog = tables.tests().catalog();
        return report -> StoredNames.applyTo(report, catalog);
    }

    public Map<String, Integer> buildsByBranch() throws SQLException {
        return tables.builds().countByBranch();
    }

    public int buildsAfter(long order) throws SQLException {
        return tables.builds().countAfter(order);
    }

    public Import.Summary importFrom(BuildSource history, boolean replaces) throws SQLException, InputException {
        Import.Summary summary = new Import(this, tables, replaces).from(DetailedSource.of(history));
        replay.update(Tracker::add);
        new Thinning(tables).apply();
        return summary;
    }

    public KnownNames names() {
        return new KnownNames(tables);
    }

    public void exportWhole(Consumer<DetailedBuild> builds) throws SQLException {
        Export.whole(tables, builds);
    }

    /** The same history again, or more of it, loses nothing. Another job's builds with the same ids would. */
    public boolean overwrites(Build build) throws SQLException {
        Optional<Place> recorded = tables.builds().find(build.id());
        if (recorded.isEmpty()) {
            return false;
        }
        TestCatalog catalog = tables.tests().catalog();
        List<ShardResults> parts = CompactBuild.of(StoredNames.applyTo(build, catalog), catalog, memo)
                .parts();
        for (ShardResults old : tables.load(recorded.get()).parts()) {
            for (ShardResults given : parts) {
                boolean same =
                        given.variant().equals(old.variant()) && given.shard().equals(old.shard());
                if (same && old.complete() && !given.repeats(old)) {
                    return true;
                }
            }
        }
        return false;
    }

    public int export(Consumer<Build> builds) throws SQLException {
        for (Place place : tables.builds().wholeUpTo(Place.AFTER_ALL)) {
            builds.accept(Export.of(place, tables));
        }
        return tables.builds().thinned();
    }

    /** Returns how many builds it handed over. */
    public int replay(Optional<String> after, Consumer<ReviewedBuild> builds) throws SQLException {
        Optional<Place> start = after.isEmpty()
                ? Optional.of(Place.BEFORE_ALL)
                : tables.builds().find(after.get());
        return start.isEmpty() ? 0 : replay.reviewAfter(start.get(), builds);
    }

    public Set<TestId> awaitedTests() throws SQLException {
        return replay.read(settings()).awaitedTests();
    }

    public Analysis analysis(Settings settings) throws SQLException {
        return replay.read(settings).analysis(now);
    }

    public Optional<Issue> issue(String id) throws SQLException {
        return replay.read(settings()).issue(id, now);
    }

    public Optional<String> issueOf(TestId test, Failure failure) throws SQLException {
        return replay.read(settings()).issueOf(test, failure);
    }

    public List<Logged<Transition>> announcements() throws SQLException {
        return tables.announcements().all();
    }

    public Logged<Decision> decide(Decision given) throws SQLException {
        Decision decision = StoredNames.mask(given);
        if (decision instanceof Decision.Polluted found) {
            for (Logged<Decision> known : decisions()) {
                if (known.value() instanceof Decision.Polluted old
                        && old.pollution().equals(found.pollution())
                        && old.failure().type().equals(found.failure().type())) {
                    return known;
                }
            }
        }
        StoredDecision ruling = new Anchoring(tables, replay.read(settings()), now).tie(decision);
        long number = tables.decisions().add(ruling, now);
        if (ruling.changesHistory()) {
            replayAll();
        }
        return new Logged<>(number, now, decision);
    }

    public List<Logged<Decision>> decisions() throws SQLException {
        return tables.decisions().inForce().stream()
                .map(entry ->
                        new Logged<>(entry.number(), entry.time(), entry.value().decision()))
                .toList();
    }

    public Decision undo(long number) throws SQLException {
        StoredDecision ruling = tables.decisions().inForce().stream()
                .filter(entry -> entry.number() == number)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no decision " + number))
                .value();
        tables.decisions().undo(number);
        if (ruling.changesHistory()) {
            replayAll();
        }
        return ruling.decision();
    }

    public Settings settings() throws SQLException {
        return tables.settings().settings();
    }

    public Retention retention() throws SQLException {
        return tables.settings().retention();
    }

    public Settings configure(Settings settings, Retention retention) throws SQLException {
        boolean changed = !settings.equals(settings());
        tables.settings().put(settings, retention);
        if (changed) {
            replayAll();
        }
        new Thinning(tables).apply();
        return settings;
    }

    public Analysis recompute() throws SQLException {
        return replayAll().analysis(now);
    }

    private Tracker replayAll() throws SQLException {
        tables.checkpoints().dropFrom(Place.BEFORE_ALL);
        return replay.update(Tracker::add);
    }
}
