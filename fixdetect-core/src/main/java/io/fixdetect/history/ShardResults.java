package io.fixdetect.history;

import io.fixdetect.model.Attempt;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.Results;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.SymptomCache;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.roaringbitmap.RoaringBitmap;

/**
 * The outcomes of one variant and shard, with all that went well reduced to bits. Each test is in at most one of the
 * three sets. The bitmaps are never changed.
 *
 * @param variant that of the report together with the project
 * @param project the part of the variant that the report's files named, or the empty string
 * @param troubled the runs with a failed attempt, sorted by test, with secrets masked
 * @param repeated the tests whose outcomes an earlier build already had
 * @param forgotten the passes and skips that retention has reduced to a count
 */
public record ShardResults(
        String variant,
        String project,
        String shard,
        boolean complete,
        boolean selected,
        RoaringBitmap passed,
        RoaringBitmap skipped,
        List<TestRun> troubled,
        RoaringBitmap repeated,
        Results forgotten) {

    /** Of those of a report's runs that are in one project. */
    static ShardResults of(
            Report report, String project, List<TestRun> runs, TestCatalog catalog, SymptomCache symptoms) {
        Builder results = new Builder(catalog);
        for (TestRun run : runs) {
            int number = catalog.number(run.test());
            Result result = run.result();
            if (result == Result.PASSED) {
                results.passed.add(number);
            } else if (result == Result.SKIPPED) {
                results.skipped.add(number);
            } else {
                results.add(masked(run, symptoms));
            }
            if (run.repeated()) {
                results.repeated.add(number);
            }
        }
        results.complete = report.complete();
        results.selected = report.selected();
        return results.build(variantOf(report.variant(), project), project, report.shard());
    }

    public static String variantOf(String outer, String project) {
        return outer.isEmpty() || project.isEmpty() ? outer + project : outer + ',' + project;
    }

    /** The project of a run, unless the report's variant says as much. */
    public static String projectOf(TestRun run, Report report) {
        return report.variant().contains(run.project()) ? "" : run.project();
    }

    /** The variant that the report was given. */
    public String outerVariant() {
        return outerVariant(variant, project);
    }

    public static String outerVariant(String variant, String project) {
        return project.isEmpty() ? variant : variant.substring(0, Math.max(0, variant.length() - project.length() - 1));
    }

    /** Joins parts. A test that is in several is one run, and the worst result decides. */
    public static ShardResults join(String variant, String shard, List<ShardResults> shards, TestCatalog catalog) {
        if (shards.size() == 1 && shards.get(0).shard.equals(shard)) {
            return shards.get(0);
        }
        Builder joined = new Builder(catalog);
        shards.forEach(joined::add);
        boolean sameVariant = !shards.isEmpty() && shards.get(0).variant.equals(variant);
        return joined.build(variant, sameVariant ? shards.get(0).project : "", shard);
    }

    private static TestRun masked(TestRun run, SymptomCache symptoms) {
        List<Attempt> attempts = run.attempts().stream()
                .map(attempt -> attempt.outcome().isFailure()
                        ? new Attempt(attempt.outcome(), symptoms.masked(attempt.failure()))
                        : attempt)
                .toList();
        return new TestRun(run.test(), attempts, run.duration().map(time -> time.truncatedTo(ChronoUnit.MILLIS)));
    }

    /** The same variant and shard with other outcomes, among which a test may come more than once. */
    public ShardResults with(
            RoaringBitmap newPassed,
            RoaringBitmap newSkipped,
            Collection<TestRun> newTroubled,
            RoaringBitmap newRepeated,
            TestCatalog catalog) {
        Builder changed = new Builder(catalog);
        changed.add(new ShardResults(
                variant,
                project,
                shard,
                complete,
                selected,
                newPassed,
                newSkipped,
                List.copyOf(newTroubled),
                newRepeated,
                forgotten));
        return changed.build(variant, project, shard);
    }

    /** Only the time of retries is kept for good, and a result that an earlier build had took none. */
    ShardResults withTimesOfRetriesOnly(TestCatalog catalog) {
        List<TestRun> runs = troubled.stream()
                .map(run -> run.duration().isEmpty()
                                || (run.attempts().size() > 1 && !repeated.contains(catalog.number(run.test())))
                        ? run
                        : new TestRun(run.test(), run.attempts(), Optional.empty()))
                .toList();
        return new ShardResults(
                variant, project, shard, complete, selected, passed, skipped, runs, repeated, forgotten);
    }

    public ShardResults withShard(String name) {
        return new ShardResults(
                variant, project, name, complete, selected, passed, skipped, troubled, repeated, forgotten);
    }

    /** What is new evidence. */
    public ShardResults withoutRepeated(TestCatalog catalog) {
        if (repeated.isEmpty()) {
            return this;
        }
        return with(
                RoaringBitmap.andNot(passed, repeated),
                RoaringBitmap.andNot(skipped, repeated),
                troubled.stream()
                        .filter(run -> !repeated.contains(catalog.number(run.test())))
                        .toList(),
                new RoaringBitmap(),
                catalog);
    }

    /** All tests that it names. */
    public RoaringBitmap tests(TestCatalog catalog) {
        RoaringBitmap tests = RoaringBitmap.or(passed, skipped);
        troubled.forEach(run -> tests.add(catalog.number(run.test())));
        return tests;
    }

    public Results results() {
        return new Results(passed.getCardinality(), 0, 0, skipped.getCardinality())
                .plus(Results.of(troubled))
                .plus(forgotten);
    }

    /** Collects outcomes in which a test may come more than once. */
    private static final class Builder {
        private final RoaringBitmap passed = new RoaringBitmap();
        private final RoaringBitmap skipped = new RoaringBitmap();
        private final RoaringBitmap repeated = new RoaringBitmap();
        private final RoaringBitmap newPasses = new RoaringBitmap();
        private final RoaringBitmap newFailures = new RoaringBitmap();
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

        void add(ShardResults results) {
            passed.or(results.passed);
            skipped.or(results.skipped);
            repeated.or(results.repeated);
            newPasses.or(RoaringBitmap.andNot(results.passed, results.repeated));
            for (TestRun run : results.troubled) {
                add(run);
                int number = catalog.number(run.test());
                if (!results.repeated.contains(number)) {
                    newFailures.add(number);
                }
            }
            complete &= results.complete;
            selected |= results.selected;
            forgotten = forgotten.plus(results.forgotten);
        }

        ShardResults build(String variant, String project, String shard) {
            skipped.andNot(passed);
            for (TestId test : troubled.keySet()) {
                passed.remove(catalog.number(test));
                skipped.remove(catalog.number(test));
            }
            // A result that one part repeats is still news if another part has just had it.
            repeated.andNot(RoaringBitmap.or(newFailures, RoaringBitmap.and(newPasses, passed)));
            passed.runOptimize();
            skipped.runOptimize();
            repeated.runOptimize();
            return new ShardResults(
                    variant,
                    project,
                    shard,
                    complete,
                    selected,
                    passed,
                    skipped,
                    List.copyOf(troubled.values()),
                    repeated,
                    forgotten);
        }
    }
}
