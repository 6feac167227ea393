package io.fixdetect.gate;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.fixdetect.history.ShardResults;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.history.Wire;
import io.fixdetect.model.Build;
import io.fixdetect.model.MissingTest;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.Results;
import io.fixdetect.model.TestRun;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.roaringbitmap.RoaringBitmap;

/** Finds the tests that the job always runs and a build did not, as when a run stopped early or lost a module. */
public final class MissingTests {
    private final TestCatalog catalog;
    private final Map<String, ExpectedTests> variants = new TreeMap<>();

    /** By the index of the main build that first had them. */
    private final Map<Integer, RoaringBitmap> added = new TreeMap<>();

    private final RoaringBitmap seen = new RoaringBitmap();

    public MissingTests(TestCatalog catalog) {
        this.catalog = catalog;
    }

    /** Comes before anything is asked about a build of the main branch. */
    public void noteChanges(Build build) {
        variants.values().forEach(expected -> expected.noteChanges(build));
    }

    /**
     * In the variants of the parts that are asked for.
     *
     * @param branch what a side branch has changed; empty for the main one
     * @param hasCodeOf whether the build has the code of the main build at some index
     * @param asRead the reports with their tests in the order in which they ran, which a store does not keep
     */
    public List<MissingTest> in(
            List<ShardResults> parts,
            Predicate<ShardResults> asked,
            Optional<ChangedSinceFullRun> branch,
            IntPredicate hasCodeOf,
            List<Report> asRead) {
        int stoppedAt = asRead.stream()
                .flatMap(report -> lastRun(report).stream())
                .filter(run -> run.result() == Result.FAILED)
                .mapToInt(run -> catalog.find(run.test()))
                .filter(number -> number >= 0)
                .min()
                .orElse(Integer.MAX_VALUE);
        List<MissingTest> missing = new ArrayList<>();
        byVariant(parts).forEach((variant, own) -> {
            ExpectedTests expected = variants.get(variant);
            if (expected != null
                    && own.stream().anyMatch(asked)
                    && own.stream().allMatch(MissingTests::namesAllItsTests)) {
                missing.addAll(expected.missingIn(own, asked, branch.orElse(expected.changes()), stoppedAt));
            }
        });
        if (!missing.isEmpty()) {
            RoaringBitmap lacking = new RoaringBitmap();
            missing.forEach(test -> lacking.add(catalog.number(test.test())));
            added.forEach((build, tests) -> {
                if (RoaringBitmap.intersects(lacking, tests) && !hasCodeOf.test(build)) {
                    lacking.andNot(tests);
                }
            });
            missing.removeIf(test -> !lacking.contains(catalog.number(test.test())));
            missing.sort(Comparator.comparing(MissingTest::variant).thenComparing(MissingTest::test));
        }
        return missing;
    }

    private static Optional<TestRun> lastRun(Report report) {
        return report.runs().stream()
                .filter(run -> run.result() != Result.SKIPPED)
                .reduce((earlier, later) -> later);
    }

    /** The part with those retries joined that only the history tells from tests of the same name. */
    public ShardResults joinNumberedRetries(ShardResults part, Optional<ChangedSinceFullRun> branch) {
        ExpectedTests expected = variants.get(part.outerVariant());
        return expected == null
                ? part
                : NumberedRetries.join(
                        part, expected.latestIn(part.project()), branch.orElse(expected.changes()), catalog);
    }

    /** Takes in the build of the main branch at some index. */
    public void learn(int build, List<ShardResults> parts) {
        for (ShardResults part : parts) {
            RoaringBitmap fresh = RoaringBitmap.andNot(part.tests(catalog), seen);
            if (!fresh.isEmpty()) {
                added.computeIfAbsent(build, unused -> new RoaringBitmap()).or(fresh);
                seen.or(fresh);
            }
        }
        byVariant(parts).forEach((variant, own) -> {
            if (own.stream().allMatch(part -> part.complete() && namesAllItsTests(part))) {
                variants.computeIfAbsent(variant, name -> new ExpectedTests(name, catalog))
                        .learn(own);
            }
        });
    }

    private static boolean namesAllItsTests(ShardResults part) {
        return !part.selected() && part.forgotten().equals(Results.NONE);
    }

    private static Map<String, List<ShardResults>> byVariant(List<ShardResults> parts) {
        return parts.stream().collect(groupingBy(ShardResults::outerVariant, TreeMap::new, toList()));
    }

    public void writeTo(DataOutput out) throws IOException {
        Wire.writeAll(out, variants.entrySet(), variant -> {
            Wire.writeText(out, variant.getKey());
            variant.getValue().writeTo(out);
        });
        Wire.writeAll(out, added.entrySet(), tests -> {
            out.writeInt(tests.getKey());
            Wire.writeBitmap(out, tests.getValue());
        });
    }

    public void restore(DataInput in) throws IOException {
        for (int left = in.readInt(); left > 0; left--) {
            variants.computeIfAbsent(Wire.readText(in), name -> new ExpectedTests(name, catalog))
                    .restore(in);
        }
        for (int left = in.readInt(); left > 0; left--) {
            added.put(in.readInt(), Wire.readBitmap(in));
        }
        added.values().forEach(seen::or);
    }
}
