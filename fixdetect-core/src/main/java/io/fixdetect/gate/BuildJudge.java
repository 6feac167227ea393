package io.fixdetect.gate;

import io.fixdetect.gate.odds.BreakRates;
import io.fixdetect.history.BranchNames;
import io.fixdetect.history.BuildResults;
import io.fixdetect.history.CommitGraph;
import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.MainHistory;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.SideRuns;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.TestInVariant;
import io.fixdetect.issue.Issues;
import io.fixdetect.issue.Occurrence;
import io.fixdetect.model.Build;
import io.fixdetect.model.BuildReview;
import io.fixdetect.model.Finding;
import io.fixdetect.model.Rerun;
import io.fixdetect.model.TestId;
import io.fixdetect.state.JobState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** Judges one build by what was known before it, and then remembers of it what later builds are judged by. */
public final class BuildJudge {
    /**
     * The job as it stands before the build.
     *
     * @param ofMain the part of the state that starts anew with another main branch
     * @param facts gives those of an earlier build by its id
     * @param renames gives a test its latest name
     */
    public record Job(
            JobState state,
            JobState ofMain,
            Issues issues,
            FailureLog log,
            SideBranches sideBranches,
            Function<String, Build> facts,
            UnaryOperator<TestId> renames) {}

    private final TestCatalog catalog;
    private final SideBranches sideBranches;
    private final BuildPosition position;
    private final MissingTests missingTests;
    private final AssertionLines assertionLines;
    private final Optional<ChangedSinceFullRun> changedInBranch;
    private final NewTests newTests;
    private final Change change;
    private final FailureVerdicts.Sources known;
    private final FailureVerdicts verdicts;
    private final CompactBuild build;
    private List<FailureVerdicts.Judged> judged = List.of();

    /** The side branch is empty for a build of the main one. */
    public BuildJudge(CompactBuild given, int commit, Optional<String> sideBranch, Job job) {
        Build facts = given.facts();
        MainHistory history = job.issues.history();
        catalog = history.catalog();
        sideBranches = job.sideBranches;
        position = BuildPosition.of(facts, commit, sideBranch, history);
        missingTests = new MissingTests(job.ofMain, catalog);
        assertionLines = new AssertionLines(job.ofMain);
        changedInBranch = sideBranch.map(name -> sideBranches.changesWith(name, facts));
        if (position.isMain()) {
            missingTests.noteChanges(facts);
            assertionLines.noteChanges(position.index(), facts);
        }
        ChangedSinceFullRun files = changedInBranch.orElseGet(() -> ChangedSinceFullRun.of(facts));
        boolean sameCode = commit == CommitGraph.UNKNOWN
                ? files.surelyNone()
                : history.builds().hasBuilt(commit) && files.paths().isEmpty();
        newTests = new NewTests(job.state);
        change = new Change(files, sameCode, catalog, newTests::isNew);
        known = new FailureVerdicts.Sources(
                job.issues,
                job.log,
                new RunCounts(job.state, catalog),
                job.state.value("breakRates", BreakRates.class, BreakRates::new),
                new FailedChanges(job.state, facts.commit(), files.paths()),
                new BreakOrigins(history.builds(), job.facts),
                failure -> sideBranch
                        .map(name -> sideBranches.streak(name, failure))
                        .orElse(0),
                failure -> assertionLines.judge(failure, position, changedInBranch));
        Map<TestInVariant, Rerun> reruns = new HashMap<>();
        facts.reruns()
                .forEach(rerun ->
                        reruns.put(new TestInVariant(rerun.variant(), job.renames.apply(rerun.test())), rerun));
        verdicts = new FailureVerdicts(known, position, change, reruns);
        build = given.withShards(given.shards().stream()
                .map(shard -> missingTests.joinNumberedRetries(shard, changedInBranch))
                .toList());
    }

    /** The build, with the retries joined that its reports list as further tests. */
    public CompactBuild build() {
        return build;
    }

    /** Comes first, with all of the build's failures: it learns from them whether or not anyone asks. */
    public void judge(List<Occurrence> occurrences) {
        judged = verdicts.judge(occurrences);
    }

