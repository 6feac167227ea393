package io.fixdetect.selection.learning;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The log-odds from which the trees start. Trees are steps, and with few failures they leave most of a suite on one
 * step. This smooth guess orders the tests within a step, and knows that a close test matters before any has failed.
 * Its weights were chosen by rolling validation within training data; the one for closeness is a judgement.
 */
final class BaseRisk {
    private static final double TRUST = 0.3;
    private static final double FLOOR = 0.3;
    private static final double LIKE_TESTS = 0.5;
    private static final double OWN_RECORD = 0.3;
    private static final double SHARED_WORDS = 3;
    private static final double CLOSENESS = 10;

    private BaseRisk() {}

    static float[] of(FeatureTable table) {
        double[] withLikeChanges = relative(table, row -> table.get(row, Feature.CO_FAILURES_BY_WORDS));
        double[] ofLikeTests = relative(table, row -> table.get(row, Feature.RATE_BY_WORDS));
        double[] own = relative(
                table, row -> table.get(row, Feature.REGRESSION_RATE) + table.get(row, Feature.REGRESSION_RATE_RECENT));
        float[] margins = new float[table.rows()];
        for (int row = 0; row < margins.length; row++) {
            double guess =
                    StrictMath.log(FLOOR + withLikeChanges[row] + LIKE_TESTS * ofLikeTests[row] + OWN_RECORD * own[row])
                            + SHARED_WORDS * table.get(row, Feature.SHARED_WORDS)
                            + CLOSENESS * table.get(row, Feature.CLOSENESS);
            margins[row] = (float) (TRUST * guess - StrictMath.log(TrainingRows.PASSES_PER_FAILURE));
        }
        return margins;
    }

    /** As multiples of their mean. */
    private static double[] relative(FeatureTable table, IntToDoubleFunction value) {
        double[] values = IntStream.range(0, table.rows()).mapToDouble(value).toArray();
        double mean = Arrays.stream(values).average().orElse(0);
        return mean == 0
                ? values
                : Arrays.stream(values).map(each -> each / mean).toArray();
    }
}
