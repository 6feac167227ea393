package io.fixdetect.service;

import io.fixdetect.evaluation.Tracker;
import io.fixdetect.gate.ReviewScope;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Commit;
import io.fixdetect.model.Decision;
import io.fixdetect.model.Settings;
import io.fixdetect.model.TestId;
import io.fixdetect.model.Transition;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.store.BuildPlace;
import io.fixdetect.store.BuildTable;
import io.fixdetect.store.Tables;
import io.fixdetect.symptom.SymptomCache;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Records and finishes builds: stores the results, judges them, advances the issues and announces what has changed. */
public final class Recorder {

    /** Enough to hold the latest builds of the main branch among those of pull requests. */
    private static final int RECENT_BUILDS = 200;

    /**
     * All that one call brings.
     *
     * @param placesItself whether the build takes its order from its id, and not from the caller
     * @param pollutions the causes that have been confirmed with it
     * @param owners those of its commit, if that could be read
     */
    public record Request(
            Build build,
            boolean placesItself,
            BuildEnd end,
            List<Decision.Polluted> pollutions,
            Optional<CodeOwners> owners) {
        public static Request of(Build build, BuildEnd end) {
            return new Request(build, false, end, List.of(), Optional.empty());
        }

        public Request withOwners(Optional<CodeOwners> others) {
            return new Request(build, placesItself, end, pollutions, others);
        }
    }

    /**
     * What came of it, with the facts that a front end may want to warn of.
     *
     * @param hadOtherResults whether it had results under the same variant and shard that these lack
     * @param laterBuilds how many recorded builds come after it
     * @param unseenVictims those of the pollutions that have not failed in that way on the main branch
     * @param buildsByBranch of the latest builds or, if the main branch is not the busiest among them, of all
     */
    public record Outcome(
            BuildReview review,
            boolean hadOtherResults,
            int laterBuilds,
            List<TestId> unseenVictims,
            Settings settings,
            Map<String, Integer> buildsByBranch) {}

    private final Tables tables;
    private final Instant now;
    private final Evaluation evaluation;

    public Recorder(Tables tables, Instant now) {
        this.tables = tables;
        this.now = now;
        evaluation = Evaluation.forWriting(tables, now);
    }

    public Outcome record(Request request) {
        Build build = request.placesItself ? new BuildNumbering(tables.builds()).place(request.build) : request.build;
        BuildWriter writer = new BuildWriter(tables, build, new SymptomCache());
        boolean hadOthers = keepEarlierResults(build, writer);
        BuildPlace place = writer.write(evaluation);
        tables.builds().markNews(place);
        List<BuildTable.Entry> recent = tables.builds().before(place, RECENT_BUILDS);
        ReviewScope.Missing missing =
                updateEnd(tables.builds().find(build.id()).orElseThrow(), writer, request.end, recent);
        BuildTable.Entry entry = tables.builds().find(build.id()).orElseThrow();
        BuildReview review = review(entry, writer, new ReviewScope(writer::brought, writer.reports(), missing));
        List<Transition> events = new ArrayList<>(review.transitions());
        events.addAll(new EndedMutes(tables, now).announceIfDue(evaluation));
        if (entry.open() && writer.isFirstCall()) {
            tables.thinning().apply(evaluation.evaluated());
        }
        // A pull request must not be able to choose who hears of an issue.
        request.owners
                .filter(unused -> review.main())
                .ifPresent(owners -> tables.owners().put(owners, build.id()));
        List<TestId> unseen = new ArrayList<>();
        for (Decision.Polluted found : request.pollutions) {
            new Decider(tables, now).decide(found);
            if (new Queries(tables, now)
                    .issueOf(found.pollution().victim(), found.failure())
                    .isEmpty()) {
                unseen.add(found.pollution().victim());
            }
        }
        return new Outcome(
                review.with(review.findings(), events),
                hadOthers,
                tables.builds().countAfter(build.order()),
                unseen,
                tables.settings().settings(),
                branchesOf(Stream.concat(Stream.of(entry), recent.stream()).toList()));
    }

    /** A side branch may use one id for each of its commits in turn. On the main branch that would lose history. */
    private boolean keepEarlierResults(Build build, BuildWriter writer) {
        if (!writer.wouldLoseResults()) {
            return false;
        }
        Build recorded = tables.builds().facts(build.id());
        String before = recorded.commit().orElse("");
        if (before.isEmpty()
                || build.commit().map(commit -> Commit.isSame(before, commit)).orElse(true)) {
            writer.moveToFreeShards();
        } else if (evaluation.tracker().isMain(recorded.branch().orElse(""))) {
            throw new IllegalArgumentException("build " + build.id() + " is already recorded for the commit " + before
                    + ", so nothing was recorded; give each build an id of its own");
        }
        return true;
    }