    /** Gives a finding for each occurrence that is in scope, which names its issue only if that is known already. */
    public BuildReview review(BuildResults results, ReviewScope scope) {
        List<ShardResults> shards =
                build.shards().stream().filter(scope.shards()).toList();
        return new BuildReview(
                build.facts().id(),
                build.facts().branch().map(BranchNames::plain),
                position.isMain(),
                CompactBuild.count(shards, catalog),
                !shards.isEmpty() && shards.stream().allMatch(ShardResults::complete),
                results.outages().stream().anyMatch(scope.shards()),
                judgedIn(scope).map(FailureVerdicts.Judged::finding).toList(),
                List.of(),
                missingTests.in(build.shards(), scope, changedInBranch, position::hasCodeOf),
                shards.stream()
                        .mapToLong(shard -> shard.repeated().getCardinality())
                        .sum(),
                build.open(),
                build.facts().url());
    }

    public List<Occurrence> inScope(ReviewScope scope) {
        return judgedIn(scope).map(FailureVerdicts.Judged::failure).toList();
    }

    private Stream<FailureVerdicts.Judged> judgedIn(ReviewScope scope) {
        Set<TestInVariant> failed = build.shards().stream()
                .filter(scope.shards())
                .flatMap(shard -> shard.troubled().stream().map(run -> new TestInVariant(shard.variant(), run.test())))
                .collect(Collectors.toSet());
        return judged.stream().filter(one -> failed.contains(one.failure().where()));
    }

    /** Those that passed, and that the change adds or edits. */
    public List<TestId> changedTests(BuildResults results) {
        return change.changedAmong(RoaringBitmap.or(
                results.variants().stream().map(ShardResults::passed).iterator()));
    }

    /** For a build of the main branch, once that has taken it in, with the failures that are news. */
    public void learn(BuildResults results, List<Occurrence> news) {
        missingTests.learn(position.index(), build);
        assertionLines.learn(position.index(), news);
        // Older code may have a break that has been repaired since, which would then seem to come and go.
        if (position.index() == 0 || !position.builds().isOlderThan(position.index(), position.index() - 1)) {
            logFailures(results, true);
        }
    }

    /** For a build of a side branch, with the review of all of it. */
    public void remember(BuildResults results, BuildReview review) {
        String name = position.sideBranch().orElseThrow();

        for (SideBranches.Lasting earlier : sideBranches.failuresOfSameCode(name, build.facts())) {
            RoaringBitmap witnesses = catalog.witnesses(catalog.number(earlier.test()));
            if (results.variants().stream()
                    .anyMatch(now -> now.variant().equals(earlier.key().variant())
                            && RoaringBitmap.intersects(now.passed(), witnesses))) {
                known.log().passedOnSameCode(earlier.key(), name);
            }
        }
        position.fork()
                .ifPresent(fork -> known.issues()
                        .history()
                        .sideRuns()
                        .add(
                                fork,
                                List.copyOf(changedInBranch.orElseThrow().paths()),
                                results,
                                judged.stream()
                                        .filter(one -> one.finding().issue().isPresent()
                                                && one.finding().evidence().inARow() == 1)
                                        .map(one -> new SideRuns.Failed(
                                                one.failure().group(),
                                                one.failure().where()))
                                        .toList()));
        logFailures(results, !sideBranches.hasBuilt(name));
        sideBranches.add(name, review, build.facts().commit().orElse(""), judged, changedInBranch.orElseThrow());
    }

    /** A side branch counts as a run only with its first build. */
    private void logFailures(BuildResults results, boolean counts) {
        Set<TestInVariant> fresh = results.freshFailures();
        List<FailureVerdicts.Judged> news = judged.stream()
                .filter(one -> fresh.contains(one.failure().where()))
                .toList();
        news.forEach(one -> known.log().add(one.key(), one.sighting()));
        if (!news.isEmpty()) {
            known.failedChanges().keep();
        }
        if (counts) {
            newTests.add(
                    RoaringBitmap.or(build.shards().stream()
                            .map(shard -> shard.tests(catalog))
                            .iterator()),
                    position.isMain());
        }
        if (counts && !results.variants().isEmpty()) {
            known.runs().add(results.variants());
            known.rates()
                    .learn(
                            news.stream().flatMap(one -> one.lesson().stream()).toList(),
                            position.isMain(),
                            change.mayChangeCode(),
                            results.variants().stream()
                                    .mapToLong(variant -> variant.results().ran())
                                    .max()
                                    .orElseThrow());
        }
    }

    /** One for each of the build's occurrences, in their order. */
    public List<Finding> findings() {
        return judged.stream().map(FailureVerdicts.Judged::finding).toList();
    }
}
