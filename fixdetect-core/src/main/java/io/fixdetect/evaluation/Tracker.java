package io.fixdetect.evaluation;

import io.fixdetect.causal.Measure;
import io.fixdetect.decision.Decisions;
import io.fixdetect.decision.StoredDecision;
import io.fixdetect.gate.BuildJudge;
import io.fixdetect.gate.FailureLog;
import io.fixdetect.gate.Preview;
import io.fixdetect.gate.ReviewScope;
import io.fixdetect.gate.SideBranches;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.MainBranchRule;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.issue.TrackedIssue;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Results;
import io.fixdetect.model.Settings;
import io.fixdetect.model.Transition;
import io.fixdetect.owners.CodeOwners;
import io.fixdetect.state.JobState;
import io.fixdetect.symptom.Symptoms;
import java.time.Instant;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Advances a job's state by its builds and decisions, given in order. The same ones always give the same state, whether
 * or not it was saved and loaded in between.
 */
public final class Tracker {

    /** Rises with any change to what is concluded or to the classes of the state, so that it is derived again. */
    public static final String VERSION = "15." + Symptoms.RULES_VERSION;

    /**
     * What a tracker works with, apart from its state.
     *
     * @param decisions all that are in force, also those that were made after later builds
     * @param facts gives those of a build that has been added, by its id
     * @param owners asked for only when issues are read
     */
    public record Inputs(
            Settings settings,
            TestCatalog catalog,
            Decisions decisions,
            Function<String, Build> facts,
            Supplier<CodeOwners> owners) {}

    static final class Totals {
        int builds;
        long lastDecision;
        Results results = Results.NONE;
        final RoaringBitmap tests = new RoaringBitmap();
        final MainBranchRule mainBranch = new MainBranchRule();
    }

    private final Inputs inputs;
    private final JobState state;
    private final Totals totals;
    private final SideBranches sideBranches;
    private final Set<String> touched = new LinkedHashSet<>();
    private List<String> latestTouched = List.of();
    private MainBranch main;

    /**
     * Goes on from a state.
     *
     * @throws IllegalArgumentException if the settings name no known measure
     */
    public Tracker(Inputs inputs, JobState state) {
        Measure.named(inputs.settings.measure());
        this.inputs = inputs;
        this.state = state;
        totals = state.value("totals", Totals.class, Totals::new);
        sideBranches = new SideBranches(state);
        main = mainBranch();
    }

    private MainBranch mainBranch() {
        return new MainBranch(
                state.section("main" + totals.mainBranch.restarts()), inputs.catalog, inputs.settings.confidence());
    }

    /** Whether a state that was derived under one of the settings fits the other. The measure only shapes what is shown. */
    public static boolean concludesAlike(Settings one, Settings other) {
        return one.confidence() == other.confidence() && one.mainBranch().equals(other.mainBranch());
    }

    public JobState state() {
        return state;
    }

    /** A tracker to try builds on. This one must not advance while that is in use. */
    public Tracker copy() {
        return new Tracker(inputs, state.copy());
    }

    public int builds() {
        return totals.builds;
    }

    /** The number of the last decision that it has carried out. */
    public long lastDecision() {
        return totals.lastDecision;
    }

    /** Whether a build of this branch would count as one of the main branch; the empty name is that of none. */
    public boolean isMain(String branch) {
        return totals.mainBranch.isMain(branch, inputs.settings);
    }

    /** Takes in the next build, and reviews as much of it as is asked for. The review has no transitions and no mutes. */
    public BuildReview advance(CompactBuild given, ReviewScope scope) {
        Judging next = judge(given);
        BuildJudge judge = next.judge;
        BuildResults results = next.results;
        BuildReview review = judge.review(results, scope);
        if (!review.main()) {
            judge.remember(
                    results, scope.equals(ReviewScope.WHOLE) ? review : judge.review(results, ReviewScope.WHOLE));
            CostRecorder.record(main.issues(), given.facts(), false, results, next.occurrences, judge.findings());
            return review;
        }
        List<Occurrence> news = results.hasRepeated()
                ? Occurrence.allIn(results.variants(), inputs.decisions, given.symptoms())
                : next.occurrences;
        main.add(given.facts(), next.commit, results, news, inputs.decisions, inputs.facts);
        judge.learn(results, news);
        CostRecorder.record(main.issues(), given.facts(), true, results, next.occurrences, judge.findings());
        latestTouched = main.issues().finish();
        touched.addAll(latestTouched);
        return withIssues(review, judge.inScope(scope));
    }

