package io.fixdetect.history;

import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** One build's results as evidence: shards joined, and outages and repeated results set aside. */
public final class BuildResults {
    /** What became of a test in a build. Among several projects, the first of these decides. */
    public enum Fate {
        FAILED,
        /** It passed, if only on a retry. */
        PASSED,
        SKIPPED,
        ABSENT,
        /** It is missing, but so are other results: that says nothing of the test. */
        UNKNOWN
    }

    private final TestCatalog catalog;
    private final SuiteHistory suite;
    private final List<ShardResults> variants;
    private final List<ShardResults> outages = new ArrayList<>();
    private final List<ShardResults> judged;
    private final Map<String, List<ShardResults>> byVariant = new HashMap<>();
    private final RoaringBitmap repeated = new RoaringBitmap();
    private final Map<TestInVariant, Result> troubled = new HashMap<>();
    private final boolean whole;

    public BuildResults(
            List<ShardResults> parts, Predicate<ShardResults> isOutage, SuiteHistory suite, TestCatalog catalog) {
        this.catalog = catalog;
        this.suite = suite;
        Set<String> down = CompactBuild.byVariant(parts, catalog).stream()
                .filter(isOutage)
                .map(ShardResults::variant)
                .collect(Collectors.toSet());
        List<ShardResults> usable = new ArrayList<>();
        for (ShardResults part : parts) {
            (down.contains(part.variant()) || isOutage.test(part) ? outages : usable).add(part);
        }
        usable.forEach(part -> repeated.or(part.repeated()));
        judged = CompactBuild.byVariant(usable, catalog);
        variants = repeated.isEmpty()
                ? judged
                : CompactBuild.byVariant(
                        usable.stream()
                                .map(part -> part.withoutRepeated(catalog))
                                .toList(),
                        catalog);
        for (ShardResults variant : variants) {
            // A test keeps its history when its reports begin to name a project.
            for (String name : new HashSet<>(List.of(variant.variant(), variant.outerVariant()))) {
                byVariant.computeIfAbsent(name, unused -> new ArrayList<>()).add(variant);
            }
            for (TestRun run : variant.troubled()) {
                troubled.put(new TestInVariant(variant.variant(), run.test()), run.result());
            }
        }
        whole = !parts.isEmpty()
                && outages.isEmpty()
                && parts.stream().allMatch(part -> part.complete() && !part.selected());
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

    /** How a test ran up to this build, as long as the suite has not taken it in. */
    public SuiteHistory.Lead leadOf(int test) {
        return suite.leadOf(test);
    }

    public Fate fateOf(TestInVariant test, int number) {
        Fate fate = Fate.ABSENT;
        for (ShardResults variant : byVariant.getOrDefault(test.variant(), List.of())) {
            Fate own = fateIn(variant, test.test(), number);
            fate = own.compareTo(fate) < 0 ? own : fate;
        }
        if (fate == Fate.FAILED || fate == Fate.PASSED) {
            return fate;
        }
        return whole && (repeated.isEmpty() || !catalog.covers(repeated, number)) ? fate : Fate.UNKNOWN;
    }

    private Fate fateIn(ShardResults variant, TestId test, int number) {
        Result result = troubled.get(new TestInVariant(variant.variant(), test));
        if (result != null) {
            return result == Result.FLAKY ? Fate.PASSED : Fate.FAILED;
        }
        if (!variant.skipped().contains(number) && catalog.covers(variant.passed(), number)) {
            return Fate.PASSED;
        }
        return catalog.covers(variant.skipped(), number) ? Fate.SKIPPED : Fate.ABSENT;
    }
}
