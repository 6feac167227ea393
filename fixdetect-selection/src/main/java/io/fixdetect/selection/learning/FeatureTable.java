package io.fixdetect.selection.learning;

import io.fixdetect.selection.code.FileIndex;
import io.fixdetect.selection.code.Reach;
import io.fixdetect.selection.code.SourcePath;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** The features of some tests for one change, a row for each. NaN stands for not known. */
public final class FeatureTable {
    private final List<TestRecord> tests;
    private final float[] values;
    private final int[] distances;

    /** The change is absent where it is not known. */
    public FeatureTable(Memory memory, List<TestRecord> tests, Optional<List<String>> change, Reach reach) {
        this.tests = tests;
        this.values = new float[tests.size() * Feature.COUNT];
        this.distances = tests.stream()
                .mapToInt(test -> reach.distanceOf(test.name(), test.path()))
                .toArray();
        describeChange(memory.changes(), change);
        describeTests(memory);
        describePairs(memory, change.orElse(List.of()));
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

    private void describeTests(Memory memory) {
        fill(Feature.RECENCY, test -> test.lastFailed() < 0 ? 0 : 1.0 / (memory.builds() - test.lastFailed()));
        fill(Feature.FAILED_LAST, test -> test.failedLast() ? 1 : 0);
        fill(Feature.FAILURE_RATE_SHORT, test -> test.failureRate(0));
        fill(Feature.FAILURE_RATE_MEDIUM, test -> test.failureRate(1));
        fill(Feature.FAILURE_RATE_LONG, test -> test.failureRate(2));
        fill(Feature.REGRESSION_RATE, TestRecord::regressionRate);
        fill(Feature.REGRESSION_RATE_RECENT, TestRecord::recentRegressionRate);
        fill(Feature.SECONDS, TestRecord::seconds);
        fill(Feature.TESTS, TestRecord::tests);
        fill(Feature.YOUTH, test -> test.youth(memory.builds()));
        fill(Feature.RECENT_EDITS, test -> test.recentEdits(memory.builds()));
        Map<TestRecord, Double> rates = new LinkedHashMap<>();
        memory.all().stream()
                .filter(test -> test.regressionRate() > 0)
                .forEach(test -> rates.put(test, test.regressionRate()));
        fill(Feature.RATE_BY_NAME, new Likeness(memory, Facet.NAME).smooth(rates));
        fill(Feature.RATE_BY_WORDS, new Likeness(memory, Facet.WORDS).smooth(rates));
        fill(Feature.RATE_BY_FOLDER, new Likeness(memory, Facet.FOLDER).smooth(rates));
        fill(Feature.RATE_BY_MODULE, new Likeness(memory, Facet.MODULE).smooth(rates));
    }

    private void describePairs(Memory memory, List<String> files) {
        FileIndex changed = new FileIndex(files);
        for (int row = 0; row < tests.size(); row++) {
            int distance = distances[row];
            boolean own = distance == 0 || tests.get(row).isAmong(changed);
            set(row, Feature.OWN_FILE_CHANGED, own ? 1 : 0);
            set(
                    row,
                    Feature.CLOSENESS,
                    distance == Reach.BEYOND || distance == Reach.UNKNOWN ? 0 : 1.0 / (1 + distance));
        }
        List<SourcePath> paths = files.stream().map(SourcePath::of).toList();
        fill(Feature.SHARED_MODULES, new Likeness(memory, Facet.MODULES).toFiles(paths));
        fill(Feature.SHARED_PACKAGES, new Likeness(memory, Facet.PACKAGES).toFiles(paths));
        fill(Feature.SHARED_NAME, new Likeness(memory, Facet.NAME).toFiles(paths));
        fill(Feature.SHARED_WORDS, new Likeness(memory, Facet.WORDS).toFiles(paths));
        Map<TestRecord, Double> rates = new LinkedHashMap<>();
        memory.changes()
                .coFailures(files, memory.builds())
                .forEach((name, rate) -> rates.put(memory.recordOf(name), rate));
        fill(Feature.CO_FAILURES, new Likeness(memory, Facet.FILE).smooth(rates));
        fill(Feature.CO_FAILURES_BY_NAME, new Likeness(memory, Facet.NAME).smooth(rates));
        fill(Feature.CO_FAILURES_BY_WORDS, new Likeness(memory, Facet.WORDS).smooth(rates));
        fill(Feature.CO_FAILURES_BY_FOLDER, new Likeness(memory, Facet.FOLDER).smooth(rates));
        fill(Feature.CO_FAILURES_BY_MODULE, new Likeness(memory, Facet.MODULE).smooth(rates));
    }

    private void fill(Feature feature, ToDoubleFunction<TestRecord> value) {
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

    public TestRecord test(int row) {
        return tests.get(row);
    }

    public float get(int row, Feature feature) {
        return values[row * Feature.COUNT + feature.ordinal()];
    }

    /** As {@link Reach#distanceOf}. */
    public int distance(int row) {
        return distances[row];
    }

    /** Row after row. */
    float[] values() {
        return values;
    }
}
