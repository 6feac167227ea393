package io.fixdetect.gate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fixdetect.history.CompactBuild;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.Build;
import io.fixdetect.model.MissingTest;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.Results;
import io.fixdetect.model.TestRun;
import io.fixdetect.state.IntColumn;
import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.roaringbitmap.RoaringBitmap;

/** Finds the tests that the job always runs and a build did not, as when a run stopped early or lost a module. */
final class MissingTests {
    private final TestCatalog catalog;
    private final StateTable<ExpectedTests> variants;

    /** For each variant, what has changed on the main branch since its last build that ran all tests. */
    private final Map<String, ChangedSinceFullRun> changes;

    private final RoaringBitmap seen;

    /** For each test that has been seen, the index of the main build that first had it. */
    private final IntColumn firstBuilds;

    private record ChangesByVariant(TreeMap<String, ChangedSinceFullRun> changes) {}

    MissingTests(JobState state, TestCatalog catalog) {
        this.catalog = catalog;
        variants = state.table("expectedTests", ExpectedTests.class);
        changes = state.value(
                        "changedSinceFullRun", ChangesByVariant.class, () -> new ChangesByVariant(new TreeMap<>()))
                .changes;
        seen = state.value("seenTests", RoaringBitmap.class, RoaringBitmap::new);
        firstBuilds = new IntColumn(state, "firstBuilds");
    }

    /** Comes before anything is asked about a build of the main branch. */
    void noteChanges(Build build) {
        changes.values().forEach(since -> since.add(build));
    }

    /**
     * In the variants of the shards that are asked for.
     *
     * @param branch what a side branch has changed; empty for the main one
     * @param hasCodeOf whether the build has the code of the main build at some index
     */
    List<MissingTest> in(
            List<ShardResults> shards,
            ReviewScope scope,
            Optional<ChangedSinceFullRun> branch,
            IntPredicate hasCodeOf) {
        int stoppedAt = scope.asRead().stream()
                .flatMap(report -> lastRun(report).stream())
                .filter(run -> run.result() == Result.FAILED)
                .mapToInt(run -> catalog.find(run.test()))
                .filter(number -> number >= 0)
                .min()
                .orElse(Integer.MAX_VALUE);
        List<MissingTest> missing = new ArrayList<>();
        byVariant(shards).forEach((variant, own) -> {
            ChangedSinceFullRun since = changes.get(variant);
            if (since != null
                    && scope.asksForMissingTestsOf(own)
                    && own.stream().allMatch(MissingTests::namesAllItsTests)) {
                missing.addAll(expected(variant).missingIn(own, scope, branch.orElse(since), stoppedAt));
            }
        });
        Map<Integer, Boolean> hasCode = new HashMap<>();
        missing.removeIf(
                test -> !hasCode.computeIfAbsent(firstBuilds.get(catalog.number(test.test())), hasCodeOf::test));
        missing.sort(Comparator.comparing(MissingTest::variant).thenComparing(MissingTest::test));
        return missing;
    }

    private ExpectedTests expected(String variant) {
        return variants.get(variant, () -> new ExpectedTests(variant)).using(catalog);
    }

    private static Optional<TestRun> lastRun(Report report) {
        return report.runs().stream()
                .filter(run -> run.result() != Result.SKIPPED)
                .reduce((earlier, later) -> later);
    }

    /** The results with those retries joined that only the history tells from tests of the same name. */
    ShardResults joinNumberedRetries(ShardResults shard, Optional<ChangedSinceFullRun> branch) {
        ChangedSinceFullRun since = changes.get(shard.outerVariant());
        return since == null || shard.troubled().isEmpty()
                ? shard
                : NumberedRetries.join(
                        shard, expected(shard.outerVariant()).latestIn(shard.project()), branch.orElse(since), catalog);
    }

    /** Takes in the build of the main branch at some index. */
    void learn(int index, CompactBuild build) {
        for (ShardResults shard : build.shards()) {
            RoaringBitmap fresh = RoaringBitmap.andNot(shard.tests(catalog), seen);
            fresh.forEach((int test) -> firstBuilds.set(test, index));
            seen.or(fresh);
        }
        byVariant(build.shards()).forEach((variant, own) -> {
            if (!build.open() && own.stream().allMatch(shard -> shard.complete() && namesAllItsTests(shard))) {
                expected(variant).learn(own, changes.getOrDefault(variant, new ChangedSinceFullRun()));
                changes.put(variant, new ChangedSinceFullRun());
            }
        });
    }

    private static boolean namesAllItsTests(ShardResults shard) {
        return !shard.selected() && shard.forgotten().equals(Results.NONE);
    }

    private static Map<String, List<ShardResults>> byVariant(List<ShardResults> shards) {
        return shards.stream().collect(groupingBy(ShardResults::outerVariant, TreeMap::new, toList()));
    }
}
