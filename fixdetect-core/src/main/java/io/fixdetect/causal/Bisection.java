package io.fixdetect.causal;

import io.fixdetect.model.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Searches for the commit that introduced a flaky failure. Not thread-safe.
 *
 * <p>A pass on a commit does not clear it, so nothing is ever ruled out. Each commit has a probability of being the
 * culprit, averaged over the unknown failure rates with it and without it, and the next run goes to the commit whose
 * result says most about which it is: Horstein's probabilistic bisection (1963), with the noise unknown and a graph of
 * commits in the place of a line. The first commit, said to be good, is a candidate too, and stands for all older causes.
 */
public final class Bisection {
    /** Each commit keeps the set of its ancestors, so memory grows with the square of this. */
    public static final int MOST_COMMITS = 20_000;

    /** People are often wrong about when a flaky failure was not there yet. */
    private static final double OLDER = 0.25;

    /** A commit is run again while it tells nearly as much as the best, since changing over costs a build. */
    private static final double WORTH_STAYING = 0.8;

    private static final List<Rates> GRID = grid();

    /**
     * One way in which the code may fail.
     *
     * @param with the rate of commits that hold the culprit
     */
    private record Rates(double with, double without, double prior) {
        double logLikelihood(int failedWith, int passedWith, int failedWithout, int passedWithout) {
            return failedWith * Math.log(with)
                    + passedWith * Math.log1p(-with)
                    + (failedWithout == 0 ? 0 : failedWithout * Math.log(without))
                    + passedWithout * Math.log1p(-without);
        }
    }

    /**
     * Commits that no run can tell apart, because those between them cannot be tested. Usually there is one.
     *
     * @param probability that the culprit is among them
     */
    public record Suspects(List<Integer> commits, double probability) {}

    private final BitSet[] ancestry;
    private final BitSet untestable = new BitSet();
    private final int[] failedWith;
    private final int[] passedWith;
    private final double[] probability;

    /** If a candidate is the culprit, the chance of a failure with it, and without it. */
    private final double[] failsWith;

    private final double[] failsWithout;
    private int latest;

    /**
     * Starts with no runs.
     *
     * @param parents for each commit, the indexes of its parents, which come before it. The first commit is the one said
     *     to be good, and the last is the bad one
     */
    public Bisection(List<List<Integer>> parents) {
        int size = parents.size();
        if (size < 2 || size > MOST_COMMITS) {
            throw new IllegalArgumentException("a bisection takes 2 to " + MOST_COMMITS + " commits, not " + size);
        }
        ancestry = new BitSet[size];
        for (int commit = 0; commit < size; commit++) {
            ancestry[commit] = new BitSet();
            ancestry[commit].set(0);
            for (int parent : parents.get(commit)) {
                if (parent < 0 || parent >= commit) {
                    throw new IllegalArgumentException("commit " + commit + " must come after its parent " + parent);
                }
                ancestry[commit].or(ancestry[parent]);
            }
            ancestry[commit].set(commit);
        }
        failedWith = new int[size];
        passedWith = new int[size];
        probability = new double[size];
        failsWith = new double[size];
        failsWithout = new double[size];
        latest = size - 1;
        weigh();
    }

    /** For commits that follow each other in a line. */
    public static Bisection ofLine(int commits) {
        return new Bisection(IntStream.range(0, commits)
                .mapToObj(commit -> commit == 0 ? List.<Integer>of() : List.of(commit - 1))
                .toList());
    }

    /** Flakes from 0.7% to 88%, or a hard break. Three in ten had shown, more rarely, before its culprit. */
    private static List<Rates> grid() {
        List<Rates> grid = new ArrayList<>();
        for (int step = 0; step <= 15; step++) {
            double rate = step == 15 ? 0.999 : 1 / (1 + Math.exp(5 - step / 2.0));
            double prior = step == 15 ? 0.2 : 0.8 / 15;
            grid.add(new Rates(rate, 0, 0.7 * prior));
            for (int timesRarer : new int[] {4, 10, 25}) {
                grid.add(new Rates(rate, rate / timesRarer, 0.1 * prior));
            }
        }
        return List.copyOf(grid);
    }

    public void record(int commit, boolean failed) {
        int[] counts = failed ? failedWith : passedWith;
        ancestry[commit].stream().forEach(candidate -> counts[candidate]++);
        latest = commit;
        weigh();
    }

    /** Notes that a commit cannot be tested. It can still be the culprit. */
    public void skip(int commit) {
        untestable.set(commit);
    }

    /** The commit to run next: the last until a failure has shown. */
    public int next() {
        if (failedWith[0] == 0) {
            return ancestry.length - 1;
        }
        double[] gains = informationGains();
        int best = ancestry.length - 1;
        for (int commit = 0; commit < gains.length; commit++) {
            best = gains[commit] > gains[best] ? commit : best;
        }
        return gains[latest] >= WORTH_STAYING * gains[best] ? latest : best;
    }

