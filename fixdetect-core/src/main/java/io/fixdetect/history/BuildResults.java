package io.fixdetect.history;

import io.fixdetect.model.Result;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** One build's results as evidence: shards joined, and outages and repeated results set aside. */
public final class BuildResults {

    private final TestCatalog catalog;
    private final List<ShardResults> variants;
    private final List<ShardResults> outages = new ArrayList<>();
    private final List<ShardResults> judged;
    private final RoaringBitmap repeated = new RoaringBitmap();
    private final boolean whole;

    public BuildResults(CompactBuild build, Predicate<ShardResults> isOutage, TestCatalog catalog) {
        this.catalog = catalog;
        List<ShardResults> shards = build.shards();
        Set<String> down = CompactBuild.byVariant(shards, catalog).stream()
                .filter(isOutage)
                .map(ShardResults::variant)
                .collect(Collectors.toSet());
        List<ShardResults> usable = new ArrayList<>();
        for (ShardResults shard : shards) {
            (down.contains(shard.variant()) || isOutage.test(shard) ? outages : usable).add(shard);
        }
        usable.forEach(shard -> repeated.or(shard.repeated()));
        judged = CompactBuild.byVariant(usable, catalog);
        variants = repeated.isEmpty()
                ? judged
                : CompactBuild.byVariant(
                        usable.stream()
                                .map(shard -> shard.withoutRepeated(catalog))
                                .toList(),
                        catalog);
        whole = !build.open()
                && !shards.isEmpty()
                && outages.isEmpty()
                && shards.stream().allMatch(shard -> shard.complete() && !shard.selected());
    }

    public List<ShardResults> variants() {
        return variants;
    }

    /** What the gate judges: the variants with their repeated results. */
    public List<ShardResults> judged() {
        return judged;
    }

    public boolean hasRepeated() {
        return !repeated.isEmpty();
    }

    public List<ShardResults> outages() {
        return outages;
    }

    /** Whether a test that it lacks or skips did not run. Otherwise other results are missing too. */
    public boolean isWhole() {
        return whole;
    }

    /**
     * Sorts some tests by what became of them in a variant.
     *
     * @param setUps those of them that stand for a whole class, and so pass with any of its tests
     */
    Map<TestStatus, RoaringBitmap> statusOf(String variant, RoaringBitmap tests, RoaringBitmap setUps) {
        Map<TestStatus, RoaringBitmap> found = new EnumMap<>(TestStatus.class);
        RoaringBitmap failed = new RoaringBitmap();
        RoaringBitmap passed = new RoaringBitmap();
        RoaringBitmap skipped = new RoaringBitmap();
        for (ShardResults results : variants) {
            // A test keeps its history when its reports begin to name a project.
            if (variant.equals(results.variant()) || variant.equals(results.outerVariant())) {
                results.troubled()
                        .forEach(run ->
                                (run.result() == Result.FLAKY ? passed : failed).add(catalog.number(run.test())));
                passed.or(withSetUps(results.passed(), RoaringBitmap.andNot(setUps, results.skipped())));
                skipped.or(withSetUps(results.skipped(), setUps));
            }
        }
        found.put(TestStatus.FAILED, failed);
        found.put(TestStatus.PASSED, passed);
        found.put(TestStatus.REPEATED, withSetUps(repeated, setUps));
        found.put(TestStatus.SKIPPED, skipped);
        found.put(TestStatus.ABSENT, tests);
        RoaringBitmap undecided = tests.clone();
        found.replaceAll((status, candidates) -> {
            RoaringBitmap decided = RoaringBitmap.and(candidates, undecided);
            undecided.andNot(decided);
            return decided;
        });
        return found;
    }

    private RoaringBitmap withSetUps(RoaringBitmap tests, RoaringBitmap setUps) {
        RoaringBitmap all = tests.clone();
        if (!tests.isEmpty()) {
            RoaringBitmap.andNot(setUps, tests).stream()
                    .filter(setUp -> catalog.covers(tests, setUp))
                    .forEach(all::add);
        }
        return all;
    }

    /** The tests with a failed attempt whose result no earlier build had. */
    public Set<TestInVariant> freshFailures() {
        return variants.stream()
                .flatMap(variant ->
                        variant.troubled().stream().map(run -> new TestInVariant(variant.variant(), run.test())))
                .collect(Collectors.toSet());
    }
}
