package io.fixdetect.changepoint;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * Removes the cuts that are not worth their price in the noise around them. The weakest goes first, and its neighbours
 * are then weighed again, since each may have been weak only because of the other.
 */
final class WeakCuts {
    private record Weighed(int cut, int before, int after, double worth) {}

    private final SegmentCosts costs;
    private final LocalNoise noise;
    private final int length;

    WeakCuts(SegmentCosts costs, LocalNoise noise, int length) {
        this.costs = costs;
        this.noise = noise;
        this.length = length;
    }

    /** The cuts that remain. If any has gone, the others are placed again. */
    int[] removed(int[] cuts, double price, int minSize) {
        int[] edges = new int[cuts.length + 2];
        System.arraycopy(cuts, 0, edges, 1, cuts.length);
        edges[cuts.length + 1] = length;
        // Positions in the edges, as a linked list. One that is removed has -1 before it.
        int[] before = new int[edges.length];
        int[] after = new int[edges.length];
        Arrays.setAll(before, i -> i - 1);
        Arrays.setAll(after, i -> i + 1);
        Queue<Weighed> weak =
                new PriorityQueue<>(Comparator.comparingDouble(Weighed::worth).thenComparingInt(Weighed::cut));
        IntConsumer weigh = i -> {
            if (i > 0 && i <= cuts.length) {
                double worth = worth(edges[before[i]], edges[i], edges[after[i]]);
                if (worth < price) {
                    weak.add(new Weighed(i, before[i], after[i], worth));
                }
            }
        };
        IntStream.rangeClosed(1, cuts.length).forEach(weigh);
        if (weak.isEmpty()) {
            return cuts;
        }
        for (Weighed next = weak.poll(); next != null; next = weak.poll()) {
            if (before[next.cut] == next.before && after[next.cut] == next.after) {
                before[next.cut] = -1;
                after[next.before] = next.after;
                before[next.after] = next.before;
                weigh.accept(next.before);
                weigh.accept(next.after);
            }
        }
        IntStream.Builder kept = IntStream.builder();
        for (int i = after[0]; i <= cuts.length; i = after[i]) {
            edges[i] = Splits.best(costs, edges[before[i]], edges[after[i]], Double.NEGATIVE_INFINITY, minSize);
            kept.add(edges[i]);
        }
        return kept.build().toArray();
    }

    private double worth(int start, int cut, int end) {
        double gain = costs.of(start, end) - costs.of(start, cut) - costs.of(cut, end);
        return gain / (noise.at(cut) * noise.at(cut));
    }
}
