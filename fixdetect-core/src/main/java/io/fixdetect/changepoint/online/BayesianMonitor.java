package io.fixdetect.changepoint.online;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Bayesian online detection (Adams and MacKay, 2007): a probability for each index that the present segment starts there.
 * Beyond a fixed number of candidates, the least probable is pruned. Its probability goes to a neighbour, which has seen
 * nearly the same values, so that the many faint candidates for a slight change still add up.
 */
final class BayesianMonitor extends Monitor {
    static final byte KIND = 'B';

    private static final int CAPACITY = 64;

    /** The newest candidates have had no time to show their worth. */
    private static final int SPARED = 8;

    /** Keeps the odds finite. */
    private static final double LEAST_WEIGHT = 1e-300;

    private static final double RANGE_TAIL = 0.025;

    private final double runLength;
    private final double confidence;

    /** Oldest first. Candidate 0 is that nothing has changed since the last alarm, and is never pruned. */
    private final double[] counts = new double[CAPACITY + 1];

    private final double[] sums = new double[CAPACITY + 1];
    private final double[] weights = new double[CAPACITY + 1];
    private final double[] logDensities = new double[CAPACITY + 1];
    private int size;

    BayesianMonitor(Family family, double runLength, double confidence) {
        super(family);
        this.runLength = runLength;
        this.confidence = confidence;
    }

    @Override
    @Nullable
    Detection observe(double value) {
        if (size == 0) {
            restart(1, value);
            return null;
        }
        logDensities[size] = family.logDensityAfterChange(value, sums[0] / counts[0]);
        weights[size] = 1 / (runLength - 1);
        counts[size] = 0;
        sums[size] = 0;
        double greatest = logDensities[size];
        for (int i = 0; i < size; i++) {
            logDensities[i] = family.logDensity(value, sums[i], counts[i]);
            greatest = Math.max(greatest, logDensities[i]);
        }
        size++;
        double total = 0;
        for (int i = 0; i < size; i++) {
            weights[i] *= Math.exp(logDensities[i] - greatest);
            total += weights[i];
            counts[i]++;
            sums[i] += value;
        }
        for (int i = 0; i < size; i++) {
            weights[i] = Math.max(LEAST_WEIGHT, weights[i] / total);
        }
        if (size > CAPACITY) {
            prune();
        }
        return conclude();
    }

    private void prune() {
        int least = 1;
        for (int i = 2; i < size - SPARED; i++) {
            least = weights[i] < weights[least] ? i : least;
        }
        boolean olderIsNearer = counts[least - 1] - counts[least] < counts[least] - counts[least + 1];
        weights[olderIsNearer ? least - 1 : least + 1] += weights[least];
        size--;
        System.arraycopy(counts, least + 1, counts, least, size - least);
        System.arraycopy(sums, least + 1, sums, least, size - least);
        System.arraycopy(weights, least + 1, weights, least, size - least);
    }

    /**
     * In a long steady stream, the prior alone makes it probable that the level has changed by next to nothing. So a change
     * must also fit better, by the same odds, than none.
     */
    private @Nullable Detection conclude() {
        double changed = 1 - weights[0];
        if (changed < confidence) {
            return null;
        }
        int best = 1;
        for (int i = 2; i < size; i++) {
            best = weights[i] > weights[best] ? i : best;
        }
        double count = counts[0] - counts[best];
        double sum = sums[0] - sums[best];
        double gain = family.logLikelihood(sum, count)
                + family.logLikelihood(sums[best], counts[best])
                - family.logLikelihood(sums[0], counts[0]);
        if (gain < Math.log(confidence / (1 - confidence))) {
            return null;
        }
        return new Detection(
                (long) counts[best],
                (long) counts[Math.min(best, quantile(RANGE_TAIL * changed))],
                (long) counts[Math.max(best, quantile((1 - RANGE_TAIL) * changed))],
                sum / count,
                sums[best],
                Math.log(changed / weights[0]));
    }

    private int quantile(double weight) {
        int at = 1;
        for (double passed = weights[1]; passed < weight && at < size - 1; passed += weights[at]) {
            at++;
        }
        return at;
    }

    @Override
    void restart(long count, double sum) {
        size = 1;
        counts[0] = (double) count;
        sums[0] = sum;
        weights[0] = 1;
    }

    @Override
    void save(DataOutput out) throws IOException {
        out.writeByte(KIND);
        out.writeDouble(runLength);
        out.writeDouble(confidence);
        out.writeInt(size);
        for (int i = 0; i < size; i++) {
            out.writeDouble(counts[i]);
            out.writeDouble(sums[i]);
            out.writeDouble(weights[i]);
        }
    }

    static BayesianMonitor restored(Family family, DataInput in) throws IOException {
        BayesianMonitor bayesian = (BayesianMonitor) bayesian(family, in.readDouble(), in.readDouble());
        bayesian.size = readSize(in, CAPACITY);
        for (int i = 0; i < bayesian.size; i++) {
            bayesian.counts[i] = in.readDouble();
            bayesian.sums[i] = in.readDouble();
            bayesian.weights[i] = in.readDouble();
        }
        return bayesian;
    }
}
