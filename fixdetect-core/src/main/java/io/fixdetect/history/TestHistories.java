package io.fixdetect.history;

import static io.fixdetect.parameters.IssueParameters.BUILDS_UNTIL_REMOVED;
import static java.util.Objects.requireNonNull;

import io.fixdetect.state.JobState;
import io.fixdetect.state.StateTable;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.roaringbitmap.RoaringBitmap;

/**
 * How each test that has ever failed on the main branch has run since, in each variant. Only changes are written, so
 * a test that passes build after build costs nothing, and an issue can read what it has slept through.
 */
public final class TestHistories {

    /** A test's status from each build on at which it changed. */
    private record StatusChanges(TreeMap<Integer, TestStatus> from) {}

    private static final class Variant {
        private final RoaringBitmap tests = new RoaringBitmap();
        private final RoaringBitmap setUps = new RoaringBitmap();
        private Map<TestStatus, RoaringBitmap> latest = new EnumMap<>(TestStatus.class);

        /** The tests that have not run in the latest build, in the latest two, and so on. */
        private final List<RoaringBitmap> missedInARow = new ArrayList<>();

        /** Those that are skipped, or have been missed for long enough to be taken for removed. */
        private RoaringBitmap stopped = new RoaringBitmap();
    }

    private record Variants(TreeMap<String, Variant> byName) {}

    private final TestCatalog catalog;
    private final MainBuilds builds;
    private final Map<String, Variant> variants;
    private final StateTable<StatusChanges> changes;

    public TestHistories(JobState state, TestCatalog catalog, MainBuilds builds) {
        this.catalog = catalog;
        this.builds = builds;
        variants = state.value("followedTests", Variants.class, () -> new Variants(new TreeMap<>())).byName;
        changes = state.table("testHistory", StatusChanges.class);
    }

    /** Names a test in a variant among the keys of a table. */
    public static String key(String variant, int test) {
        return test + " " + variant;
    }

    /** Follows a test from the next build that is added. */
    public void follow(TestInVariant test) {
        Variant variant = variants.computeIfAbsent(test.variant(), unused -> new Variant());
        variant.tests.add(catalog.number(test.test()));
        if (test.test().isWholeClass()) {
            variant.setUps.add(catalog.number(test.test()));
        }
    }

    /** Takes in the latest build, and returns the {@link #key keys} of the tests that have stopped or resumed. */
    public List<String> add(BuildResults results) {
        List<String> stoppedOrResumed = new ArrayList<>();
        variants.forEach((name, variant) -> {
            Map<TestStatus, RoaringBitmap> now = results.statusOf(name, variant.tests, variant.setUps);
            now.forEach((status, tests) -> RoaringBitmap.andNot(tests, having(status, variant.latest))
                    .forEach((int test) -> changesOf(name, test).put(builds.latest(), status)));
            variant.latest = now;
            RoaringBitmap before = variant.stopped;
            variant.stopped = stoppedAfter(variant, results.isWhole());
            RoaringBitmap.xor(before, variant.stopped).forEach((int test) -> stoppedOrResumed.add(key(name, test)));
        });
        return stoppedOrResumed;
    }

    private static RoaringBitmap stoppedAfter(Variant variant, boolean whole) {
        RoaringBitmap ran =
                RoaringBitmap.or(having(TestStatus.PASSED, variant.latest), having(TestStatus.FAILED, variant.latest));
        RoaringBitmap stopped = RoaringBitmap.andNot(variant.stopped, ran);
        List<RoaringBitmap> missed = variant.missedInARow;
        if (whole) {
            missed.add(0, variant.tests.clone());
            stopped.or(having(TestStatus.SKIPPED, variant.latest));
        }
        missed.forEach(tests -> tests.andNot(ran));
        if (missed.size() == BUILDS_UNTIL_REMOVED) {
            stopped.or(missed.remove(missed.size() - 1));
        }
        return stopped;
    }

    /** What became of a test that is followed, in a build since its first failure. */
    public TestStatus statusIn(int build, String variant, int test) {
        if (build == builds.latest()) {
            for (Map.Entry<TestStatus, RoaringBitmap> tests :
                    requireNonNull(variants.get(variant)).latest.entrySet()) {
                if (tests.getValue().contains(test)) {
                    return tests.getKey();
                }
            }
        }
        return requireNonNull(changesOf(variant, test).floorEntry(build)).getValue();
    }

    /** The first build after the given one in which a test's status was another. */
    public int nextChange(int build, String variant, int test) {
        return Objects.requireNonNullElse(changesOf(variant, test).higherKey(build), builds.latest() + 1);
    }

    private NavigableMap<Integer, TestStatus> changesOf(String variant, int test) {
        return changes.get(key(variant, test), () -> new StatusChanges(new TreeMap<>())).from;
    }

    private static RoaringBitmap having(TestStatus status, Map<TestStatus, RoaringBitmap> tests) {
        return tests.getOrDefault(status, new RoaringBitmap());
    }
}
