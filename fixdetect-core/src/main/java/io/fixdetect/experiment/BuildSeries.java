package io.fixdetect.experiment;

import io.fixdetect.experiment.Comparison.Side;
import io.fixdetect.history.ShardResults;
import io.fixdetect.history.StoredNames;
import io.fixdetect.history.TestCatalog;
import io.fixdetect.ingest.reports.SeenReports;
import io.fixdetect.model.Build;
import io.fixdetect.model.Failure;
import io.fixdetect.model.Rate;
import io.fixdetect.model.Report;
import io.fixdetect.model.Result;
import io.fixdetect.model.TestId;
import io.fixdetect.model.TestRun;
import io.fixdetect.symptom.Symptom;
import io.fixdetect.symptom.SymptomCache;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.roaringbitmap.RoaringBitmap;

/** Gathers the builds of all sides of a comparison, and tells for each symptom where it failed and where it could have. */
final class BuildSeries {
    private static final Rate FAILED = new Rate(1, 1);
    private static final Rate CLEAN = new Rate(0, 1);

    /** Shares of a run are fractions, whose sum may round to just under one. */
    private static final double WHOLE = 1 - 1e-9;

    private record TestVariant(String variant, TestId test) {}

    /** The builds are numbered across all sides, and a side starts at {@code first}. */
    private record SideBuilds(String name, int first, Set<String> variants) {}

    /** A symptom with the builds that showed it, and how often each test and variant did. */
    private record SeenSymptom(String title, RoaringBitmap builds, Map<TestVariant, Integer> testVariants) {}

    private final SymptomCache memo = new SymptomCache();
    private final TestCatalog names = new TestCatalog();
    private final List<SideBuilds> sides = new ArrayList<>();
    private final Map<String, SeenSymptom> symptoms = new LinkedHashMap<>();

    /** The builds in which each test passed, by variant. */
    private final Map<TestId, Map<String, RoaringBitmap>> passes = new HashMap<>();

    private Map<String, List<TestId>> testsOfClass = Map.of();
    private SeenReports seenReports = SeenReports.inMemory();
    private int builds;

    void startSide(String name) {
        sides.add(new SideBuilds(name, builds, new HashSet<>()));
        seenReports = SeenReports.inMemory();
    }

    void add(Build build) {
        for (Report report :
                StoredNames.applyTo(seenReports.mark(build, ""), names).reports()) {
            for (TestRun run : report.runs()) {
                names.number(run.test());
                String variant = ShardResults.variantOf(report.variant(), ShardResults.projectOf(run, report));
                sides.get(sides.size() - 1).variants.add(variant);
                if (run.repeated()) {
                    continue;
                }
                if (run.result() == Result.PASSED) {
                    passed(run.test(), variant);
                } else {
                    failed(run, variant);
                }
            }
        }
        builds++;
    }

    private void passed(TestId test, String variant) {
        passes.computeIfAbsent(test, unused -> new HashMap<>(2))
                .computeIfAbsent(variant, unused -> new RoaringBitmap())
                .add(builds);
    }

    private void failed(TestRun run, String variant) {
        Set<String> keys = new HashSet<>();
        for (Failure failure : run.failures()) {
            Symptom symptom = memo.symptom(run.test(), failure);
            if (keys.add(symptom.key())) {
                SeenSymptom seen = symptoms.computeIfAbsent(
                        symptom.key(),
                        unused -> new SeenSymptom(symptom.title(), new RoaringBitmap(), new HashMap<>()));
                seen.builds.add(builds);
                seen.testVariants.merge(new TestVariant(variant, run.test()), 1, Integer::sum);
            }
        }
    }

    List<Side<Double>> sides() {
        List<Side<Double>> sizes = new ArrayList<>();
        for (int side = 0; side < sides.size(); side++) {
            sizes.add(new Side<>(sides.get(side).name, (double) (end(side) - sides.get(side).first)));
        }
        return sizes;
    }

    private int end(int side) {
        return side + 1 < sides.size() ? sides.get(side + 1).first : builds;
    }

    List<ComparedSymptom> comparedSymptoms() {
        // Where no variant is on all sides, their names tell the sides apart, as those of clusters do.
        Set<String> shared = new HashSet<>(sides.get(0).variants);
        sides.forEach(side -> shared.retainAll(side.variants));
        testsOfClass = passes.keySet().stream().collect(Collectors.groupingBy(TestId::className));
        List<ComparedSymptom> comparedSymptoms = new ArrayList<>();
        symptoms.forEach((key, seen) -> comparedSymptoms.add(new ComparedSymptom(
                key,
                seen.title,
                seen.testVariants.keySet().stream()
                        .map(TestVariant::test)
                        .distinct()
                        .sorted()
                        .toList(),
                side -> series(seen, sides.get(side).first, end(side), !shared.isEmpty()))));
        return comparedSymptoms;
    }

    /** As in a history, a build without the symptom is a clean run by the share of its failures whose tests passed. */
    private List<Rate> series(SeenSymptom seen, int from, int to, boolean byVariant) {
        long[] passedWeight = new long[to - from];
        long weight = 0;
        for (Map.Entry<TestVariant, Integer> testVariant : seen.testVariants.entrySet()) {
            weight += testVariant.getValue();
            passesOf(testVariant.getKey(), byVariant)
                    .forEachInRange(from, to - from, build -> passedWeight[build - from] += testVariant.getValue());
        }
        List<Rate> series = new ArrayList<>();
        double share = 0;
        for (int build = from; build < to; build++) {
            if (seen.builds.contains(build)) {
                series.add(FAILED);
                continue;
            }
            share += (double) passedWeight[build - from] / weight;
            if (share >= WHOLE) {
                series.add(CLEAN);
                share--;
            }
        }
        return series;
    }

    /** A pass of any test counts for its whole class. */
    private RoaringBitmap passesOf(TestVariant testVariant, boolean byVariant) {
        RoaringBitmap passed = new RoaringBitmap();
        for (TestId test : testVariant.test.isWholeClass()
                ? testsOfClass.getOrDefault(testVariant.test.className(), List.of())
                : List.of(testVariant.test)) {
            passes.getOrDefault(test, Map.of()).forEach((variant, inVariant) -> {
                if (!byVariant || variant.equals(testVariant.variant)) {
                    passed.or(inVariant);
                }
            });
        }
        return passed;
    }
}
