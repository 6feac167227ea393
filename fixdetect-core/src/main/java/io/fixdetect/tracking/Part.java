package io.fixdetect.tracking;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.Results;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/**
 * The outcomes of one variant and shard, with all that went well reduced to bits. Each test is in at most one of the
 * three sets. The bitmaps are never changed.
 *
 * @param troubled the runs with a failed attempt, sorted by test, with secrets masked and without durations
 * @param forgotten the passes and skips that retention has reduced to a count
 */
public record Part(
        String variant,
        String shard,
        boolean complete,
        boolean selected,
        RoaringBitmap passed,
        RoaringBitmap skipped,
        List<TestRun> troubled,
        Results forgotten) {
    static Part of(Report report, TestCatalog catalog, FailureMemo memo) {
        Builder part = new Builder(catalog);
        for (TestRun run : report.runs()) {
            int number = catalog.number(run.test());
            Result result = run.result();
            if (result == Result.PASSED) {
                part.passed.add(number);
            } else if (result == Result.SKIPPED) {
                part.skipped.add(number);
            } else {
                part.add(masked(run, memo));
            }
        }
        part.complete = report.complete();
        part.selected = report.selected();
        return part.build(report.variant(), report.shard());
    }

    /** Joins parts. A test that is in several is one run, and the worst result decides. */
    public static Part join(String variant, String shard, List<Part> parts, TestCatalog catalog) {
        if (parts.size() == 1 && parts.get(0).shard.equals(shard)) {
            return parts.get(0);
        }
        Builder joined = new Builder(catalog);
        parts.forEach(joined::add);
        return joined.build(variant, shard);
    }

    private static TestRun masked(TestRun run, FailureMemo memo) {
        List<Attempt> attempts = run.attempts().stream()
                .map(attempt -> attempt.outcome().isFailure()
                        ? new Attempt(attempt.outcome(), memo.masked(run.test(), attempt.failure()))
                        : attempt)
                .toList();
        return new TestRun(run.test(), attempts, Optional.empty());
    }

    /** All tests that it names. */
    public RoaringBitmap tests(TestCatalog catalog) {
        RoaringBitmap tests = RoaringBitmap.or(passed, skipped);
        troubled.forEach(run -> tests.add(catalog.number(run.test())));
        return tests;
    }

    /** Whether it has every pass and failure of another, and perhaps more. */
    public boolean repeats(Part other) {
        Set<TestId> failed = troubled.stream().map(TestRun::test).collect(Collectors.toSet());
        return passed.contains(other.passed) && other.troubled.stream().allMatch(run -> failed.contains(run.test()));
    }

    public Results results() {
        return new Results(passed.getCardinality(), 0, 0, skipped.getCardinality())
                .plus(Results.of(troubled))
                .plus(forgotten);
    }

    /** Collects outcomes in which a test may come more than once. */
    static final class Builder {
        final RoaringBitmap passed = new RoaringBitmap();
        final RoaringBitmap skipped = new RoaringBitmap();
        private final Map<TestId, TestRun> troubled = new TreeMap<>();
        private final TestCatalog catalog;
        private boolean complete = true;
        private boolean selected;
        private Results forgotten = Results.NONE;

        Builder(TestCatalog catalog) {
            this.catalog = catalog;
        }

        void add(TestRun run) {
            troubled.merge(run.test(), run, TestRun::alongside);
        }

        void add(Part part) {
            passed.or(part.passed);
            skipped.or(part.skipped);
            part.troubled.forEach(this::add);
            complete &= part.complete;
            selected |= part.selected;
            forgotten = forgotten.plus(part.forgotten);
        }

        Part build(String variant, String shard) {
            skipped.andNot(passed);
            for (TestId test : troubled.keySet()) {
                passed.remove(catalog.number(test));
                skipped.remove(catalog.number(test));
            }
            passed.runOptimize();
            skipped.runOptimize();
            return new Part(
                    variant, shard, complete, selected, passed, skipped, List.copyOf(troubled.values()), forgotten);
        }
    }
}
