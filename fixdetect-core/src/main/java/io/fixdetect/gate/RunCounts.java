package io.fixdetect.gate;

import static java.util.Objects.requireNonNull;

import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.model.TestId;
import io.fixdetect.state.IntColumn;
import io.fixdetect.state.JobState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/**
 * Tells how often a test has run between two of its failures, on any branch. Only the builds that a test has missed are
 * counted, and only once it has failed, so a suite that runs whole costs nothing.
 */
final class RunCounts {
    /**
     * A point in the life of a test in one variant.
     *
     * @param builds the variant's builds before it
     * @param missed those of them that did not run the test
     */
    record Moment(int test, int builds, int missed) {
        /** The runs between the two. Of another invocation of the same method, it is taken that it missed none. */
        int runsSince(Moment earlier) {
            return Math.max(0, builds - earlier.builds - 1 - (test == earlier.test ? missed - earlier.missed : 0));
        }
    }

    private static final class Variant {
        private final int number;
        private final RoaringBitmap failed = new RoaringBitmap();
        private final RoaringBitmap setUps = new RoaringBitmap();
        private int builds;

        Variant(int number) {
            this.number = number;
        }
    }

    private record Variants(TreeMap<String, Variant> byName) {}

    private final JobState state;
    private final TestCatalog catalog;
    private final Map<String, Variant> variants;

    RunCounts(JobState state, TestCatalog catalog) {
        this.state = state;
        this.catalog = catalog;
        variants = state.value("runCounts", Variants.class, () -> new Variants(new TreeMap<>())).byName;
    }

    /** From now on, the builds that the test misses are counted. */
    Moment now(String name, TestId test) {
        Variant variant = variants.computeIfAbsent(name, unused -> new Variant(variants.size()));
        int number = catalog.number(test);
        variant.failed.add(number);
        if (test.isWholeClass()) {
            variant.setUps.add(number);
        }
        return new Moment(number, variant.builds, missedIn(variant).get(number));
    }

    void add(List<ShardResults> build) {
        Map<String, RoaringBitmap> ran = new HashMap<>();
        for (ShardResults results : build) {
            RoaringBitmap own = RoaringBitmap.andNot(results.tests(catalog), results.skipped());
            Stream.of(results.variant(), results.outerVariant())
                    .filter(variants::containsKey)
                    .forEach(name -> ran.computeIfAbsent(name, unused -> new RoaringBitmap())
                            .or(own));
        }
        ran.forEach((name, tests) -> add(requireNonNull(variants.get(name)), tests));
    }

    private void add(Variant variant, RoaringBitmap ran) {
        variant.builds++;
        IntColumn missed = missedIn(variant);
        RoaringBitmap.andNot(variant.failed, ran).stream()
                .filter(test ->
                        !variant.setUps.contains(test) || !RoaringBitmap.intersects(ran, catalog.witnesses(test)))
                .forEach(test -> missed.set(test, missed.get(test) + 1));
    }

    private IntColumn missedIn(Variant variant) {
        return new IntColumn(state, "missed" + variant.number);
    }
}
