package io.fixdetect.changepoint;

import io.fixdetect.model.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * E-divisive with medians (James, Kejariwal and Matteson, 2014) finds breakouts: shifts of the median, which spikes do not
 * move. Neighbours of sizes m and n score m n / (m + n)^2 times the squared difference of their medians. A dynamic program
 * looks for the greatest sum of scores less a penalty for each; it is not exact, since it keeps one way to reach each index.
 * A median hardly moves with the cut, so of the cuts with the same two medians it takes the one that fits best. A breakout stays if
 * shuffling its two segments seldom splits their ranks as strongly: with ties, shuffled medians differ as much as real ones.
 * The time is n^2 log n.
 *
 * @hidden
 */
@Internal
public final class EDivisiveMedians implements Segmenter {
    public static final int USUAL_MIN_SIZE = 24;
    private static final double USUAL_BETA = 0.001;

    /** As a multiple of the range of the middle 90%. */
    private static final double MOST_RANGE = 4;

    private final int minSize;
    private final OptionalDouble penalty;
    private final PermutationTest test;

    /** With segments of at least 24 values, a penalty of a thousandth of the squared range, and 199 permutations at a significance of 5%. */
    public EDivisiveMedians() {
        this(USUAL_MIN_SIZE, OptionalDouble.empty(), PermutationTest.USUAL);
    }

    private EDivisiveMedians(int minSize, OptionalDouble penalty, PermutationTest test) {
        this.minSize = minSize;
        this.penalty = penalty;
        this.test = test;
    }

    public EDivisiveMedians withMinSize(int newMinSize) {
        return new EDivisiveMedians(SettingChecks.atLeast(2, newMinSize, "the minimum size"), penalty, test);
    }

    /** In the values' unit squared. The beta of Twitter's BreakoutDetection is this for values scaled to 0 to 1. */
    public EDivisiveMedians withPenalty(double newPenalty) {
        return new EDivisiveMedians(minSize, OptionalDouble.of(SettingChecks.penalty(newPenalty)), test);
    }

    public EDivisiveMedians withTest(int permutations, double significance) {
        return new EDivisiveMedians(minSize, penalty, new PermutationTest(permutations, significance, test.seed()));
    }

    public EDivisiveMedians withSeed(long seed) {
        return new EDivisiveMedians(minSize, penalty, test.withSeed(seed));
    }

    @Override
    public Segmentation segment(Series series) {
        double[] values = series.array();
        List<Integer> edges = new ArrayList<>(List.of(0));
        if (values.length / 2 >= minSize) {
            Arrays.stream(search(values, penalty.orElseGet(() -> usualPenalty(series))))
                    .forEach(edges::add);
        }
        edges.add(values.length);
        // The search has picked the likeliest of all places, so each place has only a share of the significance.
        PermutationTest strict = test.sharedAmong(Math.max(1, values.length / minSize));
        List<Double> pValues = new ArrayList<>();
        while (pValues.size() < edges.size() - 2) {
            int next = pValues.size() + 1;
            int start = edges.get(next - 1);
            double[] both = Arrays.copyOfRange(values, start, edges.get(next + 1));
            int cut = closestCut(both, edges.get(next) - start);
            edges.set(next, start + cut);
            double pValue = cut == Splits.NONE
                    ? Double.POSITIVE_INFINITY
                    : pValue(strict, Ranks.of(Series.owning(both)).array());
            if (Double.isFinite(pValue)) {
                pValues.add(pValue);
            } else {
                edges.remove(next);
            }
        }
        int[] indexes = edges.subList(1, edges.size() - 1).stream()
                .mapToInt(Integer::intValue)
                .toArray();
        Segmentation found = Segmentation.at(indexes, values.length, series::medianSegment);
        return found.withChanges(i -> found.changes().get(i).withPValue(pValues.get(i)));
    }

    /** That of Twitter's own example, except that a huge spike does not stretch the range. */
    private static double usualPenalty(Series series) {
        double[] sorted = series.array().clone();
        Arrays.sort(sorted);
        int last = sorted.length - 1;
        double range = Math.min(sorted[last] - sorted[0], MOST_RANGE * (sorted[last - last / 20] - sorted[last / 20]));
        return USUAL_BETA * range * range;
    }

    private int[] search(double[] values, double price) {
        int length = values.length;
        double[] best = new double[length + 1];
        int[] lastStart = new int[length + 1];
        double[] lastMedian = new double[length + 1];
        RunningMedian median = new RunningMedian(length);
        for (int end = 1; end <= length; end++) {
            lastMedian[end] = median.add(values[end - 1]);
        }
        for (int cut = minSize; cut <= length - minSize; cut++) {
            double before = cut - lastStart[cut];
            median.clear();
            for (int end = cut + 1; end <= length; end++) {
                double level = median.add(values[end - 1]);
                double shift = (level - lastMedian[cut]) / (end - lastStart[cut]);
                double score = best[cut] + before * (end - cut) * shift * shift - price;
                if (end - cut >= minSize && score > best[end]) {
                    best[end] = score;
                    lastStart[end] = cut;
                    lastMedian[end] = level;
                }
            }
        }
        return CutSearch.traceBack(lastStart);
    }

    /** None if the two sides have one median. */
    private int closestCut(double[] values, int cut) {
        double before = median(values, 0, cut);
        double after = median(values, cut, values.length);
        if (before == after) {
            return Splits.NONE;
        }
        int closest = cut;
        double distance = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = minSize; i <= values.length - minSize; i++) {
            if (distance < least) {
                least = distance;
                closest = i;
            }
            distance += Math.abs(values[i] - before) - Math.abs(values[i] - after);
        }
        return median(values, 0, closest) == before && median(values, closest, values.length) == after ? closest : cut;
    }

    private static double median(double[] values, int start, int end) {
        return Quantiles.median(Arrays.copyOfRange(values, start, end));
    }

    /** Shuffles the array. */
    private double pValue(PermutationTest strict, double[] ranks) {
        double mean = Arrays.stream(ranks).average().orElseThrow();
        double strength = strongestSplit(ranks, mean);
        return strict.pValue(random -> {
            PermutationTest.shuffle(ranks, 0, ranks.length, random);
            return strongestSplit(ranks, mean) >= strength;
        });
    }

    private double strongestSplit(double[] ranks, double mean) {
        double strongest = 0;
        double sum = 0;
        for (int cut = 1; cut <= ranks.length - minSize; cut++) {
            sum += ranks[cut - 1] - mean;
            if (cut >= minSize) {
                strongest = Math.max(strongest, sum * sum / cut / (ranks.length - cut));
            }
        }
        return strongest;
    }
}