    /** The likeliest culprit. Commit 0 among them means that the failure may be older than all. */
    public Suspects suspects() {
        int best = 0;
        for (int commit = 1; commit < probability.length; commit++) {
            best = probability[commit] > probability[best] ? commit : best;
        }
        BitSet alike = new BitSet();
        alike.set(0, ancestry.length);
        for (int commit = 0; commit < ancestry.length; commit++) {
            if (untestable.get(commit)) {
                continue;
            }
            if (ancestry[commit].get(best)) {
                alike.and(ancestry[commit]);
            } else {
                alike.andNot(ancestry[commit]);
            }
        }
        double sum = alike.stream().mapToDouble(commit -> probability[commit]).sum();
        return new Suspects(alike.stream().boxed().toList(), Math.min(1, sum));
    }

    /**
     * Whether the {@link #suspects()} are certain enough. A posterior is right on average over its prior, so it is held
     * to half the error that is allowed, which leaves room for any one rate.
     */
    public boolean isSettled(double confidence) {
        return failedWith[0] > 0 && suspects().probability >= 1 - (1 - confidence) / 2;
    }

    /** That a commit is the culprit. */
    public double probability(int commit) {
        return probability[commit];
    }

    /** The runs of the commits that hold the given one; for commit 0, all. */
    public Tally runsWith(int commit) {
        return new Tally(failedWith[commit], failedWith[commit] + passedWith[commit]);
    }

    public Tally runsWithout(int commit) {
        return new Tally(
                failedWith[0] - failedWith[commit],
                runsWith(0).runs() - runsWith(commit).runs());
    }

    private void weigh() {
        int size = ancestry.length;
        double older = Math.max(OLDER, 1.0 / size);
        double[] logEvidence = new double[size];
        for (int commit = 0; commit < size; commit++) {
            boolean sameRuns = commit > 1
                    && failedWith[commit] == failedWith[commit - 1]
                    && passedWith[commit] == passedWith[commit - 1];
            if (sameRuns) {
                logEvidence[commit] = logEvidence[commit - 1];
                failsWith[commit] = failsWith[commit - 1];
                failsWithout[commit] = failsWithout[commit - 1];
            } else {
                logEvidence[commit] = Math.log(commit == 0 ? older : (1 - older) / (size - 1)) + weighRates(commit);
            }
        }
        double total = LogMath.sum(logEvidence);
        for (int commit = 0; commit < size; commit++) {
            probability[commit] = Math.exp(logEvidence[commit] - total);
        }
    }

    /** Sets a candidate's chances of a failure, and returns the logarithm of how likely it makes the runs. */
    private double weighRates(int commit) {
        double[] logs = GRID.stream()
                .mapToDouble(rates -> Math.log(rates.prior)
                        + rates.logLikelihood(
                                failedWith[commit],
                                passedWith[commit],
                                failedWith[0] - failedWith[commit],
                                passedWith[0] - passedWith[commit]))
                .toArray();
        double total = LogMath.sum(logs);
        failsWith[commit] = 0;
        failsWithout[commit] = 0;
        for (int i = 0; i < logs.length; i++) {
            double weight = Math.exp(logs[i] - total);
            failsWith[commit] += weight * GRID.get(i).with;
            failsWithout[commit] += weight * GRID.get(i).without;
        }
        return total;
    }

    /** For each commit, the mutual information of its next result and the culprit. */
    private double[] informationGains() {
        int size = ancestry.length;
        double chanceOfNone = 0;
        double noiseOfNone = 0;
        double[] chanceAdded = new double[size];
        double[] noiseAdded = new double[size];
        for (int candidate = 0; candidate < size; candidate++) {
            chanceOfNone += probability[candidate] * failsWithout[candidate];
            noiseOfNone += probability[candidate] * entropy(failsWithout[candidate]);
            chanceAdded[candidate] = probability[candidate] * (failsWith[candidate] - failsWithout[candidate]);
            noiseAdded[candidate] =
                    probability[candidate] * (entropy(failsWith[candidate]) - entropy(failsWithout[candidate]));
        }
        double[] gains = new double[size];
        Arrays.fill(gains, Double.NEGATIVE_INFINITY);
        for (int commit = untestable.nextClearBit(0); commit < size; commit = untestable.nextClearBit(commit + 1)) {
            double chance = chanceOfNone;
            double noise = noiseOfNone;
            BitSet held = ancestry[commit];
            for (int candidate = 0; candidate >= 0; candidate = held.nextSetBit(candidate + 1)) {
                chance += chanceAdded[candidate];
                noise += noiseAdded[candidate];
            }
            gains[commit] = entropy(chance) - noise;
        }
        return gains;
    }

    private static double entropy(double chance) {
        return chance <= 0 || chance >= 1 ? 0 : -chance * Math.log(chance) - (1 - chance) * Math.log1p(-chance);
    }
}
