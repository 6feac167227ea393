package io.fixdetect.changepoint;

import java.util.Arrays;

/** The rival of every claim of steps: that each value just follows from the two before it, as in a curve or a random walk. */
final class Autoregression {
    private static final double COLLINEAR = 1e-12;

    private Autoregression() {}

    /** What a least-squares autoregression of order 2 leaves unexplained, for each value. Takes at least three. */
    static double residualVariance(double[] values) {
        int rows = values.length - 2;
        double meanLevel = Arrays.stream(values, 1, rows + 1)
                        .map(value -> value - values[0])
                        .sum()
                / rows;
        double meanStep = (values[rows] - values[0]) / rows;
        double meanNext = (values[rows + 1] - values[1]) / rows;
        // The next step is regressed on the level and the last step: the same model, with far less cancellation.
        double levels = 0;
        double steps = 0;
        double nexts = 0;
        double levelStep = 0;
        double levelNext = 0;
        double stepNext = 0;
        for (int i = 1; i <= rows; i++) {
            double level = values[i] - values[0] - meanLevel;
            double step = values[i] - values[i - 1] - meanStep;
            double next = values[i + 1] - values[i] - meanNext;
            levels += level * level;
            steps += step * step;
            nexts += next * next;
            levelStep += level * step;
            levelNext += level * next;
            stepNext += step * next;
        }
        if (levels > 0) {
            double ownSteps = steps - levelStep / levels * levelStep;
            double ownNext = stepNext - levelStep / levels * levelNext;
            nexts -= levelNext / levels * levelNext + (ownSteps > COLLINEAR * steps ? ownNext / ownSteps * ownNext : 0);
        }
        return Math.max(0, nexts) / rows;
    }
}
