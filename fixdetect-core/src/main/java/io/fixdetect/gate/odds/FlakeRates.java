package io.fixdetect.gate.odds;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;

/** The rates at which a flake may fail, and how it moves between them. Level 0 stands for no flake. */
final class FlakeRates {
    static final double[] RATES = {0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.25, 0.5, 0.9};

    /** The levels of flakes at their first failure. Most are rare, as they are in FlakeFlagger's reruns. */
    static final double[] WHEN_FIRST_SEEN = {0, 0.25, 0.25, 0.2, 0.15, 0.08, 0.04, 0.02, 0.01};

    /** The levels of the flakes that a change brings and that show in its own build. */
    static final double[] WHEN_BROUGHT = {0, 0, 0, 0, 0.2, 0.3, 0.3, 0.2, 0};

    /** The chances in each run: that a flake is fixed, that it moves a level up, as it does down, and that a burst begins or ends. */
    private static final double ENDS = 1 / 600.0;

    private static final double DRIFTS = 0.005;
    private static final double JUMPS = 0.01;

    /** What 1, 2, 4 and more runs without a failure do to the levels. After the longest, nothing is left of any flake. */
    private static final List<RealMatrix> SILENCES = Stream.iterate(oneSilentRun(), runs -> runs.multiply(runs))
            .limit(14)
            .toList();

    private FlakeRates() {}

    private static RealMatrix oneSilentRun() {
        RealMatrix step = MatrixUtils.createRealMatrix(RATES.length, RATES.length);
        step.setEntry(0, 0, 1);
        for (int from = 1; from < RATES.length; from++) {
            step.setEntry(0, from, ENDS);
            step.addToEntry(from, from, 1 - ENDS - 2 * DRIFTS - JUMPS);
            step.addToEntry(Math.max(1, from - 1), from, DRIFTS);
            step.addToEntry(Math.min(RATES.length - 1, from + 1), from, DRIFTS);
            for (int to = 1; to < RATES.length; to++) {
                step.addToEntry(to, from, JUMPS * WHEN_FIRST_SEEN[to]);
                step.multiplyEntry(to, from, 1 - RATES[to]);
            }
        }
        return step;
    }

    /** The weights of the levels after so many runs without a failure. */
    static double[] afterSilence(double[] weights, int runs) {
        int bounded = Math.min(runs, (1 << SILENCES.size()) - 1);
        double[] after = weights;
        for (int bit = 0; bounded >> bit > 0; bit++) {
            after = (bounded >> bit & 1) == 0 ? after : SILENCES.get(bit).operate(after);
        }
        return after;
    }
}
