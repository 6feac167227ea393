package io.fixdetect.changepoint.fix;

import static io.fixdetect.parameters.BlameParameters.CLEAN_BEFORE;
import static io.fixdetect.parameters.BlameParameters.HARD_BREAK_SHARE;

import java.util.Arrays;

/**
 * At which run a rate of failures went up.
 *
 * <p>A flaky failure first shows some runs after its cause: the lower its rate the later, and later still if it comes
 * in bursts. So each run is weighed as the first at the higher rate. On either side of it, the runs follow one of a
 * grid of two-state hidden Markov models. A forward pass gives the likelihood of all that comes before each run, and a
 * backward pass that of all from it on. Before the step, there are usually no failures at all.
 */
public final class Onset {
    /** Mean rates, evenly spread in their logarithm as real ones are. The last is a hard break. */
    private static final double[] RATES = {0.004, 0.01, 0.025, 0.06, 0.13, 0.27, 0.5, 0.8, 1};

    /** A step climbs at least so many of the rates; less is not worth explaining. */
    private static final int LEAST_RISE = 2;

    /** Most terms of a sum are so much smaller than the largest that they are not worth the arithmetic. */
    private static final double NEGLIGIBLE_LOG = 15;

    /**
     * How failures gather.
     *
     * @param spell the mean length of a hot spell, in runs
     * @param hotTime the share of runs that are hot
     * @param hotFailures the share of failures in them
     */
    private record Shape(double probability, double spell, double hotTime, double hotFailures) {}

    private static final Shape[] SHAPES = {
        new Shape(0.55, 2, 0.5, 0.5),
        new Shape(0.15, 4, 0.3, 0.8),
        new Shape(0.15, 10, 0.3, 0.95),
        new Shape(0.15, 20, 0.15, 0.9)
    };

    private final boolean[] failed;

    /** By rate and run: the logarithm of the likelihood of the runs before it, and of those from it on. */
    private final double[][] before = new double[RATES.length][];

    private final double[][] after = new double[RATES.length][];

    private Onset(boolean[] failed) {
        this.failed = failed;
        for (int rate = 0; rate < RATES.length; rate++) {
            before[rate] = filter(RATES[rate], false);
            after[rate] = filter(RATES[rate], true);
        }
    }

    /**
     * The likelihood of each run being the first at the higher rate; the greatest is 1. That of run 0 is also the
     * likelihood of any earlier run, and of no rise at all. The result ends with the last failure.
     *
     * @param failures the indexes of the failed runs, ascending
     */
    public static double[] likelihoods(int[] failures, int runs) {
        if (failures.length == 0 || failures[0] < 0 || failures[failures.length - 1] >= runs) {
            throw new IllegalArgumentException("an onset needs a failure, and all must be among the " + runs + " runs");
        }
        boolean[] failed = new boolean[runs];
        Arrays.stream(failures).forEach(run -> failed[run] = true);
        Onset onset = new Onset(failed);
        double[] logs = new double[failures[failures.length - 1] + 1];
        Arrays.setAll(logs, run -> onset.logLikelihood(run, run <= failures[0]));
        double best = Arrays.stream(logs).max().orElseThrow();
        return Arrays.stream(logs).map(log -> Math.exp(log - best)).toArray();
    }

    private double logLikelihood(int run, boolean cleanBefore) {
        double eachFlaky = Math.log((1 - HARD_BREAK_SHARE) / (RATES.length - 1));
        double nextLower = Math.log(1 - CLEAN_BEFORE);
        double lower = cleanBefore ? Math.log(CLEAN_BEFORE) : Double.NEGATIVE_INFINITY;
        double sum = Double.NEGATIVE_INFINITY;
        for (int rate = 0; rate < RATES.length; rate++) {
            if (rate >= LEAST_RISE) {
                nextLower -= Math.log(2);
                lower = logSum(lower, nextLower + before[rate - LEAST_RISE][run]);
            }
            double prior = RATES[rate] == 1 ? Math.log(HARD_BREAK_SHARE) : eachFlaky;
            sum = logSum(sum, lower + prior + after[rate][failed.length - run]);
        }
        return sum;
    }

    /** The likelihood of the first so many runs, or of the last: a two-state chain is the same read backwards. */
    private double[] filter(double rate, boolean backwards) {
        double[] hot = new double[SHAPES.length];
        double[] calm = new double[SHAPES.length];
        double[] hotRate = new double[SHAPES.length];
        double[] calmRate = new double[SHAPES.length];
        double[] cools = new double[SHAPES.length];
        double[] heats = new double[SHAPES.length];
        for (int i = 0; i < SHAPES.length; i++) {
            Shape shape = SHAPES[i];
            hot[i] = shape.probability * shape.hotTime;
            calm[i] = shape.probability - hot[i];
            hotRate[i] = rate == 1 ? 1 : Math.min(0.95, rate * shape.hotFailures / shape.hotTime);
            calmRate[i] = Math.min(1, (rate - hotRate[i] * shape.hotTime) / (1 - shape.hotTime));
            cools[i] = 1 / shape.spell;
            heats[i] = cools[i] * shape.hotTime / (1 - shape.hotTime);
        }
        double[] logs = new double[failed.length + 1];
        for (int seen = 0; seen < failed.length; seen++) {
            boolean fails = failed[backwards ? failed.length - 1 - seen : seen];
            double total = 0;
            for (int i = 0; i < SHAPES.length; i++) {
                double flow = hot[i] * cools[i] - calm[i] * heats[i];
                hot[i] = (hot[i] - flow) * (fails ? hotRate[i] : 1 - hotRate[i]);
                calm[i] = (calm[i] + flow) * (fails ? calmRate[i] : 1 - calmRate[i]);
                total += hot[i] + calm[i];
            }
            logs[seen + 1] = logs[seen] + Math.log(total);
            for (int i = 0; i < SHAPES.length && total > 0; i++) {
                hot[i] /= total;
                calm[i] /= total;
            }
        }
        return logs;
    }

    private static double logSum(double one, double other) {
        double larger = Math.max(one, other);
        double gap = Math.abs(one - other);
        return gap < NEGLIGIBLE_LOG ? larger + Math.log(1 + Math.exp(-gap)) : larger;
    }
}
