package io.fixdetect.changepoint.online;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Page's cumulative sum (1954), one for each direction: the log-likelihood ratio of a shift of one given size, restarted
 * whenever it falls to zero. The level is the mean of the values since the last change, so no training sample is needed.
 */
final class Cusum extends Monitor {
    static final byte KIND = 'C';

    /** The evidence for one direction, and the values since it was last zero. */
    private static final class OneSidedSum {
        double evidence;
        long count;
        double sum;

        void add(double value, double logRatio) {
            evidence += logRatio;
            count++;
            sum += value;
            if (evidence <= 0) {
                clear();
            }
        }

        void clear() {
            evidence = 0;
            count = 0;
            sum = 0;
        }
    }

    private final double shift;
    private final double threshold;
    private final OneSidedSum up = new OneSidedSum();
    private final OneSidedSum down = new OneSidedSum();
    private long count;
    private double sum;

    Cusum(Family family, double shift, double threshold) {
        super(family);
        this.shift = shift;
        this.threshold = threshold;
    }

    @Override
    @Nullable
    Detection observe(double value) {
        if (count > 0) {
            up.add(value, family.logRatio(value, sum, (double) count, shift));
            down.add(value, family.logRatio(value, sum, (double) count, -shift));
        }
        count++;
        sum += value;
        OneSidedSum side = up.evidence > down.evidence ? up : down;
        return side.evidence < threshold
                ? null
                : new Detection(
                        side.count,
                        side.count,
                        side.count,
                        (sum - side.sum) / (count - side.count),
                        side.sum,
                        side.evidence);
    }

    /** The level is learned anew, since the sum may have left zero some values before the change. */
    @Override
    void restart(long newCount, double newSum) {
        count = 0;
        sum = 0;
        up.clear();
        down.clear();
    }

    @Override
    void save(DataOutput out) throws IOException {
        out.writeByte(KIND);
        out.writeDouble(shift);
        out.writeDouble(threshold);
        out.writeLong(count);
        out.writeDouble(sum);
        for (OneSidedSum side : List.of(up, down)) {
            out.writeDouble(side.evidence);
            out.writeLong(side.count);
            out.writeDouble(side.sum);
        }
    }

    static Cusum restored(Family family, DataInput in) throws IOException {
        Cusum cusum = (Cusum) cusum(family, in.readDouble(), in.readDouble());
        cusum.count = in.readLong();
        cusum.sum = in.readDouble();
        for (OneSidedSum side : List.of(cusum.up, cusum.down)) {
            side.evidence = in.readDouble();
            side.count = in.readLong();
            side.sum = in.readDouble();
        }
        return cusum;
    }
}
