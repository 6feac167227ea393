package io.fixdetect.selection.learning;

import java.io.IOException;
import java.io.Serial;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ml.dmlc.xgboost4j.java.Booster;
import ml.dmlc.xgboost4j.java.DMatrix;
import ml.dmlc.xgboost4j.java.XGBoost;
import ml.dmlc.xgboost4j.java.XGBoostError;

/**
 * Gradient-boosted trees, as in Machalica et al., "Predictive Test Selection" (2019). The only class that knows XGBoost.
 * They are shallow and see few features each, which suits a history with few faulty changes and costs a long one little.
 */
public final class BoostedTrees implements AutoCloseable {
    private static final int ROUNDS = 200;

    /** One thread gives the same trees on every machine, and leaves the agent's other cores alone. */
    private static final int THREADS = 1;

    private final Booster booster;

    private BoostedTrees(Booster booster) {
        this.booster = booster;
    }

    public static BoostedTrees fit(TrainingRows trainingRows) throws Unavailable {
        return call(() -> {
            DMatrix rows = new DMatrix(trainingRows.features(), trainingRows.size(), Feature.COUNT, Float.NaN);
            try {
                rows.setLabel(trainingRows.labels());
                rows.setWeight(trainingRows.weights());
                rows.setBaseMargin(trainingRows.priors());
                return new BoostedTrees(XGBoost.train(rows, settings(), ROUNDS, new HashMap<>(), null, null));
            } finally {
                rows.dispose();
            }
        });
    }

    private static Map<String, Object> settings() {
        String constraints = Arrays.stream(Feature.values())
                .map(feature -> feature.onlyRaises() ? "1" : "0")
                .collect(Collectors.joining(",", "(", ")"));
        Map<String, Object> settings = new TreeMap<>(Map.of(
                "objective",
                "binary:logistic",
                "max_depth",
                2,
                "eta",
                0.05,
                "lambda",
                20,
                "colsample_bytree",
                0.15,
                "max_bin",
                64,
                "monotone_constraints",
                constraints));
        // Without a base score, XGBoost would add one of its own to the prior in some calls and not in others.
        settings.putAll(Map.of("base_score", 0.5, "seed", 1, "nthread", THREADS, "verbosity", 0));
        return settings;
    }

    public static BoostedTrees load(byte[] saved) throws Unavailable {
        return call(() -> {
            Booster booster = XGBoost.loadModel(saved);
            booster.setParam("nthread", THREADS);
            return new BoostedTrees(booster);
        });
    }

    public byte[] save() throws Unavailable {
        return call(() -> booster.toByteArray("ubj"));
    }

    /** For each row, a number in proportion to the odds that the test shows a regression. It is no probability. */
    public double[] risks(FeatureTable table) throws Unavailable {
        if (table.rows() == 0) {
            return new double[0];
        }
        float[] priors = BaseRisk.of(table);
        float[][] margins = call(() -> booster.inplace_predict(
                table.values(),
                table.rows(),
                Feature.COUNT,
                Float.NaN,
                new int[] {0, 0},
                Booster.PredictionType.kMargin,
                null));
        return IntStream.range(0, priors.length)
                .mapToDouble(row -> StrictMath.exp((double) priors[row] + margins[row][0]))
                .toArray();
    }

    @Override
    public void close() {
        booster.dispose();
    }

    private interface Native<T> {
        T call() throws XGBoostError, IOException;
    }

    private static <T> T call(Native<T> call) throws Unavailable {
        try {
            return call.call();
        } catch (XGBoostError | IOException e) {
            throw new Unavailable("XGBoost failed: " + firstLine(e), e);
        } catch (LinkageError e) {
            throw new Unavailable(
                    "XGBoost's native library cannot be loaded (" + firstLine(e)
                            + "); it needs glibc, OpenMP and a temporary folder that it may write and run files in",
                    e);
        }
    }

    private static String firstLine(Throwable problem) {
        return problem.getCause() != null
                ? firstLine(problem.getCause())
                : Objects.toString(problem.getMessage(), problem.toString())
                        .lines()
                        .findFirst()
                        .orElse("");
    }

    /** The trees cannot be used on this machine. The message says why. */
    public static final class Unavailable extends Exception {
        @Serial
        private static final long serialVersionUID = 1L;

        private Unavailable(String message, Throwable cause) {
            super(message, cause);
        }
    }
}
