package io.fixdetect.changepoint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.TreeMap;

/**
 * E-divisive (Matteson and James, 2014) finds any change of the distribution, and assumes only that values are independent.
 * It keeps cutting where the energy distance between two parts is greatest, for as long as shuffling the values within each
 * segment seldom gives as great a one. Every shuffle takes quadratic time, so it suits up to some thousand values.
 */
public final class EDivisive implements Segmenter {
    public static final int USUAL_MIN_SIZE = 30;

    private final int minSize;
    private final PermutationTest test;
    private final OptionalInt changes;

    /** With segments of at least 30 values, and 199 permutations at a significance of 5%. */
    public EDivisive() {
        this(USUAL_MIN_SIZE, PermutationTest.USUAL, OptionalInt.empty());
    }

    private EDivisive(int minSize, PermutationTest test, OptionalInt changes) {
        this.minSize = minSize;
        this.test = test;
        this.changes = changes;
    }

    public EDivisive withMinSize(int newMinSize) {
        return new EDivisive(SettingChecks.atLeast(2, newMinSize, "the minimum size"), test, changes);
    }

    public EDivisive withTest(int permutations, double significance) {
        return new EDivisive(minSize, new PermutationTest(permutations, significance, test.seed()), changes);
    }

    public EDivisive withSeed(long seed) {
        return new EDivisive(minSize, test.withSeed(seed), changes);
    }

    /** Makes so many cuts, if there is room for them, and tests none. */
    public EDivisive withChanges(int count) {
        return new EDivisive(minSize, test, OptionalInt.of(SettingChecks.atLeast(0, count, "the number of changes")));
    }

    private record Part(int start, int end, EnergyScan.Split split) {}

    @Override
    public Segmentation segment(Series series) {
        double[] values = series.array();
        EnergyScan scan = new EnergyScan(values.length, minSize);
        List<Part> parts = new ArrayList<>(List.of(part(scan, values, 0, values.length)));
        TreeMap<Integer, Double> pValues = new TreeMap<>();
        while (pValues.size() < changes.orElse(Integer.MAX_VALUE)) {
            Part part = Collections.max(
                    parts, Comparator.comparingDouble(each -> each.split().strength()));
            int index = part.split().index();
            if (index < 0) {
                break;
            }
            double pValue = changes.isPresent()
                    ? Double.NaN
                    : pValue(scan, values, parts, part.split().strength());
            if (Double.isInfinite(pValue)) {
                break;
            }
            pValues.put(index, pValue);
            parts.remove(part);
            parts.add(part(scan, values, part.start(), index));
            parts.add(part(scan, values, index, part.end()));
        }
        Segmentation found = Segmentation.at(
                pValues.keySet().stream().mapToInt(Integer::intValue).toArray(), values.length, series::segment);
        List<Double> inOrder = List.copyOf(pValues.values());
        return changes.isPresent()
                ? found
                : found.withChanges(i -> found.changes().get(i).withPValue(inOrder.get(i)));
    }

    private static Part part(EnergyScan scan, double[] values, int start, int end) {
        return new Part(start, end, scan.strongest(values, start, end));
    }

    private double pValue(EnergyScan scan, double[] values, List<Part> parts, double strength) {
        double[] shuffled = values.clone();
        return test.pValue(random -> {
            for (Part part : parts) {
                PermutationTest.shuffle(shuffled, part.start(), part.end(), random);
                if (scan.strongest(shuffled, part.start(), part.end()).strength() >= strength) {
                    return true;
                }
            }
            return false;
        });
    }
}
