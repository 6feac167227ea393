package io.fixdetect.changepoint.online;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * FOCuS (Romano, Eckley, Fearnhead and Rigaill, 2023): the likelihood-ratio test of one change, at any index and with both
 * levels unknown, after every value. Only a corner of the convex hull of the running sum can be the best index. A bound
 * (Ward and others, 2024) mostly shows at once that none reaches the threshold, so a value takes constant time on average.
 */
final class Focus extends Monitor {
    static final byte KIND = 'F';

    /** The log-likelihood ratio within which the true location lies 95% of the time (Siegmund, 1988). */
    private static final double LIKELY = 7.35 / 2;

    private final double threshold;
    private final ConvexHull up;
    private final ConvexHull down;
    private double count;
    private double sum;

    Focus(Family family, double threshold) {
        super(family);
        this.threshold = threshold;
        up = new ConvexHull(family, 1);
        down = new ConvexHull(family, -1);
    }

    @Override
    @Nullable
    Detection observe(double value) {
        count++;
        sum += value;
        up.add(count, sum);
        down.add(count, sum);
        double withoutChange = family.logLikelihood(sum, count);
        Detection rise = up.reaches(withoutChange + threshold) ? up.best(withoutChange, LIKELY) : null;
        Detection drop = down.reaches(withoutChange + threshold) ? down.best(withoutChange, LIKELY) : null;
        return drop == null || (rise != null && rise.evidence() > drop.evidence()) ? rise : drop;
    }

    @Override
    void restart(long newCount, double newSum) {
        count = (double) newCount;
        sum = newSum;
        up.clear();
        down.clear();
        up.add(count, sum);
        down.add(count, sum);
    }

    @Override
    void save(DataOutput out) throws IOException {
        out.writeByte(KIND);
        out.writeDouble(threshold);
        out.writeDouble(count);
        out.writeDouble(sum);
        up.save(out);
        down.save(out);
    }

    static Focus restored(Family family, DataInput in) throws IOException {
        Focus focus = (Focus) focus(family, in.readDouble());
        focus.count = in.readDouble();
        focus.sum = in.readDouble();
        focus.up.restore(in);
        focus.down.restore(in);
        return focus;
    }
}
