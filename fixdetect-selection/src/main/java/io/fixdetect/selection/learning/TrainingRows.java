package io.fixdetect.selection.learning;

import io.fixdetect.selection.code.AffectedTests;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The rows to train on: the regressions, and a sample of the passes that keeps a long history within bounds. */
public final class TrainingRows {
    /** All passes together weigh this many times as much as all regressions. */
    static final double PASSES_PER_FAILURE = 10;

    private static final int ROWS = 300_000;
    private static final int LEAST_PER_BUILD = 20;

    /**
     * The most that all clean builds together weigh, against the faulty ones. What matters most is which tests fail
     * given that the change is faulty; the clean builds tell only which changes need few tests.
     */
    private static final double CLEAN_BUILDS = 0.5;

    /** The blame is 0 for a pass. */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared.
    private record Row(float[] features, float prior, double weight, double blame, boolean inFaultyBuild) {}

    private final int perBuild;
    private final List<Row> rows = new ArrayList<>();
    private int faultyBuilds;
    private int cleanBuilds;

    public TrainingRows(int expectedBuilds) {
        perBuild = Math.max(LEAST_PER_BUILD, ROWS / Math.max(1, expectedBuilds));
    }

    /** The table has the build's tests in its order. Those that no ranking decides on are left out. */
    public void add(FeatureTable table, TrainingBuild trainingBuild) {
        Map<Boolean, List<Integer>> byBlame = IntStream.range(0, table.rows())
                .filter(row -> !table.test(row).isNew() && table.distance(row) != AffectedTests.BEYOND)
                .boxed()
                .collect(Collectors.partitioningBy(
                        row -> trainingBuild.ran().get(row).blame() > 0));
        boolean faulty = !byBlame.getOrDefault(true, List.of()).isEmpty();
        faultyBuilds += faulty ? 1 : 0;
        cleanBuilds += faulty ? 0 : 1;
        float[] priors = BaseRisk.of(table);
        SplittableRandom random = new SplittableRandom(faultyBuilds + cleanBuilds);
        for (boolean blamed : List.of(true, false)) {
            List<Integer> all = byBlame.getOrDefault(blamed, List.of());
            double kept = Math.min(1, (double) perBuild / all.size());
            double weight = (blamed ? trainingBuild.weightOfFailure() : 1) / kept;
            for (int row : all) {
                if (random.nextDouble() < kept) {
                    float[] features =
                            Arrays.copyOfRange(table.values(), row * Feature.COUNT, (row + 1) * Feature.COUNT);
                    rows.add(new Row(
                            features,
                            priors[row],
                            weight,
                            trainingBuild.ran().get(row).blame(),
                            faulty));
                }
            }
        }
    }

    public int faultyBuilds() {
        return faultyBuilds;
    }

    int size() {
        return rows.size();
    }

    float[] features() {
        float[] all = new float[rows.size() * Feature.COUNT];
        for (int i = 0; i < rows.size(); i++) {
            System.arraycopy(rows.get(i).features, 0, all, i * Feature.COUNT, Feature.COUNT);
        }
        return all;
    }

    float[] priors() {
        return column(Row::prior);
    }

    float[] labels() {
        return column(row -> row.blame > 0 ? 1 : 0);
    }

    float[] weights() {
        double clean = Math.min(1, CLEAN_BUILDS * faultyBuilds / Math.max(1, cleanBuilds));
        ToDoubleFunction<Row> asFailure = row -> row.weight * row.blame;
        ToDoubleFunction<Row> asPass = row -> row.blame > 0 ? 0 : row.weight * (row.inFaultyBuild ? 1 : clean);
        double scale = PASSES_PER_FAILURE
                * rows.stream().mapToDouble(asFailure).sum()
                / Math.max(1, rows.stream().mapToDouble(asPass).sum());
        return column(row -> asFailure.applyAsDouble(row) + scale * asPass.applyAsDouble(row));
    }

    private float[] column(ToDoubleFunction<Row> value) {
        float[] column = new float[rows.size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = (float) value.applyAsDouble(rows.get(i));
        }
        return column;
    }
}
