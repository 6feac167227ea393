package io.fixdetect.changepoint.online;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** The candidates of {@link Focus} for one direction: the corners of the convex hull of the running sum. */
final class ConvexHull {
    /** Noise keeps about log n corners. Only a smooth trend too slight for an alarm keeps more. */
    static final int CAPACITY = 128;

    private final Family family;
    private final int direction;

    /** The first corner is the start of the segment, and the last is the present. Neither is a candidate. */
    private final double[] counts = new double[CAPACITY];

    private final double[] sums = new double[CAPACITY];

    /** The log-likelihood with a change at every earlier corner. None with fewer changes is greater. */
    private final double[] ceilings = new double[CAPACITY];

    private int size = 1;

    ConvexHull(Family family, int direction) {
        this.family = family;
        this.direction = direction;
    }

    void clear() {
        size = 1;
    }

    void add(double count, double sum) {
        while (size > 1 && !turnsAt(size - 1, count, sum)) {
            size--;
        }
        if (size == CAPACITY) {
            thin();
        }
        ceilings[size] = ceilings[size - 1] + family.logLikelihood(sum - sums[size - 1], count - counts[size - 1]);
        counts[size] = count;
        sums[size++] = sum;
    }

    private boolean turnsAt(int corner, double count, double sum) {
        double before = (sums[corner] - sums[corner - 1]) * (count - counts[corner]);
        double after = (sum - sums[corner]) * (counts[corner] - counts[corner - 1]);
        return direction * (after - before) > 0;
    }

    /** Drops every other corner. */
    private void thin() {
        int all = size;
        size = 1;
        for (int corner = 1; corner < all; corner += 2) {
            add(counts[corner], sums[corner]);
        }
    }

    /** Whether some candidate gives that log-likelihood. It goes back from the newest only while older ones still could. */
    boolean reaches(double logLikelihood) {
        if (ceilings[size - 1] < logLikelihood) {
            return false;
        }
        for (int corner = size - 2; corner > 0; corner--) {
            double since = logLikelihoodSince(corner);
            if (ceilings[corner] + since < logLikelihood) {
                return false;
            }
            if (family.logLikelihood(sums[corner], counts[corner]) + since >= logLikelihood) {
                return true;
            }
        }
        return false;
    }

    /** Takes a hull with at least one candidate. */
    Monitor.Detection best(double withoutChange, double likelyWithin) {
        int best = 1;
        for (int corner = 2; corner < size - 1; corner++) {
            best = logLikelihoodAt(corner) > logLikelihoodAt(best) ? corner : best;
        }
        int first = best;
        int last = best;
        for (int corner = 1; corner < size - 1; corner++) {
            if (logLikelihoodAt(corner) >= logLikelihoodAt(best) - likelyWithin) {
                first = Math.min(first, corner);
                last = Math.max(last, corner);
            }
        }
        return new Monitor.Detection(
                age(best),
                ageOfFurthest(first, first - 1, logLikelihoodAt(best) - likelyWithin),
                ageOfFurthest(last, last + 1, logLikelihoodAt(best) - likelyWithin),
                sums[best] / counts[best],
                sums[size - 1] - sums[best],
                logLikelihoodAt(best) - withoutChange);
    }

    /** Indexes between corners are forgotten, but none is likelier than it would be on the edge that joins them. */
    private long ageOfFurthest(int corner, int towards, double logLikelihood) {
        double slope = (sums[towards] - sums[corner]) / (counts[towards] - counts[corner]);
        double likely = counts[corner];
        double unlikely = counts[towards];
        while (Math.abs(unlikely - likely) > 1) {
            double count = Math.floor((likely + unlikely) / 2);
            double sum = sums[corner] + slope * (count - counts[corner]);
            double since = family.logLikelihood(sums[size - 1] - sum, counts[size - 1] - count);
            if (family.logLikelihood(sum, count) + since >= logLikelihood) {
                likely = count;
            } else {
                unlikely = count;
            }
        }
        return (long) (counts[size - 1] - likely);
    }

    private long age(int corner) {
        return (long) (counts[size - 1] - counts[corner]);
    }

    private double logLikelihoodAt(int corner) {
        return family.logLikelihood(sums[corner], counts[corner]) + logLikelihoodSince(corner);
    }

    private double logLikelihoodSince(int corner) {
        return family.logLikelihood(sums[size - 1] - sums[corner], counts[size - 1] - counts[corner]);
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(size - 1);
        for (int corner = 1; corner < size; corner++) {
            out.writeDouble(counts[corner]);
            out.writeDouble(sums[corner]);
        }
    }

    void restore(DataInput in) throws IOException {
        for (int left = Monitor.readSize(in, CAPACITY - 1); left > 0; left--) {
            add(in.readDouble(), in.readDouble());
        }
    }
}
