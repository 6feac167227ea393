package io.fixdetect.selection.learning;

import io.fixdetect.selection.code.AffectedTests;
import io.fixdetect.source.FileIndex;
import io.fixdetect.source.SourcePath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The features of some tests for one change, a row for each. NaN stands for not known. */
public final class FeatureTable {
    private final List<TestHistory> tests;
    private final float[] values;
    private final int[] distances;

    /** The change is absent where it is not known. */
    public FeatureTable(
            FeatureHistory featureHistory,
            List<TestHistory> tests,
            Optional<List<String>> change,
            AffectedTests reach) {
        this.tests = tests;
        this.values = new float[tests.size() * Feature.COUNT];
        this.distances = tests.stream()
                .mapToInt(test -> reach.distanceOf(test.name(), test.path()))
                .toArray();
        describeChange(featureHistory.changes(), change);
        describeTests(featureHistory);
        describePairs(featureHistory, change.orElse(List.of()));
    }

    private void describeChange(RecentChanges recent, Optional<List<String>> change) {
        List<String> files = change.orElse(List.of());
        Set<String> extensions = PastChange.extensionsOf(files);
        Map.<Feature, Number>of(
                        Feature.FILES, files.size(),
                        Feature.EXTENSIONS, extensions.size(),
                        Feature.EXTENSION_RISK, recent.riskOf(extensions),
                        Feature.CHURN, recent.churn(files))
                .forEach((feature, value) ->
                        fill(feature, test -> change.isPresent() ? value.doubleValue() : Double.NaN));
    }

    private void describeTests(FeatureHistory featureHistory) {
        fill(Feature.RECENCY, test -> test.lastFailed() < 0 ? 0 : 1.0 / (featureHistory.builds() - test.lastFailed()));
        fill(Feature.FAILED_LAST, test -> test.failedLast() ? 1 : 0);
        fill(Feature.FAILURE_RATE_SHORT, test -> test.failureRate(0));
        fill(Feature.FAILURE_RATE_MEDIUM, test -> test.failureRate(1));
        fill(Feature.FAILURE_RATE_LONG, test -> test.failureRate(2));
        fill(Feature.REGRESSION_RATE, TestHistory::regressionRate);
        fill(Feature.REGRESSION_RATE_RECENT, TestHistory::recentRegressionRate);
        fill(Feature.SECONDS, TestHistory::seconds);
        fill(Feature.TESTS, TestHistory::tests);
        fill(Feature.YOUTH, test -> test.youth(featureHistory.builds()));
        fill(Feature.RECENT_EDITS, test -> test.recentEdits(featureHistory.builds()));
        Map<TestHistory, Double> rates = new LinkedHashMap<>();
        featureHistory.all().stream()
                .filter(test -> test.regressionRate() > 0)
                .forEach(test -> rates.put(test, test.regressionRate()));
        fill(Feature.RATE_BY_NAME, new PathSimilarity(featureHistory, PathFeature.NAME).smooth(rates));
        fill(Feature.RATE_BY_WORDS, new PathSimilarity(featureHistory, PathFeature.WORDS).smooth(rates));
        fill(Feature.RATE_BY_FOLDER, new PathSimilarity(featureHistory, PathFeature.FOLDER).smooth(rates));
        fill(Feature.RATE_BY_MODULE, new PathSimilarity(featureHistory, PathFeature.MODULE).smooth(rates));
    }

    private void describePairs(FeatureHistory featureHistory, List<String> files) {
        FileIndex changed = new FileIndex(files);
        for (int row = 0; row < tests.size(); row++) {
            int distance = distances[row];
            boolean own = distance == 0 || tests.get(row).isAmong(changed);
            set(row, Feature.OWN_FILE_CHANGED, own ? 1 : 0);
            set(
                    row,
                    Feature.CLOSENESS,
                    distance == AffectedTests.BEYOND || distance == AffectedTests.UNKNOWN ? 0 : 1.0 / (1 + distance));
        }
        List<SourcePath> paths = files.stream().map(SourcePath::of).toList();
        fill(Feature.SHARED_MODULES, new PathSimilarity(featureHistory, PathFeature.MODULES).toFiles(paths));
        fill(Feature.SHARED_PACKAGES, new PathSimilarity(featureHistory, PathFeature.PACKAGES).toFiles(paths));
        fill(Feature.SHARED_NAME, new PathSimilarity(featureHistory, PathFeature.NAME).toFiles(paths));
        fill(Feature.SHARED_WORDS, new PathSimilarity(featureHistory, PathFeature.WORDS).toFiles(paths));
        Map<TestHistory, Double> rates = new LinkedHashMap<>();
        featureHistory
                .changes()
                .coFailures(files, featureHistory.builds())
                .forEach((name, rate) -> rates.put(featureHistory.recordOf(name), rate));
        fill(Feature.CO_FAILURES, new PathSimilarity(featureHistory, PathFeature.FILE).smooth(rates));
        fill(Feature.CO_FAILURES_BY_NAME, new PathSimilarity(featureHistory, PathFeature.NAME).smooth(rates));
        fill(Feature.CO_FAILURES_BY_WORDS, new PathSimilarity(featureHistory, PathFeature.WORDS).smooth(rates));
        fill(Feature.CO_FAILURES_BY_FOLDER, new PathSimilarity(featureHistory, PathFeature.FOLDER).smooth(rates));
        fill(Feature.CO_FAILURES_BY_MODULE, new PathSimilarity(featureHistory, PathFeature.MODULE).smooth(rates));
    }

    private void fill(Feature feature, ToDoubleFunction<TestHistory> value) {
        for (int row = 0; row < tests.size(); row++) {
            set(row, feature, value.applyAsDouble(tests.get(row)));
        }
    }

    private void set(int row, Feature feature, double value) {
        values[row * Feature.COUNT + feature.ordinal()] = (float) value;
    }

    public int rows() {
        return tests.size();
    }

    public TestHistory test(int row) {
        return tests.get(row);
    }

    public float get(int row, Feature feature) {
        return values[row * Feature.COUNT + feature.ordinal()];
    }

    /** As {@link AffectedTests#distanceOf}. */
    public int distance(int row) {
        return distances[row];
    }

    /** Row after row. */
    float[] values() {
        return values;
    }
}