    /** A build that has ended stays so, and any further shard is a late one. Returns what the call answers for. */
    private ReviewScope.Missing updateEnd(
            BuildTable.Entry build, BuildWriter writer, BuildEnd end, List<BuildTable.Entry> recent) {
        Tracker tracker = evaluation.tracker();
        List<BuildTable.Entry> alike = recent.stream()
                .filter(other -> tracker.isMain(other.branch()) == tracker.isMain(build.branch()))
                .limit(Evaluation.MOST_BUILDS_WAITED)
                .toList();
        if (alike.size() == 1 && alike.get(0).open() && alike.get(0).expectedShards() == 0) {
            // A job's first build has none to be compared with, so it ends when the second begins.
            evaluation.rewindBefore(alike.get(0).place());
            tables.builds().setEnd(alike.get(0).place(), false, 0);
        }
        int expected = end.shards() > 0 ? end.shards() : build.expectedShards();
        ShardCount count = new ShardCount(tables.shards(), tables.shards().of(build.place()), alike);
        boolean hasAll = expected > 0
                ? count.hasReached(expected)
                : EarlierResults.byShard(writer.results()).size() != 1 || count.isAsUsual();
        tables.builds().setEnd(build.place(), build.open() && !end.now() && !hasAll, expected);
        if (end.now() || (expected > 0 && hasAll)) {
            return ReviewScope.Missing.ALL;
        }
        if (expected > 0 && count.isUnusual(expected)) {
            return ReviewScope.Missing.NONE;
        }
        return build.open() && hasAll ? ReviewScope.Missing.OF_USUAL_SHARDS : ReviewScope.Missing.OWN;
    }

    private BuildReview review(BuildTable.Entry build, BuildWriter writer, ReviewScope scope) {
        CompactBuild own = new CompactBuild(
                writer.results().facts(),
                writer.results().shards(),
                build.open(),
                writer.results().symptoms());
        BuildPlace ready = evaluation.lastReady();
        Supplier<CompactBuild> whole = () -> writer.isFirstCall() ? own : tables.load(build);
        if (!build.place().isAfter(ready)) {
            BuildReview review = evaluation.advanceWith(build.place(), whole.get(), scope);
            evaluation.advanceTo(ready);
            return complete(review, writer, evaluation.tracker(), evaluation::finish);
        }
        List<Transition> events = new ArrayList<>(evaluation.finish());
        Tracker before = evaluation.tryUpTo(build.place().justBefore());
        // A shard is judged by itself, so that it costs the same however many have come before it.
        Tracker trial = before.copy();
        BuildReview review = trial.advance(build.open() ? own : whole.get(), scope);
        if (!review.missing().isEmpty() && !writer.isFirstCall()) {
            // The tests may have moved to one of those.
            trial = before.copy();
            review = trial.advance(whole.get(), scope);
        }
        if (review.main() && build.expectedShards() == 0) {
            events.addAll(new Publisher(tables, now).publishFailures(review, trial.conclusions(), build.place()));
        }
        return complete(review, writer, trial, () -> events);
    }

    private BuildReview complete(
            BuildReview review, BuildWriter writer, Tracker tracker, Supplier<List<Transition>> events) {
        BuildReview muted = tracker.conclusions().withMutes(review, now);
        return muted.with(muted.findings(), events.get()).withRepeated(review.repeated() + writer.leftOver());
    }

    /** Counting all builds would make each call slower than the one before. */
    private Map<String, Integer> branchesOf(List<BuildTable.Entry> recent) {
        Map<String, Integer> counts = Queries.countByBranch(recent);
        boolean mainIsBusiest = counts.entrySet().stream()
                .filter(branch -> !BranchNames.isShortLived(BranchNames.plain(branch.getKey())))
                .max(Map.Entry.comparingByValue())
                .filter(busiest -> evaluation.tracker().isMain(busiest.getKey()))
                .isPresent();
        return mainIsBusiest ? counts : Queries.countByBranch(tables.builds().all());
    }

    /** Adds an old build in place of all that was recorded under its id, and announces nothing. */
    public BuildReview backfill(Build build) {
        tables.builds()
                .find(build.id())
                .ifPresent(old -> tables.shards().of(old.place()).forEach(tables.shards()::delete));
        BuildWriter writer = new BuildWriter(tables, build, new SymptomCache());
        BuildPlace place = writer.write(evaluation);
        tables.builds().setEnd(place, false, 0);
        ReviewScope scope = new ReviewScope(shard -> true, writer.reports(), ReviewScope.Missing.OWN);
        BuildPlace ready = evaluation.lastReady();
        Tracker trial = place.isAfter(ready) ? evaluation.tryUpTo(place.justBefore()) : null;
        BuildReview review = trial == null
                ? evaluation.advanceWith(place, writer.results(), scope)
                : trial.advance(writer.results(), scope);
        if (trial == null) {
            review = review.with(review.findings(), evaluation.tracker().changesOfLatestBuild());
        }
        evaluation.finishSilently();
        return evaluation.tracker().conclusions().withMutes(review, now);
    }

    /** What recording a build that is still running would conclude if it ended now. The caller takes back all that is written. */
    public BuildReview preview(Build build) {
        BuildWriter writer = new BuildWriter(tables, build, new SymptomCache());
        keepEarlierResults(build, writer);
        tables.builds().setEnd(writer.write(evaluation), false, 0);
        return review(
                tables.builds().find(build.id()).orElseThrow(),
                writer,
                new ReviewScope(writer::brought, writer.reports(), ReviewScope.Missing.OWN));
    }

    /** Ends a build with the shards that it has, and returns what that has changed. */
    public List<Transition> finish(String id) {
        BuildTable.Entry build =
                tables.builds().find(id).orElseThrow(() -> new IllegalArgumentException("there is no build " + id));
        if (build.open()) {
            evaluation.rewindBefore(build.place());
            tables.builds().setEnd(build.place(), false, build.expectedShards());
        }
        return evaluation.finish();
    }
}