    /** Judges the failures of what may be the next build, and changes nothing. */
    public Preview preview(CompactBuild given, Instant now) {
        Tracker trial = copy();
        Judging next = trial.judge(given);
        BuildReview review =
                next.judge.review(next.results, new ReviewScope(shard -> true, List.of(), ReviewScope.Missing.NONE));
        return new Preview(trial.conclusions().withMutes(review, now), next.judge.changedTests(next.results));
    }

    private record Judging(BuildJudge judge, int commit, BuildResults results, List<Occurrence> occurrences) {}

    private Judging judge(CompactBuild given) {
        Decisions decisions = inputs.decisions;
        decisions.carriedOutUpTo(totals.lastDecision);
        Build facts = given.facts();
        latestTouched = List.of();
        boolean isMain = noteBranch(facts);
        int commit = main.history().commits().add(facts);
        BuildJudge judge = new BuildJudge(
                given.withShards(given.shards().stream()
                        .map(shard -> decisions.renames().apply(shard, inputs.catalog))
                        .toList()),
                commit,
                facts.branch().map(BranchNames::plain).filter(branch -> !isMain),
                new BuildJudge.Job(
                        state,
                        main.state(),
                        main.issues(),
                        failureLog(),
                        sideBranches,
                        inputs.facts,
                        decisions.renames()::apply));
        count(judge.build());
        BuildResults results = main.read(judge.build(), isMain);
        List<Occurrence> occurrences = Occurrence.allIn(results.judged(), decisions, given.symptoms());
        judge.judge(occurrences);
        return new Judging(judge, commit, results, occurrences);
    }

    private FailureLog failureLog() {
        return new FailureLog(state, totals.mainBranch.restarts(), main.issues());
    }

    private boolean noteBranch(Build facts) {
        int restarts = totals.mainBranch.restarts();
        boolean isMain = totals.mainBranch.add(facts, inputs.settings);
        if (totals.mainBranch.restarts() > restarts) {
            // The stand-in was a side branch after all, and those leave no issues.
            main.issues().index().all().map(TrackedIssue::id).forEach(touched::add);
            main = mainBranch();
        }
        return isMain;
    }

    private void count(CompactBuild build) {
        TestCatalog catalog = inputs.catalog;
        totals.builds++;
        totals.results = totals.results.plus(CompactBuild.count(
                build.shards().stream()
                        .map(shard -> shard.withoutRepeated(catalog))
                        .toList(),
                catalog));
        build.shards().forEach(shard -> totals.tests.or(shard.tests(catalog)));
    }

    /** The build may have opened the issues of its failures, or merged them. */
    private BuildReview withIssues(BuildReview review, List<Occurrence> occurrences) {
        return review.with(
                IntStream.range(0, occurrences.size())
                        .mapToObj(i -> review.findings()
                                .get(i)
                                .withIssue(main.issueOf(occurrences.get(i).symptomInTest())
                                        .map(TrackedIssue::id)))
                        .toList(),
                List.of());
    }

    /** Carries out the next decision that {@linkplain StoredDecision#changesHistory changes the history}. */
    public void carryOut(StoredDecision decision) {
        totals.lastDecision = decision.number();
        inputs.decisions.carriedOutUpTo(totals.lastDecision);
        main.carryOut(decision, inputs.decisions, inputs.facts);
        inputs.decisions.redirectsOf(decision).forEach(failureLog()::move);
        touched.addAll(main.issues().finish());
    }

    /** The changes of state that the build which it has just taken in has brought, whatever has been published. */
    public List<Transition> changesOfLatestBuild() {
        int build = main.history().builds().latest();
        Conclusions now = conclusions();
        List<String> standing = latestTouched.stream()
                .filter(id ->
                        now.find(id).filter(issue -> issue.id().equals(id)).isPresent())
                .toList();
        return Announcer.differences(
                standing,
                now,
                id -> now.find(id)
                        .flatMap(issue -> issue.head().states().before(build))
                        .map(state -> new Announcer.Published(state, "")));
    }

    /** The ids of the issues whose state may have changed since this was last asked. */
    public List<String> takeTouchedIssues() {
        List<String> ids = List.copyOf(touched);
        touched.clear();
        return ids;
    }

    /** Reads what has been concluded so far. */
    public Conclusions conclusions() {
        inputs.decisions.carriedOutUpTo(totals.lastDecision);
        return new Conclusions(this, inputs, totals, main, sideBranches);
    }
}
