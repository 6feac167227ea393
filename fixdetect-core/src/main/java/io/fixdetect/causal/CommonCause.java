package io.fixdetect.causal;

import static io.fixdetect.parameters.GroupingParameters.BAD_RUNS_HAVE_EDGE;
import static io.fixdetect.parameters.GroupingParameters.CAUSES_OF_THE_SAME_COMMIT;
import static io.fixdetect.parameters.GroupingParameters.GAPS_OF_AN_EDGE;
import static io.fixdetect.parameters.GroupingParameters.LOOSE_SIBLINGS;
import static io.fixdetect.parameters.GroupingParameters.SIBLINGS;
import static io.fixdetect.parameters.GroupingParameters.STANDING_FAILURES;
import static java.lang.Math.log;

import org.apache.commons.math3.special.Beta;

/**
 * The odds that two series of failures have one cause, from how they start, fail and stop.
 *
 * <p>Four explanations compete. One cause fires both, mostly in the same runs. One cause lets each fail by itself, over
 * the same life. They are unrelated, though one commit may have brought both. Or they are unrelated, and some runs are
 * bad for everything. The first two have to explain one {@link FailureLikelihood} where the third explains two, so the more
 * intricate the pattern that they share, the higher the odds. The fourth keeps slow agents and partial outages from
 * passing for a cause: under it, well under half of the failures are shared.
 *
 * @param startsPerRun how often something unrelated starts to fail in this job
 * @param rivals how many other patterns, no older than the pair's, fail beside it: each is another chance of a
 *     coincidence
 * @param likeness by how much what else is known of the two multiplies the odds; 1 for nothing
 */
public record CommonCause(double startsPerRun, int rivals, double likeness) {
    /** One shared run says nothing, whatever else is alike. */
    public static final int LEAST_SHARED = 2;

    /** Shares of the failed runs in which both fail, each with its probability. */
    private static final double[][] ONE_CAUSE = {
        {0.997, 0.6}, {0.9, 0.12}, {0.8, 0.1}, {0.7, 0.08}, {0.6, 0.06}, {0.5, 0.04}
    };

    private static final double[][] BAD_RUNS = {{0.4, 0.1}, {0.3, 0.2}, {0.2, 0.3}, {0.1, 0.4}};

    /** Natural logarithm of the odds; minus infinity if too few failures are shared. */
    public double logOdds(Pair pair) {
        if (pair.both() < LEAST_SHARED) {
            return Double.NEGATIVE_INFINITY;
        }
        int[] one = pair.failuresOfOne();
        int[] other = pair.failuresOfOther();
        double pattern = FailureLikelihood.logProbability(pair.failuresOfEither(), pair.runs());
        double together = log(SIBLINGS) + pattern + logSharing(pair, ONE_CAUSE);
        double sameLife = log(LOOSE_SIBLINGS) + logSameLife(pair);
        double unrelated = log(unrelatedStarts(pair))
                + FailureLikelihood.logProbability(one, pair.runs())
                + FailureLikelihood.logProbability(other, pair.runs());
        double badRuns = log(badRunsPrior(pair)) + pattern + logSharing(pair, BAD_RUNS);
        return log(likeness) + LogMath.sum(together, sameLife) - LogMath.sum(unrelated, badRuns);
    }

    /** Of which of the two fail in each run in which any does. */
    private static double logSharing(Pair pair, double[][] shares) {
        int both = pair.both();
        int onlyOne = pair.failuresOfOne().length - both;
        int onlyOther = pair.failuresOfOther().length - both;
        double sum = Double.NEGATIVE_INFINITY;
        for (double[] share : shares) {
            sum = LogMath.sum(sum, log(share[1]) + both * log(share[0]) + (onlyOne + onlyOther) * log(1 - share[0]));
        }
        return sum + Beta.logBeta(onlyOne + 1.0, onlyOther + 1.0);
    }

    private static double logSameLife(Pair pair) {
        int[] either = pair.failuresOfEither();
        if (either[0] == 0) {
            // Whatever was there from the first run on would share its start.
            return Double.NEGATIVE_INFINITY;
        }
        int life = FailureLikelihood.lifeOf(either);
        int one = pair.failuresOfOne().length;
        int other = pair.failuresOfOther().length;
        int silence = pair.runs() - 1 - either[either.length - 1];
        // The first failure is given, as it is under the other explanations.
        int given = pair.failuresOfOne()[0] == either[0] ? 1 : 0;
        return FailureLikelihood.logSteady(one - given, life - one)
                + FailureLikelihood.logSteady(other - (1 - given), life - other)
                + FailureLikelihood.logEnd(either.length - 1, life - either.length, life, silence);
    }

    /** How many unrelated series are expected to first fail just where the later of the two does. */
    private double unrelatedStarts(Pair pair) {
        int[] one = pair.failuresOfOne();
        int[] other = pair.failuresOfOther();
        int[] later = one[0] > other[0] ? one : other;
        double rate = (double) later.length / FailureLikelihood.lifeOf(later);
        double afterSuchAWait = rate * Math.pow(1 - rate, Math.abs(one[0] - other[0]));
        boolean startSeen = Math.min(one[0], other[0]) * rate >= 1;
        return startsPerRun + afterSuchAWait * (startSeen ? CAUSES_OF_THE_SAME_COMMIT : STANDING_FAILURES);
    }

    private double badRunsPrior(Pair pair) {
        int[] either = pair.failuresOfEither();
        double edge = GAPS_OF_AN_EDGE * FailureLikelihood.lifeOf(either) / either.length;
        return (1 + rivals)
                * (either[0] >= edge ? BAD_RUNS_HAVE_EDGE : 1)
                * (pair.runs() - 1 - either[either.length - 1] >= edge ? BAD_RUNS_HAVE_EDGE : 1);
    }
}
