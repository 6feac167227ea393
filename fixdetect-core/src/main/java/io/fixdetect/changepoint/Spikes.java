package io.fixdetect.changepoint;

import org.apache.commons.math3.util.CombinatoricsUtils;

/**
 * A series in which values that stand far off are replaced by the median of their neighbourhood. Steps stay as they are.
 * Two such values in a row count as a spike, and more where they are so common that chance would string more together.
 */
final class Spikes {
    private static final double DEVIATIONS = 3;
    private static final int FEWEST_IN_A_ROW = 2;
    private static final int MOST_IN_A_ROW = 8;

    /** How many strings of spikes may be expected to pass for a level. */
    private static final double TOLERATED_STRINGS = 0.01;

    private final double[] values;
    private final LocalNoise noise;
    private final double[] calm;
    private int inARow = FEWEST_IN_A_ROW;

    Spikes(double[] values, LocalNoise noise) {
        this.values = values;
        this.noise = noise;
        calm = values.clone();
        if (values.length <= 2 * inARow + 1) {
            return;
        }
        // One spike says nothing of how common they are.
        double share = Math.max(0, removeInside() - 1.0) / values.length;
        while (inARow < MOST_IN_A_ROW && 8 * inARow < values.length && expectedStrings(share) > TOLERATED_STRINGS) {
            inARow++;
        }
        if (inARow > FEWEST_IN_A_ROW) {
            removeInside();
        }
        for (int i = inARow - 1; i >= 0; i--) {
            removeAtEnd(i, 1);
            removeAtEnd(values.length - 1 - i, -1);
        }
    }

    double[] removed() {
        return calm;
    }

    /** The fewest values that make a level. */
    int outlasted() {
        return inARow + 1;
    }

    private double expectedStrings(double share) {
        return values.length
                * CombinatoricsUtils.binomialCoefficientDouble(2 * inARow, inARow)
                * Math.pow(share, inARow + 1);
    }

    private int removeInside() {
        System.arraycopy(values, 0, calm, 0, values.length);
        double[] window = new double[2 * inARow + 1];
        int removed = 0;
        for (int i = inARow; i < values.length - inARow; i++) {
            if (standsOff(i, DEVIATIONS * noise.overall()) && standsOff(i, DEVIATIONS * noise.at(i))) {
                System.arraycopy(values, i - inARow, window, 0, window.length);
                calm[i] = Quantiles.median(window);
                removed++;
            }
        }
        return removed;
    }

    /** Whether the median of the neighbourhood is further off than the limit. Counting is far cheaper than finding it. */
    private boolean standsOff(int index, double limit) {
        int above = 0;
        int below = 0;
        for (int i = index - inARow; i <= index + inARow; i++) {
            double distance = values[i] - values[index];
            above += distance > limit ? 1 : 0;
            below += distance < -limit ? 1 : 0;
        }
        return above > inARow || below > inARow;
    }

    /** Tukey's rule for an end: it may lie anywhere between its neighbour and where a trend would put it. */
    private void removeAtEnd(int index, int inward) {
        double limit = DEVIATIONS * noise.at(index);
        double neighbour = calm[index + inward];
        double continued = 3 * neighbour - 2 * calm[index + 2 * inward];
        if (calm[index] > Math.max(neighbour, continued) + limit
                || calm[index] < Math.min(neighbour, continued) - limit) {
            calm[index] = neighbour;
        }
    }
}
